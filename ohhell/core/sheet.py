"""The score sheet, shared by the card table and the scoreboard. Totals are derived, never stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ohhell.core.cards import Suit
from ohhell.core.rules import Rules
from ohhell.core.sides import places, ranks, side_tricks


@dataclass(frozen=True)
class HandResult:
    """One finished hand. `bids` is None where nobody bids; a seat that sat out has None for its entries."""

    cards: int
    trump: Suit | None
    bids: tuple[int | None, ...] | None
    tricks: tuple[int | None, ...]
    points: tuple[int, ...]

    def made(self, seat: int) -> bool:
        return self.bids is not None and self.bids[seat] is not None and self.bids[seat] == self.tricks[seat]

    def went_well(self, seat: int) -> bool:
        """The bid was made or, where nobody bids, the side scored."""
        return self.made(seat) if self.bids else self.points[seat] > 0


def hand_points(
    rules: Rules, bids: Sequence[int | None] | None, tricks: Sequence[int | None]
) -> tuple[int, ...]:
    """Each seat's points. Partners score alike, and a seat that sat out scores 0."""

    def points(seat: int) -> int:
        bid = bids[seat] if bids else None
        if tricks[seat] is None or (rules.has_bids and bid is None):
            return 0
        return rules.points(bid, side_tricks(rules, tricks, seat))

    return tuple(points(seat) for seat in range(len(tricks)))


def add_points(rules: Rules, totals: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    sums = (total + gained for total, gained in zip(totals, points, strict=True))
    return tuple(total if rules.negative_totals else max(0, total) for total in sums)


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    names: tuple[str, ...]
    hands: tuple[HandResult, ...]
    finished: bool

    @cached_property
    def running(self) -> tuple[tuple[int, ...], ...]:
        """The totals before the first hand and after each one."""
        rows = [(0,) * len(self.names)]
        for hand in self.hands:
            rows.append(add_points(self.rules, rows[-1], hand.points))
        return tuple(rows)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running[-1]

    @property
    def ranks(self) -> tuple[int, ...]:
        return ranks(self.totals)

    @property
    def places(self) -> tuple[int, ...]:
        return places(self.rules, self.totals)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the top score."""
        return tuple(seat for seat, place in enumerate(self.ranks) if place == 1)
