"""Correcting any hand. Nothing changes until it is saved, and then one undo takes it all back."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal

from ohhell.app.scorekeeper.entries import corrected, sitting_out, stepped, with_cards
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.core.cards import Suit
from ohhell.core.scoreboard import MAX_ADJUST, Entry, bid_problem, hand_problem
from ohhell.core.tuples import put
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import BODY, HEADING
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, button
from ohhell.kit.widgets.fields import FIELD_HEIGHT, chooser, stepper, toggle
from ohhell.kit.widgets.panels import page
from ohhell.language import mark, tr, trn
from ohhell.screens.scoreboard.header import TRUMPS
from ohhell.screens.scoreboard.parts import KeeperScreen, ask_to_save, complaint, dealer_button, seat_table
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import player_name
from ohhell.screens.shared.shell import GameShell
from ohhell.text.moves import suit_title
from ohhell.text.rules import hand_title
from ohhell.words import NOTHING, count, listing, numeral, signed

_COLUMNS = {
    mark("Dealer"): 70,
    mark("column: takes part|Plays"): 110,
    mark("noun|Bid"): 136,
    mark("column: tricks taken|Took"): 136,
    mark("points|By hand"): 150,
    mark("Points"): 80,
    mark("Total"): 80,
}
_DEALER, _PLAYS, _BID, _TOOK, _BY_HAND, _POINTS, _TOTAL = _COLUMNS


class CorrectionScreen(KeeperScreen):
    def __init__(self, shell: GameShell, keeper: Scorekeeper, number: int, focus: str | None = None) -> None:
        """`number` counts from 0; the hand being entered comes after the finished ones."""
        super().__init__(shell, keeper)
        self.focus = focus
        self._number = number
        self._changes: dict[int, Entry] = {}
        self._typed: tuple[str, int] | None = None
        """The field that the last key typed into, and its digits so far."""

    @property
    def _hands(self) -> tuple[Entry, ...]:
        return self.board.hands + (() if self.board.finished and self.board.hands else (self.board.current,))

    @property
    def _hand(self) -> Entry:
        return self._changes.get(self._number, self._hands[self._number])

    def draw(self, c: CardCanvas) -> None:
        area = page(c, tr("Correct a hand"), self.back)
        top, rest = area.cut_top(FIELD_HEIGHT, 14)
        body, foot = rest.cut_top(rest.h - BUTTON_HEIGHT - 14, 14)
        self._about(c, top)
        self._table(c, body)
        rest, save = foot.cut_left(foot.w - 216, 16)
        if faulty := self._faulty():
            number, problem = faulty
            complaint(c, rest, f"{hand_title(number, None)}: {problem}", partial(self._save, override=True))
        elif self._changes:
            c.text(tr("Later totals follow."), rest.right, rest.cy, BODY, c.theme.muted, align="right")
        button(c, "save", save, tr("Save"), self._save, key="enter", primary=True)

    def key(self, key: str) -> bool:
        """Digits type a bid or the tricks: `1` then `0` is ten."""
        field, _, seat = (self.focus or "").partition(":")
        typed, self._typed = self._typed, None
        if key in ("pageup", "pagedown"):
            self._turn(1 if key == "pagedown" else -1)
        elif key.isdigit() and field in ("bids", "tricks") and self.focus:
            value = typed[1] * 10 + int(key) if typed and typed[0] == self.focus else int(key)
            value = value if value <= self._hand.cards else int(key)
            self._typed = self.focus, value
            self._change(**{field: put(getattr(self._hand, field), int(seat), min(value, self._hand.cards))})
        else:
            return False
        return True

    def back(self) -> None:
        if self._changes:
            hands = listing(number + 1 for number in sorted(self._changes))
            words = trn(
                "You changed hand {hands}.", "You changed hands {hands}.", len(self._changes), hands=hands
            )
            ask_to_save(self.shell, tr("Save the correction?"), words, self._save)
        else:
            self.shell.pop()

    def _about(self, c: CardCanvas, row: Rect) -> None:
        hand, rules = self._hand, self.board.rules
        which, rest = row.cut_left(280, 16)
        cards, rest = rest.cut_left(190, 16)
        words = tr("Hand {n} (in play)") if self._number == len(self.board.hands) else tr("Hand {n}")
        stepper(c, "hand", which, words.format(n=self._number + 1), self._turn)
        words = count(hand.cards, "card")
        stepper(c, "cards", cards, words, lambda by: self._keep(with_cards(rules, hand, by)))
        trumps: list[Suit | None] = [None, *TRUMPS]
        chooser(c, "trump", rest._replace(w=240), trumps, hand.trump, lambda s: self._change(trump=s), _trump)
        sums = [tr("Bids {n}", n=hand.total_bid)] * rules.has_bids
        sums += [tr("Tricks {n}", n=hand.total_taken)] * bool(hand.tricks)
        c.text("   ·   ".join(sums), row.right, row.cy, HEADING, align="right")

    def _table(self, c: CardCanvas, area: Rect) -> None:
        hand, rules, after = self._hand, self.board.rules, corrected(self.board, self._changes)
        widths = {title: w for title, w in _COLUMNS.items() if rules.has_bids or title not in (_PLAYS, _BID)}
        for seat, name, cells in seat_table(c, area, self.board, widths):
            player_name(c, name, self.board.names[seat], 18, c.theme.text)
            deal = partial(self._change, dealer=seat)
            dealer_button(c, f"dealer:{seat}", cells[_DEALER].cx, name.cy, hand.dealer == seat, deal)
            if rules.has_bids:
                plays = seat not in hand.out
                toggle(c, f"plays:{seat}", cells[_PLAYS].inset(10, 0), plays, partial(self._deal_in, seat))
                self._count(c, cells[_BID], "bids", seat)
            self._count(c, cells[_TOOK], "tricks", seat)
            adjust = signed(hand.adjust[seat]) if hand.adjust[seat] else "0"
            stepper(c, f"adjust:{seat}", cells[_BY_HAND], adjust, partial(self._adjust, seat))
            points = signed(after.earned(hand, self._number)[seat]) if hand.tricks else NOTHING
            c.text(points, cells[_POINTS].cx, name.cy, BODY.sized(20), c.theme.muted, align="center", fit=84)
            c.text(numeral(after.totals[seat]), cells[_TOTAL].cx, name.cy, HEADING, align="center", fit=84)

    def _deal_in(self, seat: int, plays: bool) -> None:
        self._keep(sitting_out(self.board.rules, self._hand, seat, not plays))

    def _count(self, c: CardCanvas, rect: Rect, field: Literal["bids", "tricks"], seat: int) -> None:
        hand, values = self._hand, getattr(self._hand, field)
        value = values and values[seat]

        def step(by: int) -> None:
            self._change(**{field: put(values, seat, stepped(value, by, hand.cards))})

        text = NOTHING if value is None else str(value)
        stepper(c, f"{field}:{seat}", rect, text, step if values and seat not in hand.out else None)

    def _adjust(self, seat: int, by: int) -> None:
        side = self.board.rules.side(seat)
        points = (points + by * (member in side) for member, points in enumerate(self._hand.adjust))
        self._change(adjust=tuple(int(clamp(value, -MAX_ADJUST, MAX_ADJUST)) for value in points))

    def _turn(self, by: int) -> None:
        self._number = (self._number + by) % len(self._hands)

    def _change(self, **values: Any) -> None:
        self._keep(replace(self._hand, **values))

    def _keep(self, hand: Entry) -> None:
        self._changes[self._number] = hand
        if hand == self._hands[self._number]:
            del self._changes[self._number]

    def _faulty(self) -> tuple[int, str] | None:
        """The first changed hand that fails a check. What is still being entered is checked later."""
        rules, names, now = self.board.rules, self.board.names, self.board.current
        for number, hand in sorted(self._changes.items()):
            if number < len(self.board.hands):
                problem = hand_problem(rules, names, hand)
            else:
                rebid = hand.tricks is not None and (hand.bids, hand.cards) != (now.bids, now.cards)
                problem = bid_problem(rules, names, hand) if rebid else None
            if problem:
                return number, problem
        return None

    def _save(self, *, override: bool = False) -> None:
        if not override and (faulty := self._faulty()):
            self._number = faulty[0]
            self.shell.sound("refuse")
        else:
            self.keeper.change(corrected(self.board, self._changes))
            self.shell.pop()


def _trump(trump: Suit | None) -> str:
    return suit_title(trump) if trump else tr("Trump not noted")
