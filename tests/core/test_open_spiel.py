"""A second opinion on the rules, from code that shares nothing with ours."""

import random

import pytest

from ohhell import RANKS, Rules
from ohhell.core.engine import action_for, apply, legal_moves, new_game
from ohhell.core.events import TrickWon
from ohhell.core.shuffle import next_deal

pyspiel = pytest.importorskip("pyspiel", reason="it is not built for Intel Macs")

FIRST_BID = 52


def their_action(move):
    return FIRST_BID + move if isinstance(move, int) else RANKS.index(move[0]) * 4 + "CDSH".index(move[1])


@pytest.mark.parametrize(("players", "hands"), [(4, 2000), (3, 100), (5, 100), (6, 100), (7, 100)])
def test_legal_moves_trick_winners_and_scores_agree(players, hands):
    rng, game = random.Random(players), pyspiel.load_game("oh_hell", {"players": players})
    for seed in range(hands):
        size = rng.randint(1, 51 // players)
        ours = new_game(Rules(sequence=(size,)), players)
        deal = next_deal(ours, seed)
        ours, _ = apply(ours, deal)
        theirs = game.new_initial_state()
        round_the_table = [deal.hands[s][n] for n in range(size) for s in range(players)]
        for action in (size, deal.dealer, *map(their_action, (*round_the_table, deal.turned))):
            theirs.apply_action(action)

        while not ours.over:
            moves = legal_moves(ours)
            assert ours.turn == theirs.current_player()
            assert sorted(map(their_action, moves)) == theirs.legal_actions()
            move = rng.choice(moves)
            theirs.apply_action(their_action(move))
            ours, events = apply(ours, action_for(ours.turn, move))
            if not ours.over and isinstance(events[-1], TrickWon):
                assert events[-1].seat == theirs.current_player()
        assert theirs.is_terminal()
        assert list(ours.totals) == theirs.returns()
