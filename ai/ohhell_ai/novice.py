"""A beginner: it trusts picture cards, and remembers nothing but the trick in front of it."""

from random import Random

from ohhell import Budget, Card, Choice, View, beats, rank, suit
from ohhell_ai.random_bot import dice
from ohhell_ai.reasons import explain

SIDE_HOPES = {"A": 1.0, "K": 0.8, "Q": 0.5, "J": 0.2}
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
        move = _bid(view, dice(view, budget)) if view.bidding else _card(view)
        return Choice(move, explain(view, move))


def _bid(view: View, mood: Random) -> int:
    hopes = sum(
        TRUMP_HOPES.get(card[0], SMALL_TRUMP_HOPE) if suit(card) == view.trump else SIDE_HOPES.get(card[0], 0)
        for card in view.hand
    )
    hopes = hopes * (USUAL_TABLE / view.players) ** 0.5 + mood.uniform(-MOOD, MOOD)
    return min((bid for bid in view.legal if isinstance(bid, int)), key=lambda bid: abs(bid - hopes))


def _card(view: View) -> Card:
    legal = [card for card in view.hand if card in view.legal]
    legal.sort(key=lambda card: (suit(card) == view.trump, rank(card)))
    wants_trick = view.bids[view.seat] != view.tricks[view.seat]
    best = view.winning
    if best is None:
        return max(legal, key=rank) if wants_trick else legal[0]
    winners = [card for card in legal if beats(card, best.card, view.trump)]
    losers = [card for card in legal if card not in winners]
    last = len(view.trick) == view.players - 1
    if wants_trick and winners and best.seat != view.partner:
        ruffing = suit(winners[0]) != suit(view.trick[0].card)
        return winners[0] if last or ruffing else winners[-1]
    # It cannot bear to part with a high card, even one that will win a trick it does not want.
    return (losers or legal)[0]
