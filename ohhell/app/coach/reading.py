"""Who probably holds what, and from what: the coach's beliefs, as a player would read the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ohhell.core.cards import SUITS, Card, Suit, card_name, has_suit, rank, strength, suit, suit_name
from ohhell.core.tricks import beats, suit_led, winning_play
from ohhell.core.view import View
from ohhell.words import listing

_TELLING = 0.25
"""A clue is told only if the beliefs differ from an even share by this many cards, or this much of one."""
_LIKELY = 0.5
_MOST_NAMED = 3


@dataclass(frozen=True)
class LikelyHand:
    """What one other seat probably holds."""

    seat: int
    lengths: Mapping[Suit, float]
    """How many cards of each suit it can be expected to have."""
    voids: frozenset[Suit]
    """The suits that it cannot have: it has failed to follow them, or none is left."""
    likely: tuple[tuple[Card, float], ...]
    """A few high cards that it is likelier to hold than not, with their chances."""
    clues: tuple[str, ...]
    """What gives that away, as whole sentences, the most telling first. There may be none."""


def read_table(view: View, beliefs: Mapping[Card, Sequence[float]], names: Sequence[str]) -> list[LikelyHand]:
    """The other seats, from this one's left."""
    others = [(view.seat + step) % view.players for step in range(1, view.players)]
    return [_Reader(view, seat, beliefs, names[seat]).holding() for seat in others]


class _Reader:
    def __init__(self, view: View, seat: int, beliefs: Mapping[Card, Sequence[float]], name: str) -> None:
        self.view, self.seat, self.name = view, seat, name
        self.chances = {card: by_seat[seat] for card, by_seat in beliefs.items()}
        self.showing = [card for by, card in view.showing if by == seat]
        self.possible = [card for card, chance in self.chances.items() if chance > 0]
        self.even_share = sum(self.chances.values()) / max(1, len(self.possible))

    def holding(self) -> LikelyHand:
        lengths = {each: sum(self.chances[card] for card in self._of(each)) for each in SUITS}
        for card in filter(has_suit, self.showing):
            lengths[suit(card)] += 1
        by_height = sorted(self.possible, key=lambda card: strength(card, self.view.trump))
        likely = [(card, 1.0) for card in self.showing]
        likely += [(card, self.chances[card]) for card in by_height[::-1] if self.chances[card] > _LIKELY]
        guesses = sorted([*self._from_bid(), *self._from_play()], reverse=True)
        clues = [*self._from_voids(), *(words for weight, words in guesses if weight >= _TELLING)]
        voids = frozenset(each for each in SUITS if not lengths[each])
        return LikelyHand(self.seat, lengths, voids, tuple(likely[:_MOST_NAMED]), tuple(dict.fromkeys(clues)))

    def _of(self, wanted: Suit | None) -> list[Card]:
        return [card for card in self.possible if suit(card) == wanted]

    def _surplus(self, cards: Sequence[Card]) -> float:
        """How many more of these cards the seat is believed to hold than an even share."""
        return sum(self.chances[card] - self.even_share for card in cards)

    def _from_voids(self) -> list[str]:
        shown = [suit_name(each) for each in SUITS if each in self.view.voids[self.seat]]
        return [f"{self.name} has shown out of {listing(shown)}."] if shown else []

    def _from_bid(self) -> list[tuple[float, str]]:
        bid, taken = self.view.bids[self.seat], self.view.tricks[self.seat]
        if bid is None or taken > bid:
            return []
        trumps = self._of(self.view.trump)
        what = "trumps" if trumps else "high cards"
        surplus = self._surplus(trumps or [card for card in self.possible if rank(card) >= rank("QS")])
        if surplus > 0 and taken < bid:
            standing = "" if not self.view.past_tricks else f" and still needs {bid - taken}"
            return [(surplus, f"{self.name} bid {bid}{standing}: expect {what}.")]
        if surplus < 0 and (taken == bid or not self.view.past_tricks):
            standing = f"bid {bid} and has made it" if taken else f"bid only {bid}" if bid else "bid 0"
            return [(-surplus, f"{self.name} {standing}: expect few {what}.")]
        return []

    def _from_play(self) -> list[tuple[float, str]]:
        """Cards that it played where another would have served it better, had it held one."""
        view, found = self.view, []
        need = view.bids[self.seat]
        for trick in filter(None, (*view.past_tricks, view.trick)):
            for place, (seat, card) in enumerate(trick):
                if seat == self.seat and place and suit(card) == suit_led(trick[:place]):
                    best = winning_play(trick[:place], view.trump)
                    if best.seat not in view.rules.side(seat):
                        found += self._from_card(card, best.card, need)
            if need is not None and len(trick) == view.players:
                need -= winning_play(trick, view.trump).seat == self.seat
        return found

    def _from_card(self, card: Card, best: Card, need: int | None) -> list[tuple[float, str]]:
        name, trump, suits = self.name, self.view.trump, suit_name(suit(card))
        winners = [other for other in self._of(suit(card)) if beats(other, best, trump)]
        losers = [other for other in self._of(suit(card)) if other not in winners]
        if need == 0 and beats(card, best, trump):
            words = f"{name} wanted no trick, yet beat the {card_name(best)}: probably no lower {suits}."
            return [(-self._surplus(losers), words)]
        if need == 0:
            words = f"{name} ducked with the {card_name(card)}, and would have shed a higher loser first."
            return [(-self._surplus([other for other in losers if rank(other) > rank(card)]), words)]
        if (need is None or need > 0) and not beats(card, best, trump):
            words = f"{name} wanted tricks, yet let the {card_name(best)} go: probably no higher {suits}."
            return [(-self._surplus(winners), words)]
        return []
