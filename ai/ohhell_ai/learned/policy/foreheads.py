"""Bidding on one card that everyone can see but its holder. It needs no net: the cards can be counted."""

import numpy as np

from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import (
    BEATERS,
    BIT,
    Floats,
    Ints,
    count,
    lowest,
    members,
)

SHARPNESS = 12.0
"""The logarithm of a bid's chance rises by this for each missed bid's worth of points that it gains."""
TRUST = 0.4
"""How much of that sharpness the earlier bidders are believed to have had."""
_BEATEN_BY = {trumps: (table[None, :] & BIT[:, None] > 0) @ BIT for trumps, table in BEATERS.items()}
"""By whether there are trumps, and by card: the cards that it takes a trick from."""


def opinion(batch: Batch) -> tuple[Floats, Floats]:
    """For the seat on turn: each bid's log chance, as [deal, bid], and the chance of taking the trick."""
    seat = batch.place
    deals, cards = members(_candidates(batch, seat))
    guesses = batch.take(deals)
    guesses.hands[seat] = BIT[cards]
    weights = np.ones(len(deals))
    for earlier in range(0 if batch.rules.hidden_bids else seat):
        possible = _candidates(guesses, earlier)
        hope = count(possible & _winners(guesses, earlier)) / count(possible)
        weights *= np.exp(_log_chances(batch, hope, TRUST)[np.arange(len(deals)), guesses.bids[earlier]])
    wins = _winners(batch, seat)[deals] & BIT[cards] > 0
    chances = np.bincount(deals, weights * wins) / np.bincount(deals, weights)
    return _log_chances(batch, chances, 1.0), chances


def _log_chances(batch: Batch, wins: Floats, trust: float) -> Floats:
    points = np.stack([1 - wins, wins], 1) @ batch.rules.payoff[:2, :2].T  # [deal, bid]
    scores = trust * SHARPNESS * points / batch.rules.unit
    log_chances: Floats = scores - np.logaddexp.reduce(scores, 1, keepdims=True)
    return log_chances


def _candidates(batch: Batch, seat: int) -> Ints:
    """[deal]: the cards that a seat cannot see."""
    others: Ints = np.bitwise_or.reduce(np.delete(batch.hands, seat, 0))
    return batch.rules.deck & ~(batch.seen | others)


def _winners(batch: Batch, seat: int) -> Ints:
    """[deal]: the cards with which a seat would take the trick, if seat 0 leads."""
    trumps = batch.rules.trumps and not batch.unnamed
    winners = np.full(len(batch), batch.rules.deck)
    for hand in batch.hands[:seat]:
        winners = np.where(hand & winners > 0, BEATERS[trumps][lowest(hand)], winners)
    for hand in batch.hands[seat + 1 :]:
        winners &= ~_BEATEN_BY[trumps][lowest(hand)]
    return winners
