"""The score sheet: every hand's bids beside its results."""

from ohhell.core.sheet import HandResult, Sheet
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG
from ohhell.kit.widgets.buttons import close_button
from ohhell.kit.widgets.panels import dialog, label, tag
from ohhell.kit.widgets.scroller import Scroller
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.screen import GameScreen
from ohhell.screens.shared.shell import GameShell
from ohhell.text import grid
from ohhell.text.results import named_sides
from ohhell.text.rules import rules_title
from ohhell.words import numeral

_ROW, _MOST_ROWS = 25, 19
_HANDS_WIDTH = 104


class ScoreSheet(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, sheet: Sheet, deal_number: int | None) -> None:
        super().__init__(shell)
        self._sheet = sheet
        self._subtitle = rules_title(sheet.rules) + ("" if deal_number is None else f" · deal {deal_number}")
        self._rows = Scroller(at_end=True)

    def key(self, key: str) -> bool:
        if key in ("up", "down"):
            self._rows.scroll(1 if key == "down" else -1)
        return key in ("up", "down")

    def draw(self, c: CardCanvas) -> None:
        sheet, scoring = self._sheet, named_sides(self._sheet)
        rows = int(clamp(len(sheet.hands), 2, _MOST_ROWS))
        width = clamp(len(scoring) * 176 + _HANDS_WIDTH + 56, 680, 1232)
        area = dialog(c, "Scores", width, 296 + rows * _ROW, self._subtitle)
        body = Rect(area.x, area.y + 50, area.w, rows * _ROW)
        columns = body.cut_left(_HANDS_WIDTH)[1].columns(len(scoring), 8)
        headings = grid.headings(sheet.rules)
        label(c, "Hand", area.x, body.y - 14)
        c.text("Total", area.x, body.bottom + 28, STRONG)
        for (seat, name), column in zip(scoring, columns, strict=True):
            c.box(Rect(column.x, area.y - 8, column.w, body.h + 110), c.theme.raised, 12)
            c.text(name, column.cx, area.y + 11, STRONG, align="center", fit=column.w - 12)
            for heading, cell in zip(headings, column.inset(4, 0).columns(len(headings)), strict=True):
                label(c, heading, cell.cx, body.y - 14, align="center")
            total, y = numeral(sheet.totals[seat]), body.bottom + 28
            if sheet.hands and seat in sheet.winners:
                tag(
                    c,
                    total,
                    column.cx,
                    y,
                    c.theme.accent,
                    ink_on(c.theme.accent),
                    icon="crown",
                    style=HEADING,
                    align="center",
                )
            else:
                c.text(total, column.cx, y, HEADING, align="center")
        for number, row in self._rows.rows(c, "hands", body, len(sheet.hands), _ROW):
            hand = sheet.hands[number]
            c.box(row._replace(h=1), faded(c.theme.line, 0.6))
            c.text(str(number + 1), row.x, row.cy, STRONG)
            c.text(str(hand.cards), row.x + 62, row.cy, SMALL, c.theme.muted, align="right")
            if hand.trump:
                c.suit_badge(hand.trump, row.x + 79, row.cy + 0.5, 19)
            for (seat, _), column in zip(scoring, columns, strict=True):
                self._draw_entry(c, Rect(column.x + 4, row.y, column.w - 8, row.h), hand, seat)
        if not sheet.hands:
            c.text(
                "No hand has been scored yet.",
                area.cx + _HANDS_WIDTH / 2,
                body.cy,
                BODY,
                c.theme.muted,
                align="center",
            )
        close_button(c, area, self.back, "s")

    def _draw_entry(self, c: CardCanvas, rect: Rect, hand: HandResult, seat: int) -> None:
        entry = grid.cell(hand, self._sheet.rules.side(seat))
        *cells, last = rect.columns(len(entry.counts) + 1)
        for number, cell in zip(entry.counts, cells, strict=True):
            c.text(number, cell.cx, cell.cy, BODY, c.theme.muted, align="center")
        points = numeral(entry.points)
        if entry.made:
            c.box(Rect.around(last.cx, last.cy + 0.5, min(last.w, 46), 20), c.theme.made, 10)
            c.text(points, last.cx, last.cy, STRONG, ink_on(c.theme.made), align="center", fit=last.w)
        else:
            c.text(points, last.cx, last.cy, BODY, align="center", fit=last.w)
