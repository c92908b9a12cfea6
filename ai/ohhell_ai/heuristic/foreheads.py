"""Bidding on one card that everyone can see but its holder."""

from collections.abc import Mapping, Sequence

from ohhell import Card, View, beats
from ohhell_ai.heuristic.odds import chance_from
from ohhell_ai.heuristic.scores import scores
from ohhell_ai.heuristic.signs import Extras, HandSigns
from ohhell_ai.heuristic.worth import Future, Outlook, likely_leader

NERVE = 7.0
"""The log odds that a rival bids 1 rise by this, from no chance of the trick to a certain one."""
_NO_SIGNS = HandSigns(*[0.0] * len(HandSigns._fields))


def forehead_outlooks(view: View) -> dict[int, Outlook]:
    found = {}
    for bid in (bid for bid in view.legal if isinstance(bid, int)):
        wins = chance_of_the_trick(view, likely_leader(view, bid))
        future = Future(
            1.0, False, [], [], [], _NO_SIGNS, [], 0, bid, scores(view, view.seat, bid), [1 - wins, wins]
        )
        found[bid] = Outlook(bid, [future], Extras(), {}, {}, view)
    return found


def chance_of_the_trick(view: View, leader: int) -> float:
    """Each card that this seat might hold is weighed by how well it explains the bids so far.

    A rival who bids 1 has seen nothing much to fear, this seat's card included.
    """
    order = [(leader + step) % view.players for step in range(view.players)]
    heard = {seat: bid for seat, bid in enumerate(view.bids) if bid is not None and seat != view.seat}
    wins = total = 0.0
    for mine in view.unseen:
        cards, weight = dict(view.showing) | {view.seat: mine}, 1.0
        for seat, bid in heard.items():
            guesses = [cards[seat], *(card for card in view.unseen if card != mine)]
            bids_one = chance_from(NERVE * (_share_that_win(view, order, cards, seat, guesses) - 0.5))
            weight *= bids_one if bid else 1 - bids_one
        wins += weight * _share_that_win(view, order, cards, view.seat, [mine])
        total += weight
    return wins / total


def _share_that_win(
    view: View, order: Sequence[int], cards: Mapping[int, Card], seat: int, guesses: Sequence[Card]
) -> float:
    """The share of some cards with which a seat would take the trick from the others' `cards`."""
    place, best = order.index(seat), None
    for earlier in order[:place]:
        if best is None or beats(cards[earlier], best, view.trump):
            best = cards[earlier]
    winners = [card for card in guesses if best is None or beats(card, best, view.trump)]
    for later in order[place + 1 :]:
        winners = [card for card in winners if not beats(cards[later], card, view.trump)]
    return len(winners) / len(guesses)
