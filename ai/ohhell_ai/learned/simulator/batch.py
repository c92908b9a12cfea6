"""Many deals of one hand played in lock step, as numpy arrays.

Seat 0 bids first. A move is a bid, a card's number (see `masks`), or the suit that is named as trumps.
That suit then changes places with suit 0.
"""

import copy
from collections.abc import Sequence
from typing import Self

import numpy as np

from ohhell_ai.learned.simulator.hand_rules import HandRules
from ohhell_ai.learned.simulator.masks import (
    ABOVE,
    BEATERS,
    BELOW,
    BIT,
    DECK,
    JESTERS,
    LANE,
    SAME_SUIT,
    SPECIALS,
    TRUMPS,
    WIZARDS,
    Flags,
    Floats,
    Ints,
    highest,
    lowest,
    swap_suits,
)

NO_BID = -1
ODD_TRICK = 7
EVERY_CARD = DECK | SPECIALS
EVERY_SUIT = 0b1111


class Batch:
    """Deals that share their rules and have all had the same number of moves."""

    def __init__(self, rules: HandRules, hands: Ints, turned: Ints) -> None:
        """`hands` is [seat, deal], and `turned` is [deal]: the set of the turned card, or an empty one."""
        self.rules = rules
        self.step = rules.players if rules.partners else 0
        self.unnamed = rules.naming is not None  # Trumps are still to be named.
        # [seat, deal]
        self.hands = hands = hands.copy(order="C")  # so that ravel() can be written through
        self.bids = np.full_like(hands, ODD_TRICK if rules.partners else NO_BID)
        self.won = np.zeros_like(hands)  # by the seat's side
        self.played = np.zeros_like(hands)
        self.voids = np.zeros_like(hands)  # cards that the seat has shown it cannot hold
        self.doubts = np.zeros_like(hands)  # cards that it would probably have played, had it held them
        self.opened = np.zeros_like(hands)  # all the cards of the suit that it led first
        self.manners: Ints | None = None  # [bids or cards, seat, deal], where some are not the policy's
        # [deal]
        self.seen = turned.copy()
        self.turn = np.full_like(turned, rules.dealer if self.naming else 0)
        self.namer = np.full_like(turned, -1)  # the seat that has named trumps
        self.named = np.zeros_like(turned)  # the suit that changed places with suit 0
        self.led = np.zeros_like(turned)  # all the cards of the suit to follow, if there is one
        self.best = np.zeros_like(turned)  # the card that is winning the trick
        self.winner = np.zeros_like(turned)
        self.beaters = np.full_like(turned, EVERY_CARD)  # the cards that would take over the trick

    @classmethod
    def dealt(cls, rules: HandRules, size: int, rng: np.random.Generator, *, turn_card: bool = True) -> Self:
        """Fresh random deals, with a trump turned if there are trumps, unnamed, and a card to spare."""
        deck = np.tile(BIT[BIT & rules.deck > 0], (size, 1))  # [deal, card]
        in_play = rules.players * rules.cards
        turned = np.zeros(size, np.int64)
        if turn_card and rules.trumps and not rules.naming and in_play < deck.shape[1]:
            places = rng.integers((rules.deck & TRUMPS).bit_count(), size=size)
            turned = deck[0, places]
            deck[np.arange(size), places] = deck[:, -1]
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

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """Deals at one place in a trick. If their tricks differ, they can be looked at but not played on."""
        other = copy.copy(parts[0])
        for name, value in vars(parts[0]).items():
            if isinstance(value, np.ndarray):
                setattr(other, name, np.concatenate([getattr(part, name) for part in parts], axis=-1))
        return other

    @property
    def bidding(self) -> bool:
        return self.step < self.rules.players and not self.naming

    @property
    def naming(self) -> bool:
        return self.unnamed and (self.rules.naming == "dealer" or self.step == self.rules.players)

    @property
    def playing(self) -> bool:
        return self.step >= self.rules.players and not self.unnamed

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

    @property
    def hand(self) -> Ints:
        """[deal]: the cards of the seat on turn."""
        return self.hands.take(self._cells(self.turn))

    def legal(self) -> Ints:
        """The set of legal moves in each deal."""
        rules = self.rules
        if self.naming:
            return np.full(len(self), EVERY_SUIT)
        if self.bidding:
            return self.legal_bids(self.place)
        hand = self.hand
        if self.place:
            preferred = hand & self.led
            if rules.must_trump and rules.trumps:
                preferred = np.where((preferred > 0) | (self.led == 0), preferred, hand & TRUMPS)
        elif rules.break_trumps and rules.trumps:
            broken = np.bitwise_or.reduce(self.played) & TRUMPS > 0
            preferred = np.where(broken, hand, hand & DECK & ~TRUMPS)
        else:
            return hand
        return np.where(preferred > 0, preferred | hand & SPECIALS if rules.specials else preferred, hand)

    def legal_bids(self, seat: int) -> Ints:
        rules = self.rules
        bids = np.full(len(self), (2 << rules.cards) - 1)
        if rules.hook and seat == rules.players - 1:
            forbidden = rules.cards - self.bids[:-1].sum(0)
            bids &= ~(BIT[np.maximum(forbidden, 0)] * (forbidden >= 0))
        return bids

    def distinct(self) -> Ints:
        """The legal moves, keeping only the lowest of cards that no live card lies between."""
        legal = self.legal()
        if not self.playing:
            return legal
        dead = self.seen & ~BIT[self.best] if self.place else self.seen
        # Adding 1 just above a card carries past the cards already seen, to the next one still in play.
        # If that one is legal too, the two are equals and the higher is dropped.
        if not self.rules.specials:
            return legal & ~((legal << 1) + dead)
        plain, wizards, jesters = legal & DECK, legal & WIZARDS, legal & JESTERS
        kept: Ints = plain & ~((plain << 1) + (dead & DECK)) | wizards & -wizards | jesters & -jesters
        return kept

    def stand_in(self, moves: Ints) -> Ints:
        """The lowest card that is the equal of a legal move, in each deal."""
        if not self.playing:
            return moves
        candidates, lanes = self.distinct() & (BELOW[moves] | BIT[moves]), moves & -LANE
        return np.where(BIT[moves] & SPECIALS, lowest(candidates), highest(candidates >> lanes) + lanes)

    def apply(self, moves: Ints) -> None:
        """Makes one move in every deal."""
        if self.naming:
            self._name(moves)
            return
        place, players = self.place, self.rules.players
        if self.bidding:
            self.bids[place] = moves
        else:
            self._play(moves)
        self.step += 1
        if place < players - 1:
            self.turn = np.where(self.turn == players - 1, 0, self.turn + 1)
        elif self.step == players:
            self.turn = self.bids.argmax(0) if self.unnamed else self.first_leader()
        else:
            self.won.ravel()[self._cells(self.winner)] += 1
            if self.rules.partners:
                self.won.ravel()[self._cells(self.winner ^ 2)] += 1
            self.turn = self.winner
            self.beaters = np.full_like(self.turn, EVERY_CARD)

    def first_leader(self) -> Ints:
        """[deal]: who leads to the first trick, if nobody bids any higher."""
        return self.bids.argmax(0) if self.rules.high_bidder_leads else np.zeros_like(self.turn)

    def _name(self, suits: Ints) -> None:
        self.hands[:], self.seen = swap_suits(self.hands, suits), swap_suits(self.seen, suits)
        self.unnamed, self.namer, self.named = False, self.turn, suits
        self.turn = self.first_leader()

    def _play(self, cards: Ints) -> None:
        rules, cells, bit, suit = self.rules, self._cells(self.turn), BIT[cards], SAME_SUIT[cards] & DECK
        self.hands.ravel()[cells] &= ~bit
        self.played.ravel()[cells] |= bit
        self.seen = self.seen | bit
        wins = bit & self.beaters > 0
        if not self.place:
            self.led = suit
            if rules.partners:
                self.opened.ravel()[cells] |= suit * (self.opened.take(cells) == 0)
        elif rules.specials:  # After nothing but jesters, an ordinary card sets the suit.
            self.led = np.where((self.led == 0) & wins, suit, self.led)
        lacks, doubts = self._shown_to_lack(bit, suit), self._passed_over(cells, cards, wins)
        if rules.specials:  # They may be played at any time, so they give nothing away.
            lacks, doubts = lacks * (suit > 0), doubts * (suit > 0) & DECK
        self.voids.ravel()[cells] |= lacks
        self.doubts.ravel()[cells] |= doubts
        self.best = np.where(wins, cards, self.best)
        self.winner = np.where(wins, self.turn, self.winner)
        self.beaters = BEATERS[rules.trumps][self.best]

    def _shown_to_lack(self, bit: Ints, suit: Ints) -> Ints | int:
        """The cards that the rules would have made the seat on turn play instead."""
        rules = self.rules
        if self.place:
            lacks = self.led & ~suit
            return lacks | TRUMPS & ~suit * (lacks > 0) if rules.must_trump and rules.trumps else lacks
        if rules.break_trumps and rules.trumps:
            first_trump: Flags = np.bitwise_or.reduce(self.played) & TRUMPS == bit
            return (DECK & ~TRUMPS) * first_trump
        return 0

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
        made: Flags = 2 * self.won > self.rules.cards if self.rules.partners else self.won == self.bids
        return made

    def points(self) -> Floats:
        """[seat, deal]"""
        rules = self.rules
        points: Floats = rules.payoff[0 if rules.partners else self.bids, self.won] * self.multiplier
        if rules.streaks is not None:
            points += np.where(self.made(), rules.streaks[:, 1:], rules.streaks[:, :1])
        return points

    @property
    def multiplier(self) -> Floats:
        """[deal]: 2 where the suit that was named doubles the points."""
        return np.array(self.rules.doubled, np.float32)[self.named] + 1

    def margins(self) -> Floats:
        """[seat, deal]: points less the mean of the opponents'."""
        points = self.points()
        side = 2 if self.rules.partners else 1
        margins: Floats = points - (points.sum(0) - side * points) / (self.rules.players - side)
        return margins
