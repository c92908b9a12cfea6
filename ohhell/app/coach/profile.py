"""How the person is getting on, from their stored games: accuracy, costly habits and the rating."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from ohhell.app.coach.rating import RATED_GAMES, Rating, rate
from ohhell.app.coach.reports import Mistake, ReviewReport, keep_report, read_report, reported
from ohhell.app.coach.review import Review, decisions
from ohhell.app.history.archive import History
from ohhell.app.history.statistics import statistics
from ohhell.app.history.summary import Summary
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError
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


def finished_games(games: Sequence[Summary]) -> list[Summary]:
    """Those that the person played to the end, oldest first."""
    return [game for game in games if game.ending == "finished" and not game.watched]


def ratings(games: Sequence[Summary]) -> list[Rating]:
    """The rating after each of the latest unaided games that have been reviewed, ending with today's."""
    reports = [report for _, report in RecentReviews(statistics(games).unaided.games).reports]
    return [rating for played in range(len(reports)) if (rating := rate(reports[: played + 1]))]


class Profile:
    """Call `advance` on each frame. It first reads the games, and then reviews those that it needs."""

    def __init__(self, new_worker: Callable[[], BotWorker]) -> None:
        self.history = History()
        self.games: list[Summary] = []
        self.ratings: list[Rating] = []
        self.progress = RecentReviews(())
        self._worker = new_worker()
        self._backlog: Backlog | None = None

    @property
    def waiting(self) -> int:
        """How many games are still to be reviewed."""
        return len(self._backlog.waiting) if self._backlog else 0

    def advance(self, *, review: bool = True) -> bool:
        """Says whether there is news. Raises, once, if the coach fails."""
        if self._backlog is None:
            return self._read_some()
        try:
            reviewed = review and bool(self.waiting) and self._backlog.advance()
        except OhHellError:
            self._backlog.waiting.clear()
            raise
        if reviewed:
            self._sum_up()
        return reviewed

    def close(self) -> None:
        self.history.save()
        self._worker.close()

    def _read_some(self) -> bool:
        self.history.read_some()
        if self.history.unread:
            return False
        self.games = finished_games(self.history.games)
        wanted = {
            game.file
            for game in (*self.games[-RATED_GAMES:], *statistics(self.games).unaided.games[-RATED_GAMES:])
        }
        self._backlog = Backlog(
            self._worker, self.history, [game for game in self.games if game.file in wanted]
        )
        self._sum_up()
        return True

    def _sum_up(self) -> None:
        self.progress, self.ratings = RecentReviews(self.games), ratings(self.games)
        if not self.waiting:
            self._worker.close()
