"""The home screen, the lessons, the tour and today's deal, by keyboard alone and by mouse alone."""

from dataclasses import replace

import pytest

from ohhell import CLASSIC
from ohhell.app.learn.course import lessons
from ohhell.app.play.hints import COACHING
from ohhell.app.play.results import Results
from ohhell.app.play.tour import STOPS
from ohhell.bots.registry import load_bot
from ohhell.records.progress import read_progress
from ohhell.screens import openings
from ohhell.text.coaching import MISTAKES
from tests.screens.test_coach_screens import BLUNDER
from tests.screens.test_table import until
from tools.harness.staging import store

BOTH_WAYS = pytest.mark.parametrize("by_mouse", [False, True], ids=["keys", "mouse"])


@pytest.fixture
def menu(driver):
    openings.menu(driver.shell)
    return driver


def press(driver, name, by_mouse):
    until(driver, lambda: name in driver.controls)
    if by_mouse:
        driver.click(name)
    else:
        until(driver, lambda: driver.screen.focus == name, "tab")
        driver.keys("enter")


def offered_moves(driver):
    return [name for name in driver.controls if name.startswith(("bid:", "card:", "trump:"))]


def make(driver, move, by_mouse):
    until(driver, lambda: offered_moves(driver))
    if by_mouse:
        driver.click(next(name for name in offered_moves(driver) if name.endswith(f":{move}")))
    else:
        until(driver, lambda: driver.screen.turn.focus == move, "right")
        driver.keys("enter")


@BOTH_WAYS
def test_every_lesson_is_taken_with_a_wrong_move_at_every_step(menu, by_mouse):
    press(menu, "learn", by_mouse)
    press(menu, "lesson:tricks", by_mouse)
    for lesson in lessons():
        for exercise in lesson.exercises:
            for step in exercise.steps:
                until(menu, lambda: offered_moves(menu))
                assert menu.shows(step.say)
                legal = menu.screen.run.table().view.legal
                if step.right is not None:
                    make(menu, next(move for move in legal if move != step.right), by_mouse)
                    until(menu, lambda: menu.shows("Take it back"))
                    assert menu.shows(step.wrong)
                    press(menu, "go-on", by_mouse)
                make(menu, legal[0] if step.right is None else step.right, by_mouse)
            until(menu, lambda: "go-on" in menu.controls)
            assert menu.shows(exercise.end)
            press(menu, "go-on", by_mouse)
    assert set(read_progress().lessons) == {lesson.key for lesson in lessons()}
    assert menu.screen.focus == "coached"


@BOTH_WAYS
def test_a_stop_of_the_tour_is_played_to_its_stars(menu, by_mouse):
    press(menu, "sit-down", by_mouse)
    assert menu.shows("Trumps change with each hand")
    press(menu, "deal", by_mouse)
    while "result" not in menu.controls:
        if offered_moves(menu):
            make(menu, menu.screen.session.table().view.legal[0], by_mouse)
        elif "go-on" in menu.controls:
            press(menu, "go-on", by_mouse)
        menu.wait(0)
    press(menu, "result", by_mouse)
    assert menu.shows("in Leeds")
    press(menu, "home", by_mouse)
    assert menu.shows("Kachuful with Ravi") and Results().stars(STOPS[0]) >= 1


@BOTH_WAYS
def test_a_puzzle_is_missed_looked_into_and_the_next_one_solved(menu, by_mouse):
    def answer(move):
        if by_mouse:
            menu.click(f"move:{move}")
        else:
            until(menu, lambda: menu.screen._selected == move, "right")
            menu.keys("enter")

    press(menu, "puzzle", by_mouse)
    missed = menu.screen.puzzle
    answer(next(move for move in missed.view.legal if move not in missed.best))
    assert menu.shows("Not that one")
    press(menu, "see-why", by_mouse)
    until(menu, lambda: menu.shows("TRICKS YOU"))
    menu.click("link:escape") if by_mouse else menu.keys("escape")
    press(menu, "next-puzzle", by_mouse)
    solved = menu.screen.puzzle
    answer(solved.best[0])
    assert menu.shows("That’s it!") and read_progress().puzzles == {missed.id: False, solved.id: True}
    hint = load_bot("expert").choose(
        solved.view, replace(COACHING, work=COACHING.work * 0.05, names=solved.names)
    )
    assert menu.shows(hint.reason if hint.move in solved.best else MISTAKES[solved.kind].lesson)


def test_the_home_screen_rates_the_games_and_new_game_suggests_opponents(menu, home):
    store(home, BLUNDER)
    menu.shell.go_home()
    until(menu, lambda: menu.shows("rating, ±"))
    menu.click("new-game")
    menu.click("suit-me")
    menu.click("start")
    assert menu.screen.session.bots == (None, "novice", "novice", "novice")


def test_practise_this_leads_from_a_mistake_to_puzzles_of_its_kind(menu):
    menu.shell.push(menu.shell.routes.analysis(BLUNDER, 1))
    press(menu, "practise", by_mouse=True)
    for _ in range(3):
        assert menu.screen.puzzle.kind == "underbid"
        menu.keys("n")


def test_a_first_start_offers_the_lessons_and_a_classic_game_is_one_click_away(menu):
    menu.wait(0)
    assert "coached" in menu.controls and menu.screen.focus == "learn"
    menu.click("classic")
    assert menu.screen.session.record.rules == CLASSIC


def test_with_the_coach_on_advice_comes_unasked(menu):
    menu.click("coached")
    until(menu, lambda: menu.shows("%"))
    menu.keys("enter")
    assert menu.screen.session.record.assisted


def test_todays_deal_gets_its_par_in_the_background_and_its_result_can_be_copied(menu):
    copied = []
    menu.shell.copy = copied.append
    until(menu, lambda: menu.shows("Beat the expert’s"))
    menu.click("daily")
    until(menu, lambda: "copy" in menu.controls, "enter")
    menu.keys("c")
    assert "of 9 bids made" in copied[0]


def test_a_term_is_explained_under_the_pointer_by_the_focus_and_by_a_key(menu):
    meaning = "may not make the bids add up"
    for control in ("new-game", "change-the-rules", "group:3"):
        menu.click(control)
    assert not menu.shows(meaning)
    until(menu, lambda: menu.shows(meaning), "ctrl+e")
    menu.keys("shift")
    assert not menu.shows(meaning)
    word = next(shape for shape in menu.shell.frame().shapes if getattr(shape, "text", "") == "The hook")
    menu.shell.point(word.x + word.style.width("The ho"), word.y)
    assert menu.shows(meaning)
    menu.shell.leave()
    until(menu, lambda: menu.screen.focus == "hook", "tab")
    assert menu.shows(meaning)
