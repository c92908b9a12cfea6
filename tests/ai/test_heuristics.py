import pytest

from ohhell import Rules
from ohhell_ai.heuristic.odds import expected_points, spread
from ohhell_ai.heuristic.prospects import Prospect
from ohhell_ai.heuristic.table import Table
from ohhell_ai.styles import Bold, Cautious, Steady
from tests.ai.spelled import move, position

every_style = pytest.mark.parametrize("bot", [Cautious, Steady, Bold])


@every_style
def test_bids_zero_on_rubbish(bot):
    assert move(bot, position("2C 4C 3D 5D 2H", "S")) == 0


@every_style
def test_bids_every_sure_trump(bot):
    assert move(bot, position("AS KS QS JS", "S")) == 4


def test_bids_for_one_card_by_seat():
    assert move(Steady, position("AH", "S", players=3)) == 1
    assert move(Steady, position("AH", "S", (0,), players=3)) == 0
    assert move(Steady, position("JS", "S", (0, 0))) == 1


def test_bids_less_when_the_others_have_claimed_the_tricks():
    hand = "9S 5S KH 8H QD 9D 4C"
    assert move(Steady, position(hand, "S", (4, 3))) < move(Steady, position(hand, "S", (0, 0)))


def test_bids_less_at_a_crowded_table():
    hand = "TS 6S KH 8H KD 9D QC"
    assert move(Steady, position(hand, "S", players=7)) < move(Steady, position(hand, "S", players=3))


@every_style
def test_ducks_with_its_highest_safe_card(bot):
    assert move(bot, position("3H JH AH", "S", (1, 1, 0, 0), "QH 5H 2H")) == "JH"


@every_style
def test_unloads_a_dangerous_card_when_it_cannot_follow(bot):
    assert move(bot, position("AD 2C 3C", "S", (1, 1, 0, 0), "QH 5H 2H")) == "AD"


@every_style
def test_takes_its_one_trick_with_the_card_that_would_win_another(bot):
    assert move(bot, position("AS 9S 2C", "S", (1, 0, 0, 1), "5S 3S 2S")) == "AS"


@every_style
def test_wins_cheaply_when_it_needs_more(bot):
    assert move(bot, position("AS 9S 2C", "S", (0, 0, 0, 2), "5S 3S 2S")) == "9S"


@every_style
def test_saves_a_sure_trump_for_the_one_trick_it_needs(bot):
    assert move(bot, position("AS KH 2H", "S", (1, 0, 0, 1), "9H 5H 3H")) == "2H"


@every_style
def test_with_its_bid_lost_it_leaves_a_rival_an_unwanted_trick(bot):
    lost = "2C 3C 4C AC KH "
    assert move(bot, position("QD 2D", "S", (1, 0, 0, 0), lost + "AH 2H 3H 9D 4D 5D")) == "2D"


@every_style
def test_with_its_bid_lost_it_takes_a_trick_that_a_rival_needs(bot):
    lost = "2C 3C 4C AC KH "
    assert move(bot, position("QD 2D", "S", (3, 0, 0, 0), lost + "AH 2H 3H 9D 4D 5D")) == "QD"


@every_style
def test_dreads_an_overtrick_only_where_the_scoring_does(bot):
    hand = "QS 8S 5S AH KH 9D 6D JC 7C 3C"

    def bid(scoring):
        return move(bot, position(hand, "S", (2, 2), rules=Rules(scoring=scoring)))

    assert bid("ohsc") > bid("classic")


def test_counts_the_cards_that_have_gone():
    table = Table(position("QH 2C", "S", (1, 0, 0, 1), "3H KH 4H AH"))
    assert table.above("QH") == 0
    assert table.below("QH") == 8


def test_expects_a_ruff_from_a_void_who_wants_tricks():
    def keeps(second_card, bids):
        return Table(position("KH 2C", "S", bids, f"AH {second_card} 4H 5H")).takers("KH")[0]

    assert keeps("3D", (2, 2, 0, 0)) < keeps("3D", (2, 0, 0, 0)) < keeps("3H", (2, 0, 0, 0))


def test_the_chances_of_taking_a_trick_add_up_to_one():
    takers = Table(position("KH 2H 2C", "S", (1, 1, 0, 0), "9H")).takers("KH")
    assert set(takers) == {1, 2, 3}
    assert sum(takers.values()) == pytest.approx(1)


def test_two_even_chances_spread_as_two_coins():
    assert spread([0.5, 0.5]) == [0.25, 0.5, 0.25]


def test_a_card_that_can_win_but_need_not_makes_either_bid():
    flexible = [Prospect(can=1.0, must=0.0)]
    assert expected_points(flexible, [10, 1]) == 10
    assert expected_points(flexible, [0, 11]) == 11
    assert expected_points([Prospect(can=0.75, must=0.25)], [10, 1]) == 7.75
