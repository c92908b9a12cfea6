"""The menu that Esc opens over a scoreboard."""

from dataclasses import replace

from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.ui.canvas import Action, Canvas
from ohhell.ui.scoreboard.help import HelpScreen
from ohhell.ui.scoreboard.parts import KeeperScreen
from ohhell.ui.screens.themes import ThemeScreen
from ohhell.ui.shell import Shell
from ohhell.ui.widgets.buttons import BUTTON_HEIGHT, Option, button
from ohhell.ui.widgets.panels import dialog

_GAP = 12


class BoardMenu(KeeperScreen):
    overlay = True

    def __init__(self, shell: Shell, keeper: Scorekeeper, play_again: Action) -> None:
        super().__init__(shell, keeper)
        self._play_again = play_again

    def draw(self, c: Canvas) -> None:
        shell, board = self.shell, self.board
        options = [
            Option("Back to the scores", self.back, primary=True),
            Option("Keys and rules", lambda: shell.replace(HelpScreen(shell, self.keeper)), "f1"),
            Option("Theme", lambda: shell.replace(ThemeScreen(shell))),
            *[Option("End the game now", self._toggle_end)] * (not board.finished),
            *[Option("Take the game up again", self._toggle_end)] * board.ended_early,
            Option("New scoreboard", self._play_again),
            Option("Main menu", shell.go_home),
        ]
        saved = "Saving is not working just now." if self.keeper.file.failing else "Every entry is saved."
        area = dialog(c, "Scoreboard", 400, len(options) * (BUTTON_HEIGHT + _GAP) - _GAP + 130, saved)
        for rect, option in zip(area.rows(len(options), _GAP), options, strict=True):
            button(c, rect, option.text, option.action, key=option.key, primary=option.primary)

    def _toggle_end(self) -> None:
        self.keeper.change(replace(self.board, ended_early=not self.board.ended_early))
        self.shell.pop()
