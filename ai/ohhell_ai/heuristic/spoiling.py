"""What one more trick would do to a rival, whose cards can only be guessed from its bid."""

from collections.abc import Iterable
from functools import lru_cache
from math import prod

from ohhell_ai.heuristic.odds import Prospect, best_aim, trick_odds, weigh
from ohhell_ai.heuristic.scores import scores
from ohhell_ai.heuristic.table import Table

RIVALS_LOSER = Prospect(can=0.2, must=0.08)
"""A typical card of a rival who needs no more tricks."""
RIVALS_WINNER = Prospect(can=0.9, must=0.58)
"""A typical card of a rival who needs them all."""


def harm(table: Table, seat: int) -> float:
    """How far the mean of the rivals' scores falls if this one takes the trick."""
    view, left = table.view, table.left - 1
    bid, taken = view.bids[seat] or 0, view.tricks[seat]
    points = scores(view, seat, bid)
    without, with_it = (
        weigh(_rivals_odds(points, bid, won, left), points[won:]) for won in (taken, taken + 1)
    )
    return (without - with_it) / len(table.others)


def win_chance(table: Table, taker: int, scored: Iterable[tuple[float, float]]) -> float:
    """Of winning the game in this hand, if `taker` takes the trick. `scored` is (chance, own points)."""
    view, ends = table.view, []
    for seat in table.others:
        bid, taken = view.bids[seat] or 0, view.tricks[seat] + (seat == taker)
        points = scores(view, seat, bid)
        odds = _rivals_odds(points, bid, taken, table.left - 1)
        ends.append([(chance, view.totals[seat] + points[taken + more]) for more, chance in enumerate(odds)])

    def beats_all(total: float) -> float:
        return prod(sum(chance * ((total > it) + (total >= it)) / 2 for chance, it in end) for end in ends)

    return sum(chance * beats_all(view.totals[view.seat] + points) for chance, points in scored)


@lru_cache(maxsize=4096)
def _rivals_odds(points: tuple[float, ...], bid: int, taken: int, left: int) -> list[float]:
    """The chance that it takes none, one, two... more tricks."""
    winners = min(1.0, max(0, bid - taken) / max(1, left))
    typical = Prospect(
        *(low + winners * (high - low) for low, high in zip(RIVALS_LOSER, RIVALS_WINNER, strict=True))
    )
    return trick_odds([typical] * left, best_aim(points[taken : taken + left + 1]))
