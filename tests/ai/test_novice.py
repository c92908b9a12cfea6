from ohhell import WHIST
from ohhell_ai.novice import Novice
from ohhell_ai.styles import Steady
from tests.ai.spelled import move, position


def test_overvalues_high_cards():
    seen = position("KH QH KD QD KC", "S", (1,))
    assert move(Novice, seen) >= 3 > move(Steady, seen)


def test_forgets_that_a_suit_is_being_ruffed():
    seen = position("KH QD", "S", (2, 2, 0, 0), "AH 2C 4H 5H AD 2D 3D 4D KD 5D 6D 7D")
    assert move(Novice, seen) == "KH"


def test_clings_to_high_cards_that_it_should_throw_away():
    seen = position("3H JH AH", "S", (1, 1, 0, 0), "QH 5H 2H")
    assert move(Novice, seen) == "3H"


def test_wins_a_trick_that_it_needs():
    assert move(Novice, position("3H KH AH", "S", (1, 0, 0, 1), "QH 5H 2H")) == "KH"


def test_does_not_trump_its_partner():
    assert move(Novice, position("5H 9H 2D", "H", plays="AS 6S", rules=WHIST)) == "2D"
