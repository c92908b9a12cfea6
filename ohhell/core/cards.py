"""Cards, suits and their names. A card is its spelling: a rank, then a suit, such as "AS"."""

from collections.abc import Iterable
from itertools import pairwise, permutations
from typing import TypeAlias

from ohhell.core.errors import OhHellError
from ohhell.words import excerpt

Card: TypeAlias = str
Suit: TypeAlias = str
Move: TypeAlias = int | Card
"""A bid or a card."""

RANKS = "23456789TJQKA"
SUITS = "CDHS"
NO_TRUMP = "N"
RED_SUITS = "DH"
DECK: tuple[Card, ...] = tuple(r + s for s in SUITS for r in RANKS)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", NO_TRUMP: "no trump"}
RANK_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip

_PLACES = {card: place for place, card in enumerate(DECK)}
_SYMBOLS = str.maketrans("♣♦♥♠", SUITS)


def suit(card: Card) -> Suit:
    """One of `CDHS`."""
    return card[1]


def rank(card: Card) -> int:
    """0 for a two, up to 12 for an ace."""
    return RANKS.index(card[0])


def suit_name(letter: Suit) -> str:
    """`hearts`, or `no trump` for `N`."""
    return SUIT_NAMES[letter]


def rank_name(card: Card) -> str:
    """`queen`."""
    return RANK_NAMES[rank(card)]


def card_name(card: Card) -> str:
    """`queen of hearts`."""
    return f"{rank_name(card)} of {suit_name(suit(card))}"


def parse_card(text: str) -> Card:
    """Reads `TH`, `th`, `10h` or `10♥`."""
    card = text.strip().upper().translate(_SYMBOLS).replace("10", "T")
    if card not in _PLACES:
        raise OhHellError(f"{excerpt(text)} is not a card: use a rank from {RANKS} and a suit from {SUITS}")
    return card


def parse_trump(text: str) -> Suit:
    """Reads a suit's letter, name or symbol, or `N` for no trump."""
    word = "".join(filter(str.isalpha, text.translate(_SYMBOLS))).lower()
    for letter, name in SUIT_NAMES.items():
        if word.removesuffix("s") == name.replace(" ", "").removesuffix("s") or word == letter.lower():
            return letter
    if word in ("nt", "none"):
        return NO_TRUMP
    raise OhHellError(f"{excerpt(text)} is not a trump: use C, D, H, S or N")


def cards(text: str) -> tuple[Card, ...]:
    """Reads several cards: `cards("AS KH 2C")`."""
    return tuple(parse_card(word) for word in text.split())


def in_deck_order(held: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(held, key=_PLACES.__getitem__))


def arranged(held: Iterable[Card], trump: Suit) -> tuple[Card, ...]:
    """As a player holds them: high to low, in alternating colours, with trumps first if that allows."""
    held = tuple(held)
    present = [s for s in "SHCD" if any(suit(card) == s for card in held)]

    def untidiness(order: tuple[Suit, ...]) -> tuple[int, bool]:
        clashes = sum((a in RED_SUITS) == (b in RED_SUITS) for a, b in pairwise(order))
        return clashes, trump in order[1:]

    order = min(permutations(present), key=untidiness)
    return tuple(sorted(held, key=lambda card: (order.index(suit(card)), -rank(card))))
