"""A view in the simulator's numbers."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import Literal

import numpy as np

from ohhell import CLASSIC, JESTER, NO_TRUMP, RANKS, SUITS, WIZARD, Card, Move, Rules, Suit, View, suit
from ohhell_ai.learned.policy import conventions
from ohhell_ai.learned.policy.policy import Opinion, Policy, shipped
from ohhell_ai.learned.simulator import masks
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.hand_rules import HandRules, payoff_table
from ohhell_ai.learned.simulator.masks import DECK, LANE, Flags, Floats, Ints, deck_of
from ohhell_ai.sense import plainest, sensible

_PLACES = {JESTER: masks.JESTER, WIZARD: masks.WIZARD}
_MOST_CLASSIC_CARDS = 10
_LEVEL, _FOOLISH = 1.5, 30.0
"""In log chances: a gap too small to mean anything, and how far a foolish move is put behind."""


class Position:
    """Seats are renumbered so that seat 0 bids first, and suits so that suit 0 is trump."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.seats = view.progress.bidders
        """For each of the simulator's seats, the view's number."""
        self._suits = _in_lanes(view.trump)
        self._numbers = _numbers(view.trump)
        self.rules = self._hand_rules()
        self.seat = self.seats.index(view.seat)
        self.hand = self.mask(view.hand)
        self.unseen = self.mask(view.unseen)
        self.played = self._by_seat(view.plays)
        self.known = self._by_seat(view.showing)
        """[seat]: the cards that it is seen to hold."""
        self.known[self.seat] = self.hand

        # The moves so far. Where this seat bids blind, the bids before its own are unknown, and left out.
        self.blind = view.bidding and self.rules.hidden_bids
        bids = [] if self.blind else [bid for seat in self.seats if (bid := view.bids[seat]) is not None]
        named = [0] if self.rules.naming and view.trump else []
        self.history = named + bids if self.rules.naming == "dealer" else bids + named
        self.history += [self.number(play.card) for play in view.plays]

    def _hand_rules(self) -> HandRules:
        view, game = self.view, self.view.rules
        ranks = (len(view.deck) - game.wizards - game.jesters) // len(SUITS)
        return HandRules(
            view.players,
            view.cards,
            _payoff(game, view.cards, view.trump),
            trumps=view.trump != NO_TRUMP,
            hook=game.hooked and view.cards >= game.hook_from,
            hidden_bids=game.bidding == "at-once",
            break_trumps=game.break_trumps,
            partners=game.partners,
            deck=deck_of(ranks, game.wizards, game.jesters),
            must_trump=game.must_trump,
            high_bidder_leads=game.lead == "high-bidder",
            dealer_first=game.lead == "dealer",
            naming=_namer(view),
            forehead=view.on_foreheads,
            doubled=tuple(view.trump is None and each in game.double for each in self._suits),
            streaks=_streaks(view, self.seats),
        )

    def _by_seat(self, plays: Iterable[tuple[int, Card]]) -> Ints:
        cards = np.zeros(self.view.players, np.int64)
        for seat, card in plays:
            cards[self.seats.index(seat)] |= 1 << self.number(card)
        return cards

    @cached_property
    def policy(self) -> Policy:
        """The shipped policy that was trained on hands most like this one."""
        rules = self.rules
        if rules.partners or rules.specials:
            return shipped("whist" if rules.partners else "wizard")
        usual = rules.players == 4 and rules.cards <= _MOST_CLASSIC_CARDS and rules.trumps and rules.hook
        unusual = rules.break_trumps or rules.must_trump or rules.high_bidder_leads or rules.naming
        scored = self.view.rules.score_table == CLASSIC.score_table
        return shipped("classic" if usual and scored and rules.deck == DECK and not unusual else "general")

    @property
    def trained(self) -> bool:
        """Whether that policy was trained on such a scoring, so that its forecasts can be trusted."""
        rules = self.rules
        return rules.cards == len(RANKS) and rules.deck == DECK if rules.partners else rules.exact_pays

    @property
    def needs_search(self) -> bool:
        """Whether the policy's own choice is no more than a guess."""
        return self.now.naming or not self.trained

    @cached_property
    def options(self) -> dict[int, Move]:
        """The moves that differ from each other. Each is the simulator's number for a run of equal cards."""
        return {self.stand_in(move): move for move in sorted(self.view.legal, key=self.number, reverse=True)}

    def stand_in(self, move: Move) -> int:
        return int(self.now.stand_in(np.array([self.number(move)]))[0])

    @cached_property
    def opinion(self) -> Opinion:
        """What the policy makes of the `options`, put right where it goes against a good player's sense."""
        opinion = self.policy.consider(self.now, np.arange(1), np.array([sum(1 << n for n in self.options)]))
        moves, allowed = [self.options[number] for number in opinion.moves], sensible(self.view)
        likings, foolish = opinion.log_chances, np.array([move not in allowed for move in moves])
        likings[foolish] = np.minimum(likings[foolish], likings[~foolish].max() - _FOOLISH)
        best = moves[top := int(likings.argmax())]
        level = [
            move
            for move, liking in zip(moves, likings, strict=True)
            if likings[top] - liking < _LEVEL or (self.view.trick and suit(str(move)) == suit(str(best)))
        ]
        if (plain := plainest(self.view, best, level)) != best:
            likings[moves.index(plain)] = likings[top] + _LEVEL / 2
        return opinion

    def is_conventional(self, moves: Ints) -> Flags:
        if not (self.rules.partners and self.now.playing):
            return np.zeros(len(moves), bool)
        return conventions.is_conventional(self.now, np.zeros_like(moves), moves)

    def number(self, move: Move) -> int:
        return move if isinstance(move, int) else self._numbers[move]

    def suit(self, number: int) -> Suit:
        return self._suits[number]

    def card(self, number: int) -> Card:
        lane, place = divmod(int(number), LANE)
        if place < len(RANKS):
            return RANKS[place] + self._suits[lane]
        return f"{WIZARD if place == masks.WIZARD else JESTER}{lane + 1}"

    def mask(self, moves: Iterable[Move]) -> int:
        return sum(1 << self.number(move) for move in moves)

    @cached_property
    def replay(self) -> list[tuple[Batch, Ints]]:
        """The moves so far, each with the hand as it stood before it, and only the cards that have been seen.

        The cards played at one place in a trick come as one batch, so that the policy is asked only once.
        """
        turns = list(zip(self._stages, self.history, strict=False))
        found = [(before, np.array([move])) for before, move in turns if not before.playing]
        plays = turns[len(found) :]
        for place in reversed(range(self.rules.players)):
            if alike := plays[place :: self.rules.players]:
                befores, moves = zip(*alike, strict=True)
                found.append((Batch.joined(befores), np.array(moves)))
        return found

    def _deal(self) -> Batch:
        """The hand before any move, as a batch of one deal with only the cards that have been seen."""
        hands = (self.known | self.played)[:, None]
        turned = self.mask([self.view.turned] if self.view.turned else [])
        dealers_card = turned & int(hands[self.rules.dealer, 0])
        batch = Batch(self.rules, hands, np.array([turned & ~dealers_card]))
        batch.voids[np.arange(self.rules.players) != self.rules.dealer] = dealers_card
        return batch

    @cached_property
    def _stages(self) -> list[Batch]:
        """The hand before each move and after the last. Zeros will do for bids that nobody can see."""
        stages = [self._deal()]
        for move in self.history + [0] * self.seat * self.blind:
            stages.append(stages[-1].take(np.arange(1)))
            stages[-1].apply(np.array([move]))
        return stages

    @cached_property
    def now(self) -> Batch:
        return self._stages[-1]

    def with_hands(self, hands: Ints) -> Batch:
        """The present position, where `hands` is [seat, deal]. Blind bids are taken back."""
        batch = self._stages[len(self.history)].take(np.zeros(hands.shape[1], np.int64))
        batch.hands[:] = hands
        return batch


def _in_lanes(trump: Suit | None) -> list[Suit]:
    return sorted(SUITS, key=lambda each: each != trump)


@cache
def _numbers(trump: Suit | None) -> dict[Card | Suit, int]:
    numbers = {}
    for lane, each in enumerate(_in_lanes(trump)):
        numbers[each] = lane
        numbers |= {rank + each: lane * LANE + place for place, rank in enumerate(RANKS)}
        numbers |= {f"{kind}{lane + 1}": lane * LANE + place for kind, place in _PLACES.items()}
    return numbers


@lru_cache(maxsize=256)
def _payoff(rules: Rules, cards: int, trump: Suit | None) -> Floats:
    return payoff_table(lambda bid, tricks: rules.points(bid, tricks, cards, trump), cards)


def _namer(view: View) -> Literal["dealer", "high-bidder"] | None:
    if view.rules.trump == "high-bidder":
        return "high-bidder"
    return "dealer" if view.rules.trump == "dealer" or (view.turned and suit(view.turned) == WIZARD) else None


def _streaks(view: View, seats: Iterable[int]) -> Floats | None:
    streak = view.rules.streak
    if not (streak and view.runs and view.cards > 1):
        return None
    runs = [view.runs[seat] for seat in seats]
    ends = [[streak.points(streak.extended(run, made=made)) for made in (False, True)] for run in runs]
    return np.array(ends, np.float32)
