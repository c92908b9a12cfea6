"""Joins the families of screens together. Each is imported when first opened, for a quick start."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from ohhell.app.learn.course import Lesson
from ohhell.app.play.games import Demo
from ohhell.app.play.session import Session
from ohhell.app.play.tour import Stop
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup
from ohhell.app.settings import Speed
from ohhell.bots.host.worker import BotWorker
from ohhell.core.rules import Rules
from ohhell.core.view import View
from ohhell.kit.canvas import Callback
from ohhell.kit.widgets.buttons import Button
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.dialogs import Question
from ohhell.screens.shared.shell import AnyScreen, GameShell


def new_shell(worker: BotWorker, speed: Speed | None = None) -> GameShell:
    shell = GameShell(worker, speed)
    shell.routes = Routes(shell)
    return shell


class Routes:
    """Each method makes a screen, for the caller to show: `shell.push(shell.routes.settings())`."""

    def __init__(self, shell: GameShell) -> None:
        self._shell = shell

    def play(self, session: Session) -> AnyScreen:
        from ohhell.screens.table.play import PlayScreen

        return PlayScreen(self._shell, session)

    def demo(self, demo: Demo, *, open_cards: bool = True) -> AnyScreen:
        from ohhell.screens.table.broadcast.demo import DemoScreen

        return DemoScreen(self._shell, demo, open_cards=open_cards)

    def replay(self, record: GameRecord, step: int = 1) -> AnyScreen:
        from ohhell.screens.table.broadcast.replay import ReplayScreen

        return ReplayScreen(self._shell, record, step)

    def review(self, record: GameRecord, hand: int | None = None) -> AnyScreen:
        from ohhell.screens.coach.review import ReviewScreen

        return ReviewScreen(self._shell, record, hand)

    def analysis(self, record: GameRecord, step: int) -> AnyScreen:
        """Of the first choice that anyone had once `step` actions were done."""
        from ohhell.app.coach.background import review_from
        from ohhell.screens.coach.analysis import AnalysisScreen

        reviewing = review_from(self._shell.new_worker(), record, step, self._shell.searches)
        return AnalysisScreen(self._shell, reviewing)

    def past_tricks(self, view: View, names: Sequence[str]) -> AnyScreen:
        from ohhell.screens.table.dialogs.hand_so_far import HandSoFar

        return HandSoFar(self._shell, view.past_tricks, view.trump, names)

    def lesson(self, lesson: Lesson) -> AnyScreen:
        from ohhell.screens.table.lesson import LessonScreen

        return LessonScreen(self._shell, lesson)

    def result(self, day: date) -> AnyScreen:
        from ohhell.screens.menu.daily import DailyResult

        return DailyResult(self._shell, day)

    def stop(self, stop: Stop) -> AnyScreen:
        from ohhell.screens.menu.tour import StopDialog

        return StopDialog(self._shell, stop)

    def book(self, idea: str | None = None) -> AnyScreen:
        from ohhell.screens.coach.book import BookScreen

        return BookScreen(self._shell, idea)

    def puzzles(self, idea: str | None = None) -> AnyScreen:
        from ohhell.screens.coach.puzzle import PuzzleScreen

        return PuzzleScreen(self._shell, idea)

    def profile(self) -> AnyScreen:
        from ohhell.screens.coach.profile import ProfileScreen

        return ProfileScreen(self._shell)

    def scoreboard(self, what: Path | Setup | None = None) -> AnyScreen:
        """A saved scoreboard, or the set-up of a new one. None is the last set-up."""
        from ohhell.screens.scoreboard.board import BoardScreen
        from ohhell.screens.scoreboard.setup import SetupScreen

        if isinstance(what, Path):
            return BoardScreen(self._shell, Scorekeeper.reopen(what))
        return SetupScreen(self._shell, what)

    def how_to_play(self, rules: Rules, players: int) -> AnyScreen:
        from ohhell.screens.menu.how_to_play import HowToPlay

        return HowToPlay(self._shell, rules, players)

    def settings(self) -> AnyScreen:
        from ohhell.screens.menu.settings import SettingsScreen

        return SettingsScreen(self._shell)

    def scoreboard_rules(self, rules: Rules, players: int, done: Callable[[Rules], object]) -> AnyScreen:
        from ohhell.screens.menu.rules_editor import RulesEditor

        return RulesEditor(self._shell, rules, players, done, scoreboard=True)

    def unsaved(self, failure: str, try_again: Callback, leave: Callback) -> AnyScreen:
        answers = [
            Button("leave", tr("Leave anyway"), leave),
            Button("stay", tr("Stay"), None, "escape"),
            Button("try-again", tr("Try again"), try_again, primary=True),
        ]
        words = f"{failure} " + tr("If you leave now, everything since the last save is lost.")
        return Question(self._shell, tr("This game is not saved"), words, answers)
