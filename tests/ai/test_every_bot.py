import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from ohhell import WHIST, Budget
from ohhell.core.view import view
from ohhell_ai.novice import Novice
from ohhell_ai.random_bot import RandomBot
from ohhell_ai.styles import Bold, Cautious, Steady
from tests.ai.spelled import GRID, position
from tests.support.games import regional_grid, short_presets
from tools.harness.staging import decisions

STYLES = [Cautious, Steady, Bold]
BOTS = [RandomBot, Novice, *STYLES]


def redealt(state, seat, dice):
    """The same hand with every card that `seat` has not seen shuffled, the stock included."""
    hand, unseen = state.hand, list(view(state, seat).unseen)
    dice.shuffle(unseen)
    held = tuple(
        cards if other == seat else tuple(unseen.pop() for _ in cards)
        for other, cards in enumerate(hand.held)
    )
    dealt = tuple(
        (*cards, *(card for by, card in hand.plays if by == other)) for other, cards in enumerate(held)
    )
    hand = replace(hand, held=held, deal=replace(hand.deal, hands=dealt))
    return replace(state, hands=(*state.hands[:-1], hand))


@pytest.mark.parametrize("bot", BOTS)
def test_plays_every_kind_of_rules_legally_and_says_why(bot):
    for seed, (rules, players) in enumerate(GRID):
        for seen, choice, _ in decisions(rules, [bot()] * players, seed):
            assert choice.move in seen.legal
            assert choice.reason


@pytest.mark.parametrize("bot", BOTS)
def test_plays_the_regional_rules_legally_and_says_why(bot):
    whist = replace(
        WHIST, sequence=(13, 6), target=None, trump="dealer", wizards=4, jesters=4, must_trump=True
    )
    tables = [
        *regional_grid(40, BOTS.index(bot)),
        *((rules, 4) for rules in (whist, *short_presets().values())),
    ]
    for seed, (rules, players) in enumerate(tables):
        for seen, choice, _ in decisions(rules, [bot()] * players, seed):
            assert choice.move in seen.legal
            assert choice.reason


@pytest.mark.parametrize("bot", BOTS)
def test_redealing_the_unseen_cards_changes_no_choice(bot):
    dice, budget = Random(1), Budget(seed=3)
    for seed, (rules, players) in enumerate(GRID):
        states = [
            state for *_, state in decisions(rules, [RandomBot()] * players, seed) if state.turn is not None
        ]
        for state in dice.sample(states, 8):
            other = redealt(state, state.turn, dice)
            assert bot().choose(view(other, state.turn), budget) == bot().choose(
                view(state, state.turn), budget
            )


@pytest.mark.parametrize("bot", BOTS)
def test_has_a_one_line_description_for_players(bot):
    assert "\n" not in bot.__doc__
    assert len(bot.__doc__) <= 60


def test_random_tries_every_legal_card_as_its_seed_changes():
    seen = position("2C 9C KC AS", "S", (1, 1, 1, 0), "5C")
    assert {RandomBot().choose(seen, Budget(seed=seed)).move for seed in range(30)} == {"2C", "9C", "KC"}


def test_the_heuristics_load_without_numpy():
    script = "import sys, ohhell_ai.styles, ohhell_ai.novice; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
