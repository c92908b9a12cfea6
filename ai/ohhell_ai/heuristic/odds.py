"""From the chances of single cards to the points that a hand can expect."""

from collections.abc import Iterable, Sequence
from operator import mul

from ohhell_ai.heuristic.prospects import Prospect


def spread(chances: Iterable[float]) -> list[float]:
    """The chance that none, one, two... of some independent things happen."""
    odds = [1.0]
    for chance in chances:
        odds.append(0.0)
        for count in range(len(odds) - 1, 0, -1):
            odds[count] += chance * (odds[count - 1] - odds[count])
        odds[0] *= 1 - chance
    return odds


def expected_points(hand: Sequence[Prospect], points: Sequence[int]) -> float:
    """What a hand scores if steered well, where `points[n]` is the score for taking n more tricks.

    It aims at the best score. It falls short when too few cards can win, and overshoots when too many must.
    """
    aim = best_aim(points)
    short = spread(card.can for card in hand)[:aim] if aim else []
    over = spread(card.must for card in hand)[aim + 1 :] if aim < len(hand) else []
    return float(sum(map(mul, [*short, 1 - sum(short) - sum(over), *over], points)))


def best_aim(points: Sequence[int]) -> int:
    """The number of tricks to play for: the bid while it can be made, else whatever scores best."""
    return points.index(max(points))
