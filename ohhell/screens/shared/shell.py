"""The base of every screen, and what all of them share: the settings, the bots, sound and the routes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from ohhell.app.coach.rating import Rating
from ohhell.app.play.games import branch_game
from ohhell.app.play.hints import Searches
from ohhell.app.settings import PACE, Speed, load_settings, speak
from ohhell.bots.host.spectator import Spectator
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError
from ohhell.kit.canvas import Callback
from ohhell.kit.glossary import Glossary, Term
from ohhell.kit.screen import Screen
from ohhell.kit.shell import Shell
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.records.saves import SaveFile
from ohhell.records.spelling import respelled_word
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.themes import find_theme
from ohhell.system import QWERTY
from ohhell.text.terms import EVERYDAY, JARGON
from ohhell.words import excerpt

if TYPE_CHECKING:
    from ohhell.screens.routes import Routes

AnyScreen: TypeAlias = Screen[CardCanvas]


class GameShell(Shell[CardCanvas]):
    told_errors = (OhHellError,)
    routes: "Routes"

    def __init__(self, worker: BotWorker, speed: Speed | None = None) -> None:
        self.settings, problems = load_settings()
        super().__init__(find_theme(self.settings.theme))
        self._learn_terms()
        self.worker = worker
        self._asking: AnyScreen | None = None
        self.rating: Rating | None = None
        """The player's, once the home screen has found it."""
        self.new_worker: Callable[[], BotWorker] = BotWorker
        """Makes a further worker, for the coach. Whoever calls it closes the worker."""
        self.searches: Searches = {}
        self.new_spectator: Callable[[], Spectator] = Spectator
        self.speed: Speed = speed or self.settings.speed
        self.sounds: list[str] = []
        """To be played; the window empties it."""
        self.letter_row = QWERTY
        """The letters under the digits on the player's keyboard."""
        self.open_folder: Callable[[Path], object] = str
        """Shows a folder in the system's file manager. It does nothing until a real window is launched."""
        if respelled_word(self.settings.theme, [self.theme.name]) != self.theme.name:
            asked, used = excerpt(self.settings.theme), self.theme.name
            problems.append(tr("There is no theme called {text}, so {name} is used.", text=asked, name=used))
        for problem in problems:
            self.tell(problem)

    @property
    def animated(self) -> bool:
        return self.pace > 0 and not self.settings.reduced_motion

    @property
    def pace(self) -> float:
        return PACE[self.speed]

    def sound(self, name: str) -> None:
        if not self.settings.muted and self.settings.volume and name not in self.sounds:
            self.sounds.append(name)

    def change_settings(self, **values: Any) -> None:
        self.speed = values.get("speed", self.speed)
        if "language" in values:
            speak(values["language"])
            self._learn_terms()
        try:
            self.settings.change(**values)
        except OhHellError as error:
            self.tell(str(error))

    def _learn_terms(self) -> None:
        terms = [Term(*words, group is JARGON) for group in (JARGON, EVERYDAY) for words in group.values()]
        self.glossary = Glossary(terms)

    def go_home(self, then: AnyScreen | None = None) -> None:
        self._leave(partial(super().go_home, then))

    def play_on_from(self, record: GameRecord, step: int = 0) -> None:
        """Begins a new game on a record's deals, after that many of its actions."""
        self.go_home(self.routes.play(branch_game(self.worker, record, step)))

    def ask_to_quit(self) -> None:
        self._leave(self.quit)

    def _leave(self, leave: Callback) -> None:
        """Asks first, if a game or a scoreboard cannot be saved. Leaving while it asks is an answer."""
        files = [screen.file for screen in self.screens if isinstance(screen, GameScreen) and screen.file]
        if self._asking not in self.screens and (failure := files and files[0].retry()):
            self._asking = self.routes.unsaved(failure, partial(self._leave, leave), leave)
            self.push(self._asking)
        else:
            leave()

    def new_canvas(self) -> CardCanvas:
        return CardCanvas(*self.size, self.theme, self.settings)

    def shortcut(self, key: str) -> bool:
        if key == "f11":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif key == "ctrl+q":
            self.ask_to_quit()
        return key in ("f11", "ctrl+q")


class GameScreen(Screen[CardCanvas]):
    file: SaveFile | None = None
    """Where the game or the scoreboard that it shows is saved."""

    def __init__(self, shell: GameShell) -> None:
        super().__init__()
        self.shell = shell

    def back(self) -> None:
        self.shell.pop()

    def open_book(self, idea: str | None = None) -> None:
        self.shell.push(self.shell.routes.book(idea))
