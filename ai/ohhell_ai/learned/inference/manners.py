"""Ways to bid and to play that differ from the policy's. A player is taken to be a mixture of them."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ohhell_ai.learned.policy.policy import Policy
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import (
    ABOVE,
    BELOW,
    BIT,
    DECK,
    LANE,
    SAME_SUIT,
    SHIFTS,
    TRUMPS,
    Floats,
    Ints,
    count,
    highest,
    lowest,
)

_EVERY_TWO = int((1 << SHIFTS).sum())


class Manner(IntEnum):
    SOUND = 0
    """As the policy would."""
    WHIM = 1
    """At random."""
    HIGH = 2
    """Bids one too many."""
    LOW = 3
    ZERO = 4
    """Bids 0 whenever it may."""
    PLAIN = 5
    """Plays high while it wants tricks, and otherwise as low as it can."""


class Manners(NamedTuple):
    """For each seat, how often it follows each manner."""

    bids: Floats  # [seat, manner]
    cards: Floats

    def now(self, batch: Batch) -> Floats:
        return self.cards if batch.playing else self.bids

    def draw(self, size: int, rng: np.random.Generator) -> Ints:
        """[bids or cards, seat, deal]: a manner for each seat to keep to in one play-out."""
        bounds = np.stack(self).cumsum(2)[:, :, :-1, None]  # [bids or cards, seat, manner, 1]
        manners: Ints = (rng.random((*bounds.shape[:2], 1, size)) >= bounds).sum(2)
        return manners


def chances(
    policy: Policy, batch: Batch, moves: Ints, looseness: float, *, every_manner: bool = True
) -> Floats:
    """[manner, deal]: the chance that the seat on turn makes its move, which must be legal.

    Without `every_manner`, only SOUND and WHIM are worked out.
    """
    legal, options = batch.legal(), batch.distinct()
    stand_ins = batch.stand_in(moves)
    found = np.ones((len(Manner), len(batch)))
    deals = np.flatnonzero(options & (options - 1))
    if len(deals):
        opinion = policy.consider(batch, deals, options[deals])
        soft, owners = np.exp(opinion.log_chances / looseness), opinion.inputs.owners
        soft /= np.add.reduceat(soft, opinion.inputs.starts)[owners]
        found[:, deals] = soft[opinion.moves == stand_ins[deals][owners]]
        if batch.bidding and every_manner:
            for manner in (Manner.HIGH, Manner.LOW, Manner.ZERO):
                made = _bid(manner, opinion.moves, legal[deals][owners]) == moves[deals][owners]
                found[manner, deals] = np.add.reduceat(soft * made, opinion.inputs.starts)
    if batch.playing:
        if every_manner:
            found[Manner.PLAIN] = _plain_card(batch, options) == stand_ins
        # Any of a run of equal cards might have been played.
        higher = options & ABOVE[moves]
        found /= count(legal & SAME_SUIT[moves] & ~BELOW[stand_ins] & ((higher & -higher) - 1))
    found[Manner.WHIM] = 1 / count(legal)
    return found


def follow(manners: Ints, batch: Batch, options: Ints, sound: Ints) -> Ints:
    """[deal]: the move by each deal's manner, where `sound` is the policy's. A whim is left as that."""
    if batch.playing and Manner.PLAIN in manners:
        return np.where(manners == Manner.PLAIN, _plain_card(batch, options), sound)
    if batch.bidding:
        for manner in (Manner.HIGH, Manner.LOW, Manner.ZERO):
            sound = np.where(manners == manner, _bid(manner, sound, options), sound)
    return sound


def _bid(manner: Manner, sound: Ints, legal: Ints) -> Ints:
    if manner == Manner.ZERO:
        return lowest(legal)
    wanted = np.maximum(sound + (1 if manner == Manner.HIGH else -1), 0)
    return np.where(legal & BIT[wanted] > 0, wanted, sound)


def _plain_card(batch: Batch, options: Ints) -> Ints:
    turn, deals = batch.turn, np.arange(len(batch))
    hungry = batch.bids[turn, deals] != batch.won[turn, deals]
    winners, losers = options & batch.beaters, options & ~batch.beaters
    chosen = np.where(hungry, winners, losers)
    chosen = np.where(chosen > 0, chosen, options)
    cheap = (batch.place == batch.rules.players - 1) | ((batch.place > 0) & (winners & batch.led == 0))
    high = hungry & (winners > 0) & ~cheap
    sides = chosen & DECK & ~(TRUMPS * batch.rules.trumps)
    chosen = np.where((sides > 0) & ~high, sides, chosen)
    ranks = np.bitwise_or.reduce(chosen[:, None] >> SHIFTS & (1 << LANE) - 1, 1)
    return lowest(chosen & _EVERY_TWO << np.where(high, highest(ranks), lowest(ranks)))
