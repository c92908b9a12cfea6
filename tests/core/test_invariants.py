import json

import pytest

from ohhell import Budget
from ohhell.bots.wire.messages import request_from_data, request_to_data
from ohhell.core.deck import deck_of
from ohhell.core.engine import apply_all, legal_moves, new_game
from ohhell.core.events import GameOver
from ohhell.core.view import view
from ohhell.records.game import game_from_data, game_to_json
from tests.support.games import option_grid, record_of, regional_grid, steps


@pytest.mark.parametrize("seats", range(2, 8))
def test_random_play_over_the_option_grid_holds_the_invariants(seats):
    for seed, (rules, players) in enumerate([*option_grid(), *regional_grid(400)]):
        if players != seats:
            continue
        for number, (state, events) in enumerate(steps(rules, players, seed)):
            hand = state.hand
            everywhere = [card for held in hand.held for card in held] + [play.card for play in hand.plays]
            assert sorted(everywhere) == sorted(card for held in hand.deal.hands for card in held)
            assert len(set(everywhere) & set(deck_of(rules, players))) == players * hand.cards
            assert hand.deal.turned not in everywhere or "last-card" in (rules.trump, rules.full_deal)
            if state.turn is not None and number % 7 == seed % 7:
                seen = view(state, state.turn)
                assert request_from_data(json.loads(json.dumps(request_to_data(seen, Budget()))))[0] == seen
            assert sum(hand.tricks) == len(hand.plays) // players
            assert bool(legal_moves(state)) == (state.turn is not None)
            assert isinstance(events[-1], GameOver) == state.over
            assert rules.negative_totals or min(state.totals) >= 0
            if state.over or number % 29 == seed % 29:
                record = record_of(state, seed)
                assert game_from_data(json.loads(game_to_json(record))) == record
        assert apply_all(new_game(rules, players), state.actions()) == state
        assert record_of(state).sheet.totals == state.totals
        hooked = [hand for hand in state.results if rules.hooked and hand.cards >= rules.hook_from]
        assert all(sum(hand.bids) != hand.cards for hand in hooked)
