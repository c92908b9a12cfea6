"""After each hand: who bid what, what they took, and what it was worth."""

from collections.abc import Sequence

from ohhell.app.play.session import PERSON, Session
from ohhell.core.phase import is_bid
from ohhell.core.sides import side_tricks
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import HEADING, SMALL, STRONG, wrapped
from ohhell.kit.widgets.buttons import Button, button_row
from ohhell.kit.widgets.panels import dialog, label, tag
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import side_portraits, streak_pips
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.results import hand_headline, named_sides
from ohhell.words import count, numeral, signed

_ROW, _LINE, _NAME = 62, 19, 84
_NARROW, _WIDE = 860, 1216
_BESIDE_QUOTES = 540
"""The width of all the rest of a row."""


class BetweenHands(GameScreen):
    """A dialog between hands. The last option goes on."""

    overlay = True

    def __init__(self, shell: GameShell, session: Session, options: Sequence[Button]) -> None:
        super().__init__(shell)
        self.session, self.options = session, options
        self.sheet = session.record.sheet
        self.focus = options[-1].name

    def key(self, key: str) -> bool:
        """A Space that was meant to skip an animation must not skip this too."""
        return key == "space"

    def back(self) -> None:
        """Esc means what it means at the table below."""
        self.shell.screens[-2].back()


class HandSummary(BetweenHands):
    def draw(self, c: CardCanvas) -> None:
        hand, scoring = self.sheet.hands[-1], named_sides(self.sheet)
        reasons = {why.view.seat: why.words().line for why in self.session.reasons() if is_bid(why.move)}
        width = _WIDE if reasons else _NARROW
        quotes = {seat: wrapped(f"“{why}”", SMALL, width - _BESIDE_QUOTES) for seat, why in reasons.items()}
        heights = [max(_ROW, len(quotes.get(seat, ())) * _LINE + 18) for seat, _ in scoring]
        area = dialog(
            c,
            hand_headline(self.sheet, PERSON),
            width,
            226 + sum(heights),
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
        for index, (seat, name) in enumerate(scoring):
            row = Rect(area.x, area.y + 22 + sum(heights[:index]), area.w, heights[index] - 6)
            c.box(row, c.theme.raised, 12)
            x = row.x + 22 + side_portraits(c, self.session.record, seat, row.x + 10, row.cy, 46)
            lines = quotes.get(seat, ())
            streak, run = self.sheet.rules.streak, hand.runs[seat] if hand.runs else 0
            c.text(
                name, x, row.cy - 10 * bool(run), HEADING.sized(18), fit=_NAME if lines else bid_x - x - 24
            )
            if streak and run:
                streak_pips(c, x + 38, row.cy + 13, streak, run, 76)
            for number, line in enumerate(lines):
                y = row.cy + (number - (len(lines) - 1) / 2) * _LINE
                c.text(line, x + _NAME + 8, y, SMALL, c.theme.muted)
            if hand.bids:
                c.text(str(hand.bids[seat]), bid_x, row.cy, HEADING, align="center")
            c.text(
                str(side_tricks(self.sheet.rules, hand.tricks, seat)), took_x, row.cy, HEADING, align="center"
            )
            good = hand.went_well(seat)
            icon = ("check" if good else "cross") if hand.bids else None
            fill = c.theme.made if good else c.theme.chip
            tag(c, signed(hand.points[seat]), points_x, row.cy, fill, icon=icon, style=STRONG, align="center")
            used = c.text(numeral(self.sheet.totals[seat]), total_x, row.cy, HEADING, align="center", fit=60)
            if seat in self.sheet.winners:
                c.icon("crown", total_x - used / 2 - 14, row.cy - 1, 16, c.theme.accent)
        button_row(c, area.inset(max(0, (area.w - 220 * len(self.options)) / 2), 0), self.options)
