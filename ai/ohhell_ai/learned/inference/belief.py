"""What each other seat may hold, weighted by how well it explains that seat's bid and plays.

A seat's moves depend only on its own hand and on what everyone has seen, so each seat's hands are
weighed apart from the others'. That keeps far more of a sample than weighing whole deals would.
"""

from dataclasses import dataclass

import numpy as np

from ohhell_ai.learned.inference.manners import Manner, Manners, chances
from ohhell_ai.learned.policy.policy import Policy
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import BIT, Floats, Ints, draw

LOOSENESS = 2.5
"""Others play less surely than the policy, so the logarithms of its chances are divided by this."""
WHIM = 0.04
"""The chance that a seat picks its move at random. No hand is then ruled out by one odd move."""
THINNING = 0.7
"""Hands that weigh less than this share of the mean are dropped at random, to save work."""
FEW_HANDS = 64
"""No more than this many are never thinned. Late in a hand only one or two would be left, as if certain."""


@dataclass
class Belief:
    """Hands that one seat may hold now."""

    seat: int
    held: int  # how many unseen cards
    allowed: int  # the set that they must come from
    hands: Ints
    weights: Floats

    @property
    def spread(self) -> float:
        """How many equally weighted hands this sample is worth."""
        return float(self.weights.sum() ** 2 / np.square(self.weights).sum())


def infer(
    position: Position,
    style: Manners | None,
    size: int,
    rng: np.random.Generator,
    looseness: float = LOOSENESS,
) -> list[Belief]:
    """A belief about each seat with unseen cards, starting from `size` random hands that fit its voids."""
    priors = (_prior(position, seat, size, rng) for seat in range(position.rules.players))
    beliefs = {belief.seat: belief for belief in priors if belief}
    for before, moves in position.replay:
        # With cards on foreheads, the others' bids tell a seat about its own card.
        abouts = np.full_like(moves, position.seat) if position.rules.forehead else before.turn
        turns = [at for at in np.flatnonzero(before.turn != position.seat) if abouts[at] in beliefs]
        if not turns:
            continue
        told = [beliefs[abouts[at]] for at in turns]
        sizes = [len(belief.hands) for belief in told]
        rows = np.repeat(turns, sizes)
        batch = before.take(rows)
        batch.hands[abouts[rows], np.arange(len(rows))] |= np.concatenate([each.hands for each in told])
        found = _likelihood(position.policy, batch, moves[rows], looseness, style)
        for belief, likelihood in zip(told, np.split(found, np.cumsum(sizes[:-1])), strict=True):
            belief.weights = belief.weights * likelihood
        for belief in {belief.seat: belief for belief in told}.values():
            if len(belief.hands) > FEW_HANDS:
                _thin(belief, rng)
    return list(beliefs.values())


def _prior(position: Position, seat: int, size: int, rng: np.random.Generator) -> Belief | None:
    held = position.rules.cards - int(position.played[seat] | position.known[seat]).bit_count()
    if not held:
        return None
    allowed = position.unseen & ~int(position.now.voids[seat, 0])
    if position.rules.forehead:
        return Belief(seat, held, allowed, BIT[BIT & allowed > 0], np.ones(allowed.bit_count()))
    hands, times = np.unique(draw(np.full(size, allowed), held, rng), return_counts=True)
    return Belief(seat, held, allowed, hands, times.astype(np.float64))


def _likelihood(policy: Policy, batch: Batch, moves: Ints, looseness: float, style: Manners | None) -> Floats:
    """[deal]: the chance that the seat on turn makes its move."""
    if not (batch.legal() >> moves & 1).all():
        return np.ones(len(batch))  # The history breaks the rules, so it tells nothing.
    odd = style is not None and (style.now(batch)[:, Manner.SOUND] < 1).any()
    found = chances(policy, batch, moves, looseness, every_manner=bool(odd))
    usual = (style.now(batch)[batch.turn].T * found).sum(0) if style else found[Manner.SOUND]
    likelihood: Floats = (1 - WHIM) * usual + WHIM * found[Manner.WHIM]
    return likelihood


def _thin(belief: Belief, rng: np.random.Generator) -> None:
    """Drops some unlikely hands. Those that stay weigh more, so that on average no weight changes."""
    weights = belief.weights / belief.weights.mean()
    kept = rng.random(len(weights)) * THINNING < weights
    belief.hands, belief.weights = belief.hands[kept], np.maximum(weights[kept], THINNING)
