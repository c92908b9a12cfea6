"""What the seat on turn can see of the rarer rules. Only the nets that are trained under them are told."""

import numpy as np

from ohhell_ai.learned.policy.features import Array, Sight, one_hot, three, within
from ohhell_ai.learned.simulator.masks import BIT, DECK, JESTERS, TRUMPS, WIZARDS, Ints, count


def table(sight: Sight) -> list[Array | float]:
    batch, rules, hand, unseen = sight.batch, sight.rules, sight.hand, sight.unseen
    wizards, jesters, need = count(hand & WIZARDS), count(hand & JESTERS), sight.need[0]
    namers = sight.seats == batch.namer[sight.deals]  # [seat, row]
    dealt = (rules.players - 1) * sight.left / np.maximum(count(unseen), 1)
    return [
        np.minimum(dealt, 1),
        (DECK & ~rules.deck).bit_count() / 20,
        rules.players == 2,
        rules.must_trump and rules.trumps,
        rules.high_bidder_leads,
        batch.unnamed,
        namers[0],
        three(namers[1:]),
        wizards,
        jesters,
        wizards > 0,
        jesters > 0,
        count(unseen & WIZARDS) * dealt / 2,
        count(unseen & JESTERS) * dealt / 2,
        1 - three(sight.lacks(WIZARDS)),
        one_hot(need - wizards, -1, 2) & (wizards > 0) & batch.playing,
        (need > sight.left - jesters) & (jesters > 0),
        sight.beaters == 0,
        (sight.led == 0) & sight.in_trick,
    ]


def bids(sight: Sight, rows: Ints, bids: Ints) -> list[Array | float]:
    rules, wizards = sight.rules, count(sight.hand & WIZARDS)[rows]
    highest = np.where(sight.has_bid, sight.bid, -1).max(0)[rows]
    misses = rules.payoff[bids[:, None], within(bids[:, None] + (-1, 1), 0, rules.cards)].T  # [side, move]
    return [
        one_hot(bids - wizards, -1, 5) & (wizards > 0),
        (bids > highest) & rules.high_bidder_leads,
        (bids > highest) & sight.batch.unnamed,
        within((rules.payoff[bids, bids] - misses) / rules.unit - 1, -1, 3) / 2,
        np.maximum(bids - 7, 0) / 4,
    ]


def cards(sight: Sight, rows: Ints, cards: Ints) -> list[Array | float]:
    bit, hand, need = BIT[cards], sight.hand[rows], sight.need[0][rows]
    wizard, jester = bit & WIZARDS > 0, bit & JESTERS > 0
    spare = need - count(hand & WIZARDS)
    wins = bit & sight.beaters[rows] > 0
    return [
        wizard,
        jester,
        wizard & wins,
        wizard & (spare < 0),
        wizard & (spare > 0),
        jester & (need == 0),
        jester & (hand & sight.led[rows] & ~sight.beaters[rows] > 0),
        wins & ~jester & ~wizard & (spare <= 0) & (hand & WIZARDS > 0),
        (hand & ~bit & TRUMPS > 0) & sight.rules.must_trump,
    ]
