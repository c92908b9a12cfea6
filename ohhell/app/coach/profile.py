"""How the person is getting on, from their stored games: accuracy, costly habits and the rating."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from ohhell.app.coach.rating import RATED_GAMES, Rating, rate
from ohhell.app.coach.reports import Mistake, ReviewReport, keep_report, read_report, reported
from ohhell.app.coach.review import Review, decisions
from ohhell.app.history.archive import History
from ohhell.app.history.statistics import finished_games, statistics
from ohhell.app.history.summary import Summary
from ohhell.app.play.hints import Searches
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError
from ohhell.records.game import GameRecord

RECENT_GAMES = 20
"""Only this many of the latest reviewed games count, so that a habit that is cured drops out."""
HABIT_GAMES = 3
"""An idea must have been missed in this many of them before that is called a habit."""


class Example(NamedTuple):
    game: Summary
    mistake: Mistake


@dataclass
class IdeaTally:
    """How one idea has fared in the recent games."""

    key: str
    outcomes: list[bool] = field(default_factory=list)
    """Each time that it was met, oldest first: whether it was found."""
    misses: list[Example] = field(default_factory=list)
    """Oldest first."""

    @property
    def met(self) -> int:
        return len(self.outcomes)

    @property
    def found(self) -> int:
        return sum(self.outcomes)

    @property
    def loss(self) -> float:
        """In points, over all the misses."""
        return sum(mistake.loss for _, mistake in self.misses)

    @property
    def games_missed(self) -> int:
        return len({game.moves for game, _ in self.misses})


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
    def ideas(self) -> dict[str, IdeaTally]:
        """Those that have been met, by key, the costliest first."""
        tallies: dict[str, IdeaTally] = {}
        for game, report in self.reports:
            missed = {mistake.step: mistake for mistake in report.mistakes}
            met = [*report.found, *((each.step, each.idea) for each in report.mistakes if each.idea)]
            for step, key in sorted(met):
                tally = tallies.setdefault(key, IdeaTally(key))
                tally.outcomes.append(step not in missed)
                if step in missed:
                    tally.misses.append(Example(game, missed[step]))
        return dict(sorted(tallies.items(), key=lambda item: -item[1].loss))

    @property
    def habits(self) -> list[IdeaTally]:
        """The ideas that are missed game after game, the costliest first."""
        return [tally for tally in self.ideas.values() if tally.games_missed >= HABIT_GAMES]

    @property
    def to_practise(self) -> IdeaTally | None:
        """The costliest habit or, until there is one, the idea whose misses have cost most."""
        return next((tally for tally in (*self.habits, *self.ideas.values()) if tally.misses), None)


class Backlog:
    """Reviews the games that have no report, the newest first. Nothing here waits unless asked to."""

    def __init__(
        self, worker: BotWorker, history: History, games: Sequence[Summary], searches: Searches | None = None
    ) -> None:
        self.waiting = [game for game in games if read_report(game.moves) is None]
        self._worker, self._history, self._searches = worker, history, searches
        self._current: tuple[GameRecord, Review] | None = None

    def advance(self, *, wait: bool = False) -> bool:
        """Call it while any game is `waiting`. Says whether one was finished. Raises if the coach fails."""
        if self._current is None:
            record = self._history.record(self.waiting[-1])
            pending = list(decisions(record, PERSON))
            self._current = record, Review(self._worker, pending, names=record.names, searches=self._searches)
        record, review = self._current
        if not review.done:
            review.advance(wait=wait)
            return False
        keep_report(record, review)
        self.waiting.pop()
        self._current = None
        return True


def ratings(games: Sequence[Summary]) -> list[Rating]:
    """The rating after each of the latest unaided games that have been reviewed, ending with today's."""
    reports = [report for _, report in RecentReviews(statistics(games).unaided.games).reports]
    return [rating for played in range(len(reports)) if (rating := rate(reports[: played + 1]))]


class Profile:
    """Call `advance` on each frame. It first reads the games, and then reviews those that it needs."""

    def __init__(self, new_worker: Callable[[], BotWorker], searches: Searches | None = None) -> None:
        self.history = History()
        self.games: list[Summary] = []
        self.ratings: list[Rating] = []
        self.progress = RecentReviews(())
        self._worker, self._searches = new_worker(), searches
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
        latest = (*self.games[-RATED_GAMES:], *statistics(self.games).unaided.games[-RATED_GAMES:])
        files = {game.file for game in latest}
        wanted = [game for game in self.games if game.file in files]
        self._backlog = Backlog(self._worker, self.history, wanted, self._searches)
        self._sum_up()
        return True

    def _sum_up(self) -> None:
        self.progress, self.ratings = RecentReviews(self.games), ratings(self.games)
        if not self.waiting:
            self._worker.close()
