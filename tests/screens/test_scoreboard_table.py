"""The scoreboard as it is out of the box: typing, ties, big tables and coming back."""

import json
from dataclasses import replace

import pytest

from ohhell import CLASSIC, Rules
from ohhell.app.scorekeeper.archive import saved_boards
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup
from ohhell.core.presets import PRESETS
from ohhell.kit.shapes import Line
from ohhell.screens import openings
from ohhell.screens.scoreboard.setup import start

TWELVE = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
ONE_HAND = Rules(sequence=(2,))
A_TIE = (*"111", "enter", *"110", "enter")
"""Ann and Bo make their bids, and Cy misses."""


@pytest.fixture
def begin(driver):
    openings.menu(driver.shell)
    return lambda rules=CLASSIC, players=3: start(driver.shell, Setup(TWELVE[:players], rules))


def saved():
    return next(saved_boards([])).board


def come_back(driver):
    driver.shell.go_home()
    driver.click("continue-scoreboard")


def test_a_digit_is_the_bid_of_the_player_that_the_screen_names(driver, begin):
    begin()
    assert driver.shows("Ann to bid")
    driver.keys("2", "right")
    assert saved().current.bids == (2, None, None) and driver.shows("Cy to bid")


def test_clicks_add_and_take_away_while_typing_and_the_next_digit_goes_on(driver, begin):
    begin()
    for right in (False, False, False, True):
        driver.click("player:0", right=right)
    assert driver.shows("Bo to bid")
    driver.keys("4")
    assert saved().current.bids == (2, 4, None)


def test_the_barred_bid_is_struck_out_and_backspace_takes_it_back(driver, begin):
    begin(players=4)
    driver.keys(*"123")
    (stroke,) = [shape for shape in driver.shell.frame().shapes if isinstance(shape, Line)]
    assert driver.controls["number:4"].rect.contains(*stroke.start)
    driver.keys("4", "backspace")
    assert saved().current.bids == (1, 2, 3, None)
    driver.keys("2")
    assert saved().current.bids == (1, 2, 3, 2)


@pytest.mark.parametrize(
    ("keys", "numbers"),
    [
        ("backspace 2", (2, None, None)),
        ("1 2 h backspace backspace backspace 3", (3, None, None)),
        ("1 2 left left 5 backspace", (1, 2, None)),
        ("1 2 left left backspace 5", (1, 5, None)),
        ("1 t backspace 0", (1, 0, None)),
        ("1 1 1 enter 4 0 backspace 6", (4, 6, 0)),
        ("1 1 1 enter backspace 4", (4, 0, 0)),
    ],
)
def test_backspace_takes_back_the_last_entry_and_no_other(driver, begin, keys, numbers):
    begin()
    driver.keys(*keys.split())
    assert saved().current.numbers == numbers


def test_the_home_screen_leads_back_and_backspace_still_works(driver, begin):
    assert "continue-scoreboard" not in driver.controls
    begin()
    driver.keys(*"12")
    come_back(driver)
    driver.keys("backspace", "5")
    assert saved().current.bids == (1, 5, None)


def test_an_unfinished_scoreboard_is_offered_however_many_were_finished_since(driver, begin):
    begin()
    for _ in range(12):
        Scorekeeper.start(replace(Setup().board(), ended_early=True)).close()
    driver.shell.go_home()
    driver.click("scoreboard")
    driver.click("continue")
    assert driver.shows("Ann to bid")


def test_a_finished_scoreboard_shows_its_hands_and_takes_one_more(driver, begin):
    begin(ONE_HAND)
    driver.keys(*A_TIE)
    assert driver.shows("Ann and Bo share the win") and "hand:0" in driver.controls
    driver.click("one-more-hand")
    come_back(driver)
    assert driver.shows("EXTRA HAND 1 2 cards") and driver.shows("Bo to bid")
    driver.keys(*"210", "enter", *"200", "enter")
    assert driver.shows("Bo wins with 23 points") and saved().finished


def test_undo_goes_back_through_an_extra_hand_after_reopening(driver, begin):
    begin(ONE_HAND)
    driver.keys(*A_TIE, "o", *"210", "enter", *"200", "enter", "o")
    come_back(driver)
    driver.keys("ctrl+z", "ctrl+z")
    assert (len(saved().hands), saved().finished, saved().current.tricks) == (1, False, (0, 2, 0))


def test_a_game_that_was_ended_early_takes_one_more_hand_and_ends_again(driver, begin):
    begin(Rules(sequence=(2, 2, 2)))
    driver.keys(*A_TIE, "escape")
    driver.click("end-the-game-now")
    driver.keys("o", *"210", "enter", *"200", "enter")
    assert (len(saved().hands), saved().finished) == (2, True)


def test_under_the_tie_rule_the_scoreboard_goes_on_by_itself(driver, begin):
    begin(Rules(sequence=(1, 2), tie="extra-hand"))
    driver.keys(*"111", "enter", *"001", "enter", *"111", "enter", *"101")
    assert driver.shows("Next hand")
    driver.keys("enter")
    assert (saved().totals, saved().finished, saved().current.cards) == ((11, 11, 11), False, 2)


def test_wizard_for_twelve_is_offered_without_its_limit(driver, begin, ohhell):
    begin(PRESETS["wizard"], 12)
    assert driver.shows("Wizard is meant for a smaller table") and not list(saved_boards([]))
    driver.keys("enter", "1", *"0" * 11, "enter", "1", "enter")
    assert (saved().totals, saved().length) == ((30, *[20] * 11), 5)
    sheet = json.loads(ohhell("sheet", next(saved_boards([])).path, "--json").out)
    assert sheet["totals"] == [30, *[20] * 11]


def test_a_latecomer_is_a_new_row_with_the_lowest_score_and_a_name_that_is_free(driver, begin):
    start(driver.shell, Setup(("Ann", "Bo", "Player 4"), Rules(sequence=(2, 2))))
    driver.keys(*"111", "enter", *"101", "enter", "f4")
    driver.click("add-a-player")
    assert (saved().names[-1], saved().totals) == ("Player 5", (11, 0, 11, 0))


def test_the_command_opens_a_window_to_make_that_offer(ohhell, monkeypatch):
    opened = []
    monkeypatch.setattr("ohhell.gui.launch.run", lambda opening, **_: opened.append(opening))
    assert ohhell("score", "--rules", "wizard", "--names", ",".join(TWELVE[:7])).status == 0 and opened


def test_the_tie_rule_is_chosen_in_the_rules_editor(driver, begin):
    for control in ("scoreboard", "edit-rules", "tie:right", "use", "start"):
        driver.click(control)
    assert saved().rules == Rules(tie="extra-hand")
