from statistics import fmean, stdev

import pytest

from ohhell import WHIST, Rules
from ohhell.core.scoring import SCORE_TABLES
from ohhell_ai.casual import Casual
from ohhell_ai.novice import Novice
from ohhell_ai.random_bot import RandomBot
from ohhell_ai.styles import Steady
from tools.bench.habits import MEAN_BID, STYLES, measure
from tools.harness.staging import decisions


def final_state(rules, bots, seed):
    *_, (_, _, state) = decisions(rules, bots, seed)
    return state


def assert_beats(hero, field, rules, players=4):
    """The hero's margin a hand, against a table of the field, is above its 95% interval."""
    results = final_state(rules, [hero(), *[field()] * (players - 1)], seed=1).results
    margins = [result.points[0] - fmean(result.points[1:]) for result in results]
    assert fmean(margins) > 1.96 * stdev(margins) / len(margins) ** 0.5


def test_novice_beats_random():
    assert_beats(Novice, RandomBot, Rules(sequence=(5, 3) * 40))


def test_casual_lies_between_novice_and_steady():
    assert_beats(Casual, Novice, Rules(sequence=(7, 5) * 100))
    assert_beats(Steady, Casual, Rules(sequence=(7, 5) * 100))


def test_steady_beats_novice():
    assert_beats(Steady, Novice, Rules(sequence=(7, 5) * 40))


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7])
def test_steady_beats_random_at_every_table_size(players):
    assert_beats(Steady, RandomBot, Rules(sequence=(4,) * 30), players)


@pytest.mark.parametrize("scoring", SCORE_TABLES)
def test_steady_beats_random_under_every_scoring(scoring):
    assert_beats(Steady, RandomBot, Rules(sequence=(4,) * 40, scoring=scoring))


def test_a_steady_pair_beats_a_random_pair_at_whist():
    games = [final_state(WHIST, [Steady(), RandomBot()] * 2, seed).totals for seed in range(20)]
    assert sum(ours > theirs for ours, theirs, *_ in games) >= 18


@pytest.fixture(scope="module")
def measured():
    return {what: {name: fmean(by[name]) for name in STYLES} for what, by in measure(games=6, seed=1).items()}


def test_mean_bids_rise_from_cautious_to_bold(measured):
    assert measured[MEAN_BID]["cautious"] < measured[MEAN_BID]["steady"] < measured[MEAN_BID]["bold"]


@pytest.mark.parametrize("name", STYLES)
def test_each_style_has_a_habit_that_the_others_lack(measured, name):
    rates = measured[STYLES[name].style.habit.__name__]
    assert rates[name] > 0.25 + max(rates[other] for other in STYLES if other != name)
