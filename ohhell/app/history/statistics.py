"""The player's figures, added up from the summaries of finished games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from ohhell.app.history.summary import Summary
from ohhell.bots.roster import ROSTER
from ohhell.language import mark

TREND_GAMES = 10
"""The trend is the mean score of this many games."""
_MIXED, _OTHER = mark("Mixed"), mark("Other")
LEVELS = (*dict.fromkeys(member.level for member in ROSTER.values()), _MIXED, _OTHER)


@lru_cache(maxsize=256)
def table_level(opponents: tuple[str | None, ...]) -> str:
    """One of `LEVELS`. The three styles play equally well, so they are one level."""
    levels = {ROSTER[bot].level if bot and bot in ROSTER else _OTHER for bot in opponents}
    return levels.pop() if len(levels) == 1 else _MIXED


class Bids(NamedTuple):
    """Hands, by how the tricks taken compared with the bid."""

    made: int
    too_many: int
    too_few: int

    @property
    def hands(self) -> int:
        return sum(self)


@dataclass(frozen=True)
class Figures:
    """Some finished games, oldest first, and what they add up to."""

    games: Sequence[Summary]

    @cached_property
    def wins(self) -> int:
        """A shared first place is a win."""
        return sum(game.place == 1 for game in self.games)

    @cached_property
    def mean_score(self) -> float | None:
        return sum(game.score for game in self.games) / len(self.games) if self.games else None

    @property
    def bids(self) -> Bids:
        return Bids(*map(len, self._hand_sizes))

    @cached_property
    def bids_by_size(self) -> dict[int, Bids]:
        sizes = sorted(set(b"".join(self._hand_sizes)))
        return {size: Bids(*(hands.count(size) for hands in self._hand_sizes)) for size in sizes}

    def trend(self, last: int) -> list[float]:
        """At each of the `last` games, the mean score of the `TREND_GAMES` that end with it."""
        ends = range(1, len(self.games) + 1)[-last:]
        runs = (self.games[max(0, end - TREND_GAMES) : end] for end in ends)
        return [sum(game.score for game in run) / len(run) for run in runs]

    @cached_property
    def by_rules(self) -> dict[str, "Figures"]:
        """By the rules' key, the most played first."""
        groups = self._grouped(game.rules for game in self.games)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1].games)))

    @cached_property
    def by_level(self) -> dict[str, "Figures"]:
        """The weakest opponents first."""
        groups = self._grouped(table_level(game.opponents) for game in self.games)
        return {level: groups[level] for level in LEVELS if level in groups}

    def _grouped(self, keys: Iterable[str]) -> dict[str, "Figures"]:
        groups: dict[str, list[Summary]] = {}
        for key, game in zip(keys, self.games, strict=True):
            groups.setdefault(key, []).append(game)
        return {key: Figures(games) for key, games in groups.items()}

    @cached_property
    def _hand_sizes(self) -> tuple[bytes, bytes, bytes]:
        return (
            b"".join([game.made for game in self.games]),
            b"".join([game.too_many for game in self.games]),
            b"".join([game.too_few for game in self.games]),
        )


class Statistics(NamedTuple):
    unaided: Figures
    apart: Figures
    """Games with a hint, an undo, deals that had been played before, or a change of opponents."""
    left_out: int
    """Games that were not played to the end, or in which a bot had the person's seat."""


def finished_games(games: Sequence[Summary]) -> list[Summary]:
    """Those that the person played to the end, oldest first."""
    return [game for game in games if game.ending == "finished" and not game.watched]


def statistics(games: Sequence[Summary]) -> Statistics:
    played = finished_games(games)
    return Statistics(
        unaided=Figures([game for game in played if not game.counted_apart]),
        apart=Figures([game for game in played if game.counted_apart]),
        left_out=len(games) - len(played),
    )
