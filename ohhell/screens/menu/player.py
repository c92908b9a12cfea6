"""The player's own panels on the home screen: their next step, and their next puzzle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ohhell.app.coach.profile import Profile, RecentReviews
from ohhell.app.coach.rating import suited_opponents
from ohhell.app.learn.course import next_lesson
from ohhell.app.learn.practice import MASTERED, Practice
from ohhell.app.learn.puzzles import GRADES
from ohhell.app.play.games import coached_game, start_game
from ohhell.app.play.results import Results
from ohhell.bots.roster import ROSTER
from ohhell.core.cards import arranged
from ohhell.core.presets import PRESETS
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, TITLE
from ohhell.kit.widgets.buttons import button
from ohhell.language import tr
from ohhell.screens.menu.card import HomeCard, card_panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import AnyScreen, GameShell
from ohhell.text.book import puzzle_task
from ohhell.text.coaching import tally_sentence
from ohhell.text.ideas import IDEA_WORDS


class NextStep(NamedTuple):
    title: str
    words: str
    verb: str
    screen: Callable[[], AnyScreen]


class NextStepCard(HomeCard):
    """A lesson, an idea to practise, or a game at the player's level."""

    _profile: Profile | None = None

    def __init__(self, shell: GameShell, results: Results) -> None:
        super().__init__(shell, results)
        self._practice = Practice(results.progress)
        self._lesson = next_lesson(results.progress.lessons, len(results.games))

    def learn(self, profile: Profile) -> None:
        self._profile = profile

    def draw(self, c: CardCanvas, rect: Rect) -> None:
        step, area = self._step(), card_panel(c, rect, tr("Your next step"), self._note())
        c.portrait("Ingrid", area.x + 32, area.cy, 64)
        text = Rect(area.x + 82, area.y, area.w - 272, area.h + 12)
        c.text(step.title, text.x, text.y + 10, TITLE.sized(24), fit=text.w)
        c.paragraph(step.words, text.cut_top(28)[1], SMALL.sized(15), c.theme.muted)
        place = Rect(area.right - 170, area.cy - 22, 170, 44)
        button(c, "next-step", place, step.verb, lambda: self.shell.push(step.screen()))

    def _step(self) -> NextStep:
        shell, name, play = self.shell, self.shell.settings.name, tr("button: start a game|Play")
        if lesson := self._lesson:
            taught = partial(shell.routes.lesson, lesson)
            return NextStep(tr(lesson.title), tr(lesson.summary), tr("Take the lesson"), taught)
        if not self.results.games:
            words = tr("Three short hands against beginners. I suggest every move, and say why.")
            coached = partial(coached_game, shell.worker, name)
            return NextStep(tr("A game with the coach"), words, play, lambda: shell.routes.play(coached()))
        recent = self._profile.progress if self._profile else RecentReviews(())
        for tally in (*recent.habits, *recent.ideas.values()):
            if tally.misses and self._practice.mastery(tally.key) < MASTERED:
                words = tally_sentence(tally.found, tally.met, tally.loss, len(recent.reports))
                page = partial(shell.routes.book, tally.key)
                return NextStep(IDEA_WORDS[tally.key].name, words, tr("Practise it"), page)
        bots = suited_opponents(shell.rating) if shell.rating else ("novice",) * 3
        level = tr(ROSTER[bots[0]].level)
        words = tr("Nine hands. Level: {level}. Take no hints, and it counts for your rating.", level=level)
        game = partial(start_game, shell.worker, PRESETS["quick"], name, bots)
        return NextStep(tr("A game at your level"), words, play, lambda: shell.routes.play(game()))

    def _note(self) -> str:
        profile, rating = self._profile, self.shell.rating
        if profile and profile.waiting:
            return tr("Reviewing your games: {n} to go", n=profile.waiting)
        if rating and rating.is_a_guess:
            return tr("Your rating is still a guess")
        return tr("Your rating: {value} ± {error}", value=rating.value, error=rating.error) if rating else ""


class PuzzleCard(HomeCard):
    def __init__(self, shell: GameShell, results: Results) -> None:
        super().__init__(shell, results)
        self._practice = Practice(results.progress)
        self._puzzle = self._practice.next_puzzle(None)

    def learn(self, profile: Profile) -> None:
        self._puzzle = self._practice.next_puzzle(profile.history)

    def draw(self, c: CardCanvas, rect: Rect) -> None:
        shell, puzzle = self.shell, self._puzzle
        area = card_panel(c, rect, tr("Puzzle"), GRADES[puzzle.grade] if puzzle else "")
        if solved := sum(self.results.progress.puzzles.values()):
            words = tr("{solved} solved, {streak} in a row", solved=solved, streak=self._practice.streak)
            c.text(words, area.x, area.bottom - 22, SMALL.sized(15), c.theme.muted)
        place = Rect(area.right - 120, area.bottom - 44, 120, 44)
        button(c, "puzzle", place, tr("Solve"), lambda: shell.push(shell.routes.puzzles()))
        if puzzle is None:
            return
        view = puzzle.view
        c.text(puzzle_task(view), area.x, area.y + 14, TITLE.sized(24), fit=area.w - 116)
        under = Rect(area.x, area.y + 38, area.w - 130, 66)
        c.paragraph(puzzle.source, under, SMALL.sized(15), c.theme.muted)
        c.fan(arranged(view.hand, view.trump)[:3], area.right - 56, area.y + 54, 62, 24, 8)
