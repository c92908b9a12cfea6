"""The statistics table, which sorts by any of its columns."""

from functools import partial

from ohhell.app.scorekeeper.tallies import Tally, tallies
from ohhell.core.scoreboard import Board
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, HEADING, LABEL, STRONG
from ohhell.kit.widgets.buttons import fill_for, focus_ring
from ohhell.kit.widgets.panels import label, panel, tag
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.seats import player_name
from ohhell.words import numeral, ordinal

_FIGURES = ("score", "taken", "bid", "made", "set")
_FIGURE_WIDTH = 78
_PLACE_WIDTH = 104
_TABLE_SHARE = 0.62


class Standings:
    """A screen keeps one, for the order that it is in."""

    def __init__(self) -> None:
        self._by, self._reverse = "score", False

    def draw(self, c: CardCanvas, area: Rect, board: Board) -> None:
        """The table, with the chart of scores beside it."""
        table, chart = area.cut_left(area.w * _TABLE_SHARE, 16)
        panel(c, table)
        self._table(c, table.inset(18, 12), board)
        panel(c, chart)
        label(c, "Scores, hand by hand", chart.x + 20, chart.y + 32)
        score_chart(c, chart.inset(18).cut_top(38)[1], board.sheet, board.colours)

    def _table(self, c: CardCanvas, area: Rect, board: Board) -> None:
        sheet = board.sheet
        figures = _FIGURES if sheet.rules.has_bids else _FIGURES[:2]
        heading, body = area.cut_top(40, 4)
        named, rest = heading.cut_left(heading.w - _FIGURE_WIDTH * len(figures))
        cells = dict(zip(figures, rest.columns(len(figures)), strict=True))
        self._heading(c, Rect(named.x + _PLACE_WIDTH - 8, named.y, _FIGURE_WIDTH, named.h), "name")
        for field, cell in cells.items():
            self._heading(c, cell, field)
        body = body._replace(h=min(body.h, 96 * len(sheet.names)))
        rows = tallies(sheet, self._by, reverse=self._reverse)
        for row, tally in zip(body.rows(len(rows), 6), rows, strict=True):
            c.box(row, c.theme.raised, 10)
            big = 26 if row.h > 60 else 21
            _who(c, row._replace(w=named.w), board, tally, big)
            for field, cell in cells.items():
                style = HEADING.sized(big + 4) if field == "score" else BODY.sized(big - 2)
                c.text(numeral(getattr(tally, field)), cell.cx, row.cy, style, align="center", fit=cell.w)

    def _heading(self, c: CardCanvas, cell: Rect, field: str) -> None:
        name, chosen, rect = f"sort:{field}", field == self._by, cell.inset(1, 4)
        if chosen or name in (c.hover, c.pressed):
            c.box(rect, fill_for(c, name, c.theme.chip), 8)
        ink = c.theme.text if chosen else c.theme.muted
        width = c.text(field.upper(), cell.cx - 7 * chosen, cell.cy, LABEL, ink, align="center")
        if chosen:
            rising = self._reverse != (field == "name")
            c.icon("over" if rising else "under", cell.cx + width / 2 + 2, cell.cy, 11, ink)
        focus_ring(c, name, rect, 8)
        c.add(Control(name, rect, partial(self._sort, field)))

    def _sort(self, field: str) -> None:
        self._by, self._reverse = field, field == self._by and not self._reverse


def _who(c: CardCanvas, row: Rect, board: Board, tally: Tally, size: int) -> None:
    x, accent = row.x + 44, c.theme.accent
    if tally.place == 1 and board.hands:
        tag(c, "1st", x, row.cy, accent, ink_on(accent), icon="crown", style=STRONG, align="center")
    else:
        c.text(ordinal(tally.place), x, row.cy, STRONG.sized(18), c.theme.muted, align="center")
    c.dot(row.x + _PLACE_WIDTH - 10, row.cy, 12, c.theme.players[board.colour(tally.seat)])
    player_name(c, row.inset(0, 4).cut_left(_PLACE_WIDTH + 4)[1], tally.name, size, c.theme.text)
