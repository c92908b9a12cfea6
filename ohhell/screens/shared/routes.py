"""The screens that one family may open in another. `screens/routes.py` says what each one is."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from ohhell.app.learn.course import Lesson
from ohhell.app.play.games import Demo
from ohhell.app.play.session import Session
from ohhell.core.rules import Rules
from ohhell.core.view import View
from ohhell.kit.screen import Screen
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas

AnyScreen: TypeAlias = Screen[CardCanvas]


class Routes(Protocol):
    """Each method makes a screen, for the caller to show: `shell.push(shell.routes.settings())`."""

    def play(self, session: Session) -> AnyScreen: ...

    def demo(self, demo: Demo, *, open_cards: bool = True) -> AnyScreen: ...

    def replay(self, record: GameRecord, step: int = 1) -> AnyScreen: ...

    def review(self, record: GameRecord, hand: int | None = None) -> AnyScreen: ...

    def analysis(self, record: GameRecord, step: int) -> AnyScreen:
        """Of the first choice that anyone had once `step` actions were done."""

    def past_tricks(self, view: View, names: Sequence[str]) -> AnyScreen: ...

    def lesson(self, lesson: Lesson) -> AnyScreen: ...

    def result(self, record: GameRecord) -> AnyScreen:
        """What a finished game of the tour, or a day's deal, has earned."""

    def puzzles(self, kind: str | None = None) -> AnyScreen: ...

    def progress(self) -> AnyScreen: ...

    def history(self) -> AnyScreen: ...

    def statistics(self) -> AnyScreen: ...

    def scoreboard(self) -> AnyScreen: ...

    def how_to_play(self, rules: Rules, players: int) -> AnyScreen: ...

    def settings(self) -> AnyScreen: ...

    def themes(self) -> AnyScreen: ...

    def scoreboard_rules(self, rules: Rules, players: int, done: Callable[[Rules], object]) -> AnyScreen: ...
