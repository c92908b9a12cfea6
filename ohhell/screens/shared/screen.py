"""The base of every screen and dialog of the game."""

from ohhell.kit.screen import Screen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell


class GameScreen(Screen[CardCanvas]):
    def __init__(self, shell: GameShell) -> None:
        super().__init__()
        self.shell = shell

    def back(self) -> None:
        self.shell.pop()
