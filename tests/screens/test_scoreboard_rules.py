"""The scoreboard keeps every game that the card table plays."""

from dataclasses import replace

import pytest

from ohhell import Rules
from ohhell.app.scorekeeper.archive import saved_boards
from ohhell.app.scorekeeper.setup import Setup
from ohhell.core.presets import PRESETS
from ohhell.core.scoring import Streak
from ohhell.kit.shapes import Picture
from ohhell.screens import openings
from ohhell.screens.scoreboard.setup import start
from tests.support.games import played_out

NAMES = ("Ann", "Bo", "Cy", "Di")
MIXES = {
    "dealer leads": Rules(max_cards=4, lead="dealer", double=("S", "N"), trump="dealer"),
    "high bidder": Rules(max_cards=4, trump="high-bidder", streak=Streak(length=2), hook_from=3),
}


@pytest.fixture
def begin(driver):
    openings.menu(driver.shell)
    return lambda rules, dealer=-1: start(driver.shell, Setup(NAMES, rules, dealer))


@pytest.mark.parametrize("name", [*PRESETS, *MIXES])
def test_a_whole_game_typed_in_has_the_card_tables_scores_and_no_complaint(driver, begin, name):
    game = played_out((PRESETS | MIXES)[name], 4, seed=3)
    begin(game.rules, game.hands[0].deal.dealer)
    press = driver.screen.key
    for hand in game.hands:
        press(hand.trump.lower())
        for numbers in (hand.bids, hand.tricks) if game.rules.has_bids else (hand.tricks,):
            for seat in hand.progress.bidders:
                for key in "t" * (numbers[seat] // 10) + str(numbers[seat] % 10):
                    press(key)
            assert not driver.screen.board.problem
            driver.keys("enter")
            driver.shell.frame()
    board = next(saved_boards([])).board
    assert board.finished and board.sheet.hands == game.results


def test_the_hook_falls_on_the_dealers_right_when_the_dealer_bids_first(driver, begin):
    begin(Rules(sequence=(3,), lead="dealer"))
    assert driver.shows("Di to bid")
    driver.keys(*"110")
    assert driver.shows("LAST BIDDER’S FORBIDDEN BID") and driver.shows("Cy can’t bid 1")
    driver.keys("1", "2")
    assert driver.screen.board.current.bids == (1, 0, 2, 1), "after a forbidden bid the ring stays"


def test_a_named_trump_is_asked_for(driver, begin):
    begin(Rules(sequence=(3,), trump="high-bidder", lead="high-bidder"))
    driver.keys(*"0220", "enter")
    assert driver.shows("Enter the trump that Bo names.") and driver.screen.board.current.tricks is None
    driver.keys("h")
    assert driver.shows("Bo bid highest, and leads")


def test_a_hand_is_not_scored_until_it_is_known_whether_it_is_doubled(driver, begin):
    begin(Rules(sequence=(1, 1), double=("S",)))
    driver.keys(*"0000", "enter", *"1000", "enter")
    assert driver.shows("it may double the points") and not driver.screen.board.hands
    driver.keys("s", "enter")
    assert driver.screen.board.totals == (2, 20, 20, 20)


def test_a_streak_is_shown_as_it_builds_and_counts_in_what_a_bid_would_score(driver, begin):
    begin(replace(Rules(sequence=(2, 2, 2)), streak=Streak(length=2, bonus=7)))
    driver.keys(*"0000", "enter", *"2000", "enter", "left", "left", "0")
    marks = [shape for shape in driver.shell.frame().shapes if isinstance(shape, Picture)]
    assert [sum(icon in mark for mark in marks) for icon in ("check", "cross")] == [3, 1]
    assert driver.shows("+17 if made")


def test_every_preset_is_on_offer_in_the_set_up(driver, begin):
    driver.click("scoreboard")
    offered = set()
    for _ in PRESETS:
        driver.click("rules:right")
        offered.add(driver.screen.setup.rules)
    assert offered == set(PRESETS.values())
