"""What is certain between two tricks, to someone who sees every hand."""

from ohhell.core.cards import WIZARD, Card, rank, suit
from ohhell.core.state import Hand
from ohhell.core.tricks import Play, beats


def covers(hand: Hand, seat: int, card: Card) -> list[Play]:
    """The cards in other hands that could take a trick from this trump."""
    return [
        Play(other, theirs)
        for other in range(len(hand.held))
        if other != seat
        for theirs in trumps(hand, other)
        if not beats(card, theirs, hand.trump)
    ]


def trumps(hand: Hand, seat: int) -> list[Card]:
    """The best first. Wizards count as the highest of them."""
    return sorted(
        (card for card in hand.held[seat] if suit(card) in (hand.trump, WIZARD)), key=rank, reverse=True
    )


def sure_tricks(hand: Hand, seat: int) -> int:
    """How many more a seat must take, however anyone plays: each card that covers can beat only one."""
    held = enumerate(trumps(hand, seat), 1)
    return max([0, *(best - len(covers(hand, seat, card)) for best, card in held)])
