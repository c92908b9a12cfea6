import random

import pytest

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
