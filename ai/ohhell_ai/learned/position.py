"""A view in the simulator's numbers."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from ohhell import CLASSIC, NO_TRUMP, RANKS, SUITS, Card, Move, Rules, View, suit
from ohhell_ai.learned.masks import LANE, Floats, Ints
from ohhell_ai.learned.policy import TRAINED_SCORINGS, Opinion, Policy, shipped
from ohhell_ai.learned.simulator import Batch, HandRules, payoff_table

_TRAINED_TABLES = [Rules(scoring=name).score_table for name in TRAINED_SCORINGS]


class Position:
    """Seats are renumbered so that seat 0 bids first, and suits so that suit 0 is trump."""

    def __init__(self, view: View) -> None:
        game, players = view.rules, view.players
        self.view = view
        self.rules = HandRules(
            players,
            view.cards,
            payoff_table(game),
            trumps=view.trump != NO_TRUMP,
            hook=game.hooked,
            hidden_bids=game.bidding == "at-once",
            break_trumps=game.break_trumps,
            partners=game.partners,
        )
        self._suits = sorted(SUITS, key=lambda each: each != view.trump)
        first = (view.dealer + 1) % players
        self.seat = (view.seat - first) % players
        self.hand = self.mask(view.hand)
        self.unseen = self.mask(view.unseen)

        # The moves so far. Where this seat bids blind, those before it are unknown, and left out.
        self.blind = view.bidding and self.rules.hidden_bids
        bids = () if self.blind else view.bids[first:] + view.bids[:first]
        self.history = [bid for bid in bids if bid is not None]
        self.history += [self.number(play.card) for play in view.plays]
        seats = [(first + seat) % players for seat in range(players)]
        self.played = np.array([self.mask(card for by, card in view.plays if by == seat) for seat in seats])

    @property
    def policy(self) -> Policy:
        """The shipped policy that was trained on hands most like this one."""
        rules = self.rules
        if rules.partners:
            return shipped("whist")
        usual = rules.players == 4 and rules.cards <= 10 and rules.trumps and rules.hook
        scored = self.view.rules.score_table == CLASSIC.score_table
        return shipped("classic" if usual and scored and not rules.break_trumps else "general")

    @property
    def trained_for_scoring(self) -> bool:
        """Whether that policy was trained under this scoring, so that its forecasts can be trusted."""
        if self.rules.partners:
            return self.rules.cards == len(RANKS)
        return self.view.rules.score_table in _TRAINED_TABLES

    @cached_property
    def opinion(self) -> Opinion:
        """What the policy makes of the distinct legal moves."""
        return self.policy.consider(self.now, np.arange(1), self.now.distinct())

    def policy_chances(self) -> tuple[Ints, Floats]:
        """The distinct legal moves, and the logarithm of the policy's chance of making each."""
        return self.opinion.moves, self.opinion.log_chances

    def real_seat(self, seat: int) -> int:
        """A seat as the view numbers it."""
        return (seat + self.view.dealer + 1) % self.view.players

    def number(self, move: Move) -> int:
        if isinstance(move, int):
            return move
        return self._suits.index(suit(move)) * LANE + RANKS.index(move[0])

    def spell(self, number: int) -> Move:
        return int(number) if self.view.bidding else self.card(number)

    def card(self, number: int) -> Card:
        return RANKS[number % LANE] + self._suits[number // LANE]

    def mask(self, moves: Iterable[Move]) -> int:
        return sum(1 << self.number(move) for move in moves)

    @cached_property
    def trail(self) -> list[Batch]:
        """The hand before each move so far, and now, as batches of one deal with this seat's cards alone."""
        hands = np.zeros((self.rules.players, 1), np.int64)
        hands[self.seat] = self.hand | self.played[self.seat]
        turned = self.mask([self.view.turned] if self.view.turned else [])
        trail = [Batch(self.rules, hands, np.array([turned]))]
        # Bids that nobody can see make no difference to a choice, so zeros will do for them.
        for move in [0] * self.seat if self.blind else self.history:
            trail.append(trail[-1].take(np.arange(1)))
            trail[-1].apply(np.array([move]))
        return trail

    @property
    def now(self) -> Batch:
        return self.trail[-1]

    def with_hands(self, hands: Ints) -> Batch:
        """The present position, where `hands` is [seat, deal]. Blind bids are taken back."""
        batch = self.trail[0 if self.blind else -1].take(np.zeros(hands.shape[1], np.int64))
        batch.hands[:] = hands
        return batch
