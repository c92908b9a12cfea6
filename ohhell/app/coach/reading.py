"""Who probably holds what: the coach's beliefs, suit by suit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ohhell.core.cards import SUITS, Card, Suit, strength, suit
from ohhell.core.view import View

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


def read_table(view: View, beliefs: Mapping[Card, Sequence[float]]) -> list[LikelyHand]:
    """The other seats, from this one's left."""
    return [_likely_hand(view, seat, beliefs) for seat in view.others]


def _likely_hand(view: View, seat: int, beliefs: Mapping[Card, Sequence[float]]) -> LikelyHand:
    chances = {card: by_seat[seat] for card, by_seat in beliefs.items()}
    chances |= {card: 1.0 for by, card in view.showing if by == seat}
    lengths = {each: sum(chances[card] for card in chances if suit(card) == each) for each in SUITS}
    strongest = sorted(chances, key=lambda card: strength(card, view.trump), reverse=True)
    likely = [(card, chances[card]) for card in strongest if chances[card] > _LIKELY]
    voids = frozenset(each for each in SUITS if not lengths[each])
    return LikelyHand(seat, lengths, voids, tuple(likely[:_MOST_NAMED]))
