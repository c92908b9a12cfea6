"""Checks that `expert`'s reasons tell moves apart, and that what they name is a cause.

A cause is tested by taking it away. The card or the bid that a reason names is changed, both moves are
searched again on newly sampled deals, and the gap between them should shrink.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from ohhell import Budget, Card, Move, View, rank, suit
from ohhell.core.cards import in_deck_order
from ohhell_ai.expert import Expert
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.decision import decide
from ohhell_ai.reasons.compare import Comparison
from ohhell_ai.reasons.facts import Reason
from ohhell_ai.reasons.phrases import LOSING_TRICKS, SPOILING, TAKING_TRICKS
from ohhell_ai.reasons.voice import say
from tools.bench.positions import NAMES, scattered

HINT = Budget(work=1.8, values=True, names=NAMES, advice=True)
FOR_OWN_BID = {"bid_zero": 1, "bid_met": 1, "need_no_extra": 1, "need": -1, "need_all": -1}
FOR_OWN_BID |= {"counts_on": -1, "counts_on_enough": 1, "counts_on_after": 1}
"""The plans that name the seat's own bid, and which way that bid must change to take the plan away."""


def figures(comparison: Comparison) -> set[str]:
    """Every number that the bot worked out, or that is plain to see, as a sentence would write it."""
    view = comparison.view
    found = {str(number) for number in range(view.cards + 1)} if view.bidding else set()
    found |= {str(abs(total - view.totals[view.seat])) for total in view.totals}
    for estimate in comparison.estimates.values():
        maps: list[Any] = [estimate.can, estimate.must, estimate.takers, estimate.rivals_made]
        chances = [estimate.made, estimate.short, estimate.over, *(c for each in maps for c in each.values())]
        found |= {f"{chance:.0%}" for chance in chances}
        gap = (comparison.estimates[comparison.best].margin or 0) - (estimate.margin or 0)
        found |= {f"{estimate.tricks:.1f}", f"{gap:.1f}", f"{estimate.win or 0:.0%}"}
    return found


def with_card(view: View, old: Card, new: Card) -> View:
    hand = in_deck_order(new if card == old else card for card in view.hand)
    led = [card for card in hand if view.trick and suit(card) == suit(view.trick[0].card)]
    return replace(view, hand=hand, legal=view.legal if view.bidding else tuple(led or hand))


def with_bid(view: View, seat: int, bid: int) -> View:
    return replace(view, bids=tuple(bid if other == seat else old for other, old in enumerate(view.bids)))


def without_causes(view: View, reason: Reason, pair: list[Move]) -> Iterator[tuple[str, View, list[Move]]]:
    """For each thing that the reason names: its sort, the view without it, and the two moves."""
    plan, cause = reason.plan, reason.cause
    assert cause
    if view.bidding and "card" in plan.details:
        # A winner gives way to the worst card that is out, and a doubtful card to the best.
        out = sorted(view.unseen, key=lambda card: (suit(card) == view.trump, rank(card)))
        new = out[0] if int(pair[0]) > int(pair[1]) else out[-1]
        yield "a card, in a bid", with_card(view, plan.details["card"], new), pair
    if cause.kind in SPOILING:
        seat, needed = cause.details["seat"], view.bids[cause.details["seat"]] or 0
        bid = view.tricks[seat] + (0 if needed > view.tricks[seat] else 1)
        bid += 2 * (cause.kind in ("leave_early", "force_extra")) * (needed - bid)
        yield "another’s bid", with_bid(view, seat, min(bid, view.cards)), pair
    if step := FOR_OWN_BID.get(plan.kind):
        bid = view.tricks[view.seat] if step < 0 else view.tricks[view.seat] + len(view.hand)
        yield "the seat’s own bid", with_bid(view, view.seat, bid), pair
    if cause.kind in TAKING_TRICKS | LOSING_TRICKS and (card := cause.details.get("card")):
        # The card is named for the tricks that it wins, so it gives way to the lowest of its suit.
        lower = [other for other in view.unseen if suit(other) == suit(card) and rank(other) < rank(card)]
        if lower:
            moves = [lower[0] if move == card else move for move in pair]
            yield "a card, in play", with_card(view, card, lower[0]), moves


def gap(view: View, moves: list[Move]) -> float:
    values = Expert().choose(view, replace(HINT, seed=1)).values or {}
    return values[moves[0]].margin - values[moves[1]].margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kinds", action="store_true", help="count the causes by their kind of fact too")
    args = parser.parse_args()
    complete = distinct = own = 0
    shrank: dict[str, list[bool]] = defaultdict(list)
    by_kind: dict[str, list[bool]] = defaultdict(list)
    for view in scattered(args.size, args.seed):
        found = decide(Position(view), HINT)
        assert found
        comparison = found[1]
        whys = {move: say(view, HINT, comparison.reason(move)) for move in view.legal}
        complete += all(whys.values())
        distinct += all(
            whys[one] != whys[other] or comparison.gap(one) == comparison.gap(other)
            for one, other in combinations(whys, 2)
        )
        own += set(re.findall(r"\d+(?:\.\d+|%)?", " ".join(whys.values()))) <= figures(comparison)
        reason = comparison.reason(comparison.best)
        if reason.verdict and reason.cause and "worse" in reason.verdict.details:
            pair = [comparison.best, reason.verdict.details["worse"]]
            before = gap(view, pair)
            for sort, changed, moves in without_causes(view, reason, pair):
                shrank[sort].append(gap(changed, moves) < before)
                by_kind[f"{sort}: {reason.plan.kind if view.bidding else reason.cause.kind}"].append(
                    shrank[sort][-1]
                )
    print(f"Of {args.size} positions:")
    print(f"{complete / args.size:6.1%} have a reason for every legal move")
    print(f"{distinct / args.size:6.1%} have no reason shared by moves of different worth")
    print(f"{own / args.size:6.1%} have only the bot’s own figures in their reasons")
    print("The gap shrinks without:")
    shrank["whatever is named"] = [each for results in shrank.values() for each in results]
    for sort, results in (shrank | (dict(sorted(by_kind.items())) if args.kinds else {})).items():
        print(f"{sum(results) / len(results):6.1%} of {len(results):3} for {sort}")


if __name__ == "__main__":
    main()
