"""The score sheet, shared by the card table and the scoreboard. Totals are derived, never stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ohhell.core.cards import Suit
from ohhell.core.rules import Rules
from ohhell.core.schedule import has_run_its_course
from ohhell.core.sides import places, side_tricks


@dataclass(frozen=True)
class HandResult:
    """One finished hand. `bids` is None where nobody bids; a seat that sat out has None for its entries."""

    cards: int
    trump: Suit | None
    bids: tuple[int | None, ...] | None
    tricks: tuple[int | None, ...]
    points: tuple[int, ...]
    """With any points for a streak."""
    runs: tuple[int, ...] = ()
    """Where streaks count, each seat's bids made in a row, or missed if it is negative."""

    def made(self, seat: int) -> bool:
        return self.bids is not None and self.bids[seat] is not None and self.bids[seat] == self.tricks[seat]

    def went_well(self, seat: int) -> bool:
        """The bid was made or, where nobody bids, the side scored."""
        return self.made(seat) if self.bids else self.points[seat] > 0


def score_hand(
    rules: Rules,
    cards: int,
    trump: Suit | None,
    bids: Sequence[int | None],
    tricks: Sequence[int | None],
    before: HandResult | None,
) -> HandResult:
    """`before` is the hand before this one. Partners score alike, and a seat that sat out scores 0."""
    seats = range(len(tricks))
    played = [tricks[seat] is not None and not (rules.has_bids and bids[seat] is None) for seat in seats]
    points = [
        rules.points(bids[seat], side_tricks(rules, tricks, seat), cards, trump) if played[seat] else 0
        for seat in seats
    ]
    result = HandResult(cards, trump, tuple(bids) if rules.has_bids else None, tuple(tricks), tuple(points))
    if not (streak := rules.streak):
        return result
    runs = list(runs_after(rules, before, len(tricks)))
    for seat in seats:
        if played[seat] and cards > 1:  # A one-card hand is mostly luck: it neither counts nor breaks a run.
            runs[seat] = streak.extended(runs[seat], made=result.made(seat))
            points[seat] += streak.points(runs[seat])
    return replace(result, points=tuple(points), runs=tuple(runs))


def runs_after(rules: Rules, hand: HandResult | None, players: int) -> tuple[int, ...]:
    """The runs that the seats take into the next hand; empty where streaks do not count."""
    if not rules.streak:
        return ()
    return tuple(map(rules.streak.carried, hand.runs)) if hand else (0,) * players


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
    def places(self) -> tuple[int, ...]:
        return places(self.rules, self.totals)

    @property
    def tie_break_due(self) -> bool:
        """Whether the game would be over, but for a tie that its rules play off."""
        ended = has_run_its_course(self.rules, len(self.names), len(self.hands), self.totals)
        return ended and not self.finished

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the top score."""
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)
