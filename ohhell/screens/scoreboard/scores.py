"""The whole game so far: the history grid, the chart and the statistics."""

from functools import partial

from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.core.odds import chances_by_hand
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL
from ohhell.kit.widgets.buttons import Link
from ohhell.kit.widgets.fields import FIELD_HEIGHT, segments
from ohhell.kit.widgets.panels import label, page, panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.screens.scoreboard.correction import CorrectionScreen
from ohhell.screens.scoreboard.export import export_csv, export_png
from ohhell.screens.scoreboard.history import LEGEND, whole_sheet
from ohhell.screens.scoreboard.parts import KeeperScreen
from ohhell.screens.scoreboard.standings import Standings
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import odds_chart, score_chart
from ohhell.screens.shared.seats import player_name
from ohhell.screens.shared.shell import GameShell
from ohhell.text.odds import NO_FIXED_END
from ohhell.text.results import outcome

VIEWS = {"history": "History", "chart": "Chart", "odds": "Chances", "statistics": "Statistics"}


class ScoresScreen(KeeperScreen):
    def __init__(self, shell: GameShell, keeper: Scorekeeper) -> None:
        super().__init__(shell, keeper)
        self._view = "history"
        self._scroller = Scroller(at_end=True)
        self._standings = Standings()

    def draw(self, c: CardCanvas) -> None:
        area = page(
            c,
            "Scores",
            self.back,
            Link("Export CSV", partial(export_csv, self.shell, self.keeper), "f5", "export"),
            Link("Export picture", partial(export_png, self.shell, self.keeper), "f6", "export"),
        )
        top, body = area.cut_top(FIELD_HEIGHT, 16)
        tabs, rest = top.cut_left(500, 24)
        segments(c, "view", tabs, list(VIEWS), self._view, self._show, VIEWS.__getitem__)
        player_name(c, rest, outcome(self.board.sheet), 20, c.theme.text, "right")
        if self._view == "history":
            whole_sheet(c, body._replace(h=body.h - 16), self.board, self._scroller, self._correct)
            hint = "Click a hand to correct it.   " + LEGEND
            c.text(hint, body.right, body.bottom + 6, SMALL, c.theme.muted, align="right")
        elif self._view == "chart":
            panel(c, body)
            score_chart(c, body.inset(24), self.board.sheet, self.board.colours)
        elif self._view == "odds":
            self._draw_odds(c, body)
        else:
            self._standings.draw(c, body, self.board)

    def key(self, key: str) -> bool:
        if key == "f3":
            self.back()
        elif key == "f2" and self.board.hands:
            self._correct(len(self.board.hands) - 1)
        elif key in ("up", "down") and self._view == "history":
            self._scroller.scroll(1 if key == "down" else -1)
        else:
            return False
        return True

    def _draw_odds(self, c: CardCanvas, area: Rect) -> None:
        board = self.board
        panel(c, area)
        if chart := chances_by_hand(board.sheet, board.planned_for, board.skipped):
            label(c, "Chance to win in per cent, after each hand", area.x + 24, area.y + 28)
            odds_chart(c, area.inset(24).cut_top(24)[1], board.sheet, chart, board.colours)
        else:
            c.text(NO_FIXED_END, area.cx, area.cy, BODY, c.theme.muted, align="center")

    def _show(self, view: str) -> None:
        self._view = view

    def _correct(self, number: int) -> None:
        self.shell.push(CorrectionScreen(self.shell, self.keeper, number))
