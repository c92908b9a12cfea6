"""What the seat on turn can see, as the inputs of a net. No other seat's hand is read here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ohhell_ai.learned.policy import suit_features
from ohhell_ai.learned.policy.naming_trumps import favourite_suit
from ohhell_ai.learned.simulator.batch import NO_BID, Batch
from ohhell_ai.learned.simulator.hand_rules import HandRules
from ohhell_ai.learned.simulator.masks import (
    ABOVE,
    BELOW,
    BIT,
    DECK,
    JESTERS,
    LANE,
    ONE_SUIT,
    RANKS,
    SAME_SUIT,
    SHIFTS,
    SUITS,
    TRUMPS,
    WIZARDS,
    Floats,
    Ints,
    count,
    swap_suits,
)

PAYOFF_SAMPLES = ([0, 0, 1, 1, 1, 2, 2], [1, 2, 0, 1, 2, 0, 2])  # [bid], [tricks] that sample a scoring
STEPS = np.arange(-2, 18, dtype=np.int8)[:, None]
HOLDS = suit_features.BRIEF + 30  # the feature of a card that is its rough chance of taking the trick

Array = NDArray[Any]


def columns(size: int, blocks: Sequence[Array | float]) -> Floats:
    """[row, feature] from constants, [row] arrays and [feature, row] arrays."""
    heights = [len(block) if isinstance(block, np.ndarray) and block.ndim > 1 else 1 for block in blocks]
    stacked, at = np.empty((sum(heights), size), np.float32), 0
    for block, height in zip(blocks, heights, strict=True):
        stacked[at : at + height] = block
        at += height
    return stacked.T


def within(values: Array, low: float, high: float) -> Array:
    """As `np.clip`, which takes several times as long to start."""
    clipped: Array = np.minimum(np.maximum(values, low), high)
    return clipped


def one_hot(values: Array, low: int, high: int) -> Array:
    """[..., value, row], where the two ends also stand for whatever lies beyond them."""
    hot: Array = within(values, low, high).astype(np.int8)[..., None, :] == STEPS[low + 2 : high + 3]
    return hot


def three(others: Array) -> Array:
    """Any number of other seats as three: the next, the mean of those across the table, and the last."""
    if len(others) == 3:
        return others
    across = others[1:-1].mean(0, dtype=np.float32) if len(others) > 3 else np.zeros_like(others[0])
    return np.stack([others[0], across, others[-1]])


@lru_cache(maxsize=256)
def _constants(rules: HandRules, place: int) -> Floats:
    """[feature, 1]: what is the same in every deal."""
    to_come = rules.players - 1 - place
    payoffs = (rules.payoff[PAYOFF_SAMPLES] - rules.payoff[0, 0]) / rules.unit
    constants = [
        rules.cards / 5,
        1 / rules.cards,
        place == 0,
        to_come == 0,
        to_come == 1,
        to_come / 3,
        (rules.players - 4) / 2,
        rules.players == 3,
        not rules.trumps,
        not rules.hook,
        rules.hidden_bids,
        rules.break_trumps and rules.trumps,
        *within(payoffs, -3, 3),
    ]
    return np.array(constants, np.float32)[:, None]


def _room(pools: Ints) -> Floats:
    """[..., other, row] from [..., possible or likely, other, row]: how many cards a seat may hold.

    One that the seat would probably have played by now counts a quarter.
    """
    sizes = np.bitwise_count(pools.view(np.uint64))
    room: Floats = (sizes[..., 0, :, :] + 3 * sizes[..., 1, :, :]) * np.float32(0.25)
    return room


class Sight:
    """Seats are counted from the one on turn; `other` axes leave that one out."""

    def __init__(self, batch: Batch, deals: Ints) -> None:
        self.batch, self.rules, self.size = batch, batch.rules, len(deals)
        players = self.rules.players
        self.in_trick = batch.place > 0 and not batch.bidding
        seats = (batch.turn[deals] + np.arange(players)[:, None]) % players  # [seat, row]
        cells = seats * len(batch) + deals
        self.deals, self.seats = deals, seats
        self.hand = batch.hands.take(cells[0])
        if batch.unnamed:  # The seat bids as if its best suit were trumps, which a high bid would make it.
            self.hand = swap_suits(self.hand, favourite_suit(self.hand))
        self.left = count(self.hand)  # in tricks, which may differ from row to row
        self.unseen = self.rules.deck & ~(self.hand | batch.seen[deals])
        self.beaters = batch.beaters[deals]
        self.led = batch.led[deals] * self.in_trick
        self.winning = (seats == batch.winner[deals]) & self.in_trick

        bids = batch.bids.take(cells)
        self.has_bid = (bids != NO_BID) & (not (batch.bidding and self.rules.hidden_bids))
        self.bid = (bids * self.has_bid).astype(np.float32)
        self.need = self.bid - batch.won.take(cells).astype(np.float32)

        # [other, row]
        self.played = batch.played.take(cells[1:])
        possible = self.unseen & ~batch.voids.take(cells[1:])
        self._pools = np.array([possible, possible & ~batch.doubts.take(cells[1:])])  # possible, then likely
        self.to_come = players - 1 - batch.place
        held = self.left - ((np.arange(players - 1) >= self.to_come) & self.in_trick)[:, None]
        self._log_miss = np.log(np.maximum(1 - held / (_room(self._pools) + 0.5), 0.05))

    def lacks(self, cards: Ints | int, rows: Ints | None = None) -> Floats:
        """[..., other, row]: roughly, the chance that a seat holds none of the cards in [..., 1, 1, row]."""
        pools, log_miss = self._pools, self._log_miss
        if rows is not None:
            pools, log_miss = pools.take(rows, 2), log_miss.take(rows, 1)
        lacks: Floats = np.exp(_room(pools & cards) * log_miss)
        return lacks

    def suits(self) -> Floats:
        """[row, suit, feature]"""
        rows, lanes = np.divmod(np.arange(4 * self.size), 4)
        suit, shift, hand = SUITS[lanes], SHIFTS[lanes], self.hand[rows]
        mine = hand & suit
        under = suit & ((mine & -mine) - 1)
        spread = mine | mine >> 1 & suit
        for step in (2, 4, 8):
            spread |= spread >> step & suit
        shape = suit_features.describe(mine >> shift, self.unseen[rows] >> shift & ONE_SUIT)
        blocks: list[Array | float] = [
            (suit == TRUMPS) & self.rules.trumps,
            suit == self.led[rows],
            count(mine & self.beaters[rows]) / 2 if self.in_trick else 0,
            self.left[rows] / 5,
            (self.need[0] == 0)[rows],
            *map(three, self.lacks(np.array([suit, suit & ~spread, under])[:, None, None], rows)),
            three(count(self.played.take(rows, 1) & suit)) / 2,
        ]
        return np.concatenate([shape, columns(len(rows), blocks)], axis=1).reshape(self.size, 4, -1)

    def table(self) -> Floats:
        """[row, feature]"""
        rules, need, left = self.rules, self.need, self.left
        each = [within(need / left, -1, 1.5), need >= left, need > left, need / 3, self.bid / 3, self.winning]
        hot = one_hot(need, -1, 3) & self.has_bid[:, None]
        seats = np.concatenate([hot, np.array(each).swapaxes(0, 1)], 1)  # [seat, feature, row]
        fair_share = rules.cards / rules.players
        slack = (np.maximum(need, 0) + ~self.has_bid * np.float32(fair_share)).sum(0) - left
        blocks: list[Array | float] = [
            seats[0],
            three(seats[1:]).reshape(-1, self.size),
            left == STEPS[3:8],  # 1 to 5
            left / 5,
            _constants(rules, self.batch.place),
            within(slack / 3, -2, 3),
            one_hot(np.rint(slack), -2, 2),
            within((self.bid.sum(0) - fair_share * self.has_bid.sum(0)) / 3, -2, 3),
            one_hot((need * self.winning).sum(0), -1, 2) & self.in_trick,
            self.beaters & DECK & ~TRUMPS == 0,
            (self.hand & self.led == 0) & self.in_trick,
            self.lacks(self.beaters & self.led)[: self.to_come].prod(0) if self.in_trick else 0,
        ]
        return columns(self.size, blocks)

    def bids(self, rows: Ints, bids: Ints) -> Floats:
        """[move, feature]"""
        rules = self.rules
        waiting = (~self.has_bid).sum(0)[rows] - 1
        over = self.bid.sum(0)[rows] + bids - rules.cards
        reward = (rules.payoff[bids, bids] - rules.payoff[0, 0]) / rules.unit
        blocks: list[Array | float] = [
            one_hot(bids, 0, 7),
            bids / 2,
            bids / rules.cards,
            bids == rules.cards,
            np.minimum(reward, 3),
            one_hot(over, -2, 2),
            (over + waiting * rules.cards / rules.players) / 3,
        ]
        return columns(len(rows), blocks)

    def cards(self, rows: Ints, cards: Ints) -> Floats:
        """[move, feature]"""
        hand, unseen, led, beaters = self.hand[rows], self.unseen[rows], self.led[rows], self.beaters[rows]
        bit, suit, above, below = BIT[cards], SAME_SUIT[cards], ABOVE[cards], BELOW[cards]
        wins = bit & beaters > 0
        trump = (cards < RANKS) & self.rules.trumps
        if self.rules.specials:  # A wizard is above every card, and a jester below.
            wizard, jester = suit == WIZARDS, suit == JESTERS
            above, below = np.where(jester, DECK, above * ~wizard), np.where(wizard, DECK, below * ~jester)
            wins &= ~jester
        sides = np.array([above, below])
        out, own = count(unseen & sides), count(hand & sides)  # [above or below, move]
        no_higher, no_lower = self.lacks(sides[:, None, None], rows)
        shift = cards & -LANE
        kept = suit_features.describe((hand & ~bit) >> shift & ONE_SUIT, unseen >> shift & ONE_SUIT)

        # [seat still to play, move]: the chance that it can beat the card, and that it has to.
        later = slice(self.to_come)
        void = (self.lacks(self.led).take(rows, 1) if self.in_trick else no_higher * no_lower)[later]
        has_trump = (1 - self.lacks(TRUMPS)[later].take(rows, 1)) * self.rules.trumps
        follows = (suit == led) | (led == 0)
        overtakes = 1 - no_higher[later]
        can = np.where(follows, overtakes + void * has_trump * ~trump, void * overtakes)
        must = overtakes * no_lower[later] * follows
        if self.rules.must_trump:
            must = must + void * has_trump * ~trump * follows
        if self.rules.specials:
            no_wizard, no_jester = (self.lacks(kind)[later].take(rows, 1) for kind in (WIZARDS, JESTERS))
            can, must = ~wizard * (1 - (1 - can) * no_wizard), ~wizard * must * no_jester
            out = np.minimum(out, RANKS)
        shy = (self.need[1:][later].take(rows, 1) == 0) & (not self.rules.partners)
        holds = wins * (1 - np.where(shy, must, can)).prod(0)

        blocks: list[Array | float] = [
            kept.T[: suit_features.BRIEF],
            trump,
            wins,
            wins & trump,
            ~follows,
            out / 6,
            np.exp(out * np.float32(np.log(suit_features.FAST_DECAY))),
            out == 0,
            own / 2,
            own == 0,
            hand & above & ~beaters > 0,
            hand & below & beaters > 0,
            three(no_higher),
            three(no_lower),
            three(no_higher * no_lower),
            three(count(self.played.take(rows, 1) & suit)) / 2,
            wins * (1 - can).prod(0),
            wins * (1 - must).prod(0),
            holds,
            holds * (self.need[0] == 0)[rows],
        ]
        return columns(len(rows), blocks)
