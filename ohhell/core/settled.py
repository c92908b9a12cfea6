"""Whether the rest of a hand is a formality for one seat, judged only on what that seat knows."""

from ohhell.core.cards import JESTER, WIZARD, Card, rank, suit
from ohhell.core.phase import Phase, is_card
from ohhell.core.tricks import beats
from ohhell.core.view import View


def rest_is_settled(view: View) -> bool:
    """True when the seat is on turn with several cards, and the order that it plays them in cannot matter."""
    if view.phase is not Phase.PLAY or not view.legal or len(view.hand) < 2:
        return False
    out = [card for card in view.unseen if _may_be_held(view, card)] + [card for _, card in view.showing]
    return _all_alike(view, out) or _all_win(view, out) or _all_lose(view, out)


def _may_be_held(view: View, card: Card) -> bool:
    return any(suit(card) not in voids for seat, voids in enumerate(view.voids) if seat != view.seat)


def _all_alike(view: View, out: list[Card]) -> bool:
    """One suit, with no card that is still in play lying between them."""
    ranks, first = [rank(card) for card in view.hand], view.hand[0]
    in_play = (*out, *(card for _, card in view.trick))
    between = any(suit(card) == suit(first) and min(ranks) < rank(card) < max(ranks) for card in in_play)
    return all(suit(card) == suit(first) for card in view.hand) and not between


def _all_win(view: View, out: list[Card]) -> bool:
    """Whichever card takes this trick, the seat then leads, and nothing can beat the others."""
    best = view.winning
    takes_this = best is None or all(
        beats(card, best.card, view.trump) for card in view.legal if is_card(card)
    )
    unbeatable = all(
        suit(card) != JESTER and not any(beats(other, card, view.trump) for other in out)
        for card in view.hand
    )
    return takes_this and unbeatable


def _all_lose(view: View, out: list[Card]) -> bool:
    """The seat never gets the lead, so a card could win only by trumping or by topping the card led."""
    best = view.winning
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
