import random

import pytest

from ohhell import are_equals, cards, is_sure, nearest_bid, strength
from ohhell.core.engine import action_for, apply, legal_moves
from ohhell.core.settled import rest_is_settled
from ohhell.core.view import view
from tests.support.games import after, dealt, option_grid, regional_grid, steps


@pytest.mark.parametrize(
    ("hands", "moves", "settled"),
    [
        ("AS KS | 2H 3H", "0 0", True),
        ("AS AH | 2H 3H", "0 0", False),  # The other seat might hold a trump.
        ("9H 8H | 2H 3C", "0 0", True),
        ("9H 7H | 2H 3C", "0 0", False),
        ("9H 7H | 2H 2C", "0 0 9H", True),
        ("9H 7H | 2H 3C", "0 0 9H", False),  # The two of clubs might be led.
    ],
)
def test_the_rest_is_settled_only_on_what_the_seat_can_see(hands, moves, settled):
    state = after(dealt(hands, "7S"), moves)
    assert rest_is_settled(view(state, state.turn)) == settled


def test_once_it_is_settled_no_order_of_play_changes_anybodys_tricks():
    def finish(state, seat, rng):
        while state.turn is not None:
            moves = legal_moves(state)
            state, _ = apply(
                state, action_for(state.turn, rng.choice(moves) if state.turn == seat else moves[0])
            )
        return state.hand.tricks

    found, rng = 0, random.Random(1)
    for seed, (rules, players) in enumerate([*option_grid(), *regional_grid()]):
        for state, _ in steps(rules, players, seed):
            if state.turn is not None and rest_is_settled(view(state, state.turn)):
                found += 1
                assert len({finish(state, state.turn, rng) for _ in range(5)}) == 1, view(state, state.turn)
    assert found > 100


def test_cards_sort_from_jesters_through_the_plain_suits_and_trumps_to_wizards():
    ordered = sorted(cards("W1 2H AS F1 KH 3C"), key=lambda card: strength(card, "H"))
    assert tuple(ordered) == cards("F1 3C AS 2H KH W1")


def test_the_nearest_bid_steps_down_from_one_that_is_barred():
    assert [nearest_bid((0, 1, 3), wanted) for wanted in (1, 2, 2.1, 9)] == [1, 1, 3, 3]


def test_a_trump_is_sure_once_every_higher_one_is_seen_or_the_others_have_none():
    state = after(dealt("KH 5H 2H | AS 9S 2C | 3C 4C 5C", "AH"), "1 1 0")
    assert [is_sure(view(state, 0), card) for card in cards("KH 5H")] == [True, False]
    assert not are_equals(view(state, 0), "5H", "2H")
    seen = view(after(state, "KH 2C 3C"), 0)
    assert is_sure(seen, "2H") and are_equals(seen, "5H", "2H")
