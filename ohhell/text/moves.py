"""Words for a bid or a card that somebody has chosen."""

from ohhell.core.cards import Card, Move, card_name
from ohhell.core.phase import is_bid


def index_of(card: Card) -> str:
    """The rank as it is printed in the card's corner."""
    return card[0].replace("T", "10")


def move_caption(name: str, move: Move) -> str:
    return f"{name} bids {move}" if is_bid(move) else f"{name}: {card_name(move)}"


def past_move_caption(name: str, move: Move | None) -> str:
    """None is a sealed bid."""
    if move is None:
        return f"{name} bid in secret"
    return f"{name} bid {move}" if is_bid(move) else f"{name}: {card_name(move)}"
