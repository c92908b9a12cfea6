"""`expert` plays for the game, and learns the players."""

import json
from dataclasses import replace

import pytest

from ohhell import CLASSIC, Budget, OhHellError, Rules
from ohhell.app.coach.review import Decision, Review
from ohhell.bots.wire.messages import request_from_data, request_to_data
from ohhell_ai.expert import Expert
from ohhell_ai.learned.inference.manners import Manner
from ohhell_ai.learned.inference.players import TELLING, style_of
from ohhell_ai.learned.position import Position
from ohhell_ai.novice import Novice
from ohhell_ai.strong import Strong
from tests.ai.spelled import position
from tools.bench.paired import Overbidder, ZeroBidder
from tools.harness.driver import InlineWorker
from tools.harness.staging import decisions

SEVEN_HANDS = Rules(sequence=(6,) * 7)
VALUES = Budget(values=True, names=("Ada", "Mabel", "Otto", "Juno"))
# A side jack seldom wins, so 0 is the sound bid. It scores 20, and a bid of 1 that is made scores 30.
LAST_HAND = replace(
    position("JH", "S", rules=Rules(sequence=(1,), hook=False, scoring="wizard")), turned="7S"
)


def test_behind_in_the_last_hand_it_gambles_and_says_so():
    behind = replace(LAST_HAND, totals=(103, 111, 50, 50))
    choice = Expert().choose(behind, VALUES)
    assert (Expert().choose(LAST_HAND, VALUES).move, choice.move) == (0, 1)
    assert choice.values[1].margin < choice.values[0].margin and choice.values[1].win > choice.values[0].win
    assert (choice.idea, choice.about.case, choice.about.seat) == ("for-the-game", "gamble", 1)
    assert Expert().choose(behind, Budget()).move == 1


@pytest.mark.parametrize("total", [0, 200])
def test_once_the_game_is_decided_it_plays_for_points(total):
    choice = Expert().choose(replace(LAST_HAND, totals=(total, 111, 50, 50)), VALUES)
    assert choice.move == 0 and choice.values[0].win == bool(total)


def test_the_chance_of_winning_needs_the_totals_and_is_there_from_the_first_hand():
    view = position("AS KS 3D", "S")
    assert Expert().choose(view, VALUES).values[2].win is None
    values = Expert().choose(replace(view, totals=(0, 0, 0, 0)), VALUES).values
    assert 0.1 < values[0].win < values[2].win < 0.5


def test_a_move_that_was_right_for_the_game_is_no_mistake():
    views = (replace(LAST_HAND, totals=(103, 111, 50, 50)), LAST_HAND)
    review = Review(InlineWorker(work=1), [Decision(0, view, 1) for view in views])
    while not review.done:
        review.advance()
    assert [verdict.mistake for verdict in review.verdicts] == [False, True]


def last_view(bots, rules=SEVEN_HANDS):
    return [view for view, *_ in decisions(rules, bots, seed=1) if view.seat == 0 and view.bidding][-1]


def test_each_players_habit_is_read_from_the_history():
    seen = Position(last_view([Strong(), Overbidder(), ZeroBidder(), Novice()]))
    style, seat = style_of(seen), seen.seats.index
    assert style.bids[seat(1)].argmax() == Manner.HIGH and style.bids[seat(2)].argmax() == Manner.ZERO
    assert style.cards[seat(3), Manner.PLAIN] >= TELLING and style.cards[seat(1), Manner.SOUND] == 1
    assert Expert().choose(seen.view, Budget(work=0.1, beliefs=True)).move in seen.view.legal


def test_against_sound_players_the_history_changes_nothing():
    view, budget = last_view([Strong()] * 4), Budget(work=0.1, values=True)
    assert len(view.history) == 6
    assert Expert().choose(view, budget) == Expert().choose(replace(view, history=()), budget)


def test_the_history_crosses_the_line_protocol_and_a_wrong_one_is_refused():
    view = last_view([Novice()] * 4, replace(CLASSIC, sequence=(1,) * 45))
    data = json.loads(json.dumps(request_to_data(view, Budget())))
    assert len(data["history"]) == 40 and request_from_data(data)[0] == view
    data["history"][2]["plays"].pop()
    with pytest.raises(OhHellError, match=r"history\[2\].*each of the 4 seats must play 1 card"):
        request_from_data(data)
