"""Random games under many rules, for the learned bots' tests."""

import random
from dataclasses import replace

from ohhell import WHIST, Rules, ScoreTable, Streak, Terms
from ohhell.core.engine import action_for, apply, legal_moves, new_game
from ohhell.core.presets import PRESETS
from ohhell.core.shuffle import next_deal

# Missing pays better than making: no net was trained on anything like it.
PERVERSE = ScoreTable(Terms(base=-20), Terms(per_miss=3), Terms(per_trick_squared=2))

TABLES = {
    "classic": (Rules(), 4),
    "one card": (Rules(sequence=(1,)), 4),
    "seventeen cards": (Rules(max_cards="deck", scoring="wizard"), 3),
    "whole deck, no trump": (Rules(max_cards="deck", scoring="ohsc"), 4),
    "seven players": (Rules(hook=False, scoring="square"), 7),
    "bids at once": (Rules(sequence=(4,), bidding="at-once"), 5),
    "break trumps": (Rules(sequence=(8,), break_trumps=True, trump=("S",)), 6),
    "perverse scoring": (Rules(sequence=(5,), scoring=PERVERSE), 4),
    "whist": (WHIST, 4),
    "whist, no trump": (replace(WHIST, trump=("N",)), 4),
    "short whist": (replace(WHIST, sequence=(3,), trump="turned"), 4),
    "two players": (Rules(max_cards="deck"), 2),
    "wizard": (replace(PRESETS["wizard"], sequence=(9,)), 5),
    "every wizard dealt": (Rules(sequence=(15,), wizards=4, jesters=4, must_trump=True), 4),
    "short wizard": (Rules(sequence=(6,), ranks=6, wizards=3, jesters=4, trump=("H",), break_trumps=True), 4),
    "romanian": (replace(PRESETS["romanian"], sequence=(6,), streak=Streak(2, 5, 3)), 3),
    "plump": (PRESETS["plump"], 4),
    "dealer names": (Rules(sequence=(5,), trump="dealer", double=("S",), lead="dealer", wizards=2), 4),
    "high bidder names": (
        Rules(sequence=(4,), trump="high-bidder", lead="high-bidder", bidding="at-once"),
        3,
    ),
    "last card": (Rules(sequence=(5,), trump="last-card", hook_from=6), 4),
    "traditional whist": (PRESETS["traditional-whist"], 4),
    "whist, named trumps": (replace(WHIST, trump="dealer", jesters=4, sequence=(14,)), 4),
    "foreheads": (Rules(sequence=(1,), forehead=True), 5),
    "foreheads, named trumps": (Rules(sequence=(1,), forehead=True, trump="dealer", wizards=4, jesters=4), 4),
}


def random_hand(rules, players, seed):
    """Every state of a first hand played at random, from the deal to the score."""
    rng = random.Random(seed)
    state = new_game(rules, players)
    states = [apply(state, next_deal(state, seed))[0]]
    while (state := states[-1]).turn is not None:
        states.append(apply(state, action_for(state.turn, rng.choice(legal_moves(state))))[0])
    return states


def choices(rules, players, seed):
    """The states of a random hand in which there is more than one legal move."""
    return [state for state in random_hand(rules, players, seed) if len(legal_moves(state)) > 1]
