"""Lines that a card player would not believe. The estimates are given, so that no test rests on a sample."""

from dataclasses import replace

import pytest

from ohhell import WHIST, About, Explanation, is_sure
from ohhell.app.play.hints import COACHING
from ohhell.core.presets import PRESETS
from ohhell.text.reasons import reason_text
from ohhell_ai.expert import Expert
from ohhell_ai.ideas.estimate import Estimate
from ohhell_ai.ideas.explainer import Explainer
from tests.ai.spelled import position

NAMES = ("Ada", "Mabel", "Otto", "Juno")
WIZARD = PRESETS["wizard"]
MORE, FEWER = ({"short": 0.2}, {"short": 0.5}), ({"over": 0.2}, {"over": 0.5})


def told(view, move, other, good, bad, effect=({}, {}), gain=2):
    """The hint for a move that is 2 points better than the other, `gain` of them on its own score."""
    estimates = {
        move: Estimate(worth=2, own_points=gain, **effect[0], **good),
        other: Estimate(worth=0, own_points=0, **effect[1], **bad),
    }
    return reason_text(view, Explainer(view, move, estimates, 10).explain(), NAMES)


def test_a_spoiling_card_is_told_by_what_it_does_for_its_own_bid():
    view = position("AS 7H 3D", "S", (1, 1, 1, 1))
    good, bad = {"harm": {1: 2}, "can": {"AS": 1}, "short": 0.3}, {"harm": {1: 0}, "short": 0.2}
    assert told(view, "7H", "3D", good, bad, gain=0) == "Lead 7♥ first, and keep A♠ to win later."


@pytest.mark.parametrize(("rival", "denied"), [(0, True), (3, False)])
def test_a_trick_is_denied_only_to_the_player_who_is_winning_it(rival, denied):
    view = position("AH 3H 2D", "S", (1, 1, 1, 1), "QH 5H")
    good, bad = {"harm": {rival: 2}, "takers": {2: 0.9}}, {"harm": {rival: 0}, "takers": {rival: 0.6}}
    assert told(view, "AH", "3H", good, bad, gain=0).endswith("wants this one too.") == denied


def test_a_king_that_wins_three_times_in_five_is_a_hope():
    view, can = position("AS KH KD 4C 3C", "S", (2,)), {"AS": 1, "KH": 0.6, "KD": 0.58, "4C": 0, "3C": 0}
    text = told(view, 3, 5, {"can": can}, {"can": can}, MORE)
    assert text.endswith("A♠ is a sure trick. Hope for 2 more from K♦ and K♥.")


def test_a_suit_is_counted_from_the_top():
    view, can = position("KS TS 6S 3C 2D", "S"), {"KS": 0.9, "TS": 0.5, "6S": 0.8, "3C": 0, "2D": 0}
    assert "K♠ and 10♠ should win" in told(view, 2, 4, {"can": can}, {"can": can}, MORE)


def test_a_bid_beside_the_barred_count_speaks_of_the_hook():
    view, can = position("AS QC 4D", "S", (1, 1, 0)), {"AS": 1, "QC": 0.2, "4D": 0}
    text = told(view, 2, 0, {"can": can, "tricks": 1.7}, {"can": can, "tricks": 1.7}, MORE)
    assert text.endswith("A♠ is a sure trick. A bid of 1 is not allowed, so hope for a trick from Q♣.")


def test_a_card_that_is_often_beaten_is_only_worth_a_try():
    view = position("KH 3H 2D", "S", (1, 1, 1, 1), "QH")
    assert told(view, "KH", "3H", {"takers": {1: 0.6}}, {}, MORE).endswith("but it is worth a try.")


def test_a_top_trump_is_not_said_to_have_a_better_chance_now():
    view = position("AS KD 3C", "S", (2, 0, 0, 0))
    assert "better chance now" not in told(view, "AS", "3C", {}, {"can": {"AS": 0.9}}, MORE)


@pytest.mark.parametrize(("bid", "gets_out"), [(1, True), (2, False)])
def test_winning_and_getting_out_is_for_the_last_trick_needed(bid, gets_out):
    view = position("AS 9H 2D", "S", (bid, 0, 0, 0))
    assert told(view, "AS", "2D", {"must": {"2D": 0}}, {}, FEWER).startswith("Win, then get out") == gets_out


@pytest.mark.parametrize(("chance", "kept"), [(0.4, True), (0.02, False)])
def test_a_card_is_kept_for_tricks_only_if_it_can_win_one(chance, kept):
    view = position("AH 3S 5D", "S", (2, 0, 0, 0))
    text = told(view, "5D", "3S", {"tricks": 2, "can": {"3S": chance}}, {"tricks": 1.8})
    assert ("keep 3♠" in text) == kept


@pytest.mark.parametrize("gain", [0, 2])
@pytest.mark.parametrize("chance", [0.4, 0.9])
def test_at_whist_it_goes_without_saying_that_a_trick_is_wanted(chance, gain):
    view = position("KH 3H 2D", "S", plays="9H", rules=WHIST)
    estimates = {
        "KH": Estimate(worth=gain, own_points=gain, takers={1: chance}),
        "3H": Estimate(worth=0, own_points=0),
    }
    text = reason_text(view, Explainer(view, "KH", estimates, 10).explain())
    assert "K♥" in text and "wanted" not in text


@pytest.mark.parametrize(("chance", "warned"), [(0.6, True), (0.0, False)])
def test_a_ruff_is_feared_only_from_a_player_who_is_likely_to_make_it(chance, warned):
    view = position("5C 4D 8H", "S", plays="AC 2H 3C 4C", rules=WHIST)
    assert ("would let Mabel ruff" in told(view, "4D", "5C", {}, {"takers": {1: chance}})) == warned


def test_a_partner_is_trusted_even_where_a_ruff_seems_as_good():
    view = position("5H 2D", "H", plays="AS 6S", rules=WHIST)
    estimates = dict.fromkeys(view.legal, Estimate(worth=0, own_points=0))
    assert Explainer(view, "2D", estimates, 10).explain().idea == "trust-partner"


def test_a_queen_is_not_called_an_ace():
    view = position("QH 3D", "S", plays="AH 2H 3H KH", rules=WHIST)
    assert told(view, "QH", "3D", {"takers": {0: 0.8}}, {}).startswith("Cash a winner. No higher hearts")


def test_two_wizards_are_counted_in_words():
    view = position("W1 W2 AS 3D", "S", rules=WIZARD)
    why = Explanation(3, "count", 2, About("sure", ("W1", "AS", "W2")))
    assert "2 wizards and A♠ should win" in reason_text(view, why)


def test_a_wizard_is_spent_for_the_sake_of_an_exit():
    view = position("W1 9H 2D", "S", (1, 0, 0, 0), rules=WIZARD)
    text = told(view, "W1", "9H", {"must": {"9H": 0.3, "2D": 0}}, {}, FEWER)
    assert text.endswith("Win with it now, and keep 2♦ to lose a later trick.")


def test_a_sampled_chance_is_certain_only_for_a_sure_card():
    view = position("AS QS AH 7H 3H 8C 2C 5D 3D 2D", "S", (2, 3))
    for value in Expert().choose(view, replace(COACHING, work=0.1)).values.values():
        assert all(it == 1 if is_sure(view, card) else 0.01 < it < 0.95 for card, it in value.plan.items())
