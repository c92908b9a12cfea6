import pytest

from ohhell import Rules
from ohhell_ai.heuristic.moves import outlooks
from ohhell_ai.heuristic.odds import Prospect, spread, trick_odds
from ohhell_ai.heuristic.rivals import Rivals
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


OVERTRICK = "2C 3C 4C AC KH AH 2H 3H"
"""Seat 3 wins the first trick, and seat 0 the second."""
# Spades are trumps, and the bot plays last. For each: its hand, the bids, the cards so far, and its card.
CARD_SENSE = {
    "ducks with its highest safe card": ("3H JH AH", (1, 1, 0, 0), "QH 5H 2H", "JH"),
    "unloads a dangerous card when void": ("AD 2C 3C", (1, 1, 0, 0), "QH 5H 2H", "AD"),
    "takes its one trick with the card that would win another": ("AS 9S 2C", (1, 0, 0, 1), "5S 3S 2S", "AS"),
    "wins cheaply when it needs more": ("AS 9S 2C", (0, 0, 0, 2), "5S 3S 2S", "9S"),
    "ducks when a sure trump will make its bid": ("AS KH 2H", (1, 0, 0, 1), "9H 5H 3H", "2H"),
    "once lost, leaves a rival an unwanted trick": ("QD 2D", (1, 0, 0, 0), f"{OVERTRICK} 9D 4D 5D", "2D"),
    "once lost, takes a trick that a rival needs": ("QD 2D", (3, 0, 0, 0), f"{OVERTRICK} 9D 4D 5D", "QD"),
    "once lost, collects tricks that score": ("QD 2D", (0, 1, 1, 0), f"{OVERTRICK} 9D 4D 5D", "QD"),
}


@every_style
@pytest.mark.parametrize("sense", CARD_SENSE)
def test_has_card_sense(bot, sense):
    hand, bids, plays, card = CARD_SENSE[sense]
    assert move(bot, position(hand, "S", bids, plays)) == card


@every_style
@pytest.mark.parametrize("side_card", ["4D", "9D", "QH", "KC"])
@pytest.mark.parametrize("bids", [(1, 0, 1, 1), (1, 1, 1, 0), (1, 0, 0, 0)])
def test_loses_a_doubtful_card_before_it_cashes_a_sure_trump(bot, side_card, bids):
    assert move(bot, position(f"AS {side_card}", "S", bids)) == side_card


@every_style
def test_keeps_two_sure_trumps_until_the_doubtful_card_has_gone(bot):
    assert move(bot, position("AS KS 9D", "S", (2, 0, 1, 1))) == "9D"


def test_an_outlooks_tricks_add_up_and_agree_with_its_chance_of_the_bid():
    for outlook in outlooks(Table(position("AS 9S KH 2H 7D", "S", (2, 1, 1, 0), "9H"))).values():
        assert sum(outlook.tricks) == pytest.approx(1)
        assert outlook.tricks[0] == 0
        assert outlook.tricks[1] == pytest.approx(outlook.made)


@pytest.mark.parametrize("bot", [Cautious, Bold])
def test_temperament_moves_a_bid_by_one_trick_at_most(bot):
    seen = position("QS 8S 5S AH KH 9D 6D JC 7C 3C", "S", (2, 2))
    assert abs(move(bot, seen) - move(Steady, seen)) <= 1


def test_bids_higher_where_an_overtrick_is_punished():
    hand = "QS 8S 5S AH KH 9D 6D JC 7C 3C"

    def bid(scoring):
        return move(Steady, position(hand, "S", (2, 2), rules=Rules(scoring=scoring)))

    assert bid("ohsc") > bid("classic")


def test_counts_the_cards_that_have_gone():
    table = Table(position("QH 2C", "S", (1, 0, 0, 1), "3H KH 4H AH"))
    assert table.above("QH") == 0
    assert table.below("QH") == 8


def test_expects_a_ruff_from_a_void_who_wants_tricks():
    def keeps(second_card, bids):
        return Rivals(Table(position("KH 2C", "S", bids, f"AH {second_card} 4H 5H"))).takers("KH")[0]

    assert keeps("3D", (2, 2, 0, 0)) < keeps("3D", (2, 0, 0, 0)) < keeps("3H", (2, 0, 0, 0))


def test_the_chances_of_taking_a_trick_add_up_to_one():
    takers = Rivals(Table(position("KH 2H 2C", "S", (1, 1, 0, 0), "9H"))).takers("KH")
    assert set(takers) == {1, 2, 3}
    assert sum(takers.values()) == pytest.approx(1)


def test_two_even_chances_spread_as_two_coins():
    assert spread([0.5, 0.5]) == [0.25, 0.5, 0.25]


def test_a_card_that_can_win_but_need_not_makes_either_bid():
    flexible = [Prospect(can=1.0, must=0.0)]
    assert trick_odds(flexible, 0) == [1, 0]
    assert trick_odds(flexible, 1) == [0, 1]
    assert trick_odds([Prospect(can=0.75, must=0.25)], 0) == [0.75, 0.25]
