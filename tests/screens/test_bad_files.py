"""The screens, when the disk is full or a file is damaged."""

import pytest

from ohhell import CLASSIC
from ohhell.app.play.games import start_game, tour_game
from ohhell.app.play.results import Results
from ohhell.app.play.tour import STOPS
from ohhell.app.scorekeeper.setup import Setup
from ohhell.records.game import read_game
from ohhell.records.notices import telling
from ohhell.screens import openings
from tests.screens.test_table import until

QUESTION = "This game is not saved"


@pytest.fixture
def session(driver):
    openings.table(driver.shell, session := start_game(driver.shell.worker, CLASSIC, "You", ["random"] * 3))
    until(driver, lambda: session.persons_turn)
    return session


def test_leaving_a_game_that_is_not_saved_asks_first_and_can_try_again(driver, session, full_disk):
    with full_disk():
        until(driver, lambda: session.record.hands_dealt == 2, "enter")
        driver.keys("escape")
        for control in ("main-menu", "try-again"):
            driver.click(control)
            assert driver.shows(QUESTION) and driver.shows("No space left")
    driver.click("try-again")
    assert "continue" in driver.controls and read_game(session.file.path) == session.record


@pytest.mark.parametrize(("answer", "screens"), [("stay", 2), ("leave", 0)])
def test_quitting_asks_too(driver, session, full_disk, answer, screens):
    with full_disk():
        session.save()
        driver.keys("ctrl+q")
        driver.shell.key("escape") if answer == "stay" else driver.controls[answer].activate()
    assert len(driver.shell.screens) == screens


def test_leaving_a_scoreboard_that_is_not_saved_asks_first(driver, full_disk):
    with full_disk():
        openings.scoreboard(driver.shell, Setup(("Ann", "Bo"), CLASSIC), ready=True)
        driver.keys("escape")
        driver.click("main-menu")
        assert driver.shows(QUESTION)


def test_the_stars_of_an_ending_are_saved_before_the_tour_goes_on(driver, full_disk):
    openings.table(driver.shell, tour_game(driver.shell.worker, STOPS[0], "You"))
    with full_disk():
        until(driver, lambda: driver.shows(QUESTION), "enter")
    driver.click("try-again")
    assert Results().stars(STOPS[0]) and "deal" in driver.controls


def test_puzzles_and_todays_deal_work_while_progress_is_damaged(driver, home):
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text("{")
    with telling((told := []).append):
        openings.menu(driver.shell)
        until(driver, lambda: driver.shows("Beat the expert’s"))
        driver.click("puzzle")
        driver.click(f"move:{driver.screen.puzzle.best[0]}")
    assert driver.shows("Right in a row: 1") and (home / "progress.json").read_text() == "{"
    assert len(told) == 1 and "progress.json: not valid JSON" in told[0]
