"""Checks the chances that `expert` states against what happens: `python -m tools.bench.chances OPPONENT`.

`expert` plays one seat of classic games against three of the opponent, which may be `exec:COMMAND`.
"""

import argparse
from dataclasses import replace
from itertools import islice
from math import log
from statistics import fmean

import numpy as np

from ohhell import Budget, Card, Choice, View, suit
from ohhell.bots.registry import load_bot
from ohhell_ai.expert import Expert
from ohhell_ai.learned.inference.card_chances import balanced
from tools.bench.positions import Moment, moments

TENTHS = 10
FLOOR = 1e-9


class Frank(Expert):
    """Plays as `expert` does, and states its chances."""

    def __init__(self, beliefs_one_in: int) -> None:
        self.one_in = beliefs_one_in

    def choose(self, view: View, budget: Budget) -> Choice:
        if len(view.legal) == 1:
            return Choice(view.legal[0])
        return super().choose(view, replace(budget, values=True, beliefs=budget.seed % self.one_in == 0))


def from_voids_alone(view: View) -> dict[Card, tuple[float, ...]]:
    """The guess to beat: it knows how many cards each seat holds, and which suits it has failed to follow."""
    held = [view.cards - sum(play.seat == seat for play in view.plays) for seat in range(view.players)]
    held[view.seat] = 0
    allowed = np.array([[suit(card) not in voids for card in view.unseen] for voids in view.voids], float)
    return dict(zip(view.unseen, map(tuple, balanced(allowed, held).T), strict=True))


def log_loss(moment: Moment, beliefs: dict[Card, tuple[float, ...]]) -> float:
    """Summed over the unseen cards, each of which is in one hand or in the stock."""
    holders = {card: seat for seat, cards in enumerate(moment.hand.deal.hands) for card in cards}
    chances = (by[holders[card]] if card in holders else 1 - sum(by) for card, by in beliefs.items())
    return -sum(log(max(chance, FLOOR)) for chance in chances)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent")
    parser.add_argument("--decisions", type=int, default=5000)
    parser.add_argument("--beliefs-one-in", type=int, default=5, help="how seldom beliefs are asked for")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    table = [Frank(args.beliefs_one_in), *[load_bot(args.opponent)] * 3]
    own = list(islice((each for each in moments(table, args.seed) if each.view.seat == 0), args.decisions))

    stated = np.array([(each.choice.values or {})[each.choice.move].made for each in own])
    happened = np.array([each.hand.tricks[0] == each.hand.bids[0] for each in own])
    tenths = np.array_split(stated.argsort(kind="stable"), TENTHS)
    print("stated   " + " ".join(f"{stated[tenth].mean():4.0%}" for tenth in tenths))
    print("happened " + " ".join(f"{happened[tenth].mean():4.0%}" for tenth in tenths))
    off = fmean(abs(stated[tenth].mean() - happened[tenth].mean()) for tenth in tenths)
    print(f"`made` is off by {100 * off:.1f} points on average, over {len(own):,} decisions")

    asked = [(each, dict(each.choice.beliefs)) for each in own if each.choice.beliefs]
    ours = sum(log_loss(each, beliefs) for each, beliefs in asked)
    plain = sum(log_loss(each, from_voids_alone(each.view)) for each, _ in asked)
    print(
        f"`beliefs` have {1 - ours / plain:.1%} less log loss than voids alone, in {len(asked):,} decisions"
    )


if __name__ == "__main__":
    main()
