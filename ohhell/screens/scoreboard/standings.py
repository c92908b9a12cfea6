"""The standings: a table that sorts by any of its columns, and a chart of the scores or the chances."""

from functools import partial

from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.tallies import tallies
from ohhell.core.odds import chances_by_hand
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, LABEL
from ohhell.kit.widgets.buttons import hotspot
from ohhell.kit.widgets.fields import FIELD_HEIGHT, segments
from ohhell.kit.widgets.panels import page, panel
from ohhell.language import Messages, tr
from ohhell.screens.scoreboard.parts import KeeperScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import odds_chart, score_chart
from ohhell.screens.shared.score_tile import place_mark
from ohhell.screens.shared.seats import player_name
from ohhell.screens.shared.shell import GameShell
from ohhell.text.results import NO_FIXED_END, outcome
from ohhell.words import numeral

_FIGURES = ("score", "taken", "bid", "made", "set")
_HEADINGS = Messages(
    {
        "name": "Name",
        "score": "Score",
        "taken": "tricks|Taken",
        "bid": "noun|Bid",
        "made": "bids|Made",
        "set": "bids missed|Set",
    }
)
_CHARTS = Messages({"scores": "Scores", "chances": "Chance to win, %"})
_FIGURE_WIDTH = 78
_PLACE_WIDTH = 104
_TABLE_SHARE = 0.58


class StandingsScreen(KeeperScreen):
    def __init__(self, shell: GameShell, keeper: Scorekeeper) -> None:
        super().__init__(shell, keeper)
        self._by, self._reverse, self._chart = "score", False, "scores"
        self.focus = "chart"

    def draw(self, c: CardCanvas) -> None:
        board, area = self.board, page(c, outcome(self.board.sheet), self.back)
        table, chart = area.cut_left(area.w * _TABLE_SHARE, 16)
        panel(c, table)
        self._table(c, table.inset(18, 12))
        panel(c, chart)
        tabs, plot = chart.inset(18).cut_top(FIELD_HEIGHT, 16)
        show = partial(setattr, self, "_chart")
        segments(c, "chart", tabs, list(_CHARTS), self._chart, show, _CHARTS.__getitem__)
        if self._chart == "scores":
            score_chart(c, plot, board.sheet, board.colours)
        elif chances := chances_by_hand(board.sheet, board.planned_for, board.skipped):
            odds_chart(c, plot, board.sheet, chances, board.colours)
        else:
            c.paragraph(tr(NO_FIXED_END), plot.inset(24), BODY, c.theme.muted, align="center")

    def key(self, key: str) -> bool:
        if key == "f3":
            self.back()
        return key == "f3"

    def _table(self, c: CardCanvas, area: Rect) -> None:
        board = self.board
        figures = _FIGURES if board.rules.has_bids else _FIGURES[:2]
        heading, body = area.cut_top(40, 4)
        named, rest = heading.cut_left(heading.w - _FIGURE_WIDTH * len(figures))
        cells = dict(zip(figures, rest.columns(len(figures)), strict=True))
        self._heading(c, Rect(named.x + _PLACE_WIDTH - 8, named.y, _FIGURE_WIDTH, named.h), "name")
        for field, cell in cells.items():
            self._heading(c, cell, field)
        body = body._replace(h=min(body.h, 96 * len(board.names)))
        rows = tallies(board.sheet, self._by, reverse=self._reverse)
        for row, tally in zip(body.rows(len(rows), 6), rows, strict=True):
            big, name = 26 if row.h > 60 else 21, row._replace(w=named.w).cut_left(_PLACE_WIDTH + 4)[1]
            c.box(row, c.theme.raised, 10)
            place_mark(c, row.x + 44, row.cy, board, tally.seat, 15)
            c.dot(name.x - 14, row.cy, 12, c.theme.players[board.colour(tally.seat)])
            player_name(c, name.inset(0, 4), tally.name, big, c.theme.text)
            for field, cell in cells.items():
                style = HEADING.sized(big + 4) if field == "score" else BODY.sized(big - 2)
                c.text(numeral(getattr(tally, field)), cell.cx, row.cy, style, align="center", fit=cell.w)

    def _heading(self, c: CardCanvas, cell: Rect, field: str) -> None:
        hotspot(c, Control(f"sort:{field}", cell.inset(1, 4), partial(self._sort, field)))
        chosen = field == self._by
        words, ink = _HEADINGS[field].upper(), c.theme.text if chosen else c.theme.muted
        width = c.text(words, cell.cx - 7 * chosen, cell.cy, LABEL, ink, align="center", fit=cell.w - 14)
        if chosen:
            rising = self._reverse != (field == "name")
            c.icon("over" if rising else "under", cell.cx + width / 2 + 2, cell.cy, 11, ink)

    def _sort(self, field: str) -> None:
        self._by, self._reverse = field, field == self._by and not self._reverse
