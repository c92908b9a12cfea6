"""The menu that Esc opens during a game."""

from ohhell.app.rulebook import rules_title
from ohhell.app.session import Session
from ohhell.ui.canvas import Action, Canvas
from ohhell.ui.screen import Screen
from ohhell.ui.screens.settings import SettingsScreen
from ohhell.ui.shell import Shell
from ohhell.ui.widgets.buttons import BUTTON_HEIGHT, Option, button, button_row
from ohhell.ui.widgets.panels import dialog

_GAP = 12


class Pause(Screen):
    overlay = True

    def __init__(self, shell: Shell, session: Session, show_rules: Action) -> None:
        super().__init__(shell)
        self._session, self._show_rules = session, show_rules

    def draw(self, c: Canvas) -> None:
        shell, record = self.shell, self._session.record
        options = [
            Option("Back to the game", self.back, "escape", primary=True),
            Option("How to play", self._show_rules, "f1"),
            Option("Settings", lambda: shell.push(SettingsScreen(shell))),
            Option("Give up this game", lambda: shell.push(GiveUp(shell, self._session))),
            Option("Main menu", shell.go_home),
        ]
        facts = f"{rules_title(record.state.rules)} · deal {record.seed}"
        area = dialog(c, "Paused", 420, 122 + len(options) * (BUTTON_HEIGHT + _GAP), facts)
        for rect, option in zip(area.cut_top(4)[1].rows(len(options), _GAP), options, strict=True):
            button(c, rect, option.text, option.action, key=option.key, primary=option.primary)


class GiveUp(Screen):
    overlay = True

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self._session = session
        self.focus = "Keep playing"

    def draw(self, c: Canvas) -> None:
        area = dialog(c, "Give up this game?", 520, 186, "It stays in your history, but can’t be continued.")
        button_row(
            c,
            area,
            [Option("Give up", self._give_up), Option("Keep playing", self.back, "escape", primary=True)],
        )

    def _give_up(self) -> None:
        self._session.end_early()
        self.shell.go_home()
