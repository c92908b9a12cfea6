"""Joins the families of screens together."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ohhell.app.coach.background import review_from
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup
from ohhell.app.settings import Speed
from ohhell.bots.host.worker import BotWorker
from ohhell.core.view import View
from ohhell.kit.canvas import Callback
from ohhell.kit.widgets.buttons import Button
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.coach.analysis import AnalysisScreen
from ohhell.screens.coach.book import BookScreen
from ohhell.screens.coach.profile import ProfileScreen
from ohhell.screens.coach.puzzle import PuzzleScreen
from ohhell.screens.coach.review import ReviewScreen
from ohhell.screens.menu.daily import DailyResult
from ohhell.screens.menu.how_to_play import HowToPlay
from ohhell.screens.menu.rules_editor import RulesEditor
from ohhell.screens.menu.settings import SettingsScreen
from ohhell.screens.menu.tour import StopDialog
from ohhell.screens.scoreboard.board import BoardScreen
from ohhell.screens.scoreboard.setup import SetupScreen
from ohhell.screens.shared.dialogs import Question
from ohhell.screens.shared.shell import AnyScreen, GameShell
from ohhell.screens.table.broadcast.demo import DemoScreen
from ohhell.screens.table.broadcast.replay import ReplayScreen
from ohhell.screens.table.dialogs.hand_so_far import HandSoFar
from ohhell.screens.table.lesson import LessonScreen
from ohhell.screens.table.play import PlayScreen


def new_shell(worker: BotWorker, speed: Speed | None = None) -> GameShell:
    shell = GameShell(worker, speed)
    shell.routes = Routes(shell)
    return shell


class Routes:
    """Each route makes a screen, for the caller to show: `shell.push(shell.routes.settings())`."""

    def __init__(self, shell: GameShell) -> None:
        self._shell = shell
        self.play = partial(PlayScreen, shell)
        self.demo = partial(DemoScreen, shell)
        self.replay = partial(ReplayScreen, shell)
        self.review = partial(ReviewScreen, shell)
        self.lesson = partial(LessonScreen, shell)
        self.result = partial(DailyResult, shell)
        self.stop = partial(StopDialog, shell)
        self.book = partial(BookScreen, shell)
        self.puzzles = partial(PuzzleScreen, shell)
        self.profile = partial(ProfileScreen, shell)
        self.how_to_play = partial(HowToPlay, shell)
        self.settings = partial(SettingsScreen, shell)
        self.scoreboard_rules = partial(RulesEditor, shell, scoreboard=True)

    def analysis(self, record: GameRecord, step: int) -> AnyScreen:
        """Of the first choice that anyone had once `step` actions were done."""
        reviewing = review_from(self._shell.new_worker(), record, step, self._shell.searches)
        return AnalysisScreen(self._shell, reviewing)

    def past_tricks(self, view: View, names: Sequence[str]) -> AnyScreen:
        return HandSoFar(self._shell, view.past_tricks, view.trump, names)

    def scoreboard(self, what: Path | Setup | None = None) -> AnyScreen:
        """A saved scoreboard, or the set-up of a new one. None is the last set-up."""
        if isinstance(what, Path):
            return BoardScreen(self._shell, Scorekeeper.reopen(what))
        return SetupScreen(self._shell, what)

    def unsaved(self, failure: str, try_again: Callback, leave: Callback) -> AnyScreen:
        answers = [
            Button("leave", tr("Leave anyway"), leave),
            Button("stay", tr("Stay"), None, "escape"),
            Button("try-again", tr("Try again"), try_again, primary=True),
        ]
        words = f"{failure} " + tr("If you leave now, everything since the last save is lost.")
        return Question(self._shell, tr("This game is not saved"), words, answers)
