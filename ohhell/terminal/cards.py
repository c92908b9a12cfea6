"""Cards in the terminal."""

from collections.abc import Iterable
from itertools import groupby

from rich.text import Text

from ohhell.core.cards import (
    NO_TRUMP,
    RED_SUITS,
    SUITS,
    Card,
    Move,
    Suit,
    arranged,
    has_suit,
    rank_name,
    suit,
    suit_name,
)
from ohhell.core.phase import is_bid, is_suit
from ohhell.text.moves import index_of

_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def move_text(move: Move) -> Text:
    if is_bid(move):
        return Text(str(move), "bold")
    if is_suit(move):
        return Text(suit_name(move), _style(move))
    if not has_suit(move):
        return Text(rank_name(move)[:3].capitalize(), "bold magenta")
    return Text(index_of(move) + _SYMBOLS[suit(move)], _style(suit(move)))


def trump_text(trump: Suit) -> Text:
    return Text("none") if trump == NO_TRUMP else Text(_SYMBOLS[trump], _style(trump))


def hand_text(held: Iterable[Card], trump: Suit | None) -> Text:
    """As a player holds them, with a gap between suits."""
    suits = groupby(arranged(held, trump), key=suit)
    return Text("   ").join(Text(" ").join(map(move_text, cards)) for _, cards in suits)


def _style(letter: Suit) -> str:
    return "bold red" if letter in RED_SUITS else "bold"
