"""The menu that Esc opens during a game."""

from ohhell.app.play.daily import day_of
from ohhell.app.play.session import Session
from ohhell.kit.canvas import Callback
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, buttons
from ohhell.kit.widgets.panels import dialog
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.dialogs import Question
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.rules import rules_title

_GAP = 12


class Pause(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, session: Session, show_rules: Callback) -> None:
        super().__init__(shell)
        self._session, self._show_rules = session, show_rules

    def draw(self, c: CardCanvas) -> None:
        shell, record = self.shell, self._session.record
        options = [
            Button("back-to-the-game", tr("Back to the game"), self.back, "escape", primary=True),
            Button("how-to-play", tr("How to play"), self._show_rules, "f1"),
            Button("settings", tr("Settings"), lambda: shell.push(shell.routes.settings())),
            Button("give-up-this-game", tr("Give up this game"), self._ask_first),
            Button("main-menu", tr("Main menu"), shell.go_home),
        ]
        facts = f"{rules_title(record.rules)} · " + tr("deal {n}", n=record.seed)
        area = dialog(c, tr("Paused"), 420, 122 + len(options) * (BUTTON_HEIGHT + _GAP), facts)
        buttons(c, area.cut_top(4)[1].rows(len(options), _GAP), options)

    def _ask_first(self) -> None:
        keep = Button("keep-playing", tr("Keep playing"), None, "escape", primary=True)
        answers = [Button("give-up", tr("Give up"), self._give_up), keep]
        words = tr("It stays in your history, but can’t be continued.")
        if day_of(self._session.record.occasion):
            words += " " + tr("Your score so far is your result for the day.")
        self.shell.push(Question(self.shell, tr("Give up this game?"), words, answers))

    def _give_up(self) -> None:
        self._session.end_early()
        self.shell.go_home()
