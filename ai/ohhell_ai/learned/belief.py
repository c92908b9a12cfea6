"""What each other seat may hold, weighted by how well it explains that seat's bid and plays.

A seat's moves depend only on its own hand and on what everyone has seen, so each seat's hands are
weighed apart from the others'. That keeps far more of a sample than weighing whole deals would.
"""

from dataclasses import dataclass

import numpy as np

from ohhell_ai.learned.masks import ABOVE, BELOW, SAME_SUIT, Floats, Ints, count, draw
from ohhell_ai.learned.policy import Policy
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator import Batch

LOOSENESS = 2.5
"""Others play less surely than the policy, so the logarithms of its chances are divided by this."""
WHIM = 0.04
"""The chance that a seat picks its move at random. No hand is then ruled out by one odd move."""
THINNING = 0.7
"""Hands that weigh less than this share of the mean are dropped at random, to save work."""


@dataclass
class Belief:
    """Hands that one seat may hold now."""

    seat: int
    held: int  # how many cards
    allowed: int  # the set that they must come from
    hands: Ints
    weights: Floats

    @property
    def spread(self) -> float:
        """How many equally weighted hands this sample is worth."""
        return float(self.weights.sum() ** 2 / np.square(self.weights).sum())


def infer(
    position: Position, policy: Policy, size: int, rng: np.random.Generator, looseness: float = LOOSENESS
) -> list[Belief]:
    """A belief about each other seat, starting from `size` random hands that fit its voids."""
    others = [seat for seat in range(position.rules.players) if seat != position.seat]
    beliefs = {seat: _prior(position, seat, size, rng) for seat in others}
    for before, move in zip(position.trail, position.history, strict=False):
        if belief := beliefs.get(int(before.turn[0])):
            batch = before.take(np.zeros(len(belief.hands), np.int64))
            played_since = position.played[belief.seat] & ~before.played[belief.seat, 0]
            batch.hands[belief.seat] = belief.hands | played_since
            belief.weights = belief.weights * _likelihood(policy, batch, move, looseness)
            _thin(belief, rng)
    return list(beliefs.values())


def _prior(position: Position, seat: int, size: int, rng: np.random.Generator) -> Belief:
    held = position.rules.cards - int(position.played[seat]).bit_count()
    allowed = position.unseen & ~int(position.now.voids[seat, 0])
    hands, times = np.unique(draw(np.full(size, allowed), held, rng), return_counts=True)
    return Belief(seat, held, allowed, hands, times.astype(np.float64))


def _likelihood(policy: Policy, batch: Batch, move: int, looseness: float) -> Floats:
    """[deal]: the chance that the seat on turn makes this move."""
    legal, options = batch.legal(), batch.distinct()
    if not (legal >> move & 1).all():
        return np.ones(len(batch))  # The history breaks the rules, so it tells nothing.
    stand_ins = batch.stand_in(move)
    chances = np.ones(len(batch))
    deals = np.flatnonzero(options & (options - 1))
    if len(deals):
        opinion = policy.consider(batch, deals, options[deals])
        soft = np.exp(opinion.log_chances / looseness)
        made = opinion.moves == stand_ins[deals][opinion.inputs.owners]
        chances[deals] = soft[made] / np.add.reduceat(soft, opinion.inputs.starts)
    if not batch.bidding:
        # Any of a run of equal cards might have been played.
        higher = options & ABOVE[move]
        chances /= count(legal & SAME_SUIT[move] & ~BELOW[stand_ins] & ((higher & -higher) - 1))
    return (1 - WHIM) * chances + WHIM / count(legal)


def _thin(belief: Belief, rng: np.random.Generator) -> None:
    """Drops some unlikely hands. Those that stay weigh more, so that on average no weight changes."""
    weights = belief.weights / belief.weights.mean()
    kept = rng.random(len(weights)) * THINNING < weights
    belief.hands, belief.weights = belief.hands[kept], np.maximum(weights[kept], THINNING)
