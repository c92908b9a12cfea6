"""A stock line is said only where it fits the cards, and the marks agree with it."""

from dataclasses import replace

import pytest

from ohhell import WHIST, About, Explanation
from ohhell.app.play.hints import COACHING, Hint
from ohhell.text.reasons import reason_text
from ohhell_ai.expert import Expert
from tests.ai.spelled import position
from tests.ai.test_modest_reasons import FEWER, MORE, NAMES, WIZARD, told


def bid_told(view, bid, other, can, **more):
    return told(view, bid, other, {"can": can, **more}, {"can": can, "must": can, **more}, MORE)


def test_a_bid_says_which_card_is_sure_and_puts_a_king_before_an_eight():
    can = {"AC": 1, "9C": 0.45, "8D": 0.33, "5D": 0.2, "KS": 0.3, "6S": 0.2}
    text = bid_told(position("AC 9C 8D 5D KS 6S", "C"), 2, 4, can)
    assert text == "Bid 2. Count your tricks. A♣ is a sure trick. Hope for 1 more from 9♣ or K♠."


def test_a_bid_that_reads_the_table_names_its_other_tricks_too():
    why = Explanation(2, "read-the-table", 1, About("low", ("AC",), ("9H",)))
    assert "Plan to win with A♣. The earlier bids" in reason_text(position("9H AC 8C", "H", (0,)), why)


def test_under_the_hook_the_card_to_lose_is_the_trump():
    view, can = position("TH JS 2D", "H", (0, 1, 1)), {"TH": 0.4, "JS": 0.45, "2D": 0}
    assert bid_told(view, 0, 2, can, tricks=1).endswith("A bid of 1 is not allowed, so try to lose 10♥.")


def test_a_second_trump_is_counted_before_a_side_nine():
    can = {"6H": 0.45, "3H": 0.15, "9S": 0.35, "9C": 0.2}
    assert bid_told(position("6H 3H 9S 9C", "H"), 1, 3, can).endswith("hope for 1 from 6♥ or 3♥.")


def test_the_ace_of_trumps_should_win_at_wizard():
    view = position("AD 3S 5C", "D", rules=WIZARD)
    assert "A♦ should win" in bid_told(view, 1, 3, {"AD": 0.6, "3S": 0, "5C": 0})


def test_a_seat_that_is_on_its_bid_is_not_told_to_give_up():
    view = position("8H 5S", "H", (0, 1, 1, 1))
    text = told(view, "5S", "8H", {"over": 0.95, "tricks": 1}, {"over": 0.97, "tricks": 1.5})
    assert text == "The bid is still on, but a trick will be hard to avoid. Try 5♠."


def test_a_discard_names_the_card_that_the_bid_needs():
    view = position("KS 8H 2H", "C", (1, 1, 1, 1), "JD")
    text = told(view, "8H", "2H", {"can": {"KS": 0.7}}, {"must": {"8H": 0.1}}, FEWER)
    assert text == "Discard while you can. Keep K♠ for the bid, and throw 8♥."


def test_a_bid_of_nothing_counts_no_tricks():
    text = bid_told(position("5H 2D", "C"), 0, 1, {"5H": 0, "2D": 0})
    assert text == "Bid 0. Nothing here is likely to win a trick."


@pytest.mark.parametrize(
    ("hand", "trump", "stuck"), [("KC 3D 2D", "S", True), ("KC 3D 2D", "C", False), ("KC 3D F1", "S", False)]
)
def test_a_bare_card_is_hard_to_lose_only_in_a_side_suit_and_with_no_jester(hand, trump, stuck):
    can = dict.fromkeys(hand.split(), 0) | {"KC": 0.6}
    assert ("hard to lose" in bid_told(position(hand, trump, rules=WIZARD), 1, 0, can)) == stuck


@pytest.mark.parametrize("hand", ["JC 4C 2C", "JC 4C 2H"])
def test_no_suit_is_singled_out_for_a_ruff_where_several_are_missing(hand):
    can = dict(zip(hand.split(), (0.9, 0.5, 0.1), strict=True))
    assert "ruffing" not in bid_told(position(hand, "C"), 2, 1, can)


def test_a_side_ace_is_not_said_to_gain_by_waiting():
    view = position("8H AS 4S 9D", "H", (2, 1, 1, 1))
    good, bad = {"can": {"AS": 0.9, "8H": 0.4}}, {"can": {"8H": 0.4}, "takers": {0: 0.7}}
    assert told(view, "9D", "AS", good, bad, MORE) == "With 9♦ gone, 8♥ can ruff diamonds."


def test_an_ace_is_not_led_in_order_to_lose():
    view = position("9H AC 8C", "D", (1, 1, 1, 1))
    text = told(view, "AC", "8C", {"can": {"9H": 0.5}, "takers": {0: 0.25}}, {}, gain=0)
    assert text == "The bid still needs 1 trick, and A♣ may win this one."


def test_a_cheap_win_keeps_the_top_card_and_not_the_spare_one():
    view = position("JC 4C 2C", "C", (1, 2, 0, 1), "KD")
    assert told(view, "2C", "4C", {"takers": {1: 0.7}}, {}, MORE) == "Play 2♣, and keep J♣ for a later trick."


def test_an_exit_is_kept_on_lead_by_giving_up_the_lead():
    view = position("5S TD 2D", "C", (0, 1, 1, 0))
    assert "Give up the lead with 5♠, and save 2♦" in told(view, "5S", "2D", {}, {}, FEWER)


def test_a_wizard_says_how_many_tricks_are_needed():
    view = position("W1 9H AC", "S", (2, 0, 0, 0), rules=WIZARD)
    assert "still needs 2 tricks" in told(view, "W1", "9H", {}, {}, MORE)


def test_a_lone_wizard_or_jester_has_an_article():
    view = position("W1 F1 3D", "S", (0, 1, 0, 0), "9H", rules=WIZARD)
    text = reason_text(view, Explanation("F1", None, "W1", About("later", ("W1",))))
    assert text == "The wizard can win later, so play the jester now."


def test_second_hand_low_is_the_lowest_card():
    view = position("TD 7D 2D", "S", plays="5D", rules=WHIST)
    assert told(view, "7D", "TD", {}, {}) == "7♦ beats 5♦, and makes the opponents go higher."
    assert told(view, "2D", "TD", {}, {}).startswith("Second hand low")


def test_a_suit_that_is_good_is_not_set_up():
    view = position("AC KC 4C 3C 2D", "H", rules=WHIST)
    assert told(view, "KC", "2D", {}, {}).endswith("No higher clubs are out, so lead K♣.")


def test_a_lead_into_a_ruff_says_what_it_is_for():
    view = position("TC AH 4C", "H", plays="AC 2D 3C 5C", rules=WHIST)
    assert told(view, "TC", "4C", {}, {}) == "An opponent has no clubs, so 10♣ may force out a trump."


def test_a_trump_that_three_others_beat_is_only_worth_a_try():
    view = position("TS 2D", "S", plays="JH", rules=WHIST)
    assert "may be overruffed" in told(view, "TS", "2D", {"takers": {1: 0.75}}, {})


@pytest.mark.parametrize(
    ("move", "other", "idea", "about", "roles"),
    [
        ("5D", "KS", "get-off-lead", About(), {"5D": None}),
        ("KS", "5D", "throw-danger", About(), {"KS": "danger"}),
        ("KS", "5D", "keep-exit", About(cards=("5D",)), {"5D": "exit"}),
        ("5D", "KS", "doubtful-first", About(cards=("KS",)), {"KS": "trick"}),
    ],
)
def test_the_marks_agree_with_the_words(move, other, idea, about, roles):
    view = position("KS 5D 9H", "C", (int(idea == "doubtful-first"), 1, 1, 2))
    choice = Expert().choose(view, replace(COACHING, work=0.05))
    plan = {card: 0.3 for card in view.hand if card != move}
    values = {card: replace(it, made=0.5, plan={move: 0.3}) for card, it in choice.values.items()}
    choice = replace(choice, move=move, against=other, idea=idea, about=about, plan=plan, values=values)
    marks = Hint(view, choice, NAMES).plan
    assert {card: marks[card].role if card in marks else None for card in roles} == roles
