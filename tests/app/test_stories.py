import json
import random

import pytest

from ohhell import Choice, Rules
from ohhell.app.coach.review import Review, Verdict, decisions
from ohhell.app.coach.story import Story
from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.hints import Hint
from ohhell.bots.interface import Value
from ohhell.core.engine import apply_all, legal_moves, new_game
from ohhell.core.errors import IllegalMove
from ohhell.core.swings import swing_in
from ohhell.text.stories import swing_line
from tests.support.games import after, dealt, played_out, record_of, redealt, short_presets
from tools.harness.driver import InlineWorker
from tools.harness.staging import store

NAMES = ("You", "Mabel", "Otto")


def story(state, work=0.3):
    return Storyteller(InlineWorker(work), NAMES, {}).story_of(record_of(state), 0)


# Spades are trumps, and the dealer is on the right, so the person bids and leads first.
@pytest.mark.parametrize(
    ("hands", "moves", "trick", "line"),
    [
        (
            "AD 2C | 3D 4C | 2S 5C",
            "1 0 2 AD 3D 2S 5C 2C 4C",
            0,
            "Otto had no diamonds, and ruffed your A♦.",
        ),
        (
            "AD 2C | 3D 4C | 2S 5C",
            "1 0 0 AD 3D 2S 5C 2C 4C",
            0,
            "Otto needed no more tricks, and still chose to beat your A♦.",
        ),
        (
            "QS 2C | KS AC | 3S 5C",
            "1 2 0 2C AC 5C KS 3S QS",
            1,
            "Mabel led trumps, and drew your Q♠.",
        ),
        (
            "AH 2C | 3D AC | 4D 5C",
            "1 1 1 2C AC 5C 3D 4D AH",
            1,
            "Nobody led hearts in time, so your A♥ never got its chance.",
        ),
        (
            "3H 2C | 3D AC | 4D 5C",
            "0 1 0 3H 3D 4D 2C AC 5C",
            0,
            "Nobody else had any hearts, so your 3♥ won a trick that you did not want.",
        ),
        (
            "8H 2C | 2H 9H | 4H 5C",
            "0 0 0 8H 2H 4H 2C 9H 5C",
            0,
            "Mabel had enough tricks already, and left this one to your 8♥.",
        ),
        (
            "8H 2C | 2H 9H | 4H 5C",
            "0 1 0 8H 2H 4H 2C 9H 5C",
            0,
            "Mabel had nothing to lose by beating your 8♥, but left the trick to you.",
        ),
        (
            "AH 2C | 3D AC | 4D 5C",
            "0 1 0 2C AC 5C 3D 4D AH",
            1,
            "Mabel led diamonds, which let you throw away your A♥.",
        ),
        (
            "2S 2C | 3D AC | 4D 5C",
            "1 1 1 2C AC 5C 3D 4D 2S",
            1,
            "Mabel led diamonds, which let you ruff with your 2♠.",
        ),
    ],
)
def test_a_trick_is_told_in_the_cards_own_terms(hands, moves, trick, line):
    hand = after(dealt(hands, "7S", hook=False), moves).hand
    assert "".join(swing_line(swing_in(hand, 0, trick), "S", NAMES)) == line


@pytest.mark.parametrize(
    ("hands", "moves", "cause", "trick"),
    [
        ("AS 2H | KH 9H | 5C 6H", "0 0 0 AS 9H 5C 2H KH 6H", "mistake", None),
        ("AD 2C | 3D 4C | 2S 5C", "1 0 2 AD 3D 2S 5C 2C 4C", "luck", 0),
        ("AD 2C | 3D 4C | 2S 5C", "1 0 0 AD 3D 2S 5C 2C 4C", "spoiled", 0),
    ],
)
def test_a_missed_bid_is_put_down_to_a_mistake_luck_or_a_spoiler(hands, moves, cause, trick):
    told = story(after(dealt(hands, "7S", hook=False), moves))
    assert (told.turn.cause, told.turn.trick, told.chances[-1]) == (cause, trick, 0)


def test_a_card_can_be_the_mistake_and_a_sure_bid_has_no_turning_point():
    deal = dealt("KH 3H | 9H 5C | 8H 6C", "7S", dealer=0, hook=False)
    told = story(after(deal, "1 0 0 9H 8H KH 3H 5C 6C"))
    assert "".join(told.line) == "Playing K♥ was the mistake: 3♥ was better."
    sure = story(after(dealt("AS | KH | 5C", "7S", hook=False), "1 0 0 AS KH 5C"))
    assert (sure.turn, sure.made, sure.aside) == (None, True, "You made no mistake.")


def told_with(state, chances, hopes, better=None, error=0, made=0.6):
    """With the coach's findings given, not sampled. `better` maps a move to what it should have been."""
    verdicts = []
    for decision in decisions(record_of(state), 0):
        best = (better or {}).get(decision.move, decision.move)
        values = {
            move: Value(3 * (move == best), error, made - 0.2 * (move != best), plan=hopes)
            for move in decision.view.legal
        }
        verdicts.append(Verdict(decision, Hint(decision.view, Choice(best, values=values), NAMES)))
    return Story(state.hand, 0, NAMES, chances, tuple(verdicts))


@pytest.mark.parametrize(
    ("hands", "moves", "chances", "hopes", "trick", "line"),
    [
        pytest.param(
            "KC 5D KS | AD 4S 8S | 6D JD 2H",
            "2 2 0 5D AD 6D 4S 2H KS KC 8S JD",
            (0.4, 0.4, 0.04, 0),
            {"KS": 0.9, "KC": 0.5, "5D": 0},
            2,
            "Mabel had no clubs, and ruffed your K♣.",
            id="the counted card that lost, not the trick in which the chance fell",
        ),
        pytest.param(
            "AH KH 2C | 3D AC 4D | 5D 5C 2D",
            "1 3 1 2C AC 5C 3D 5D KH 2D AH 4D",
            (0.5, 0.1, 0.1, 0),
            {"AH": 0.6, "KH": 0.2, "2C": 0},
            2,
            "Nobody led hearts in time, so your A♥ never got its chance.",
            id="a winner whose suit was never led",
        ),
        pytest.param(
            "AS 9H 2C | 2S 3H AC | 3S 4H 5C",
            "1 1 0 AS 2S 3S 9H 3H 4H 2C AC 5C",
            (0.8, 0.2, 0, 0),
            {"AS": 1, "9H": 0.2, "2C": 0},
            1,
            "Nobody could beat your 9♥, and you did not want it to win.",
            id="the trick too many, not the planned one",
        ),
        pytest.param(
            "AS 9H 2C | 2S 3H AC | 3S 4H 5C",
            "1 1 0 9H 3H 4H AS 2S 3S 2C AC 5C",
            (0.8, 0, 0, 0),
            {"AS": 1, "9H": 0.2, "2C": 0},
            0,
            "Your 9♥ won an unplanned trick, which made your A♠ one too many.",
            id="an unplanned trick before a sure one",
        ),
        pytest.param(
            "QS QC | AS 4C | 3S 5C",
            "1 1 1 QS AS 3S 4C 5C QC",
            (0.6, 0.55, 1),
            {"QS": 0.6, "QC": 0.3},
            None,
            "Your Q♣ took the trick that was meant for your Q♠.",
            id="a bid made by another card did not go to plan",
        ),
        pytest.param(
            "JC KS | QC AS | 3C 2S",
            "1 1 1 JC QC 3C AS 2S KS",
            (0.5, 0.1, 0),
            {"JC": 0.5, "KS": 0.5},
            1,
            "Mabel led trumps, and drew your K♠.",
            id="a jack under a queen is ordinary",
        ),
        pytest.param(
            "KD 9D 2C | JD AC 2S | 3D 5C 3S",
            "1 2 1 9D JD 3D 2S 3S KD 5C 2C AC",
            (0.5, 0.3, 0, 0),
            {"KD": 0.5},
            1,
            "You kept your K♦ back when diamonds were led, and it got no second chance.",
            id="a card that was kept back did have its chance",
        ),
        pytest.param(
            "AD JS | 2S 3S | 4D 5C",
            "1 1 1 AD 2S 4D 3S 5C JS",
            (0.6, 0.6, 1),
            {"AD": 0.9, "JS": 0.2},
            None,
            "The hand went to plan.",
            id="a high trump is no substitute",
        ),
        pytest.param(
            "AS 2C | 4S 4C | 3S 5C",
            "1 0 0 AS 4S 3S 2C 4C 5C",
            (0.4, 0.9, 1),
            {"AS": 1, "2C": 0},
            None,
            "The hand went to plan.",
            id="a sure winner is no luck",
        ),
    ],
)
def test_the_turning_point_can_be_seen_in_the_cards(hands, moves, chances, hopes, trick, line):
    told = told_with(after(dealt(hands, "7S", hook=False), moves), chances, hopes)
    assert (told.turn and told.turn.trick, "".join(told.line)) == (trick, line)


def test_one_who_leads_a_jester_has_not_led_the_suit():
    deal = dealt("2D | 8H | F1", "7S", dealer=1, hook=False, wizards=4, jesters=4)
    swing = swing_in(after(deal, "0 0 0 F1 2D 8H").hand, 0, 0)
    assert swing.case == "unopposed"


def test_keeping_the_card_that_then_went_over_is_the_mistake():
    state = after(
        dealt("9C 5H 2D | 3D AD 4C | 4D 3C 5D", "7S", dealer=0, hook=False), "2 0 0 AD 4D 2D 3D 5D 5H"
    )
    told = told_with(after(state, "3C 9C 4C"), (0.9, 0.9, 0.9, 0), {"9C": 0.1}, {"5H": "9C"})
    assert "".join(told.line) == "Playing 5♥ was the mistake: 9♣ was better."


@pytest.mark.parametrize(
    ("bid", "best", "hopes", "aside"),
    [
        (3, 1, {"AS": 1, "9H": 0.2}, "You could expect tricks only from A♠. The hook barred a bid of 2."),
        (0, 1, {"AS": 1, "9H": 0.2}, "With A♠, you were likely to take more than that."),
        (3, 0, {"9H": 0.4}, "You had no card to count on. The hook barred a bid of 2."),
        (0, 0, {"AS": 1}, "You made no mistake."),
    ],
)
def test_a_wrong_bid_is_told_by_the_cards_that_could_be_counted(bid, best, hopes, aside):
    deal = dealt("AS 9H 2C | 2S KH AC | 3S 4H 5C", "7S", dealer=0)
    state = after(deal, f"1 0 {bid} AC 5C 2C KH 4H 9H 2S 3S AS")
    assert told_with(state, (0.1, 0.1, 0, 0), hopes, {bid: best}).aside == aside


def test_a_bid_that_was_too_high_is_not_held_against_one_who_went_over():
    state = after(dealt("KH 9H | 2H 3H | 4H 5H", "7S", hook=False), "1 0 0 KH 2H 4H 9H 3H 5H")
    told = told_with(state, (0.5, 0.5, 0), {"KH": 0.4}, {1: 0})
    assert (told.turn.cause, told.aside) == ("luck", "")


QUEEN_LOSES = after(dealt("QC 2D | KC 3D | 3C 4D", "7S", hook=False), "1 1 0 QC KC 3C 3D 4D 2D")


def test_no_mistake_is_claimed_only_if_every_move_lay_close_to_the_best():
    close, unproved = (told_with(QUEEN_LOSES, (0.6, 0, 0), {}, it, error=2) for it in ({}, {"QC": "2D"}))
    assert (close.aside, unproved.mistakes, unproved.aside) == ("You made no mistake.", {}, "")


def test_a_bid_that_began_badly_is_a_long_shot_though_its_chance_rose():
    assert told_with(QUEEN_LOSES, (0.2, 0.5, 0), {"QC": 0.3}, made=0.25).turn is None
    bold = told_with(QUEEN_LOSES, (0.35, 0, 0), {"QC": 0.3}, {1: 0}, error=2)
    assert "".join(bold.line) == "The bid was always a long shot."
    assert bold.aside == "A bid of 0 was sounder than 1, though. You had no card to count on."


def test_the_hook_is_named_beside_bad_luck_if_it_barred_what_was_taken():
    state = after(dealt("KS 2D | AS 3D | 3S 4D", "7S", dealer=0), "1 1 1 AS 3S KS 3D 4D 2D")
    told = told_with(state, (0.45, 0, 0), {"KS": 0.5})
    assert (told.turn.cause, told.aside) == ("luck", "The hook barred a bid of 0.")


def test_a_move_is_not_blamed_if_the_better_card_wins_the_same_tricks():
    state = after(dealt("AD 7C | 2D 3H | 3D 4H", "7S", hook=False), "1 0 0 AD 2D 3D 7C 3H 4H")
    told = told_with(state, (0.6, 0.01, 0), {"AD": 0.9}, {"AD": "7C"})
    assert told.mistakes and (told.turn.cause, told.turn.trick, told.aside) == ("luck", 1, "")


@pytest.mark.parametrize(
    ("hands", "moves", "better", "aside"),
    [
        (
            "KH 3H",
            "1 0 0 9H 8H KH 3H 5C 6C",
            {"KH": "3H"},
            "You had all the tricks that you bid, and K♥ took",
        ),
        ("KH 3H", "1 0 1 9H 8H KH 3H 5C 6C", {"KH": "3H"}, "Your K♥ won too soon, and a later trick"),
        ("KH 3H", "1 0 1 9H 8H 3H 5C 6C KH", {"3H": "KH"}, "You let this trick go, and ended short"),
        ("AC 3D", "1 0 0 9H 8H 3D 5C 6C AC", {"3D": "AC"}, "You kept A♣, and it later took a trick"),
        ("AC 3D", "1 0 1 9H 8H AC 5C 6C 3D", {"AC": "3D"}, "You spent A♣ on a trick that it lost"),
        (
            "AC 3D",
            "1 0 1 9H 8H 3D 5C 6C AC",
            {"3D": "AC"},
            "In trick 1, though, A♣ was sounder than 3♦. With",
        ),
    ],
)
def test_a_card_mistake_is_told_by_what_it_did_to_the_bid(hands, moves, better, aside):
    state = after(dealt(f"{hands} | 9H 5C | 8H 6C", "7S", dealer=0, hook=False), moves)
    chances = (0.6, 0.5, float(state.hand.result.made(0)))
    assert aside in told_with(state, chances, {"AC": 0.6, "3D": 0}, better).aside


def test_no_mistake_and_no_chance_depends_on_a_card_that_was_not_yet_seen():
    """The hand is cut short after two tricks, the unseen cards are dealt again, and it is played on."""
    mistakes = 0
    for seed in range(12):
        state, dice = played_out(Rules(sequence=(4,)), 3, seed), random.Random(seed)
        early = apply_all(new_game(state.rules, 3), state.actions()[:10])
        twin = None
        while twin is None or twin.hand.held == early.hand.held:
            try:
                twin = apply_all(new_game(state.rules, 3), redealt(early, 0, dice))
            except IllegalMove:
                continue
        while not twin.over:
            twin = after(twin, dice.choice(legal_moves(twin)))
        first, second = story(state, 0.05), story(twin, 0.05)
        known = [
            {at: it.loss for at, it in told.mistakes.items() if (at or 0) < 2} for told in (first, second)
        ]
        assert known[0] == known[1] and first.chances[:3] == second.chances[:3]
        assert all(it.turn.what.mistake for it in (first, second) if it.turn and it.turn.cause == "mistake")
        mistakes += len(known[0])
    assert mistakes >= 3


@pytest.mark.parametrize(
    "rules", [*short_presets().values(), Rules(sequence=(3, 1), trump="high-bidder", forehead=True)]
)
def test_every_hand_of_every_game_has_a_story(rules):
    record = record_of(played_out(rules, 4, seed=1))
    teller = Storyteller(InlineWorker(0.01), record.names, {})
    for number, result in enumerate(record.state.results[:4]):
        told = teller.story_of(record, number)
        assert len(told.chances) == result.cards + 1 and told.made == result.went_well(0)
        assert "".join(told.line).endswith(".") and "{" not in told.aside
        assert rules.has_bids or "hook" not in told.aside


def test_the_story_hints_and_the_review_search_each_position_once():
    record, searches, worker, asked = (
        record_of(played_out(Rules(sequence=(4,)), 3, 2)),
        {},
        InlineWorker(),
        [],
    )
    worker.ask = lambda bot, view, budget, ask=worker.ask: (asked.append(view), ask(bot, view, budget))
    teller, pending = Storyteller(worker, NAMES, searches), list(decisions(record, 0))
    hint = teller.hint(pending[0].view)
    told = teller.story_of(record, 0)
    review = Review(worker, pending, names=NAMES, searches=searches)
    while not review.done:
        review.advance()
    assert len(asked) == len(pending) and list(told.verdicts) == review.verdicts
    assert review.verdicts[0].hint == hint


def test_the_review_as_json_has_each_finished_hand(ohhell, home):
    state = after(dealt("AD 2C | 3D 4C | 2S 5C", "7S", hook=False), "1 0 2 AD 3D 2S 5C 2C 4C")
    (hand,) = json.loads(ohhell("review", store(home, record_of(state)), "--json").out)["hands"]
    assert hand["chances"].pop(0) > 0.02
    assert hand == {"hand": 0, "made": False, "chances": [0.005, 0], "turn": {"trick": 0, "cause": "luck"}}
