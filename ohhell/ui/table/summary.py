"""After each hand: who bid what, what they took, and what it was worth."""

from collections.abc import Sequence

from ohhell.app.session import PERSON, Session
from ohhell.core.sheet import HandResult
from ohhell.core.words import count, listing
from ohhell.records.game import Player
from ohhell.ui.canvas import Canvas
from ohhell.ui.geometry import Rect
from ohhell.ui.screen import Screen
from ohhell.ui.shell import Shell
from ohhell.ui.theme import ink_on
from ohhell.ui.typography import HEADING, SMALL, STRONG, numeral, signed
from ohhell.ui.widgets.buttons import Option, button_row
from ohhell.ui.widgets.charts import sides
from ohhell.ui.widgets.panels import dialog, label, tag

_ROW = 62


class Interlude(Screen):
    """A dialog between hands. The last option goes on; a demo takes it by itself after `seconds`."""

    overlay = True

    def __init__(
        self, shell: Shell, session: Session, options: Sequence[Option], seconds: float | None = None
    ) -> None:
        super().__init__(shell)
        self.session, self.options = session, options
        self.sheet = session.record.sheet
        self.focus = options[-1].text
        self._seconds = seconds

    def update(self, seconds: float) -> bool:
        if self._seconds is not None:
            self._seconds -= seconds
            if self._seconds <= 0 and (go_on := self.options[-1].action):
                go_on()
        return False

    def key(self, key: str) -> bool:
        """A Space that was meant to skip an animation must not skip this too."""
        return key == "space" and self._seconds is None

    def back(self) -> None:
        """Esc means what it means at the table below."""
        self.shell.screens[-2].back()

    def draw_portraits(self, c: Canvas, seat: int, x: float, y: float) -> float:
        """A side's faces, from `x`. Returns their width."""
        players: list[Player] = [self.session.record.players[s] for s in self.sheet.rules.side(seat)]
        for index, player in enumerate(players):
            c.portrait(player.name if player.bot else "you", x + 21 + 32 * index, y, 42)
        return 10 + 32 * len(players)


class HandSummary(Interlude):
    def draw(self, c: Canvas) -> None:
        hand, scoring = self.sheet.hands[-1], sides(self.sheet)
        area = dialog(
            c,
            self._headline(hand),
            860,
            226 + len(scoring) * _ROW,
            f"Hand {len(self.sheet.hands)} · {count(hand.cards, 'card')}",
        )
        bid_x, took_x, points_x, total_x = (area.right - offset for offset in (298, 240, 154, 48))
        for heading, x in (
            ("Bid" if hand.bids else "", bid_x),
            ("Took", took_x),
            ("Points", points_x),
            ("Total", total_x),
        ):
            label(c, heading, x, area.y + 6, align="center")
        reasons = {
            reason.seat: reason.text for reason in self.session.reasons() if isinstance(reason.move, int)
        }
        for index, (seat, name) in enumerate(scoring):
            row = Rect(area.x, area.y + 22 + index * _ROW, area.w, _ROW - 6)
            c.box(row, c.theme.raised, 12)
            x = row.x + 22 + self.draw_portraits(c, seat, row.x + 10, row.cy)
            room, why = bid_x - x - 24, reasons.get(seat, "")
            c.text(name, x, row.cy - 11 * bool(why), HEADING.sized(18), fit=room)
            c.text(why and f"“{why}”", x, row.cy + 12, SMALL, c.theme.muted, fit=room)
            if hand.bids:
                c.text(str(hand.bids[seat]), bid_x, row.cy, HEADING, align="center")
            c.text(str(self._taken(hand, seat)), took_x, row.cy, HEADING, align="center")
            good = hand.made(seat) if hand.bids else hand.points[seat] > 0
            icon = ("check" if good else "cross") if hand.bids else None
            fill, ink = (c.theme.made, ink_on(c.theme.made)) if good else (c.theme.chip, c.theme.text)
            tag(
                c,
                signed(hand.points[seat]),
                points_x,
                row.cy,
                fill,
                ink,
                icon=icon,
                style=STRONG,
                align="center",
            )
            width = c.text(numeral(self.sheet.totals[seat]), total_x, row.cy, HEADING, align="center", fit=60)
            if seat in self.sheet.winners:
                c.icon("crown", total_x - width / 2 - 14, row.cy - 1, 16, c.theme.accent)
        button_row(c, area.inset(max(0, (area.w - 220 * len(self.options)) / 2), 0), self.options)

    def _taken(self, hand: HandResult, seat: int) -> int:
        return sum(hand.tricks[member] or 0 for member in self.sheet.rules.side(seat))

    def _headline(self, hand: HandResult) -> str:
        if hand.bids is None:
            seat, name = max(sides(self.sheet), key=lambda side: self._taken(hand, side[0]))
            if not hand.points[seat]:
                return "Neither side scores"
            who = (
                f"{name} score"
                if self.session.watching
                else "Your side scores"
                if seat == PERSON
                else "They score"
            )
            return f"{who} {count(hand.points[seat], 'point')}"
        if self.session.watching:
            made = [name for seat, name in enumerate(self.sheet.names) if hand.made(seat)]
            return f"{listing(made) or 'Nobody'} made it"
        miss = self._taken(hand, PERSON) - (hand.bids[PERSON] or 0)
        return (
            f"{count(abs(miss), 'trick')} too {'many' if miss > 0 else 'few'}"
            if miss
            else "You made your bid"
        )
