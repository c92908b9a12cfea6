"""The whole game so far: the history grid, the chart and the statistics."""

from functools import partial

from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.tallies import outcome
from ohhell.ui.canvas import Canvas
from ohhell.ui.scoreboard.correction import CorrectionScreen
from ohhell.ui.scoreboard.export import export_csv, export_png
from ohhell.ui.scoreboard.history import LEGEND, whole_sheet
from ohhell.ui.scoreboard.parts import KeeperScreen
from ohhell.ui.scoreboard.standings import Standings
from ohhell.ui.shell import Shell
from ohhell.ui.typography import HEADING, SMALL
from ohhell.ui.widgets.buttons import Link
from ohhell.ui.widgets.charts import score_chart
from ohhell.ui.widgets.fields import FIELD_HEIGHT, segments
from ohhell.ui.widgets.panels import page, panel
from ohhell.ui.widgets.scroller import Scroller

VIEWS = ("History", "Chart", "Statistics")


class ScoresScreen(KeeperScreen):
    def __init__(self, shell: Shell, keeper: Scorekeeper) -> None:
        super().__init__(shell, keeper)
        self._view = VIEWS[0]
        self._scroller = Scroller(at_end=True)
        self._standings = Standings()

    def draw(self, c: Canvas) -> None:
        area = page(
            c,
            "Scores",
            self.back,
            Link("Export CSV", partial(export_csv, self.shell, self.keeper), "f5", "export"),
            Link("Export picture", partial(export_png, self.shell, self.keeper), "f6", "export"),
        )
        top, body = area.cut_top(FIELD_HEIGHT, 16)
        tabs, rest = top.cut_left(390, 24)
        segments(c, "view", tabs, VIEWS, self._view, self._show)
        c.text(outcome(self.board.sheet), rest.right, rest.cy, HEADING, align="right", fit=rest.w)
        if self._view == "History":
            whole_sheet(c, body._replace(h=body.h - 16), self.board, self._scroller, self._correct)
            hint = "Click a hand to correct it.   " + LEGEND
            c.text(hint, body.right, body.bottom + 6, SMALL, c.theme.muted, align="right")
        elif self._view == "Chart":
            panel(c, body)
            score_chart(c, body.inset(24), self.board.sheet)
        else:
            self._standings.draw(c, body, self.board.sheet)

    def key(self, key: str) -> bool:
        if key == "f3":
            self.back()
        elif key == "f2" and self.board.hands:
            self._correct(len(self.board.hands) - 1)
        elif key in ("up", "down") and self._view == "History":
            self._scroller.scroll(1 if key == "down" else -1)
        else:
            return False
        return True

    def _show(self, view: str) -> None:
        self._view = view

    def _correct(self, number: int) -> None:
        self.shell.push(CorrectionScreen(self.shell, self.keeper, number))
