"""The learned bots know what the rarer rules mean, and say so."""

from dataclasses import replace

import pytest

from ohhell import WHIST, Budget, cards
from ohhell.core.engine import apply_all, new_game
from ohhell.core.state import Deal
from ohhell.core.view import view
from ohhell_ai.expert import Expert
from ohhell_ai.strong import Strong
from tests.support.games import after, dealt

pytestmark = pytest.mark.parametrize("bot", [Strong, Expert])
WIZARD = {"wizards": 4, "jesters": 4, "hook": False, "scoring": "wizard"}


def choice(bot, state):
    return bot().choose(view(state, state.turn), Budget())


def test_wizards_are_bid_as_tricks_and_a_jester_is_not(bot):
    assert choice(bot, dealt("W1 W2 F1 | 2C 3C 4C | 2D 3D 4D", "7S", **WIZARD)).move == 2


def test_a_jester_ducks_where_the_suit_would_win(bot):
    state = after(dealt("3H 5C | 4H 6C | AH F1", "7S", **WIZARD), "1 1 0 3H 4H")
    assert choice(bot, state).move == "F1"


def test_the_long_suit_is_named_with_a_reason(bot):
    hands = "2C 3C 4C 5C 6C | 2D 3D 4D 5D 6D | AH KH QH 9H 2S"
    named = choice(bot, dealt(hands, trump="dealer"))
    assert named.move == "H"
    assert named.reason.startswith("Name hearts. Name your long suit. The hand holds more hearts than")


def test_a_forehead_bid_is_read_from_the_others_cards(bot):
    low, high = (dealt(f"9D | {cards}", "7S", forehead=True, hook=False) for cards in ("2H | 3C", "AS | 3C"))
    assert (choice(bot, low).move, choice(bot, high).move) == (1, 0)
    assert "unlikely to beat A♠" in choice(bot, high).reason


def test_a_forehead_bid_is_read_from_the_others_bids(bot):
    # The leader bids 0 if it sees a trump on this seat's forehead.
    state = dealt("KH | 9D", "7S", forehead=True, hook=False)
    assert [choice(bot, after(state, bid)).move for bid in "01"] == [1, 0]


def test_a_partners_suit_is_returned(bot):
    hands = (
        "5S KS QS 7S 2H 3H 4H 2D 3D 4D 2C 3C 4C | 2S 6S 8S 5H 6H 7H 5D 7D 9D 5C 6C 7C 8C | "
        "AS 9S 4S 8H 9H JD 8D 6D TD 9C TC JC KD | 3S TS JS TH JH QH KH AH QD AD QC KC AC"
    )
    state = new_game(replace(WHIST, trump=("H",)), 4)
    state = apply_all(state, [Deal(3, tuple(map(cards, hands.split("|"))), None)])
    assert choice(bot, after(state, "5S 2S AS 3S")).move in ("9S", "4S")
