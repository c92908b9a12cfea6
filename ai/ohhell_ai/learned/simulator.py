"""Many deals of one hand played in lock step, as numpy arrays.

Seat 0 bids first and leads; the last seat deals. A move is a bid or a card's number (see `masks`).
"""

import copy
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

import numpy as np

from ohhell import Rules
from ohhell_ai.learned.masks import (
    ABOVE,
    BELOW,
    BIT,
    DECK,
    LANE,
    RANKS,
    SAME_SUIT,
    TRUMPS,
    Flags,
    Floats,
    Ints,
    lowest,
)

NO_BID = -1
ODD_TRICK = 7
MOST_CARDS = 17


@cache
def payoff_table(rules: Rules) -> Floats:
    """[bid, tricks]: the engine's points."""
    counts = range(MOST_CARDS + 1)
    return np.array([[rules.points(bid, tricks) for tricks in counts] for bid in counts], np.float32)


@dataclass(frozen=True, eq=False)
class HandRules:
    """What the simulator needs to know of the rules, for one hand."""

    players: int
    cards: int
    payoff: Floats  # [bid, tricks]
    trumps: bool = True
    hook: bool = True
    hidden_bids: bool = False
    break_trumps: bool = False
    partners: bool = False  # Nobody bids, and the odd trick stands in for each side's bid.

    @cached_property
    def unit(self) -> float:
        """What a typical miss by one trick costs: the unit in which a net counts points."""
        if self.partners:
            return 4.0
        table = self.payoff
        misses = [table[0, 0] - table[0, 1], table[1, 1] - table[1, 0], table[1, 1] - table[1, 2]]
        return max(float(np.abs(misses).mean()), 1.0)


class Batch:
    """Deals that share their rules and have all had the same number of moves."""

    def __init__(self, rules: HandRules, hands: Ints, turned: Ints) -> None:
        """`hands` is [seat, deal], and `turned` is [deal]: the set of the turned card, or an empty one."""
        self.rules = rules
        self.step = rules.players if rules.partners else 0
        # [seat, deal]
        self.hands = hands = hands.copy(order="C")  # so that ravel() can be written through
        self.bids = np.full_like(hands, ODD_TRICK if rules.partners else NO_BID)
        self.won = np.zeros_like(hands)  # by the seat's side
        self.played = np.zeros_like(hands)
        self.voids = np.zeros_like(hands)  # cards that the seat has shown it cannot hold
        self.doubts = np.zeros_like(hands)  # cards that it would probably have played, had it held them
        # [deal]
        self.seen = turned.copy()
        self.turn = np.zeros_like(turned)
        self.led = np.zeros_like(turned)  # all the cards of the suit led
        self.best = np.zeros_like(turned)  # the card that is winning the trick
        self.winner = np.zeros_like(turned)
        self.beaters = np.full_like(turned, DECK)  # the cards that would take over the trick

    @classmethod
    def dealt(cls, rules: HandRules, size: int, rng: np.random.Generator, *, turn_card: bool = True) -> Self:
        """Fresh random deals, with a trump turned if there are trumps and a card to spare."""
        deck = np.tile(BIT[BIT & DECK > 0], (size, 1))  # [deal, card]
        in_play = rules.players * rules.cards
        turned = np.zeros(size, np.int64)
        if turn_card and rules.trumps and in_play < deck.shape[1]:
            ranks = rng.integers(RANKS, size=size)
            turned = BIT[ranks]
            deck[np.arange(size), ranks] = deck[:, -1]
            deck = deck[:, :-1]
        shuffled = rng.permuted(deck, axis=1)[:, :in_play]
        return cls(rules, shuffled.reshape(size, rules.players, rules.cards).sum(2).T, turned)

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, deals: Ints) -> Self:
        """A copy that holds the given deals, which may repeat."""
        other = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(other, name, value.take(deals, axis=-1))
        return other

    @property
    def bidding(self) -> bool:
        return self.step < self.rules.players

    @property
    def place(self) -> int:
        """How many seats have already bid, or played to this trick."""
        return self.step % self.rules.players

    @property
    def left(self) -> int:
        """The tricks still to be won, this one included."""
        return self.rules.cards - max(self.step // self.rules.players - 1, 0)

    def _cells(self, seats: Ints) -> Ints:
        """Where one seat of each deal lies in a flattened [seat, deal] array."""
        return seats * len(self) + np.arange(len(self))

    def legal(self) -> Ints:
        """The set of legal moves in each deal."""
        rules = self.rules
        if self.bidding:
            bids = np.full(len(self), (2 << rules.cards) - 1)
            if rules.hook and self.place == rules.players - 1:
                forbidden = rules.cards - self.bids[:-1].sum(0)
                bids &= ~(BIT[np.maximum(forbidden, 0)] * (forbidden >= 0))
            return bids
        hand = self.hands.take(self._cells(self.turn))
        if self.place:
            preferred = hand & self.led
        elif rules.break_trumps and rules.trumps:
            broken = np.bitwise_or.reduce(self.played) & TRUMPS > 0
            preferred = np.where(broken, hand, hand & ~TRUMPS)
        else:
            return hand
        return np.where(preferred > 0, preferred, hand)

    def distinct(self) -> Ints:
        """The legal moves, keeping only the lowest of cards that no live card lies between."""
        legal = self.legal()
        if self.bidding:
            return legal
        dead = self.seen & ~BIT[self.best] if self.place else self.seen
        # Adding 1 just above a card carries past the cards already seen, to the next one still in play.
        # If that one is legal too, the two are equals and the higher is dropped.
        return legal & ~((legal << 1) + dead)

    def stand_in(self, move: int) -> Ints:
        """The lowest card that is the equal of this legal move, in each deal."""
        if self.bidding:
            return np.full(len(self), move)
        candidates = self.distinct() & (BELOW[move] | BIT[move])
        highest: Ints = np.frexp(candidates >> (move - move % LANE))[1].astype(np.int64) - 1
        return highest + move - move % LANE

    def apply(self, moves: Ints) -> None:
        """Makes one move in every deal."""
        place, players = self.place, self.rules.players
        if self.bidding:
            self.bids[place] = moves
        else:
            self._play(moves)
        if self.bidding or place < players - 1:
            self.turn = np.where(self.turn == players - 1, 0, self.turn + 1)
        else:
            self.won.ravel()[self._cells(self.winner)] += 1
            if self.rules.partners:
                self.won.ravel()[self._cells(self.winner ^ 2)] += 1
            self.turn = self.winner
            self.beaters = np.full_like(self.turn, DECK)
        self.step += 1

    def _play(self, cards: Ints) -> None:
        cells, bit, suit = self._cells(self.turn), BIT[cards], SAME_SUIT[cards]
        self.hands.ravel()[cells] &= ~bit
        self.played.ravel()[cells] |= bit
        self.seen = self.seen | bit
        wins = bit & self.beaters > 0
        if self.place:
            self.voids.ravel()[cells] |= self.led & ~suit
        else:
            self.led = suit
            if self.rules.break_trumps and self.rules.trumps:
                first_trump = np.bitwise_or.reduce(self.played) & TRUMPS == bit
                self.voids.ravel()[cells] |= (DECK & ~TRUMPS) * first_trump
        self.doubts.ravel()[cells] |= self._passed_over(cells, cards, wins)
        self.best = np.where(wins, cards, self.best)
        self.winner = np.where(wins, self.turn, self.winner)
        self.beaters = ABOVE[self.best]
        if self.rules.trumps:
            self.beaters |= TRUMPS * (self.best >= LANE)

    def _passed_over(self, cells: Ints, cards: Ints, wins: Flags) -> Ints:
        """The cards that would have served the seat on turn better than the one it plays."""
        need = self.bids.take(cells) - self.won.take(cells)
        shy = (need == 0) & (not self.rules.partners)
        if not self.place:
            lower: Ints = BELOW[cards] * shy
            return lower
        eager = self.winner != self.turn ^ 2 if self.rules.partners else need > 0
        options = np.where(SAME_SUIT[cards] == self.led, self.led, DECK)
        safer = np.where(wins, options, ABOVE[cards]) & ~self.beaters
        passed: Ints = safer * shy | (options & self.beaters) * (eager & ~wins)
        return passed

    def play_last_trick(self) -> None:
        while self.left:
            self.apply(lowest(self.legal()))

    def made(self) -> Flags:
        """[seat, deal]: whether the bid was made, or the odd trick taken."""
        made: Flags = self.won >= ODD_TRICK if self.rules.partners else self.won == self.bids
        return made

    def points(self) -> Floats:
        """[seat, deal]"""
        points: Floats = self.rules.payoff[0 if self.rules.partners else self.bids, self.won]
        return points

    def margins(self) -> Floats:
        """[seat, deal]: points less the mean of the opponents'."""
        points = self.points()
        side = 2 if self.rules.partners else 1
        margins: Floats = points - (points.sum(0) - side * points) / (self.rules.players - side)
        return margins
