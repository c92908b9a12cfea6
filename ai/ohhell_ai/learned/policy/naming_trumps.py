"""Which suit a hand would name as trumps, by length and height alone.

This is the model of other players, in training and in play-outs. Our own choice is searched for.
"""

import numpy as np

from ohhell_ai.learned.simulator.masks import ONE_SUIT, RANKS, SHIFTS, Floats, Ints

_SHARPNESS = 3.0
_CARD_WORTHS = 1 + 0.7 * np.square(np.arange(RANKS) / (RANKS - 1))
_SUIT_WORTHS = (np.arange(ONE_SUIT + 1)[:, None] >> np.arange(RANKS) & 1) @ _CARD_WORTHS


def suit_worths(hands: Ints) -> Floats:
    """[deal, suit]: about one for each card."""
    worths: Floats = _SUIT_WORTHS[hands[:, None] >> SHIFTS & ONE_SUIT]
    return worths


def favourite_suit(hands: Ints) -> Ints:
    favourite: Ints = suit_worths(hands).argmax(1)
    return favourite


def log_chances(hands: Ints) -> Floats:
    """[deal, suit]: the logarithm of the chance that a player names each."""
    scores = _SHARPNESS * suit_worths(hands)
    found: Floats = scores - np.logaddexp.reduce(scores, 1, keepdims=True)
    return found
