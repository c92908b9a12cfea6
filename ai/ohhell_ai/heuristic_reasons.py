"""A heuristic player's reason: its own count of two moves, the taste that overruled it, or a maxim."""

from collections.abc import Mapping
from typing import TypeAlias

from ohhell import Card, Move, View, suit
from ohhell_ai.heuristic.worth import Outlook
from ohhell_ai.reasons import bids
from ohhell_ai.reasons.certain import are_equals, need
from ohhell_ai.reasons.compare import LEVEL, Comparison, no_choice
from ohhell_ai.reasons.facts import Estimate, Fact, Reason

Leanings: TypeAlias = dict[Move, dict[str, float]]
"""For each move that a player would consider: what its temperament adds, by the kind of fact that says so."""


def for_count(view: View, move: Move, outlooks: Mapping[Move, Outlook], leanings: Leanings) -> Reason:
    if obvious := no_choice(view, move):
        return obvious
    ranked = sorted(outlooks, key=lambda other: (other in leanings, outlooks[other].worth), reverse=True)
    others = [other for other in ranked if not _is_same(view, move, other)]
    rival, worth, stake = others[0], outlooks[move].worth, max(view.rules.stake, 1)
    if outlooks[rival].worth > worth and rival in leanings:
        tastes = leanings[move] | {name: -pull for name, pull in leanings[rival].items()}
        taste = Fact(max(tastes, key=tastes.__getitem__), need=need(view, view.seat))
        verdict = Fact("better", better=move, worse=rival)
        if not view.bidding:
            return Reason(verdict, taste)
        count, _ = bids.close(
            view, move, rival, {int(bid): _estimate(outlooks[bid]) for bid in (move, rival)}
        )
        return Reason(verdict, count, taste)
    # Only two moves are set side by side, so the second is one that is not level with the first.
    if not view.bidding:
        rival = next(
            (other for other in others if worth - outlooks[other].worth >= LEVEL * stake), others[-1]
        )
    estimates = {each: _estimate(outlooks[each]) for each in (move, rival)}
    return Comparison(view, estimates, move, stake).reason(move)


def for_maxim(view: View, card: Card, maxim: str, passed_over: list[Card]) -> Reason:
    """`passed_over` are the cards that it might have played instead, the likeliest first."""
    if obvious := no_choice(view, card):
        return obvious
    rival = next(other for other in (*passed_over, *view.legal) if not _is_same(view, card, other))
    led = view.led or suit(card)
    return Reason(Fact("better", better=card, worse=rival), Fact(maxim, suit=led, best=view.winning))


def _is_same(view: View, move: Move, other: Move) -> bool:
    return move == other or (
        isinstance(move, str)
        and isinstance(other, str)
        and view.trump is not None
        and are_equals(view, move, other)
    )


def _estimate(outlook: Outlook) -> Estimate:
    bid, tricks, prospects = outlook.bid, outlook.tricks, outlook.prospects
    harms = {seat: outlook.takers.get(seat, 0.0) * harm for seat, harm in outlook.harms.items()}
    return Estimate(
        worth=outlook.worth,
        own_points=outlook.worth - outlook.spoiling if harms else outlook.points,
        made=outlook.made,
        short=sum(tricks[:bid]),
        over=sum(tricks[bid + 1 :]),
        tricks=sum(count * chance for count, chance in enumerate(tricks)),
        can={card: prospect.can for card, prospect in prospects.items()},
        must={card: prospect.must for card, prospect in prospects.items()},
        takers=outlook.takers,
        harm=harms,
    )
