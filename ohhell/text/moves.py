"""Words for a move that somebody has chosen."""

from ohhell.core.cards import JESTER, NO_TRUMP, SUITS, WIZARD, Card, Move, suit
from ohhell.core.phase import is_bid, is_suit
from ohhell.language import Messages, tr

SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_LETTERS = Messages(
    {
        "J": "a jack’s corner|J",
        "Q": "a queen’s corner|Q",
        "K": "a king’s corner|K",
        "A": "an ace’s corner|A",
        WIZARD: "a wizard’s corner|W",
        JESTER: "a jester’s corner|Je",
    }
)
_SUITLESS = Messages({WIZARD: "the card|Wizard", JESTER: "the card|Jester"})
_SUITS = Messages(
    {
        "C": ("clubs", "Clubs"),
        "D": ("diamonds", "Diamonds"),
        "H": ("hearts", "Hearts"),
        "S": ("spades", "Spades"),
        NO_TRUMP: ("no trump", "No trump"),
    }
)


def suit_word(letter: str) -> str:
    """Inside a sentence."""
    return _SUITS[letter][0]


def suit_title(letter: str) -> str:
    """On its own, or at the start of a sentence."""
    return _SUITS[letter][1]


def trumps_in_words(trump: str | None) -> str:
    if trump is None:
        return tr("Trumps are still to be named")
    return tr("No trumps") if trump == NO_TRUMP else tr("{Suit} are trumps", Suit=suit_title(trump))


def index_of(card: Card) -> str:
    """The rank as it is printed in the card's corner."""
    return _LETTERS.get(card[0]) or card[0].replace("T", "10")


def move_name(move: Move) -> str:
    """`2`, `hearts` or `Q♥`."""
    return str(move) if is_bid(move) else suit_word(move) if is_suit(move) else card_chip(move)


def move_headline(move: Move) -> str:
    """`Bid 2`, `Hearts` or `Q♥`."""
    if is_bid(move):
        return tr("what somebody has bid|Bid {n}", n=move)
    return suit_title(move) if is_suit(move) else card_chip(move)


def card_chip(card: Card) -> str:
    """A card inside a sentence: `Q♥`, `10♠` or `Wizard`."""
    return _SUITLESS.get(suit(card)) or index_of(card) + SIGNS[suit(card)]
