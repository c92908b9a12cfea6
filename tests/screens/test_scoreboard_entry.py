"""Entering, correcting and tidying, as a scorekeeper at a real table needs to."""

from datetime import date
from unittest.mock import Mock

import pytest

from ohhell import CLASSIC, WHIST, Rules
from ohhell.app.scorekeeper.archive import saved_boards
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup
from ohhell.kit.shapes import Text
from ohhell.screens import openings
from ohhell.screens.scoreboard.setup import start

THREE_HANDS = Rules(sequence=(2, 2, 2))
FIRST_HAND = (*"1we", "enter", *"12", "enter")
"""Bids of 1, 0 and 0, and tricks of 1, 1 and 0: 11, 1 and 10 points."""
LONG_NAMES = tuple(f"{first} Wolfeschlegelsteinhausen-Bergerdorff" for first in "ABCDEFGHIJKL")


@pytest.fixture
def begin(driver):
    openings.menu(driver.shell)
    driver.shell.change_settings(type_numbers=False)
    return lambda rules=THREE_HANDS, names=("Ann", "Bo", "Cy"): start(driver.shell, Setup(names, rules))


def saved():
    return next(saved_boards([])).board


def test_a_bid_is_corrected_after_tricks_have_been_entered(driver, begin):
    begin()
    driver.keys(*FIRST_HAND, *"qwe", "enter", "1")
    driver.click("bid:2")
    driver.keys("1", "enter")
    assert (saved().current.bids, saved().current.tricks) == ((0, 0, 1), (1, 0, 0))
    driver.keys("f2")
    assert driver.shows("Hand 2 (in play)")


def test_a_ten_card_hand_is_typed_with_one_key_a_number(driver, begin):
    begin(CLASSIC, ("Ann", "Bo", "Cy", "Di"))
    driver.keys("tab", *"3242", "enter", *"mm3m", "enter")
    assert (saved().hands[0].bids, saved().hands[0].tricks) == ((3, 2, 4, 2), (3, 2, 3, 2))
    assert driver.shows("Bo bids") and driver.shell.settings.type_numbers


def test_typing_takes_ten_or_more_goes_back_and_refuses_too_many(driver, begin):
    begin(WHIST, tuple("ABCD"))
    driver.keys("tab", "t", "1", "5", "backspace", "2", "t", "9")
    assert saved().current.tricks == (11, 2, 0, 0) and driver.shows("only 13 cards")
    driver.keys("ctrl+z", "1")
    assert saved().current.tricks == (11, 1, 0, 0)


def test_typing_works_by_mouse_alone(driver, begin):
    begin()
    bids = ("player:0", "number:0", "number:1", "number:0")
    for control in ("link:tab", *bids, "go-on", "made-it", "number:1", "made-it", "go-on"):
        driver.click(control)
    assert saved().totals == (11, 1, 10)


def test_a_latecomer_between_two_players_changes_nobodys_colour_and_the_help_follows(driver, begin):
    def colours():
        return {name: saved().colour(seat) for seat, name in enumerate(saved().names)}

    begin()
    driver.keys(*FIRST_HAND, "f4")
    before = colours()
    driver.click("add-a-player")
    driver.type("Di")
    for control in ("up:3", "up:2", "done"):
        driver.click(control)
    assert saved().names == ("Ann", "Di", "Bo", "Cy") and colours() == before | {"Di": 3}
    driver.keys("f1")
    assert driver.shows("4 players are at the table") and not driver.shows("3 players")


@pytest.mark.parametrize(
    ("answer", "totals", "open_"),
    [("enter", (12, 1, 10), False), ("d", (11, 1, 10), False), ("escape", (11, 1, 10), True)],
)
def test_esc_asks_before_a_correction_is_thrown_away(driver, begin, answer, totals, open_):
    begin()
    driver.keys(*FIRST_HAND, "f2")
    driver.click("adjust:0:right")
    driver.keys("escape", answer)
    assert (saved().totals, driver.shows("Correct a hand")) == (totals, open_)


def test_a_warning_leaves_every_link_where_it_was(driver, begin):
    def links():
        return {name: control.rect for name, control in driver.controls.items() if name.startswith("link:")}

    begin()
    driver.keys("1")
    before = links()
    driver.keys("enter")
    assert driver.shows("have not bid") and links() == before and "link:f2" in before


def test_a_made_bid_has_one_colour_which_is_no_players(driver, begin):
    begin()
    driver.keys(*FIRST_HAND)
    row, theme = driver.controls["hand:0"].rect, driver.shell.theme
    texts = [shape for shape in driver.shell.frame().shapes if isinstance(shape, Text)]
    made = {text.color for text in texts if text.text in ("11", "10") and row.contains(text.x, text.y)}
    assert made == {theme.made} and not {text.color for text in texts} & set(theme.players)


def test_an_export_is_named_for_its_day_and_players_and_its_folder_can_be_opened(driver, begin, home):
    begin(names=("Ann", "Bo/Cy"))
    driver.shell.open_folder = Mock()
    driver.keys("f5", "enter", "f5")
    stem = f"{date.today()} Ann, Bo_Cy"
    assert driver.shows(f"{stem} (2).csv")
    driver.keys("o")
    driver.shell.open_folder.assert_called_once_with(home / "exports")
    assert {path.name for path in (home / "exports").iterdir()} == {f"{stem}.csv", f"{stem} (2).csv"}


@pytest.mark.parametrize("players", [7, 8, 12])
def test_a_big_table_has_its_history_on_the_board_and_no_name_is_cut(driver, begin, players):
    begin(THREE_HANDS, LONG_NAMES[:players])
    driver.keys("shift+enter", "1", "1", "shift+enter", "enter")
    assert "hand:0" in driver.controls
    for keys in ((), ("tab",), ("f2",), ("escape",)):
        driver.keys(*keys)
        assert [text for text in driver.texts if "…" in text] == []


def test_undo_goes_back_entry_by_entry_after_reopening(driver, begin):
    begin()
    blank = saved()
    driver.keys(*FIRST_HAND, "1")
    whole = saved()
    driver.shell.go_home()
    driver.click("continue-scoreboard")
    driver.keys("ctrl+z", "ctrl+z", "ctrl+z")
    assert (saved().hands, saved().current.tricks) == ((), (1, 0, 0))
    driver.keys(*["ctrl+z"] * 9)
    assert saved() == blank and "link:ctrl+z" not in driver.controls
    driver.keys(*["ctrl+y"] * 12)
    assert saved() == whole


def test_the_rules_are_changed_in_mid_game_and_the_totals_follow(driver, begin):
    begin()
    driver.keys(*FIRST_HAND, "escape")
    for control in ("change-the-rules", "scoring:right", "save"):
        driver.click(control)
    assert (saved().rules.scoring, saved().totals) == ("ohsc", (11, -10, 10))
    driver.keys("ctrl+z")
    assert saved().totals == (11, 1, 10)


def test_a_scoreboard_is_renamed_and_deleted_from_the_all_time_wins_and_brought_back(driver, begin):
    begin(Rules(sequence=(2,)))
    driver.keys(*FIRST_HAND, "enter")
    driver.click("past-scoreboards")
    driver.keys("f2")
    driver.type("A trial")
    driver.keys("enter")
    assert (saved().title, saved().totals) == ("A trial", (11, 1, 10)) and driver.shows("Ann 1 1")
    driver.keys("ctrl+d")
    assert not list(saved_boards([])) and not driver.shows("Ann 1 1")
    driver.keys("ctrl+z")
    assert saved().title == "A trial" and driver.shows("Ann 1 1")


def test_a_scoreboard_that_is_open_in_another_window_is_not_deleted(driver, begin):
    other = Scorekeeper.start(Setup().board())
    driver.click("scoreboard")
    driver.click("past-scoreboards")
    driver.keys("ctrl+d")
    assert driver.shows("open in another window") and other.file.path.exists()
    other.close()
