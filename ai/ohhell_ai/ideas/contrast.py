"""Two cards side by side: what each does on its face, and what the better one is better for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from ohhell import SUITS, Card, View, are_equals, is_sure, may_be_beaten, rank, strength, suit
from ohhell_ai.ideas.estimate import Estimate

SHOULD, LIKELY, COUNTED, POSSIBLE = 0.7, 0.55, 0.4, 0.15
"""With these chances, a card is said to win, is expected to, can be planned on, and may win."""
SHIFT = 0.04
"""A smaller change in a card's chance is not worth a word."""
HOPELESS = 0.08
"""A bid with a smaller chance than this is all but lost."""
LOW, HONOUR = rank("6S"), rank("TS")
"""The highest rank of a small card, and the lowest that is worth covering, or leading from a sequence."""
SHOWN, LEVEL = 0.004, 0.035
"""As shares of what a missed bid costs: the least gain that is an effect, and that is a clear one."""


class Effect(Enum):
    """What the better card does for its seat."""

    MORE = auto()
    """It falls short less often or, with no bids, takes more tricks."""
    FEWER = auto()
    """It takes too many tricks less often."""
    POINTS = auto()
    """It scores more, without making the bid more often."""
    SPOIL = auto()
    """It lowers an opponent's score."""


@dataclass(frozen=True)
class Contrast:
    view: View
    card: Card
    other: Card
    good: Estimate
    """Of `card`."""
    bad: Estimate
    stake: float

    def effects(self) -> list[Effect]:
        """Those that show, the largest first."""
        good, bad = self.good, self.bad
        if self.view.rules.partners:
            gains = good.worth - bad.worth >= SHOWN * self.stake or good.conventional > bad.conventional
            return [Effect.MORE] * gains
        pays = bid_pays(self.view, self.view.bids[self.view.seat] or 0)
        own = Effect.MORE if bad.short - good.short > bad.over - good.over else Effect.FEWER
        if good.made <= bad.made or good.made < HOPELESS or is_lost(self.view) or not pays:
            own = Effect.POINTS
        by_effect = {own: good.own_points - bad.own_points, Effect.SPOIL: sum(self.harms.values())}
        shown = (effect for effect, gain in by_effect.items() if gain >= SHOWN * self.stake)
        return sorted(shown, key=lambda effect: -by_effect[effect])

    @property
    def wants_more(self) -> bool:
        return Effect.MORE in self.effects()

    @cached_property
    def harms(self) -> dict[int, float]:
        """For each opponent, how much more the better card costs them."""
        return {seat: harm - self.bad.harm[seat] for seat, harm in self.good.harm.items()}

    @property
    def need(self) -> int:
        """With no bids, every trick is needed."""
        need = self.view.need(self.view.seat)
        return len(self.view.hand) if need is None else need

    @property
    def ahead(self) -> tuple[bool, bool]:
        """Whether the card, and the other, would beat the trick so far."""
        return self.view.goes_ahead(self.card), self.view.goes_ahead(self.other)

    @property
    def higher(self) -> bool:
        return suit(self.card) == suit(self.other) and rank(self.card) > rank(self.other)

    @property
    def stronger(self) -> bool:
        return strength(self.card, self.view.trump) > strength(self.other, self.view.trump)

    @property
    def now(self) -> float:
        """The card's chance of taking this trick."""
        return self._takes(self.card, self.good)

    @property
    def other_now(self) -> float:
        return self._takes(self.other, self.bad)

    @property
    def should_win(self) -> bool:
        """While a higher card of its suit is out, a sample has to be surer of it."""
        return self.now >= (1 - POSSIBLE if self.above(self.card) else SHOULD)

    def _takes(self, card: Card, estimate: Estimate) -> float:
        if not self.view.goes_ahead(card):
            return 0.0
        return 1.0 if self.stands(card) else min(estimate.takers.get(self.view.seat, 0.0), 0.999)

    def stands(self, card: Card) -> bool:
        """Whether nobody who is still to play can beat a card."""
        view = self.view
        return not may_be_beaten(view, card, view.others[: view.players - 1 - len(view.trick)])

    def suit_of(self, card: Card) -> list[Card]:
        """The hand's cards of that card's suit, lowest first."""
        return sorted((each for each in self.view.hand if suit(each) == suit(card)), key=rank)

    @property
    def top_kept(self) -> tuple[Card, ...]:
        """The highest card that is left in the other card's suit, which is the one that a player names."""
        return tuple(card for card in self.suit_of(self.other) if card != self.card)[-1:]

    @property
    def touching(self) -> tuple[Card, ...]:
        """Another honour that is the card's equal, where a higher one is still out."""
        if rank(self.card) < HONOUR or suit(self.card) not in SUITS or not self.above(self.card):
            return ()
        others = (each for each in self.suit_of(self.card) if each != self.card)
        return tuple(each for each in others if are_equals(self.view, each, self.card))[-1:]

    def is_side(self, card: Card) -> bool:
        return suit(card) in SUITS and suit(card) != self.view.trump

    def above(self, card: Card) -> int:
        """How many higher cards of its suit the others may hold."""
        return sum(suit(out) == suit(card) and rank(out) > rank(card) for out in self.view.outstanding)

    @property
    def exit(self) -> tuple[Card, ...]:
        """The lowest of the kept cards that can be lost at will, if there is one."""
        safe = (card for card, chance in self.good.must.items() if chance < POSSIBLE)
        return tuple(sorted((card for card in safe if self.suit_of(card)[0] == card), key=rank))[:1]

    @property
    def trumps(self) -> list[Card]:
        """Those that the card leaves in the hand."""
        return [each for each in self.view.hand if suit(each) == self.view.trump and each != self.card]

    def may_trump(self, seat: int) -> bool:
        view = self.view
        return view.trump not in view.voids[seat] and any(suit(out) == view.trump for out in view.outstanding)

    @property
    def ruffer(self) -> tuple[Card, ...]:
        """The trump that could ruff the card's suit once the card is gone, if it needs a ruff to win."""
        alone = self.is_side(self.card) and len(self.suit_of(self.card)) == 1
        small = sorted((card for card in self.trumps if not is_sure(self.view, card)), key=rank)
        return tuple(small[:1]) if alone and suit(self.card) in map(suit, self.view.outstanding) else ()

    def ruffers(self, card: Card) -> list[int]:
        """The seats that are known to be out of a side card's suit, and may hold a trump."""
        void = (seat for seat in self.view.others if suit(card) in self.view.voids[seat])
        return [seat for seat in void if self.is_side(card) and self.may_trump(seat)]

    @cached_property
    def counted(self) -> tuple[Card, ...]:
        """The kept cards that are to take the tricks still needed. Empty unless there are enough."""
        # Nobody gives up a card so as to count on a lower one of its suit.
        lower = [it for it in self.suit_of(self.card) if rank(it) < rank(self.card)]
        best = tuple(it for it in ranked(self.view, self.good.can, COUNTED) if it not in lower)
        return best[: self.need] if 0 <= self.need <= len(best) else ()

    @property
    def can_spare(self) -> bool:
        """Whether the bid can do without the card."""
        return self.need <= 0 or bool(self.counted)

    @property
    def gone(self) -> bool:
        """Whether no card that may be played would beat the trick so far."""
        return not any(self.view.goes_ahead(str(card)) for card in self.view.legal)

    @property
    def lowest(self) -> bool:
        """Whether the card is as low as any of its suit in the hand."""
        return are_equals(self.view, self.suit_of(self.card)[0], self.card)

    def gainers(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The one of these kept cards whose chance gains most by the better card, if any does."""
        kept = (each for each in cards if each not in (self.card, self.other))
        gains = {each: self.good.can.get(each, 0) - self.bad.can.get(each, 0) for each in kept}
        return (max(gains, key=gains.__getitem__),) if gains and max(gains.values()) >= SHIFT else ()


def ranked(view: View, chances: Mapping[Card, float], least: float = 0) -> tuple[Card, ...]:
    """The likeliest winners first, but within a suit from the top down, as a player counts them."""
    likeliest = sorted(chances, key=lambda card: (chances[card], strength(card, view.trump)), reverse=True)
    by_suit = {
        suit(card): sorted((it for it in chances if suit(it) == suit(card)), key=rank) for card in chances
    }
    return tuple(by_suit[suit(card)].pop() for card in likeliest if chances[card] >= least)


def bid_pays(view: View, bid: int) -> bool:
    """Whether making it scores more than missing it by a trick. Under some house rules it does not."""
    misses = (tricks for tricks in (bid - 1, bid + 1) if 0 <= tricks <= view.cards)
    return all(view.points(bid, bid) > view.points(bid, tricks) for tricks in misses)


def is_lost(view: View) -> bool:
    """Whether the bid cannot be made, whatever anybody plays."""
    needed = view.need(view.seat)
    if needed is None:
        return False
    this_one_gone = bool(view.legal) and not any(view.goes_ahead(str(card)) for card in view.legal)
    sure = [card for card in view.hand if is_sure(view, card)]
    one_falls = this_one_gone and all(card in sure for card in view.legal)
    plays_last = len(view.trick) == view.players - 1
    must_win = plays_last and bool(view.legal) and all(view.goes_ahead(str(card)) for card in view.legal)
    return not max(len(sure) - one_falls, must_win) <= needed <= len(view.hand) - this_one_gone
