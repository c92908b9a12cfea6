"""A beginner: it trusts picture cards, and remembers nothing but the trick in front of it."""

from random import Random

from ohhell import WIZARD, Budget, Card, Choice, Move, View, beats, rank, suit
from ohhell_ai.heuristic.whist import suits_by_length
from ohhell_ai.random_bot import dice
from ohhell_ai.reasons.compare import forced, no_choice
from ohhell_ai.reasons.facts import Fact, Reason
from ohhell_ai.reasons.trumps import holding
from ohhell_ai.reasons.voice import say

SIDE_HOPES = {WIZARD: 1.0, "A": 1.0, "K": 0.8, "Q": 0.5, "J": 0.2}
"""The tricks it expects from a side card: too many, since it never thinks of being ruffed."""
TRUMP_HOPES = {"A": 1.0, "K": 1.0, "Q": 0.9, "J": 0.8}
SMALL_TRUMP_HOPE = 0.4
USUAL_TABLE = 4
"""Its hopes are for this many players, and it tempers them a little at a larger table."""
MOOD = 0.3
"""How far, in tricks, its bid wanders from its count."""
MOST_NAMED = 3


class Novice:
    """Trusts high cards and forgets what has been played."""

    def choose(self, view: View, budget: Budget) -> Choice:
        if len(view.legal) == 1:
            return Choice(view.legal[0], say(view, budget, forced(view, view.legal[0])))
        if not view.bidding:
            move, other, habit = _card(view) if view.trump else _trump(view)
        else:
            move, other, habit = _forehead(view) if view.on_foreheads else _bid(view, dice(view, budget))
        verdict = Fact("better", better=move, worse=other)
        return Choice(move, say(view, budget, no_choice(view, move) or Reason(verdict, habit)))


def _bid(view: View, mood: Random) -> tuple[Move, Move, Fact]:
    """The bid, the next nearest to its count, and why."""
    hopes = {card: _hope(view, card) for card in view.hand}
    count = sum(hopes.values()) * (USUAL_TABLE / view.players) ** 0.5 + mood.uniform(-MOOD, MOOD)
    bids = sorted((bid for bid in view.legal if isinstance(bid, int)), key=lambda bid: abs(bid - count))
    liked = sorted(filter(hopes.__getitem__, hopes), key=lambda card: (hopes[card], rank(card)), reverse=True)
    wished = min(max(round(count), 0), view.cards)
    if wished not in view.legal:
        kind = "novice_hooked"
    elif not liked:
        kind = "novice_nothing"
    elif len(liked) > MOST_NAMED and bids[0]:
        kind = "novice_counts_many"
    else:
        kind = "novice_counts" if bids[0] else "novice_too_little"
    return bids[0], bids[:2][-1], Fact(kind, cards=tuple(liked[:MOST_NAMED]), bid=bids[0], barred=wished)


def _forehead(view: View) -> tuple[Move, Move, Fact]:
    """It bids the trick unless it can see a card that it would have counted on."""
    feared = max((card for _, card in view.showing), key=lambda card: (_hope(view, card), rank(card)))
    wished = int(not _hope(view, feared))
    if wished not in view.legal:
        return 1 - wished, wished, Fact("novice_hooked", barred=wished, bid=1 - wished)
    return wished, 1 - wished, Fact("novice_unafraid" if wished else "novice_afraid", card=feared)


def _trump(view: View) -> tuple[Move, Move, Fact]:
    best, second, *_ = suits_by_length(view)
    return best, second, holding(view, best, second)


def _hope(view: View, card: Card) -> float:
    return (
        TRUMP_HOPES.get(card[0], SMALL_TRUMP_HOPE) if suit(card) == view.trump else SIDE_HOPES.get(card[0], 0)
    )


def _card(view: View) -> tuple[Move, Move, Fact]:
    """The card, the one at the other end of its choice, and why."""
    legal = [card for card in view.hand if card in view.legal]
    legal.sort(key=lambda card: (suit(card) in (view.trump, WIZARD), rank(card)))
    card, kind = _habit(view, legal)
    return card, legal[0] if card == legal[-1] else legal[-1], Fact(kind, best=view.winning)


def _habit(view: View, legal: list[Card]) -> tuple[Card, str]:
    wants_trick = view.bids[view.seat] != view.tricks[view.seat]
    best = view.winning
    if best is None:
        if wants_trick:
            return max(legal, key=rank), "novice_leads_high"
        spares_trump = suit(legal[0]) != view.trump == suit(legal[-1])
        return legal[0], "novice_avoids_trumps" if spares_trump else "novice_leads_low"
    winners = [card for card in legal if beats(card, best.card, view.trump)]
    losers = [card for card in legal if card not in winners]
    last = len(view.trick) == view.players - 1
    if wants_trick and winners and best.seat != view.partner:
        ruffing = suit(winners[0]) != view.led
        return (winners[0], "novice_wins_low") if last or ruffing else (winners[-1], "novice_wins_high")
    # It cannot bear to part with a high card, even one that will win a trick it does not want.
    kind = "novice_partner" if best.seat == view.partner else "novice_cannot_win"
    return (losers or legal)[0], kind if wants_trick else "novice_ducks"
