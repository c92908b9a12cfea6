from itertools import combinations, pairwise

import pytest

from ohhell import CLASSIC, OhHellError, Play, cards, suit
from ohhell.core.bidding import forbidden_bid, legal_bids
from ohhell.core.cards import arranged, parse_card
from ohhell.core.engine import apply, legal_moves
from ohhell.core.errors import IllegalMove
from ohhell.core.state import Bid
from ohhell.core.tricks import winning_play
from ohhell.core.view import view
from tests.support.games import after, dealt

HANDS = "AS 2H | KS 9H | 3C 4H"


@pytest.mark.parametrize(
    ("trick", "trump", "winner"),
    [
        ("9C TC AD 2C", "H", "TC"),
        ("AC 2H KC 3H", "H", "3H"),
        ("2C AH AS AD", "N", "2C"),
        ("2H AS 3H", "H", "3H"),
    ],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins(trick, trump, winner):
    assert winning_play([Play(*play) for play in enumerate(cards(trick))], trump).card == winner


def test_the_hook_forbids_the_dealer_one_bid():
    assert legal_bids(CLASSIC, 10, (3, 3, 3, None)) == (0, 2, 3, 4, 5, 6, 7, 8, 9, 10)
    assert legal_bids(CLASSIC, 2, (1, 1, None)) == (1, 2)


def test_nothing_is_forbidden_once_the_bids_exceed_the_tricks():
    assert forbidden_bid(CLASSIC, 2, (2, 1)) is None


@pytest.mark.parametrize("rules", [{"hook": False}, {"bidding": "at-once"}])
def test_without_the_hook_the_bids_may_add_up(rules):
    assert legal_moves(after(dealt(HANDS, "7D", **rules), "1 1")) == (0, 1, 2)


def test_a_whole_hand_is_scored():
    state = after(dealt(HANDS, "7D"), "1 1 1 AS KS 3C 2H 9H 4H")
    assert (state.hand.tricks, state.totals, state.over) == ((1, 1, 0), (11, 11, 0), True)


@pytest.mark.parametrize(
    ("moves", "action", "message"),
    [
        ("", Bid(1, 0), "seat 0’s turn"),
        ("", Bid(0, 3), "from 0 to 2"),
        ("", Bid(0, True), "Not True|from 0 to 2"),
        ("", Play(0, "AS"), "must bid"),
        ("1 1", Bid(2, 0), "can’t make the bids total 2"),
        ("1 1 1", Bid(0, 1), "time to play"),
        ("1 1 1", Play(0, "KS"), "do not hold that card"),
        ("1 1 1 2H", Play(1, "KS"), "You must follow hearts."),
        ("1 1 1 AS KS 3C 2H 9H 4H", Bid(0, 1), "game is over"),
    ],
)
def test_an_illegal_move_says_why(moves, action, message):
    with pytest.raises(IllegalMove, match=message):
        apply(after(dealt(HANDS, "7D"), moves), action)


def test_trumps_must_be_broken_unless_only_trumps_are_held():
    state = after(dealt("AS 2H 3H | 2S 3S 4S | 5S 4H 5H", "7S", break_trumps=True), "0 0 0")
    assert legal_moves(state) == cards("2H 3H")
    assert legal_moves(after(state, "2H 2S 4H")) == cards("3S 4S")
    assert legal_moves(after(dealt("AS | 2H | 3H", "7S", break_trumps=True), "0 0 0")) == cards("AS")


def test_a_ruff_breaks_trumps():
    state = after(dealt("2C 3C 4C | AS 2S 3H | 5C 4H 5H", "7S", break_trumps=True), "0 0 0 2C 2S 5C")
    assert legal_moves(state) == cards("3H AS")


def test_a_seat_that_fails_to_follow_is_known_to_be_void():
    assert view(after(dealt(HANDS, "7D"), "1 1 1 AS KS 3C"), 0).voids == (set(), set(), {"S"})


@pytest.mark.parametrize("trump", "CDHSN")
@pytest.mark.parametrize("suits", [*combinations("CDHS", 3), "CDHS"])
def test_neighbouring_suits_differ_in_colour_where_they_can(suits, trump):
    red = [suit(card) in "DH" for card in arranged([f"A{letter}" for letter in suits], trump)]
    odd_one_out_is_trumps = trump in suits and red.count(trump in "DH") == 1 and len(suits) == 3
    assert all(left != right for left, right in pairwise(red)) != odd_one_out_is_trumps


def test_trumps_come_first_and_high_cards_before_low():
    assert arranged(cards("2S 9H AS TH 3C 4D"), "H") == cards("TH 9H AS 2S 4D 3C")


def test_trumps_keep_to_their_side_even_if_two_red_suits_then_touch():
    hand = cards("QH 8H QS 6S AD")
    assert arranged(hand, "S", "trumps-left") == cards("QS 6S QH 8H AD")
    assert arranged(hand, "S", "trumps-right") == cards("AD 8H QH 6S QS")


@pytest.mark.parametrize("text", ["TH", "th", "10h", " 10♥ "])
def test_a_card_is_read_however_it_is_typed(text):
    assert parse_card(text) == "TH"


def test_what_is_not_a_card_is_refused():
    with pytest.raises(OhHellError, match="'1H' is not a card"):
        parse_card("1H")
