"""Sets of cards, or of bids, as bits of an int64.

A card's number is 16 * suit + rank, so each suit has a lane of 16 bits, with three to spare. A jester
and a wizard lie in the spare bits of each lane. Suit 0 is trump whenever there is one.
"""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]

RANKS = 13
LANE = 16
ONE_SUIT = (1 << RANKS) - 1
TRUMPS = ONE_SUIT
SHIFTS = LANE * np.arange(4)
SUITS = ONE_SUIT << SHIFTS
DECK = int(SUITS.sum())
"""The 52 ordinary cards."""
JESTER, WIZARD = RANKS, RANKS + 1
"""Their places in a lane."""
JESTERS, WIZARDS = (int((1 << SHIFTS + place).sum()) for place in (JESTER, WIZARD))
SPECIALS = JESTERS | WIZARDS

# Each of these is indexed by a card's number.
_NUMBERS = np.arange(3 * LANE + WIZARD + 1)
BIT = 1 << _NUMBERS
SAME_SUIT = np.select([BIT & WIZARDS > 0, BIT & JESTERS > 0], [WIZARDS, JESTERS], SUITS[_NUMBERS // LANE])
"""The wizards count as a suit here, and so do the jesters."""
BELOW = SAME_SUIT & (BIT - 1)
ABOVE = SAME_SUIT & ~BELOW & ~BIT
_BEATERS = np.select([BIT & WIZARDS > 0, BIT & JESTERS > 0], [0, DECK | WIZARDS], ABOVE | WIZARDS)
BEATERS = {False: _BEATERS, True: _BEATERS | TRUMPS * (BIT & DECK & ~TRUMPS > 0)}
"""By whether there are trumps: the cards that take the trick from one that is winning it."""


@cache
def deck_of(ranks: int = RANKS, wizards: int = 0, jesters: int = 0) -> int:
    """The top ranks of each suit, and some special cards."""
    ordinary = ONE_SUIT >> RANKS - ranks << RANKS - ranks << SHIFTS
    return int(ordinary.sum() + BIT[SHIFTS + WIZARD][:wizards].sum() + BIT[SHIFTS + JESTER][:jesters].sum())


def swap_suits(masks: Ints, suits: Ints) -> Ints:
    """Exchanges the cards of suit 0 with those of another suit, which is given for each deal."""
    differences = (masks ^ masks >> LANE * suits) & ONE_SUIT
    swapped: Ints = masks ^ (differences | differences << LANE * suits)
    return swapped


def count(masks: Ints) -> Floats:
    """How many members each set has."""
    return np.bitwise_count(masks.view(np.uint64)).astype(np.float32)


def members(masks: Ints) -> tuple[Ints, Ints]:
    """The row and the number of every member of a list of sets, in order of row."""
    octets = np.ascontiguousarray(masks, "<i8").view(np.uint8)
    found = np.flatnonzero(np.unpackbits(octets, bitorder="little").view(np.bool_))
    return found >> 6, found & 63


def lowest(masks: Ints) -> Ints:
    """The smallest member of each set, none of which may be empty."""
    return np.bitwise_count((masks & -masks) - 1).astype(np.int64)


def highest(masks: Ints) -> Ints:
    """The largest member of each set, all of which must lie within one lane."""
    return np.frexp(masks)[1].astype(np.int64) - 1


def draw(pools: Ints, size: int, rng: np.random.Generator) -> Ints:
    """`size` random members of each set, or all of a set that is smaller."""
    cards = np.flatnonzero(BIT & np.bitwise_or.reduce(pools))
    if not 0 < size < len(cards):
        return pools if size else np.zeros_like(pools)
    offered = pools[:, None] & BIT[cards]  # [row, card]
    order = (rng.random(offered.shape, np.float32) + (offered == 0)).argsort(1)
    drawn: Ints = np.take_along_axis(offered, order[:, :size], 1).sum(1)
    return drawn


def pick(pools: Ints, rng: np.random.Generator) -> Ints:
    """One random member of each set, none of which may be empty."""
    sizes = np.bitwise_count(pools).astype(np.int64)
    picked: Ints = members(pools)[1][sizes.cumsum() - sizes + rng.integers(sizes)]
    return picked
