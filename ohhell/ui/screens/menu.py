"""The main menu."""

from ohhell.ui.canvas import Canvas
from ohhell.ui.screen import Screen


class MenuScreen(Screen):
    def draw(self, c: Canvas) -> None:
        c.felt()
