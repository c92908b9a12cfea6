"""Following suit, and winning a trick."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.cards import Card, Suit, card_name, rank, suit, suit_name
from ohhell.core.rules import Rules


class Play(NamedTuple):
    """A card, and the seat that plays it."""

    seat: int
    card: Card


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Whether `card` takes the trick from `best`, the card that was winning it."""
    return rank(card) > rank(best) if suit(card) == suit(best) else suit(card) == trump


def winning_play(trick: Sequence[Play], trump: Suit) -> Play:
    """The highest trump, else the highest card of the suit led."""
    best = trick[0]
    for play in trick[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def open_trick(plays: Sequence[Play], players: int) -> tuple[Play, ...]:
    """The cards of the trick in progress; empty when a lead is due."""
    return tuple(plays[len(plays) - len(plays) % players :])


def finished_tricks(plays: Sequence[Play], players: int) -> tuple[tuple[Play, ...], ...]:
    return tuple(tuple(plays[at : at + players]) for at in range(0, len(plays) - players + 1, players))


def legal_cards(
    rules: Rules, held: Sequence[Card], plays: Sequence[Play], players: int, trump: Suit
) -> tuple[Card, ...]:
    """What may be played from `held` after the hand's `plays` so far."""
    if trick := open_trick(plays, players):
        led = suit(trick[0].card)
        return tuple(card for card in held if suit(card) == led) or tuple(held)
    if rules.break_trumps and not any(suit(play.card) == trump for play in plays):
        return tuple(card for card in held if suit(card) != trump) or tuple(held)
    return tuple(held)


def card_refusal(card: Card, held: Sequence[Card], trick: Sequence[Play]) -> str:
    """Why a card that is not among the legal ones is refused."""
    if card not in held:
        return f"You do not hold the {card_name(card)}."
    if trick:
        return f"You must follow {suit_name(suit(trick[0].card))}."
    return "You can’t lead a trump until one has been played."
