import json

import pytest

from ohhell import DECK
from ohhell.core.engine import apply_all, legal_moves, new_game
from ohhell.core.events import GameOver
from ohhell.records.game import game_from_data, game_to_json
from tests.support.games import option_grid, record_of, steps


@pytest.mark.parametrize("seats", range(3, 8))
def test_random_play_over_the_option_grid_holds_the_invariants(seats):
    for seed, (rules, players) in enumerate(option_grid()):
        if players != seats:
            continue
        for number, (state, events) in enumerate(steps(rules, players, seed)):
            hand = state.hand
            everywhere = [card for held in hand.held for card in held] + [play.card for play in hand.plays]
            assert sorted(everywhere) == sorted(card for held in hand.deal.hands for card in held)
            assert len(set(everywhere) & (set(DECK) - {hand.deal.turned})) == players * hand.cards
            assert sum(hand.tricks) == len(hand.plays) // players
            assert bool(legal_moves(state)) == (state.turn is not None)
            assert isinstance(events[-1], GameOver) == state.over
            assert rules.negative_totals or min(state.totals) >= 0
            if state.over or number % 29 == seed % 29:
                record = record_of(state, seed)
                assert game_from_data(json.loads(game_to_json(record))) == record
        assert apply_all(new_game(rules, players), state.actions()) == state
        assert record_of(state).sheet.totals == state.totals
        assert not rules.hooked or all(sum(result.bids) != result.cards for result in state.results)
