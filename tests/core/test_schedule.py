import pytest

from ohhell import CLASSIC, WHIST, OhHellError, Rules
from ohhell.core.engine import new_game
from ohhell.core.rules import MAX_HANDS
from ohhell.core.schedule import is_over, schedule
from tests.support.games import played_out


@pytest.mark.parametrize(
    ("sequence", "most", "sizes"),
    [
        ("down-up", 3, (3, 2, 1, 2, 3)),
        ("up-down", 3, (1, 2, 3, 2, 1)),
        ("down", 3, (3, 2, 1)),
        ("up", 3, (1, 2, 3)),
        ("split", 7, (7, 5, 3, 1, 2, 4, 6)),
        ("split", 6, (6, 4, 2, 1, 3, 5)),
        ("down-up", 1, (1,)),
        ((12, 1, 12), 3, (12, 1, 12)),
        ("free", 3, ()),
    ],
)
def test_each_sequence(sequence, most, sizes):
    assert schedule(Rules(sequence=sequence, max_cards=most), 4) == sizes


@pytest.mark.parametrize(
    ("rules", "players", "most"),
    [
        (CLASSIC, 5, 10),
        (CLASSIC, 6, 8),
        (CLASSIC, 7, 7),
        (Rules(max_cards=13), 4, 12),
        (Rules(max_cards=13, trump=("S",)), 4, 13),
        (Rules(max_cards="deck"), 4, 13),
        (Rules(max_cards="deck"), 3, 17),
        (Rules(max_cards="deck", suits=5, ranks=8), 10, 4),
    ],
)
def test_the_biggest_hand_is_lowered_until_the_cards_go_round(rules, players, most):
    assert max(schedule(rules, players)) == most


def test_the_classic_game_ends_after_its_last_hand_of_ten():
    sizes = [result.cards for result in played_out(CLASSIC, 4, seed=1).results]
    assert sizes == [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]


def test_with_no_card_left_to_turn_there_is_no_trump():
    hand = played_out(Rules(sequence=(13,)), 4, seed=1).hand
    assert (hand.deal.turned, hand.trump) == (None, "N")


def test_whist_rotates_trumps_and_dealer_until_a_side_has_seven():
    state = played_out(WHIST, 4, seed=2)
    first = state.hands[0].deal.dealer
    assert "".join(hand.trump for hand in state.hands) == ("HSDCN" * 3)[: len(state.hands)]
    assert [hand.deal.dealer for hand in state.hands] == [(first + n) % 4 for n in range(len(state.hands))]
    assert (
        max(state.totals)
        >= 7
        > max(t - p for t, p in zip(state.totals, state.results[-1].points, strict=True))
    )


def test_a_target_that_is_never_reached_still_ends():
    rules = Rules(target=1_000_000)
    assert not is_over(rules, 4, MAX_HANDS - 1, (0, 0, 0, 0))
    assert is_over(rules, 4, MAX_HANDS, (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("rules", "players", "message"),
    [
        (Rules(sequence=(14,)), 4, "do not go round"),
        (Rules(sequence="free"), 4, "scoreboard only"),
        (Rules(suits=5), 4, "scoreboard only"),
        (WHIST, 5, "needs 4 players"),
        (CLASSIC, 1, "seats 2 to 7"),
        (CLASSIC, 8, "seats 2 to 7"),
    ],
)
def test_the_table_refuses_what_it_cannot_deal(rules, players, message):
    with pytest.raises(OhHellError, match=message):
        new_game(rules, players)
