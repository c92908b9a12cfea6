"""Redeal every card that a seat has not seen, and nothing that the seat is given may change."""

import random

import pytest

from ohhell import DECK, Budget
from ohhell.bots.referee import seed_for
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.messages import request_to_data
from ohhell.core.engine import apply, new_game
from ohhell.core.errors import IllegalMove
from ohhell.core.events import BidMade, BidsShown
from ohhell.core.state import Bid
from ohhell.core.view import seen_by, table_view, view
from tests.support.games import after, dealt, option_grid, redealt, regional_grid, steps


def replayed(state, actions, seat):
    """The state that the actions make, and the events as the seat gets them."""
    state, seen = new_game(state.rules, state.players), []
    for action in actions:
        state, events = apply(state, action)
        seen += seen_by(events, seat)
    return state, seen


@pytest.mark.parametrize("seats", range(3, 8))
def test_a_redeal_changes_neither_view_nor_events_nor_request_nor_choice(seats):
    rng, bots, compared = random.Random(seats), [load_bot("random"), load_bot("steady")], 0
    for seed, (rules, players) in enumerate(option_grid()):
        if players != seats:
            continue
        turns = [state for state, _ in steps(rules, players, seed) if state.turn is not None]
        for state in (turns[2], rng.choice(turns)):
            seat = state.turn
            try:
                twin, seen = replayed(state, redealt(state, seat, rng), seat)
            except IllegalMove:
                continue  # These cards do not fit what the others have shown.
            compared += twin.hand.held != state.hand.held
            assert seen == replayed(state, state.actions(), seat)[1]
            assert table_view(twin, seat) == table_view(state, seat)
            one, other = (
                (known, Budget(seed=seed_for(known))) for known in (view(state, seat), view(twin, seat))
            )
            assert request_to_data(*one) == request_to_data(*other)
            assert [bot.choose(*one) for bot in bots] == [bot.choose(*other) for bot in bots]
    assert compared > 20


def test_under_regional_rules_a_redeal_changes_nothing_that_any_seat_is_given():
    rng, compared, own_card_changed = random.Random(1), 0, 0
    for seed, (rules, players) in enumerate(regional_grid()):
        turns = [state for state, _ in steps(rules, players, seed) if state.turn is not None]
        for state in (turns[1], rng.choice(turns)):
            seat = rng.randrange(players)
            try:
                twin, seen = replayed(state, redealt(state, seat, rng), seat)
            except IllegalMove:
                continue  # These cards do not fit what the others have shown.
            compared += twin.hand.held != state.hand.held
            own_card_changed += twin.hand.held[seat] != state.hand.held[seat]
            assert seen == replayed(state, state.actions(), seat)[1]
            assert table_view(twin, seat) == table_view(state, seat)
            assert seed_for(view(twin, seat)) == seed_for(view(state, seat))
    assert compared > 150 and own_card_changed > 20


def test_bids_made_at_once_stay_hidden_until_all_are_in():
    state = dealt("AS 2H | KS 9H | 3C 4H", "7D", bidding="at-once")
    state, events = apply(state, Bid(0, 2))
    assert seen_by(events, 1) == (BidMade(0, None, sealed=True),)
    assert view(state, 1).bids == (None, None, None)
    assert view(state, 0).bids == (2, None, None)
    state, events = apply(after(state, "0"), Bid(2, 0))
    assert seen_by(events, 1)[-1] == BidsShown((2, 0, 0))


def test_a_spectator_sees_every_hand_but_the_view_inside_is_still_one_seats():
    state = dealt("AS | KS | 3C", "7D")
    table = table_view(state, 0, spectator=True)
    assert table.hands == (("AS",), ("KS",), ("3C",))
    assert set(table.view.unseen) == set(DECK) - {"AS", "7D"}
    assert table_view(state, 0).hands == (("AS",), None, None)
