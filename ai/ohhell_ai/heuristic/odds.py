"""From signs to chances, and from the chances of single cards to the points that a hand can expect."""

from collections.abc import Iterable, Sequence
from math import exp, inf, log
from operator import mul
from typing import NamedTuple

NEAR_CERTAIN = 0.99
"""Log odds stop growing at this chance, so that no one sign can drown the rest."""


class Prospect(NamedTuple):
    """A card's chance of taking a trick."""

    can: float
    """When its holder tries to win with it."""
    must: float
    """When its holder tries to get rid of it."""


def weigh(weights: Iterable[float], signs: Iterable[float]) -> float:
    """The sum of some signs, each times its weight."""
    total: float = sum(map(mul, weights, signs))
    return total


def chance_from(log_odds: float) -> float:
    """An even chance for 0, nearly certain for 5, and nearly impossible for -5."""
    return 1 / (1 + exp(-log_odds))


def log_odds_of(chance: float) -> float:
    """The reverse of `chance_from`, short of certainty."""
    doubt = 1 - NEAR_CERTAIN
    return log((chance + doubt) / (1 - chance + doubt))


def spread(chances: Iterable[float], counts: float = inf) -> list[float]:
    """The chance that none, one, two... of some independent things happen, for the first few `counts`."""
    odds = [1.0]
    for chance in chances:
        one_fewer = 0.0
        for count, before in enumerate(odds):
            odds[count], one_fewer = before + chance * (one_fewer - before), before
        if len(odds) < counts:
            odds.append(chance * one_fewer)
    return odds


def trick_odds(hand: Sequence[Prospect], aim: int) -> list[float]:
    """The chance of taking none, one, two... tricks with a hand that is steered towards `aim` of them.

    It falls short when too few cards can win, and overshoots when too many must.
    """
    short = spread([card.can for card in hand], aim) if aim else []
    over = spread([card.must for card in hand])[aim + 1 :] if aim < len(hand) else []
    return [*short, 1 - sum(short) - sum(over), *over]


def best_aim(points: Sequence[float]) -> int:
    """The number of tricks to play for: the bid while it can be made, else whatever scores best."""
    return points.index(max(points))
