"""Words for a move that somebody has chosen."""

from ohhell.core.cards import JESTER, SUITS, WIZARD, Card, Move, card_name, suit, suit_name
from ohhell.core.phase import is_bid, is_suit

_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def index_of(card: Card) -> str:
    """The rank as it is printed in the card's corner."""
    return {WIZARD: "W", JESTER: "Je"}.get(suit(card)) or card[0].replace("T", "10")


def move_name(move: Move) -> str:
    """`2`, `hearts` or `queen of hearts`."""
    return str(move) if is_bid(move) else suit_name(move) if is_suit(move) else card_name(move)


def move_headline(move: Move) -> str:
    """`Bid 2.`, `Hearts.` or `Queen of hearts.`"""
    return f"Bid {move}." if is_bid(move) else f"{move_name(move).capitalize()}."


def card_chip(card: Card) -> str:
    """A card inside a sentence: `Q♥`, `10♠` or `Wizard`."""
    return {WIZARD: "Wizard", JESTER: "Jester"}.get(suit(card)) or index_of(card) + _SYMBOLS[suit(card)]
