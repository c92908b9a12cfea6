import re

import pytest

from ohhell import WHIST, Rules
from ohhell_ai.novice import Novice
from ohhell_ai.random_bot import RandomBot
from ohhell_ai.reasons import Fact, explain, facts
from ohhell_ai.reasons.wording import PHRASES
from tests.ai.spelled import GRID, position
from tests.ai.truth import CLAIMS, is_true
from tools.harness.staging import decisions

RARE = [
    position("KS 9S 3S 2D", "H", plays="5S 6S", rules=WHIST),
    position("2C AS KS", "S", (1, 1, 0, 0), rules=Rules(break_trumps=True)),
    position("2C 9D 5H", "S"),
    position("2C KD 5H", "S", (0,)),
    position("9S 4S JD 8D", "H", plays="5S 2S AS 3S", rules=WHIST),
]


@pytest.fixture(scope="module")
def every_move():
    """Each legal move, good or bad, at each turn of games over the whole grid."""
    views = list(RARE)
    for seed, (rules, players) in enumerate(GRID * 3):
        bots = [(Novice, Novice, RandomBot)[seat % 3]() for seat in range(players)]
        views += [view for view, *_ in decisions(rules, bots, seed)]
    return [
        (view, move, [fact for fact in facts(view, move) if fact]) for view in views for move in view.legal
    ]


def test_every_fact_stated_is_true_of_the_view(every_move):
    for view, move, stated in every_move:
        for fact in stated:
            assert is_true(fact, view, move), (fact, move, view)


def test_every_kind_of_fact_is_worded_checked_and_met(every_move):
    assert {fact.kind for *_, stated in every_move for fact in stated} == set(PHRASES) == set(CLAIMS)


def test_a_false_fact_fails_the_check():
    seen = position("KH 2H 2C", "S", (1, 1, 0, 0), "9H")
    assert not is_true(Fact("unbeatable"), seen, "KH")
    assert not is_true(Fact("need", need=2), seen, "KH")
    assert not is_true(Fact("ducks", best="TH"), seen, "2H")


def test_a_reason_is_one_short_sentence_that_the_coach_can_turn_round(every_move):
    for reason in {explain(view, move) for view, move, _ in every_move}:
        assert len(reason) <= 110
        assert re.fullmatch(r"[A-Z][\w ,;']+\.", reason), reason
        assert not re.search(r"\b(we|us|our|you|your|myself|I was)\b|'(?!s)", reason, re.IGNORECASE), reason


def test_a_bid_is_explained_by_the_hand_and_the_table():
    assert (
        explain(position("AS KS 3D", "S"), 2)
        == "The ace and king of trumps cannot lose; the opening lead is mine."
    )
    hooked = position("9S 4S AH", "S", (1, 1, 0))
    assert explain(hooked, 2) == "I hold two trumps and one side ace; the hook forbids 1."


def test_a_move_against_its_own_aim_is_owned_up_to():
    seen = position("KH 2H", "S", (1, 0, 0, 0), "QH 5H 3H")
    assert explain(seen, "KH") == "It beats the queen with nobody left to play, though I bid zero."


def test_a_ruff_in_the_trick_is_named_as_a_trump():
    seen = position("KH 2H 2C", "S", (1, 0, 0, 1), "QH 5S")
    assert explain(seen, "KH") == "It is my highest heart that loses to the five of trumps, and I bid zero."


def test_spoiling_names_the_rival():
    seen = position("QD 2D", "S", (1, 0, 0, 0), "2C 3C 4C AC KH AH 2H 3H 9D 4D 5D")
    assert explain(seen, "2D") == "It stays below the nine, and the next player does not want this trick."


def test_a_partner_is_given_credit():
    seen = position("5H 9H 2D 8D", "H", plays="AS 6S", rules=WHIST)
    assert explain(seen, "2D") == "My partner is already winning with the ace."
