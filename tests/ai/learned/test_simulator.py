from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest

from ohhell import CLASSIC, WHIST, Rules, cards
from ohhell.core.engine import legal_moves
from ohhell.core.scoring import SCORE_TABLES
from ohhell.core.view import view
from ohhell_ai.learned.policy.suit_features import describe
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.hand_rules import HandRules, payoff_table
from ohhell_ai.learned.simulator.masks import DECK, TRUMPS, count, draw, lowest, members, swap_suits
from tests.ai.learned.games import TABLES, random_hand


def check_against_engine(rules, players, seed):
    """Plays a hand in the engine, and the same moves in the simulator."""
    game = random_hand(rules, players, seed)
    position = Position(view(game[0], game[0].turn))
    seats = position.seats
    batch = position.with_hands(np.array([[position.mask(game[0].hand.held[seat])] for seat in seats]))
    for before, after in pairwise(game):
        action = list(after.hand.actions())[-1]
        move = action.card if batch.playing else action.trump if batch.naming else action.tricks

        def number(move):
            found = np.array([1 << position.number(move)])
            return lowest(swap_suits(found, batch.named) if batch.playing else found)

        assert seats[batch.turn[0]] == before.turn
        assert batch.legal()[0] == sum(1 << number(each)[0] for each in legal_moves(before))
        assert not (batch.hands & batch.voids).any()
        batch.apply(number(move))
    assert batch.left == 0
    assert list(batch.points()[:, 0]) == [game[-1].hand.result.points[seat] for seat in seats]


@pytest.mark.parametrize("players", range(3, 8))
def test_the_simulator_follows_the_engine_over_the_option_grid(players):
    scorings = list(SCORE_TABLES)
    biddings = [{"hook": True}, {"hook": False}, {"bidding": "at-once"}]
    grid = product(biddings, ["turned", ("D",), ("N",)], [False, True], [2, 52 // players])
    for seed, (bidding, trump, break_trumps, size) in enumerate(grid):
        scoring = scorings[(seed + players) % len(scorings)]
        rules = Rules(sequence=(size,), trump=trump, break_trumps=break_trumps, scoring=scoring, **bidding)
        check_against_engine(rules, players, seed)


@pytest.mark.parametrize("table", TABLES)
def test_the_simulator_follows_the_engine_at_whist_and_odd_tables(table):
    for seed in range(4):
        check_against_engine(*TABLES[table], seed=seed)


def test_a_margin_at_whist_is_against_the_other_side():
    rules = HandRules(4, 13, payoff_table(WHIST.points, 13), partners=True)
    batch = Batch.dealt(rules, 50, np.random.default_rng(0))
    batch.play_last_trick()
    assert (batch.margins()[0] == batch.points()[0] - batch.points()[1]).all()
    assert (batch.made()[0] != batch.made()[1]).all()


def test_a_fresh_deal_gives_everyone_different_cards_and_turns_a_trump():
    batch = Batch.dealt(HandRules(5, 10, payoff_table(CLASSIC.points, 10)), 200, np.random.default_rng(0))
    assert (count(batch.hands) == 10).all()
    assert (count(np.bitwise_or.reduce(batch.hands) | batch.seen) == 51).all()
    assert (count(batch.seen & TRUMPS) == 1).all()


def test_cards_with_no_live_card_between_them_count_as_one_move():
    state = random_hand(Rules(sequence=(5,)), 4, seed=0)[4]
    seen = replace(view(state, state.turn), trump="S", turned="QS", hand=cards("KS JS 9S AH 2C"))
    position = Position(seen)
    assert position.now.distinct()[0] == position.mask(cards("JS 9S AH 2C"))
    assert position.card(position.stand_in("KS")) == "JS"


def test_the_king_is_described_as_the_ace_once_the_ace_has_gone():
    king, ace, lower = 1 << 11, 1 << 12, 0b101_0110
    described = describe(np.array([king, ace, king]), np.array([lower, lower, lower | ace]))
    assert (described[0] == described[1]).all()
    assert (described[0] != described[2]).any()


def test_drawn_cards_come_from_the_pool_and_evenly():
    pool = DECK & ~TRUMPS
    drawn = draw(np.full(4000, pool), 5, np.random.default_rng(0))
    assert (count(drawn & pool) == 5).all()
    times = np.bincount(members(drawn)[1])
    assert times[times > 0] == pytest.approx(4000 * 5 / 39, rel=0.2)
    assert list(lowest(np.array([0b1100, 1 << 60]))) == [2, 60]
