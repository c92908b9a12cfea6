"""The player's rating and habits, worked out from their stored games a little at a time."""

import time
from collections.abc import Callable, Sequence

from ohhell.app.coach.habits import Backlog, RecentReviews
from ohhell.app.coach.rating import RATED_GAMES, Rating, rate
from ohhell.app.history.archive import History
from ohhell.app.history.statistics import statistics
from ohhell.app.history.summary import Summary
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError

_SECONDS_A_STEP = 0.02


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
        deadline = time.monotonic() + _SECONDS_A_STEP
        while self.history.unread and time.monotonic() < deadline:
            self.history.read_next()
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
