"""The expected values were worked out on paper from the tables in docs/programmers/rule-files.md."""

import pytest

from ohhell import CLASSIC, WHIST, Rules, ScoreTable, Terms
from ohhell.core.sheet import add_points, score_hand
from ohhell.core.sides import margin, places

BID_AND_TRICKS = ((3, 3), (0, 0), (4, 2), (1, 4))


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        ("classic", [13, 10, 2, 4]),
        ("ohsc", [13, 10, 2, -10]),
        ("exact-only", [13, 10, 0, 0]),
        ("difference", [13, 10, -2, -3]),
        ("square", [19, 10, 0, 0]),
        ("cheap-zero", [13, 5, 2, 4]),
        ("romanian", [8, 5, -2, -3]),
        ("wizard", [50, 20, -20, -30]),
        (ScoreTable(Terms(10, 2), Terms(per_miss=-1), Terms(-5, 1)), [16, 10, -2, -1]),
        (ScoreTable(Terms(1, 1, 1), Terms(0, 0, 1, 1), Terms(), zero=Terms()), [13, 0, 6, 0]),
    ],
)
def test_an_exact_bid_a_zero_too_few_and_too_many(scoring, points):
    assert [Rules(scoring=scoring).points(bid, tricks) for bid, tricks in BID_AND_TRICKS] == points


def test_eight_tricks_to_five_at_whist_is_two_points_for_both_partners():
    assert score_hand(WHIST, 13, "H", (None,) * 4, (5, 4, 3, 1), None).points == (2, 0, 2, 0)


def test_a_seat_that_sat_out_scores_nothing():
    assert score_hand(CLASSIC, 2, "H", (0, None, 1), (0, None, 2), None).points == (10, 0, 2)


def test_totals_stop_at_zero_only_when_told_to():
    assert add_points(CLASSIC, (3, 0), (-10, 4)) == (-7, 4)
    assert add_points(Rules(negative_totals=False), (3, 0), (-10, 4)) == (0, 4)


def test_ties_share_a_place():
    assert places(CLASSIC, (20, 20, 5, -1)) == (1, 1, 3, 4)


def test_margin_is_against_opponents_and_not_a_partner():
    assert margin(CLASSIC, (13, 1, 2, 0), 0) == 12
    assert margin(WHIST, (2, 0, 2, 0), 0) == 2
