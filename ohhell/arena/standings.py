"""What a match shows about each bot, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from ohhell.arena.match import GameReport, Match
from ohhell.core.sides import margin

# Student's 97.5% point: exact for few degrees of freedom, then a series in their reciprocal.
_T_FEW = (12.706, 4.303, 3.182, 2.776)
_T_SERIES = (1.95996, 2.37227, 2.8225, 2.55585)


@dataclass(frozen=True)
class Standing:
    """Every figure is for one seat, so a table of three copies compares with the bot that faces them."""

    name: str
    margin: float
    ci95: float | None
    """None until there are two deals."""
    bids_made: float | None
    wins: float
    """A shared win is split between the sides that share it."""
    mean_bid: float | None
    ms_per_move: float


@dataclass
class Mean:
    """A mean of values that come in groups, where only the groups are independent of each other."""

    groups: int = 0
    total: float = 0
    size: int = 0
    _total_squares: float = 0
    _products: float = 0
    _size_squares: int = 0

    def add(self, values: Sequence[float]) -> None:
        total, size = sum(values), len(values)
        self.groups += 1
        self.total += total
        self.size += size
        self._total_squares += total * total
        self._products += total * size
        self._size_squares += size * size

    @property
    def value(self) -> float:
        return self.total / self.size

    @property
    def ci95(self) -> float | None:
        if (freedom := self.groups - 1) < 1:
            return None
        scatter = self._total_squares - 2 * self.value * self._products + self.value**2 * self._size_squares
        error = (max(0.0, scatter) * self.groups / freedom) ** 0.5 / self.size
        series = sum(term / freedom**power for power, term in enumerate(_T_SERIES))
        return float(error * (_T_FEW[freedom - 1] if freedom <= len(_T_FEW) else series))


@dataclass
class _Account:
    margins: Mean = field(default_factory=Mean)
    seats: int = 0
    wins: float = 0
    bids: int = 0
    bid_tricks: int = 0
    made: int = 0
    thinking: float = 0
    decisions: int = 0


class Ledger:
    """Counts whole rounds in their own order, so the figures do not depend on which job ended first."""

    def __init__(self, match: Match) -> None:
        self.games = 0
        self._match = match
        self._seatings = match.seatings
        self._early: dict[int, GameReport] = {}
        self._accounts = [_Account() for _ in match.bots]

    @property
    def deals(self) -> int:
        return self._accounts[0].margins.groups

    def add(self, report: GameReport) -> None:
        self._early[report.number] = report
        while all(n in self._early for n in range(self.games, self.games + len(self._seatings))):
            self._count([self._early.pop(self.games + turn) for turn in range(len(self._seatings))])

    def finish(self) -> None:
        """A match that stopped inside its first round has only those games to show."""
        if not self.games and (games := [self._early[n] for n in sorted(self._early)]):
            self._count([game for game in games if game.number < len(self._seatings)] or games[:1])

    def standings(self) -> list[Standing]:
        """In the order named; empty until a game has been counted."""
        return [
            Standing(
                name=name,
                margin=account.margins.value,
                ci95=account.margins.ci95,
                bids_made=account.made / account.bids if account.bids else None,
                wins=account.wins / account.seats,
                mean_bid=account.bid_tricks / account.bids if account.bids else None,
                ms_per_move=1000 * account.thinking / max(1, account.decisions),
            )
            for name, account in zip(self._match.bots, self._accounts, strict=True)
            if self.games
        ]

    def _count(self, games: list[GameReport]) -> None:
        seatings = [self._seatings[game.number % len(self._seatings)] for game in games]
        for game, seating in zip(games, seatings, strict=True):
            for seat, entry in enumerate(seating):
                self._count_seat(self._accounts[entry], game, seat)
        # One deal, as played in each seating. A game to a target may have ended before it.
        for hands in zip_longest(*(game.hands for game in games)):
            margins: list[list[float]] = [[] for _ in self._accounts]
            for hand, seating in zip(hands, seatings, strict=True):
                for seat, entry in enumerate(seating if hand else ()):
                    margins[entry].append(margin(self._match.rules, hand.points, seat))
            for account, values in zip(self._accounts, margins, strict=True):
                account.margins.add(values)
        self.games += len(games)

    def _count_seat(self, account: _Account, game: GameReport, seat: int) -> None:
        best = max(game.totals)
        account.seats += 1
        shared_by = game.totals.count(best)
        account.wins += (game.totals[seat] == best) * len(self._match.rules.side(seat)) / shared_by
        account.thinking += game.thinking[seat]
        account.decisions += game.decisions[seat]
        for hand in game.hands:
            if hand.bids:
                account.bids += 1
                account.bid_tricks += hand.bids[seat] or 0
                account.made += hand.made(seat)
