"""The stars of the tour and the result of a day's deal, worked out from the stored games."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache

from ohhell.app.play.daily import occasion_of
from ohhell.app.play.session import PERSON
from ohhell.app.play.tour import STARS_TO_GO_ON, STOPS, Stop, stars_for
from ohhell.core.errors import OhHellError
from ohhell.records.file_actions import deleted_from
from ohhell.records.game import GameRecord, read_game
from ohhell.records.headings import Heading, headings
from ohhell.records.progress import Day, read_progress
from ohhell.records.saves import games_folder


class Results:
    """As they stood when it was made. Deleting a game from the history does not take its result away."""

    def __init__(self) -> None:
        self.progress = read_progress()
        self.games = headings(games_folder())
        self._deleted = dict.fromkeys(headings(deleted_from(games_folder())))

    def stars(self, stop: Stop) -> int:
        """The most that have been won there."""
        won = [stars_for(game, PERSON) for game in self._played(stop.occasion)]
        return max([self.progress.tour.get(stop.key, 0), *won])

    def next_stop(self) -> int:
        """The one after the furthest that has been passed. In version 1.1, one star was enough for that."""
        passed = [self.stars(it) >= STARS_TO_GO_ON or self.progress.tour.get(it.key) for it in STOPS[:-1]]
        return max((index for index, is_passed in enumerate(passed, 1) if is_passed), default=0)

    def game_of(self, day: date) -> GameRecord | None:
        """The first game counts, even one that was given up: a later one is played on known cards."""
        return next(iter(self._played(occasion_of(day))), None)

    def day(self, day: date) -> Day:
        kept, first = self.progress.days.get(day.isoformat(), Day()), self.game_of(day)
        if kept.score is not None or not (first and first.finished):
            return kept
        made = [hand.made(PERSON) for hand in first.sheet.hands]
        helped = first.assisted or first.opponents_changed
        return Day(kept.par, first.sheet.totals[PERSON], made, helped, kept.par_hands)

    def _played(self, occasion: str) -> list[GameRecord]:
        """Oldest first. One that was deleted cannot go on, so it has ended."""
        games = [game for game in (*self.games, *self._deleted) if game.occasion == occasion]
        return [
            replace(record, ended_early=True) if game in self._deleted else record
            for game in sorted(games, key=lambda game: game.started)
            if (record := _read(game))
        ]


@cache
def _read(game: Heading) -> GameRecord | None:
    with suppress(OhHellError):  # History names the damaged files.
        return read_game(game.path)
    return None
