"""The home screen, the lessons, the tour and today's deal, by keyboard alone and by mouse alone."""

import re
from datetime import date
from typing import get_args

import pytest

from ohhell import CLASSIC
from ohhell.app.learn.course import lessons
from ohhell.app.learn.puzzles import shipped
from ohhell.app.play.results import Results
from ohhell.app.play.tour import STOPS
from ohhell.core.cards import CardOrder, card_name, rank_name, suit_name
from ohhell.core.deck import deck_of
from ohhell.core.ideas import IDEAS
from ohhell.core.presets import PRESETS
from ohhell.records.progress import SavedProgress, add_progress, read_progress
from ohhell.screens import openings
from ohhell.screens.shared.canvas import CardShape
from ohhell.text.ideas import IDEA_WORDS
from tests.screens.test_coach_screens import BLUNDER
from tests.screens.test_table import until
from tools.harness.driver import InlineWorker
from tools.harness.staging import staged, store
from tools.pictures.tour import hooked, sit

DECK = deck_of(PRESETS["wizard"], 4)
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


def unseen_cards(driver, words):
    """Those that the words name, as in `your king` or `the two of hearts`, and that are not on the screen."""
    shown = [
        card_name(it.card)
        for it in driver.shell.frame().shapes
        if isinstance(it, CardShape) and it.card in DECK
    ]
    ranks = "|".join({rank_name(card) for card in DECK})
    pattern = rf"(?:the|your|his|her|’s) ((?:{ranks})(?: of \w+s)?)\b(?! tricks| top| low)"
    trumps = suit_name(driver.screen.run.table().view.trump)
    named = re.findall(pattern, words.lower().replace("of trumps", f"of {trumps}"))
    return [name for name in named if not any(card.startswith(name) for card in shown)]


@pytest.mark.parametrize("order", get_args(CardOrder))
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)
def test_no_lesson_is_passed_with_enter_alone(menu, lesson, order):
    menu.shell.change_settings(card_order=order)
    menu.shell.push(menu.shell.routes.lesson(lesson))
    until(menu, lambda: menu.shows("Take it back") or read_progress().lessons, "enter")
    assert not read_progress().lessons


@BOTH_WAYS
def test_every_lesson_is_taken_with_a_wrong_move_at_every_step(menu, by_mouse):
    press(menu, "learn", by_mouse)
    press(menu, "lesson:tricks", by_mouse)
    for lesson in lessons():
        if lesson.game != "classic":
            press(menu, f"lesson:{lesson.key}", by_mouse)
        for exercise in lesson.exercises:
            for step in exercise.steps:
                until(menu, lambda: offered_moves(menu))
                assert menu.shows(step.say) and not unseen_cards(menu, step.say)
                legal = menu.screen.run.table().view.legal
                if step.right is not None:
                    make(menu, next(move for move in legal if move != step.right), by_mouse)
                    until(menu, lambda: menu.shows("Take it back"))
                    assert menu.shows(step.wrong) and not unseen_cards(menu, step.wrong)
                    press(menu, "go-on", by_mouse)
                make(menu, legal[0] if step.right is None else step.right, by_mouse)
            until(menu, lambda: "go-on" in menu.controls)
            assert menu.shows(exercise.end) and not unseen_cards(menu, exercise.end)
            press(menu, "go-on", by_mouse)
    assert set(read_progress().lessons) == {lesson.key for lesson in lessons()}
    assert menu.screen.focus == "coached"


@BOTH_WAYS
def test_a_stop_of_the_tour_is_played_to_its_stars(menu, by_mouse):
    press(menu, "sit-down", by_mouse)
    assert menu.shows("Trumps change with each hand")
    press(menu, "deal", by_mouse)
    while "play-again" not in menu.controls:
        if offered_moves(menu):
            make(menu, menu.screen.session.table().view.legal[0], by_mouse)
        elif "go-on" in menu.controls:
            press(menu, "go-on", by_mouse)
        menu.wait(0)
    assert menu.shows("Win, with no help")
    press(menu, "menu", by_mouse)
    assert menu.shows("Kachuful with Ravi") == (Results().stars(STOPS[0]) > 1)


@BOTH_WAYS
def test_a_puzzle_is_missed_looked_into_and_the_next_one_solved(menu, by_mouse):
    def answer(move):
        if by_mouse:
            menu.click(f"move:{move}")
        else:
            until(menu, lambda: menu.screen.solving.selected == move, "right")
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
    assert read_progress().puzzles == {missed.id: False, solved.id: True}
    assert menu.shows(IDEA_WORDS[solved.idea].name) and menu.shows("Right in a row: 1")


def test_the_home_screen_rates_the_games_and_new_game_suggests_opponents(menu, home):
    store(home, BLUNDER)
    menu.shell.go_home()
    until(menu, lambda: menu.shows("still a guess"))
    menu.click("new-game")
    menu.click("suit-me")
    menu.click("start")
    assert menu.screen.session.bots == (None, "novice", "novice", "novice")


def test_a_first_start_offers_the_lessons_and_a_classic_game_is_one_click_away(menu):
    menu.wait(0)
    assert menu.shows("Take the lesson") and menu.screen.focus == "learn"
    menu.click("classic")
    assert menu.screen.session.record.rules == CLASSIC


def test_with_the_coach_on_advice_comes_unasked(menu):
    menu.click("learn")
    menu.click("coached")
    until(menu, lambda: menu.shows("In the book"))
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
    day = Results().day(date.today())
    assert sum(points for _, _, points in day.par_hands) == day.par
    assert sum(" / " in text for text in menu.texts[menu.texts.index("The expert") :]) == 18
    menu.click("hand:2")
    assert menu.shows("Review of hand 3")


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


def test_home_offers_a_lesson_then_the_coach_then_an_idea_that_was_missed_then_a_game(menu, home):
    def offers(words):
        menu.shell.go_home(menu.shell.routes.settings())
        menu.keys("escape")
        until(menu, lambda: menu.shows(words))
        menu.click("next-step")
        return menu.screen

    add_progress(SavedProgress(lessons=["tricks", "trumps"]))
    assert offers("Making a bid").run.lesson.key == "bidding"
    add_progress(SavedProgress(lessons=[lesson.key for lesson in lessons() if lesson.game == "classic"]))
    menu.shell.go_home(menu.shell.routes.settings())
    menu.keys("escape")
    assert menu.shows("A game with the coach")
    store(home, BLUNDER)
    assert offers("Practise it").idea in ("count", "feed")
    until(menu, lambda: "last-miss" in menu.controls)
    menu.keys("m")
    until(menu, lambda: menu.shows("Mistake"))
    add_progress(SavedProgress(puzzles={puzzle.id: True for puzzle in shipped()}))
    assert offers("A game at your level").session.bots == (None, "novice", "novice", "novice")


@BOTH_WAYS
def test_an_idea_is_tried_on_its_page_and_five_are_practised_which_makes_it_yours(menu, by_mouse):
    press(menu, "book", by_mouse)
    menu.click("idea:short-suit") if by_mouse else menu.keys("down")
    assert menu.shows(IDEA_WORDS["short-suit"].advice) and menu.shows(f"0 of {len(IDEAS)}")
    tried = menu.screen.solving.puzzle
    menu.click(f"move:{next(bid for bid in tried.view.legal if bid not in tried.best)}")
    assert menu.shows("Not that one")
    press(menu, "practise", by_mouse)
    for _ in range(5):
        assert menu.screen.puzzle.idea == "short-suit" and menu.screen.puzzle != tried
        menu.click(f"move:{menu.screen.puzzle.best[0]}")
        press(menu, "next-puzzle", by_mouse)
    assert menu.shows(f"1 of {len(IDEAS)}")


def test_once_a_bid_is_tried_the_count_shows_on_the_cards(menu):
    menu.shell.new_worker = lambda: InlineWorker(work=1)
    menu.shell.push(menu.shell.routes.book("short-suit"))
    assert "A ruff" not in menu.texts
    menu.click(f"move:{menu.screen.solving.puzzle.best[0]}")
    until(menu, lambda: "A ruff" in menu.texts)


def test_every_page_of_the_book_fits(menu):
    menu.click("book")
    for idea in IDEAS:
        assert menu.screen.idea == idea and f"idea:{idea}" in menu.controls
        assert not [text for text in menu.texts if text.endswith("…")]
        menu.keys("down")


def test_a_hint_leads_to_its_page_and_back(menu, home):
    sit(menu, home, staged(hooked))
    menu.keys("h")
    until(menu, lambda: menu.shows("In the book"))
    table = menu.screen
    menu.keys("b")
    assert menu.screen.idea == table.turn.hint.choice.idea
    menu.keys("escape")
    assert menu.screen is table and table.turn.hint
