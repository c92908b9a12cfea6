"""Cards in the terminal."""

from collections.abc import Iterable
from itertools import groupby

from rich.text import Text

from ohhell.core.cards import NO_TRUMP, RED_SUITS, Card, Move, Suit, arranged, has_suit, suit
from ohhell.core.phase import is_bid, is_suit
from ohhell.language import tr
from ohhell.text.moves import SIGNS, card_chip, suit_word


def move_text(move: Move) -> Text:
    if is_bid(move):
        return Text(str(move), "bold")
    if is_suit(move):
        return Text(suit_word(move), _style(move))
    return Text(card_chip(move), _style(suit(move)) if has_suit(move) else "bold magenta")


def trump_text(trump: Suit) -> Text:
    return Text(tr("trumps|none")) if trump == NO_TRUMP else Text(SIGNS[trump], _style(trump))


def hand_text(held: Iterable[Card], trump: Suit | None) -> Text:
    """As a player holds them, with a gap between suits."""
    suits = groupby(arranged(held, trump), key=suit)
    return Text("   ").join(Text(" ").join(map(move_text, cards)) for _, cards in suits)


def _style(letter: Suit) -> str:
    return "bold red" if letter in RED_SUITS else "bold"
