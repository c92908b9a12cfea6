"""What one more trick would do to a rival, whose cards can only be guessed from its bid."""

from functools import lru_cache

from ohhell_ai.heuristic.odds import Prospect, expected_points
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
    fall = _rivals_points(points, bid, taken, left) - _rivals_points(points, bid, taken + 1, left)
    return fall / len(table.others)


@lru_cache(maxsize=4096)
def _rivals_points(points: tuple[float, ...], bid: int, taken: int, left: int) -> float:
    winners = min(1.0, max(0, bid - taken) / max(1, left))
    typical = Prospect(
        *(low + winners * (high - low) for low, high in zip(RIVALS_LOSER, RIVALS_WINNER, strict=True))
    )
    return expected_points([typical] * left, points[taken : taken + left + 1])
