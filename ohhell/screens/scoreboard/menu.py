"""The menu that Esc opens over a scoreboard."""

from dataclasses import replace

from ohhell.app.scorekeeper.entries import ended
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.kit.canvas import Callback
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, buttons
from ohhell.kit.widgets.panels import dialog
from ohhell.screens.scoreboard.help import HelpScreen
from ohhell.screens.scoreboard.parts import KeeperScreen
from ohhell.screens.scoreboard.rule_change import RuleChangeScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell

_GAP = 12


class BoardMenu(KeeperScreen):
    overlay = True

    def __init__(self, shell: GameShell, keeper: Scorekeeper, play_again: Callback) -> None:
        super().__init__(shell, keeper)
        self._play_again = play_again

    def draw(self, c: CardCanvas) -> None:
        shell, board = self.shell, self.board
        options = [
            Button("back-to-the-scores", "Back to the scores", self.back, primary=True),
            Button(
                "keys-and-rules",
                "Keys and rules",
                lambda: shell.replace(HelpScreen(shell, self.keeper)),
                "f1",
            ),
            Button(
                "change-the-rules",
                "Change the rules",
                lambda: shell.replace(RuleChangeScreen(shell, self.keeper)),
            ),
            Button("theme", "Theme", lambda: shell.replace(shell.routes.themes())),
            *[Button("end-the-game-now", "End the game now", self._end)] * (not board.finished),
            *[Button("take-the-game-up-again", "Take the game up again", self._take_up)] * board.ended_early,
            Button("new-scoreboard", "New scoreboard", self._play_again),
            Button("main-menu", "Main menu", shell.go_home),
        ]
        saved = "Saving is not working just now." if self.keeper.file.failing else "Every entry is saved."
        area = dialog(c, "Scoreboard", 400, len(options) * (BUTTON_HEIGHT + _GAP) - _GAP + 130, saved)
        buttons(c, area.rows(len(options), _GAP), options)

    def _end(self) -> None:
        self.keeper.change(ended(self.board))
        self.shell.pop()

    def _take_up(self) -> None:
        self.keeper.change(replace(self.board, ended_early=False, extra_hand=False))
        self.shell.pop()
