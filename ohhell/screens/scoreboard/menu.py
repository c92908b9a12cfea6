"""The menu that Esc opens over a scoreboard."""

from dataclasses import replace
from functools import partial

from ohhell.app.scorekeeper.entries import ended
from ohhell.core.scoreboard import Board
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, buttons
from ohhell.kit.widgets.panels import dialog
from ohhell.language import tr
from ohhell.screens.scoreboard.export import export_csv, export_png
from ohhell.screens.scoreboard.help import HelpScreen
from ohhell.screens.scoreboard.parts import KeeperScreen, play_again
from ohhell.screens.scoreboard.rule_change import RuleChangeScreen
from ohhell.screens.shared.canvas import CardCanvas

_GAP = 12


class BoardMenu(KeeperScreen):
    overlay = True

    def draw(self, c: CardCanvas) -> None:
        shell, board = self.shell, self.board
        end = partial(self._change, ended(board))
        take_up = partial(self._change, replace(board, ended_early=False, extra_hand=False))
        options = [
            Button("back-to-the-scores", tr("Back to the scores"), self.back, primary=True),
            Button("keys-and-rules", tr("Keys and rules"), partial(self._open, HelpScreen), "f1"),
            Button("change-the-rules", tr("Change the rules"), partial(self._open, RuleChangeScreen)),
            Button("export-csv", tr("Export as CSV"), partial(export_csv, shell, board), "f5"),
            Button("export-picture", tr("Export as a picture"), partial(export_png, shell, board), "f6"),
            Button("settings", tr("Settings"), lambda: shell.replace(shell.routes.settings())),
            *[Button("end-the-game-now", tr("End the game now"), end)] * (not board.finished),
            *[Button("take-the-game-up-again", tr("Take the game up again"), take_up)] * board.ended_early,
            Button("new-scoreboard", tr("New scoreboard"), partial(play_again, shell, board)),
            Button("main-menu", tr("Main menu"), shell.go_home),
        ]
        failure = self.keeper.file.failure
        saved = tr("Saving is not working just now.") if failure else tr("Every entry is saved.")
        area = dialog(c, tr("Scoreboard"), 400, len(options) * (BUTTON_HEIGHT + _GAP) - _GAP + 130, saved)
        buttons(c, area.rows(len(options), _GAP), options)

    def _open(self, screen: type[KeeperScreen]) -> None:
        self.shell.replace(screen(self.shell, self.keeper))

    def _change(self, board: Board) -> None:
        self.keeper.change(board)
        self.shell.pop()
