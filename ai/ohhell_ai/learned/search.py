"""Comparing moves by playing each of them out on the same sampled deals."""

from dataclasses import dataclass

import numpy as np

from ohhell_ai.learned.belief import infer
from ohhell_ai.learned.masks import Floats, Ints
from ohhell_ai.learned.net import MADE, MARGIN
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.rollout import Log, advance, roll_out
from ohhell_ai.learned.sampling import sample_deals
from ohhell_ai.learned.simulator import Batch

HANDS, DEALS = 600, 130  # at a work of 1: hands weighed for each other seat, and deals played out
FEWEST = 8
HORIZON = (0.0, 0.3, 0.3)
"""How much the net's forecasts at the seat's next three choices count in a play-out's result. The first
counts for nothing: it is made before the sampled deal has shown itself, so it tells nothing new."""


@dataclass(frozen=True)
class Trial:
    """How each of some moves fared."""

    moves: Ints
    results: Floats  # [move, deal, MARGIN or MADE]
    # A deal that was sampled twice is played out once. What follows goes by these distinct deals, and
    # "move and deal" is one axis that has them all for the first move, then for the second, and so on.
    shares: Floats  # [deal]: its share of the sample
    seats: Ints  # [step, move and deal]: who moved
    steps: Ints  # [step, move and deal]: with what
    end: Batch  # [move and deal]: the finished hands

    @property
    def margins(self) -> Floats:
        margins: Floats = self.results[:, :, MARGIN].mean(1)
        return margins

    @property
    def made(self) -> Floats:
        made: Floats = self.results[:, :, MADE].mean(1).clip(0, 1)
        return made

    def errors(self, against: int) -> Floats:
        """[move]: the standard error of its margin less that of another move."""
        gaps = self.results[:, :, MARGIN] - self.results[against, :, MARGIN]
        errors: Floats = gaps.std(1, ddof=1) / np.sqrt(gaps.shape[1])
        return errors


def try_moves(position: Position, moves: Ints, work: float, rng: np.random.Generator) -> Trial:
    policy = position.policy
    beliefs = infer(position, policy, max(round(HANDS * work), FEWEST), rng)
    hands = sample_deals(position, beliefs, max(round(DEALS * work), FEWEST), rng)
    hands, repeats = np.unique(hands, axis=1, return_inverse=True)
    batch = position.with_hands(hands)
    size, log = len(batch), Log()
    batch = batch.take(np.tile(np.arange(size), len(moves)))
    while batch.step < position.now.step:  # Others have bid blind before this seat.
        advance(policy, batch, log)
    log.append((batch.turn, np.repeat(moves, size)))
    batch.apply(log[-1][1])
    results = roll_out(policy, batch, position.seat, HORIZON if position.trained_for_scoring else (), log)
    seats, steps = map(np.array, zip(*log, strict=True))
    shares = np.bincount(repeats.ravel()) / repeats.size
    return Trial(moves, results.reshape(len(moves), size, 2)[:, repeats.ravel()], shares, seats, steps, batch)
