"""What is certain about a seat's cards, judged only on what that seat knows."""

from collections.abc import Sequence

from ohhell.core.cards import JESTER, WIZARD, Card, rank, suit
from ohhell.core.phase import Phase, is_card
from ohhell.core.tricks import beats
from ohhell.core.view import View


def is_sure(view: View, card: Card) -> bool:
    """Whether this is a trump or a wizard that nobody else can beat, whenever it is played."""
    if suit(card) == WIZARD:  # It loses only to another that is played before it.
        return WIZARD not in map(suit, view.outstanding)
    return suit(card) == view.trump and not may_be_beaten(view, card, view.others)


def may_be_beaten(view: View, card: Card, seats: Sequence[int]) -> bool:
    """Whether one of these seats may hold a card that takes a trick from this one."""
    beaters = (suit(other) for other in reversed(view.outstanding) if beats(other, card, view.trump))
    return any(each not in view.voids[seat] for each in beaters for seat in seats)


def are_equals(view: View, one: Card, other: Card) -> bool:
    """Whether two cards are of one suit, with no card that matters between them."""
    low, high = sorted((rank(one), rank(other)))
    live = (*view.outstanding, view.winning.card) if view.winning else view.outstanding
    between = (card for card in live if suit(card) == suit(one) and low < rank(card) < high)
    return suit(one) == suit(other) and not any(between)


def rest_is_settled(view: View) -> bool:
    """True when the seat is on turn with several cards, and the order that it plays them in cannot matter."""
    if view.phase is not Phase.PLAY or not view.legal or len(view.hand) < 2:
        return False
    all_alike = all(are_equals(view, view.hand[0], card) for card in view.hand)
    return all_alike or _all_win(view) or _all_lose(view)


def _all_win(view: View) -> bool:
    """Whichever card takes this trick, the seat then leads, and nothing can beat the others."""
    best = view.winning
    if best and not all(beats(card, best.card, view.trump) for card in view.legal if is_card(card)):
        return False
    return not any(suit(card) == JESTER or may_be_beaten(view, card, view.others) for card in view.hand)


def _all_lose(view: View) -> bool:
    """The seat never gets the lead, so a card could win only by trumping or by topping the card led."""
    best, out = view.winning, view.outstanding
    if best is None or any(beats(card, best.card, view.trump) for card in view.hand):
        return False
    # A jester that is led lets the next card set the suit, and so win.
    jester_may_lead = any(suit(card) == JESTER for card in out)
    return all(
        suit(card) == JESTER
        or (
            suit(card) not in (WIZARD, view.trump)
            and not jester_may_lead
            and not any(suit(other) == suit(card) and rank(other) < rank(card) for other in out)
        )
        for card in view.hand
    )
