"""No level from `cautious` up makes a move that looks foolish."""

import json
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from ohhell import CLASSIC, DECK, RANKS, WHIST, Budget, Rules, rank, suit
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.messages import request_from_data
from ohhell.core.presets import PRESETS
from ohhell_ai.sense import plainest, sensible
from tests.ai.spelled import position
from tools.harness.staging import decisions

REPORTED = [json.loads(line) for line in Path(__file__).with_name("positions.jsonl").read_text().splitlines()]
every_level = pytest.mark.parametrize("level", ["cautious", "steady", "bold", "strong", "expert"])


def moves(level, view, seed=0):
    """What it plays and, for the coach, what it advises."""
    budgets = [Budget(seed=seed), *[Budget(seed=seed, values=True)] * (level == "expert")]
    return {load_bot(level).choose(view, budget).move for budget in budgets}


@every_level
@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["source"])
def test_avoids_blunders_reported_in_other_games(level, case):
    assert not moves(level, request_from_data(case["request"])[0]) & {*case["never"]}, case["why"]


@every_level
def test_the_hook_never_drives_it_to_bid_less_than_its_trumps_must_take(level):
    dice, sides = Random(1), [card for card in DECK if suit(card) != "H" and rank(card) < 6]
    for trumps, certain in [("AH", 1), ("KH QH", 1), ("AH KH", 2), ("AH QH JH", 2)] * 3:
        hand = [*trumps.split(), *dice.sample(sides, dice.randint(1, 3))]
        bids = [0, 0, 0]
        for _ in range(len(hand) - certain):  # The hook then bars the natural bid.
            bids[dice.randrange(3)] += 1
        assert min(moves(level, position(" ".join(hand), "H", bids))) > certain


@every_level
def test_last_to_play_at_whist_it_never_ruffs_higher_than_it_needs_to(level):
    def ruffs(view):
        return sorted(
            (card for card in view.legal if suit(card) == view.trump and view.goes_ahead(card)), key=rank
        )

    games = decisions(replace(WHIST, sequence=(13,) * 20, target=None), [load_bot("random")] * 4, 1)
    last = (view for view, *_ in games if len(view.trick) == 3 and view.led != view.trump and ruffs(view)[1:])
    views = list(islice(last, 12))
    assert len(views) == 12
    for view in views:
        assert not moves(level, replace(view, history=())) & {*ruffs(view)[1:]}


@every_level
@pytest.mark.parametrize("plays", ["5S KS QS", "5S 6S KH"], ids=["partner has won", "an opponent has ruffed"])
def test_at_whist_it_spends_no_trump_that_cannot_gain_the_trick(level, plays):
    view = position("TH 6H 5H 3H TD 8D", "H", plays=plays, rules=WHIST)
    assert sensible(view) == ["8D"] and moves(level, view) == {"8D"}


@every_level
def test_at_whist_it_loses_with_the_lowest_card_of_the_suit(level):
    games = decisions(replace(WHIST, target=None), [load_bot("random")] * 4, 2)
    views = [view for view, *_ in games if view.legal[1:] and not any(map(view.goes_ahead, view.legal))]
    assert len(views) >= 8
    for view in views[-8:]:
        for card in moves(level, view):
            assert rank(card) == min(rank(other) for other in view.legal if suit(other) == suit(card))


@every_level
def test_in_the_last_hand_with_its_bid_lost_it_breaks_the_only_rivals_bid(level):
    dice = Random(2)
    for scoring, lead in [("difference", 5), ("classic", 6), ("wizard", 35)] * 4:
        low, second, third, led, high = (RANKS[each] + "S" for each in sorted(dice.sample(range(13), 5)))
        plays = f"2C 3C 4C 5C 4D AD 2D 3D {led} {second} {third}"
        view = position(
            f"{high} {low}", "H", (3, 0, 0, 0), plays, rules=Rules(sequence=(4,), scoring=scoring)
        )
        assert moves(level, replace(view, totals=(100, 20, 20, 100 + lead))) == {high}


@pytest.mark.parametrize("level", ["steady", "strong", "expert"])
@pytest.mark.parametrize(
    ("view", "card"),
    [
        (position("8S 4S 2D 2C", "H", (2, 2, 1, 0), "AS 6S 7S"), "8S"),
        (position("8S 3S AD", "H", plays="AS 5S 6S", rules=WHIST), "3S"),
    ],
    ids=["ducks with its highest loser", "loses with its lowest at whist"],
)
def test_luck_does_not_pick_between_two_losers(level, view, card):
    assert {move for seed in range(5) for move in moves(level, view, seed)} == {card}


@pytest.mark.parametrize(
    ("hand", "bids", "plays", "card"),
    [
        ("8S 4S 2D", (1, 1, 0, 0), "AS 6S 7S", "8S"),
        ("QD 3C 2C", (1, 1, 0, 0), "AS 6S 7S", "QD"),
        ("8S 4S AH", (1, 0, 0, 1), "AS 6S 7S", "8S"),
        ("KS 9S 2D", (1, 0, 0, 1), "5S 6S 7S", "KS"),
        ("KS 9S AD", (1, 0, 0, 3), "5S 6S 7S", "9S"),
    ],
)
def test_among_level_cards_it_sheds_danger_unless_it_needs_the_tricks(hand, bids, plays, card):
    view = position(hand, "H", bids, plays)
    assert {plainest(view, best, view.legal) for best in view.legal} == {card}


@pytest.mark.parametrize(
    ("hand", "rules", "bids"),
    [
        ("KH QH 2C", CLASSIC, [1, 2, 3]),
        ("KH JH 2C", CLASSIC, [0, 1, 2, 3]),
        ("AH F1 2C", PRESETS["wizard"], [0, 1, 2]),
        ("W1 W2 W3", PRESETS["wizard"], [2, 3]),
    ],
)
def test_a_bid_is_sensible_only_if_it_can_be_made(hand, rules, bids):
    assert sensible(position(hand, "H", rules=rules)) == bids
