"""Small dialogs that ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial

from ohhell.kit.canvas import Callback
from ohhell.kit.typography import BODY, LINE_HEIGHT, wrapped
from ohhell.kit.widgets.buttons import Button, button_row
from ohhell.kit.widgets.fields import FIELD_HEIGHT
from ohhell.kit.widgets.panels import dialog
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import name_field
from ohhell.screens.shared.shell import GameScreen, GameShell

_WIDTH = 640
_FRAME_HEIGHT = 176
"""What the title, the buttons and the margins take."""


class Question(GameScreen):
    """Any answer closes it, and then its action is done. Esc gives no answer."""

    overlay = True

    def __init__(self, shell: GameShell, title: str, words: str, answers: Sequence[Button]) -> None:
        super().__init__(shell)
        self._title, self._words, self._answers = title, words, answers
        self.focus = next((answer.name for answer in answers if answer.primary), None)

    def draw(self, c: CardCanvas) -> None:
        height = len(wrapped(self._words, BODY, _WIDTH - 56)) * BODY.size * LINE_HEIGHT
        area = dialog(c, self._title, _WIDTH, _FRAME_HEIGHT + height)
        c.paragraph(self._words, area, BODY, c.theme.muted, align="center")
        button_row(c, area, [one._replace(action=partial(self._answer, one.action)) for one in self._answers])

    def _answer(self, action: Callback | None) -> None:
        self.shell.pop()
        if action:
            action()


class RenameDialog(GameScreen):
    """It stays open if `rename` refuses the name."""

    overlay = True

    def __init__(self, shell: GameShell, name: str, usual: str, rename: Callable[[str], object]) -> None:
        """`usual` is what an empty name stands for."""
        super().__init__(shell)
        self._name, self._rename = name_field(name, usual), rename

    def draw(self, c: CardCanvas) -> None:
        area = dialog(c, tr("Rename"), _WIDTH, _FRAME_HEIGHT + FIELD_HEIGHT)
        self._name.draw(c, "name", area._replace(h=FIELD_HEIGHT))
        cancel = Button("cancel", tr("Cancel"), self.back, "escape")
        button_row(c, area, [cancel, Button("rename", tr("Rename"), self._done, "enter", True)])

    def _done(self) -> None:
        self._rename(self._name.text.strip())
        self.shell.pop()
