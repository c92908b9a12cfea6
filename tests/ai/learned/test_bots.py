import random
from dataclasses import replace

import pytest

from ohhell import CLASSIC, DECK, Budget, Play, Rules, View, cards
from ohhell.app.coach.study import playout_from
from ohhell.core.view import view
from ohhell_ai.expert import Expert
from ohhell_ai.strong import Strong
from tests.ai.learned.games import PERVERSE, TABLES, choices, random_hand

LIGHT = Budget(work=0.05, seed=3, values=True)


def seen(state):
    return view(state, state.turn)


def classic_view(hand, bids, legal, plays=(), **changes):
    """The dealer's view, with spades trump."""
    facts = {"rules": CLASSIC, "players": 4, "seat": 3, "dealer": 3, "trump": "S", "turned": "7S"}
    facts |= {"cards": len(cards(hand)), "hand": cards(hand), "bids": bids, "legal": legal}
    return View(**facts | changes, plays=tuple(Play(*play) for play in plays))


@pytest.mark.parametrize("table", TABLES)
def test_strong_makes_a_legal_move_and_gives_a_reason_under_any_rules(table):
    for state in random_hand(*TABLES[table], seed=2)[:-1]:
        choice = Strong().choose(seen(state), Budget())
        assert choice.move in seen(state).legal
        assert choice.reason


@pytest.mark.parametrize("table", TABLES)
def test_expert_values_every_legal_move_under_any_rules(table):
    states = random_hand(*TABLES[table], seed=4)[:-1]
    for state in (states[0], states[2], states[len(states) * 2 // 3], states[-1]):
        choice = Expert().choose(seen(state), replace(LIGHT, beliefs=True, lines=seen(state).legal))
        assert choice.move in seen(state).legal
        assert tuple(choice.beliefs) == seen(state).unseen
        assert all(value.why and sum(value.tricks) == pytest.approx(1) for value in choice.values.values())
        for move, line in choice.lines.items():
            assert playout_from(seen(state), move, line).tables[-1].hands == ((),) * state.players
            assert (state.turn, move) in line
        assert tuple(choice.values) == seen(state).legal
        assert all(0 <= value.made <= 1 and value.error >= 0 for value in choice.values.values())
        assert max(choice.values.values(), key=lambda value: (value.margin, -value.error)).error == 0


def test_the_same_seed_gives_the_same_choice_and_another_seed_other_deals():
    position = seen(choices(Rules(sequence=(5,)), 4, seed=1)[5])
    first = Expert().choose(position, LIGHT)
    assert Expert().choose(position, LIGHT) == first
    assert Expert().choose(position, replace(LIGHT, seed=4)).values != first.values


@pytest.mark.parametrize("bot", [Strong, Expert])
def test_redealing_the_unseen_cards_changes_nothing(bot):
    for state in choices(Rules(sequence=(4,)), 4, seed=5)[::3]:
        unseen = random.Random(0).sample(seen(state).unseen, len(seen(state).unseen))
        held = [
            hand if seat == state.turn else tuple(unseen.pop() for _ in hand)
            for seat, hand in enumerate(state.hand.held)
        ]
        redealt = replace(state, hands=(replace(state.hand, held=tuple(held)),))
        assert bot().choose(seen(redealt), LIGHT) == bot().choose(seen(state), LIGHT)


def test_a_bid_of_nothing_with_the_ace_of_trumps_is_valued_as_a_clear_mistake():
    position = classic_view("AS 2H 3D", (1, 0, 0, None), (0, 1, 3))
    values = Expert().choose(position, Budget(work=4, values=True)).values
    assert values[0].made < 0.05
    assert values[1].made > 0.7
    assert values[1].margin - values[0].margin > 5 + 3 * values[0].error


def test_the_last_card_is_valued_by_the_engines_points():
    plays = [(0, "2H"), (1, "3H"), (2, "4H")]
    value = Expert().choose(classic_view("AH", (0, 0, 1, 1), ("AH",), plays), LIGHT).values["AH"]
    assert (value.margin, value.error, value.made) == (pytest.approx(11 - 20 / 3), 0, 1)


def test_under_a_scoring_that_no_net_knows_strong_and_expert_follow_the_payoffs():
    position = classic_view("AS", (0, None, None, None), (0, 1), seat=1, rules=Rules(scoring=PERVERSE))
    assert Strong().choose(position, Budget()).move == 0
    assert Expert().choose(position, Budget(work=0.2)).move == 0


def test_expert_still_moves_when_no_deal_fits_the_voids():
    # Seats 0 to 2 all fail in clubs, and yet the nine clubs that this seat lacks must be somewhere.
    hand = "3C 4C 5C " + " ".join(DECK[-9:])
    plays = [(3, "2C"), (0, "2D"), (1, "3D"), (2, "4D")]
    changes = {"rules": Rules(max_cards="deck"), "dealer": 2, "cards": 13, "trump": "N", "turned": None}
    position = classic_view(hand, (1, 1, 1, 1), cards(hand), plays, **changes)
    assert Expert().choose(position, LIGHT).move in position.legal


@pytest.mark.parametrize("bot", [Strong, Expert])
def test_a_request_that_allows_only_some_of_the_legal_moves_is_obeyed(bot):
    for state in choices(Rules(sequence=(4,)), 4, seed=5):
        for legal in (seen(state).legal[-1:], seen(state).legal[1:]):
            assert bot().choose(replace(seen(state), legal=legal), Budget(work=0.05)).move in legal
