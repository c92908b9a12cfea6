"""Cards, suits and their names.

A card is its spelling: a rank, then a suit, such as "AS". Wizards are "W1" to "W4", and jesters "F1" to "F4".
"""

from collections.abc import Iterable
from itertools import pairwise, permutations
from typing import Literal, TypeAlias

from ohhell.core.errors import OhHellError
from ohhell.words import excerpt

Card: TypeAlias = str
Suit: TypeAlias = str
Move: TypeAlias = int | Card
"""A bid, a card, or a suit that is named as trumps."""
CardOrder: TypeAlias = Literal["trumps-left", "trumps-right", "fixed"]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
NO_TRUMP = "N"
RED_SUITS = "DH"
DECK: tuple[Card, ...] = tuple(r + s for s in SUITS for r in RANKS)
WIZARD, JESTER = "W", "F"
"""What `suit` gives for the cards that belong to none."""
WIZARDS: tuple[Card, ...] = ("W1", "W2", "W3", "W4")
JESTERS: tuple[Card, ...] = ("F1", "F2", "F3", "F4")
ALL_CARDS = DECK + JESTERS + WIZARDS
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", NO_TRUMP: "no trump"}
RANK_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip

_PLACES = {card: place for place, card in enumerate(ALL_CARDS)}
_SUITLESS = {WIZARD: "wizard", JESTER: "jester"}
_RANK_NUMBERS = {JESTER: -1, **{letter: number for number, letter in enumerate(RANKS)}, WIZARD: len(RANKS)}
_SYMBOLS = str.maketrans("♣♦♥♠", SUITS)


def suit(card: Card) -> Suit:
    """One of `CDHS`, or `WIZARD` or `JESTER`."""
    return card[0] if card[0] in _SUITLESS else card[1]


def has_suit(card: Card) -> bool:
    """False for a wizard or a jester."""
    return card[0] not in _SUITLESS


def rank(card: Card) -> int:
    """0 for a two, up to 12 for an ace. A jester is -1, and a wizard 13."""
    return _RANK_NUMBERS[card[0]]


def strength(card: Card, trump: Suit | None) -> tuple[bool, int]:
    """A key that sorts from weakest to strongest: jesters, the plain suits by rank, trumps, wizards."""
    return suit(card) in (trump, WIZARD), rank(card)


def suit_name(letter: Suit) -> str:
    """`hearts`, or `no trump` for `N`."""
    return SUIT_NAMES[letter]


def rank_name(card: Card) -> str:
    """`queen`."""
    return _SUITLESS.get(card[0]) or RANK_NAMES[rank(card)]


def card_name(card: Card) -> str:
    """`queen of hearts`, or `wizard`."""
    return _SUITLESS.get(card[0]) or f"{rank_name(card)} of {suit_name(suit(card))}"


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


def longest_suit(held: Iterable[Card]) -> Suit:
    suits = [suit(card) for card in held]
    return max(reversed(SUITS), key=suits.count)


def arranged(held: Iterable[Card], trump: Suit | None, order: CardOrder = "trumps-left") -> tuple[Card, ...]:
    """As a player holds them: high to low, with trumps first, and in alternating colours if that allows.

    Wizards come before all the suits, and jesters after. `trumps-right` is the same from the other end, and
    `fixed` is always spades, hearts, clubs and diamonds.
    """
    held = tuple(held)
    present = [s for s in "SHCD" if any(suit(card) == s for card in held)]

    def untidiness(suits: tuple[Suit, ...]) -> tuple[bool, int]:
        clashes = sum((a in RED_SUITS) == (b in RED_SUITS) for a, b in pairwise(suits))
        return trump in suits[1:], clashes

    suits = (WIZARD, *(present if order == "fixed" else min(permutations(present), key=untidiness)), JESTER)
    shown = sorted(held, key=lambda card: (suits.index(suit(card)), -rank(card), card))
    return tuple(reversed(shown) if order == "trumps-right" else shown)
