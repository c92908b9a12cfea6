"""A seat's chance of making its bid between tricks, when it has no move to choose."""

import numpy as np

from ohhell import View
from ohhell_ai.learned.inference.belief import infer
from ohhell_ai.learned.inference.sampling import sample_deals
from ohhell_ai.learned.policy.net import MADE
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.rollout import roll_out

HANDS, DEALS, FEWEST = 500, 250, 8
"""At a work of 1: hands weighed for each other seat, and deals played out. Then the least of either."""


def prospect(view: View, work: float) -> float:
    """On what the seat has seen. With no bids, it is the chance of taking most of the tricks."""
    position, rng = Position(view), np.random.default_rng(len(view.plays))
    beliefs = infer(position, None, max(round(HANDS * work), FEWEST), rng)
    batch = position.with_hands(sample_deals(position, beliefs, max(round(DEALS * work), FEWEST), rng))
    return float(roll_out(position.policy, batch, position.seat, ())[:, MADE].mean())
