"""Learning the players. Once a hand is over every card has been seen, so each move can be judged exactly."""

from functools import lru_cache
from itertools import chain

import numpy as np

from ohhell import PastHand, Rules, View
from ohhell_ai.learned.inference.manners import Manner, Manners, chances
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.masks import Floats

MOST_HANDS = 12
"""Only the latest are read, so that a request to a bot that has just started is still answered quickly."""
LOOSENESS = 2.0
"""As in `belief`: even a sound player is less sure of its moves than the policy is."""
BENEFIT_OF_DOUBT = 2.0
"""Each player is credited with this many sound moves before any is seen."""
ROUNDS = 12
TELLING = 0.3
"""A manner that explains a smaller share of a player's moves is put down to chance."""


def style_of(position: Position) -> Manners | None:
    """None if every other seat seems sound."""
    view = position.view
    if not (view.history and view.rules.has_bids and position.trained):
        return None
    shares = _shares(view.rules, view.history[-MOST_HANDS:]).copy()
    shares[:, view.seat] = np.arange(len(Manner)) == Manner.SOUND
    style = Manners(*shares[:, list(position.seats)])
    return style if (shares[..., Manner.SOUND] < 1).any() else None


@lru_cache(maxsize=4)
def _shares(rules: Rules, history: tuple[PastHand, ...]) -> Floats:
    """[bids or cards, seat, manner]"""
    kinds = zip(*(_evidence(rules, hand) for hand in history), strict=True)
    return np.array([[_mixture([*chain(*seat)]) for seat in zip(*kind, strict=True)] for kind in kinds])


@lru_cache(maxsize=4 * MOST_HANDS)
def _evidence(rules: Rules, hand: PastHand) -> list[list[list[Floats]]]:
    """[bids or cards][seat][move]: the chance of the move in each manner. Forced moves are left out."""
    found: list[list[list[Floats]]] = [[[] for _ in hand.bids] for _ in Manners._fields]
    position = Position(
        View(rules=rules, players=len(hand.bids), seat=0, hand=(), legal=(), **hand._asdict())
    )
    for before, moves in position.replay:
        options = before.distinct()
        free = np.flatnonzero(((before.legal() >> moves & 1) > 0) & (options & (options - 1) > 0))
        if before.naming or not len(free):
            continue
        by_manner = chances(position.policy, before.take(free), moves[free], LOOSENESS)
        by_manner[[Manner.HIGH, Manner.LOW, Manner.ZERO] if before.playing else [Manner.PLAIN]] = 0
        for seat, column in zip(before.turn[free], by_manner.T, strict=True):
            found[before.playing][position.seats[seat]].append(column)
    return found


def _mixture(found: list[Floats]) -> Floats:
    """[manner] from [move, manner]: the shares that explain the moves best, by expectation-maximisation."""
    moves, sound = np.reshape(found, (-1, len(Manner))), np.eye(len(Manner))[Manner.SOUND]
    shares = (sound + 1 / len(Manner)) / 2
    for _ in range(ROUNDS):
        blame = moves * shares
        shares = (blame / blame.sum(1, keepdims=True)).sum(0) + BENEFIT_OF_DOUBT * sound
        shares /= shares.sum()
    telling = shares * (shares >= TELLING) * (1 - sound)
    mixture: Floats = telling + sound * (1 - telling.sum())
    return mixture
