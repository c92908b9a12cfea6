"""A beginner: it trusts picture cards, and remembers nothing but the trick in front of it."""

from math import sqrt
from random import Random

from ohhell import (
    WIZARD,
    Budget,
    Card,
    Choice,
    Explanation,
    Move,
    View,
    nearest_bid,
    rank,
    suit,
)
from ohhell_ai.heuristic.whist import by_length
from ohhell_ai.ideas.estimate import Estimate
from ohhell_ai.ideas.explainer import Explainer, learners_card, no_choice
from ohhell_ai.random_bot import dice

SIDE_HOPES = {WIZARD: 1.0, "A": 1.0, "K": 0.8, "Q": 0.5, "J": 0.2}
"""The tricks it expects from a side card: too many, since it never thinks of being ruffed."""
TRUMP_HOPES = {"A": 1.0, "K": 1.0, "Q": 0.9, "J": 0.8}
SMALL_TRUMP_HOPE = 0.4
USUAL_TABLE = 4
"""Its hopes are for this many players, and it tempers them a little at a larger table."""
MOOD = 0.3
"""How far, in tricks, its bid wanders from its count."""


class Novice:
    """Trusts high cards and forgets what has been played."""

    def choose(self, view: View, budget: Budget) -> Choice:
        if len(view.legal) == 1:
            return Choice.explained(view, budget, no_choice(view, view.legal[0]))
        hopes = {card: _hope(view, card) for card in view.hand}
        if view.bidding:
            count = _count(view, hopes, dice(view, budget))
            return Choice.explained(view, budget, _bid(view, count, hopes))
        return Choice.explained(view, budget, _card(view, hopes) if view.trump else by_length(view))


def _hope(view: View, card: Card) -> float:
    return (
        TRUMP_HOPES.get(card[0], SMALL_TRUMP_HOPE) if suit(card) == view.trump else SIDE_HOPES.get(card[0], 0)
    )


def _count(view: View, hopes: dict[Card, float], mood: Random) -> float:
    """On foreheads it counts the trick, unless it can see a card that it would have counted on."""
    if view.on_foreheads:
        return not any(_hope(view, card) for _, card in view.showing)
    return sum(hopes.values()) * sqrt(USUAL_TABLE / view.players) + mood.uniform(-MOOD, MOOD)


def _bid(view: View, count: float, hopes: dict[Card, float]) -> Explanation:
    estimates = {
        bid: Estimate(
            worth=-abs(int(bid) - count), own_points=0, tricks=count, can=hopes, must=dict.fromkeys(hopes, 0)
        )
        for bid in view.legal
    }
    return Explainer(view, nearest_bid(view.legal, count), estimates, 1).explain()


def _card(view: View, hopes: dict[Card, float]) -> Explanation:
    """It is sure that any other card would cost it the bid, and that whatever goes ahead will win."""
    card, wants_trick = learners_card(view), view.need(view.seat) != 0

    def estimate(move: Card) -> Estimate:
        wrong, kept = move != card, {each: hope for each, hope in hopes.items() if each != move}
        takes = view.goes_ahead(move) if view.trick else (1 + rank(move)) / (2 + rank("AS"))
        return Estimate(
            worth=-wrong,
            own_points=-wrong,
            short=wrong and wants_trick,
            over=wrong and not wants_trick,
            can=kept,
            must=kept,
            takers={view.seat: takes},
        )

    estimates: dict[Move, Estimate] = {move: estimate(str(move)) for move in view.legal}
    return Explainer(
        view, card, estimates, 1, otherwise="high" if wants_trick and view.goes_ahead(card) else "low"
    ).explain()
