import numpy as np
import pytest

from ohhell import CLASSIC, Play, View, cards, suit
from ohhell.core.view import view
from ohhell_ai.learned.inference.belief import infer
from ohhell_ai.learned.inference.sampling import sample_deals
from ohhell_ai.learned.policy.inputs import observe
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.masks import TRUMPS, count
from tests.ai.learned.games import TABLES, random_hand


def sampled(position, size):
    rng = np.random.default_rng(0)
    return sample_deals(position, infer(position, None, size, rng), size, rng)


@pytest.mark.parametrize("table", TABLES)
def test_sampled_deals_share_out_unseen_cards_and_break_no_void(table):
    states = random_hand(*TABLES[table], seed=6)[:-1]
    for state in (states[1], states[len(states) // 2], states[len(states) * 4 // 5]):
        seen = view(state, state.turn)
        position = Position(seen)
        hands = sampled(position, 24)[np.argsort(position.seats)]
        assert (hands.sum(0) == np.bitwise_or.reduce(hands)).all()
        for seat in range(seen.players):
            known = position.mask(
                seen.hand if seat == seen.seat else (c for by, c in seen.showing if by == seat)
            )
            allowed = known | position.mask(
                card for card in seen.unseen if suit(card) not in seen.voids[seat]
            )
            assert (hands[seat] & known == known).all()
            assert (count(hands[seat] & allowed) == len(state.hand.held[seat])).all()
            assert not (hands[seat] & ~allowed).any()


def dealers_position(bids, plays=()):
    hand = cards("9H 5D 6C")
    facts = {"rules": CLASSIC, "players": 4, "seat": 3, "dealer": 3, "cards": 3, "trump": "S", "turned": "7S"}
    return Position(View(**facts, hand=hand, bids=bids, plays=plays, legal=hand[:1] if plays else (0, 2, 3)))


def test_a_high_bidder_is_dealt_more_trumps_than_a_low_one():
    trumps = count(sampled(dealers_position((0, 2, 0, None)), 600) & TRUMPS).mean(1)
    assert trumps[1] > 2 * trumps[0]


def test_a_seat_that_needed_a_trick_and_let_it_go_is_seldom_dealt_a_winner():
    plays = (Play(0, "8H"), Play(1, "2H"), Play(2, "3H"))
    position = dealers_position((0, 0, 2, 0), plays)
    has_winner = (sampled(position, 1000) & position.mask(cards("AH KH QH JH TH")) > 0).mean(1)
    assert has_winner[2] < 0.1  # By chance alone it would be 0.22.


def test_the_nets_inputs_do_not_depend_on_the_other_hands():
    state = random_hand(CLASSIC, 4, seed=7)[17]
    position = Position(view(state, state.turn))
    batch = position.with_hands(sampled(position, 10))
    inputs, _ = observe(batch, np.arange(10), batch.distinct())
    for array in (inputs.suits, inputs.table, inputs.moves):
        assert (array.reshape(10, -1) == array.reshape(10, -1)[0]).all()
