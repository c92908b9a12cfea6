"""How the person is getting on, over the games that have been reviewed: accuracy, and costly habits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from ohhell.app.coach.reports import Mistake, ReviewReport, keep_report, read_report, reported
from ohhell.app.coach.review import Review, decisions
from ohhell.app.history.archive import History
from ohhell.app.history.summary import Summary
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.records.game import GameRecord
from ohhell.text.coaching import MISTAKES, habit_sentence

RECENT_GAMES = 20
"""Only this many of the latest reviewed games count, so that a habit that is cured drops out."""
EXAMPLES = 3


class Example(NamedTuple):
    game: Summary
    mistake: Mistake


@dataclass(frozen=True)
class Habit:
    """One kind of mistake."""

    kind: str
    count: int
    loss: float
    """In points, over all of them."""
    games: int
    """In how many of the `reviewed` games it was made."""
    reviewed: int
    examples: tuple[Example, ...]
    """The costliest first."""

    @property
    def title(self) -> str:
        return MISTAKES[self.kind].title

    @property
    def sentence(self) -> str:
        return habit_sentence(self.kind, self.games, self.reviewed, self.loss)

    @property
    def lesson(self) -> str:
        return MISTAKES[self.kind].lesson


class RecentReviews:
    def __init__(self, games: Sequence[Summary]) -> None:
        """`games` are oldest first, as in `Figures`."""
        known = reported()
        latest = ((game, read_report(game.moves)) for game in reversed(games) if game.moves in known)
        found = islice(((game, report) for game, report in latest if report), RECENT_GAMES)
        self.reports: list[tuple[Summary, ReviewReport]] = list(found)[::-1]
        """Oldest first."""

    @property
    def trend(self) -> list[float]:
        """Each game's accuracy, oldest first."""
        return [report.accuracy for _, report in self.reports]

    @property
    def accuracy(self) -> float | None:
        return fmean(self.trend) if self.reports else None

    @cached_property
    def habits(self) -> list[Habit]:
        """The costliest first."""
        by_kind: dict[str, list[Example]] = {}
        for game, report in self.reports:
            for mistake in report.mistakes:
                by_kind.setdefault(mistake.kind, []).append(Example(game, mistake))
        habits = [
            Habit(
                kind,
                len(found),
                sum(mistake.loss for _, mistake in found),
                len({game.file for game, _ in found}),
                len(self.reports),
                tuple(sorted(found, key=lambda example: -example.mistake.loss)[:EXAMPLES]),
            )
            for kind, found in by_kind.items()
        ]
        return sorted(habits, key=lambda habit: -habit.loss)

    def habit(self, kind: str | None) -> Habit | None:
        return next((habit for habit in self.habits if habit.kind == kind), None)


class Backlog:
    """Reviews the games that have no report, the newest first. Nothing here waits unless asked to."""

    def __init__(self, worker: BotWorker, history: History, games: Sequence[Summary]) -> None:
        self.waiting = [game for game in games if read_report(game.moves) is None]
        self._worker, self._history = worker, history
        self._current: tuple[GameRecord, Review] | None = None

    def advance(self, *, wait: bool = False) -> bool:
        """Call it while any game is `waiting`. Says whether one was finished. Raises if the coach fails."""
        if self._current is None:
            record = self._history.record(self.waiting[-1])
            self._current = record, Review(self._worker, list(decisions(record, PERSON)), names=record.names)
        record, review = self._current
        if not review.done:
            review.advance(wait=wait)
            return False
        keep_report(record, review)
        self.waiting.pop()
        self._current = None
        return True
