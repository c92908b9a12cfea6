"""What a partner expects at Whist. The nets learned by self-play, and know no conventions of their own."""

from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import BIT, TRUMPS, Flags, Ints

LIKING = 8.0
"""Added to the policy's score for a conventional card. Inference and play-outs then expect one too."""
CREDIT = 0.15
"""In points: how much better the search must find another card before it breaks a convention."""


def is_conventional(batch: Batch, deals: Ints, cards: Ints) -> Flags:
    """[move]: whether it returns the suit that the partner led first, with no opponent known to ruff it."""
    seats = batch.turn[deals]
    wanted = batch.opened[seats ^ 2, deals] & BIT[cards] * (batch.playing and not batch.place)
    if batch.rules.trumps:
        for opponent in (seats ^ 1, seats ^ 3):
            voids = batch.voids[opponent, deals]
            wanted *= (voids & wanted == 0) | (voids & TRUMPS == TRUMPS)
    conventional: Flags = wanted > 0
    return conventional
