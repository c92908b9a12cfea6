"""Playing ahead, the marks on the cards, the piles and the ending."""

from dataclasses import replace

import pytest

from ohhell import WHIST, Rules
from ohhell.app.play.tour import STOPS, stars_for
from ohhell.kit.shapes import Picture
from ohhell.screens.shared.canvas import CardShape
from ohhell.screens.table.dialogs.game_over import GameOverDialog
from ohhell.screens.table.dialogs.story import StoryDialog
from tests.screens.test_table import sit, until
from tests.screens.test_table_aids import at
from tools.harness.staging import staged


def waiting(driver, home):
    """The other seat is about to lead a heart."""
    driver.shell.speed = "slow"
    return at(driver, home, "2H KH 9C | AH 4H 5H", "7S", "3 1", dealer=0)


def touch(driver, card, pull=0, *, let_go=True):
    table = driver.screen
    spot = table.layout.in_own_hand(table.timeline.last.hands[0].index(card), 3)
    driver.shell.frame()
    driver.shell.press(spot.x, spot.y)
    driver.shell.point(spot.x, spot.y + pull)
    if let_go:
        driver.shell.release(spot.x, spot.y + pull)


@pytest.mark.parametrize("pull", [0, -200])
def test_a_card_chosen_ahead_is_played_when_its_turn_comes(driver, home, pull):
    session = waiting(driver, home)
    touch(driver, "KH", pull)
    assert driver.shows("Next") and not session.record.state.hand.plays
    until(driver, lambda: len(session.record.state.hand.plays) > 1)
    assert session.record.state.hand.plays[1] == (0, "KH")


@pytest.mark.parametrize(("clicks", "words"), [(["9C"], "You must follow hearts"), (["KH", "KH"], "")])
def test_a_card_chosen_ahead_may_be_refused_or_taken_back(driver, home, clicks, words):
    session = waiting(driver, home)
    for card in clicks:
        touch(driver, card)
    until(driver, lambda: driver.screen.turn)
    assert driver.shows(words) and len(session.record.state.hand.plays) == 1


def test_a_drag_begun_before_the_turn_has_a_place_to_drop_and_lasts_into_it(driver, home):
    session = waiting(driver, home)
    touch(driver, "2H", -200, let_go=False)
    until(driver, lambda: driver.screen.turn)
    assert driver.shows("Drop here")
    driver.shell.release(*driver.shell.pointer)
    assert session.record.state.hand.plays[1] == (0, "2H")


def test_a_double_click_plays_one_card(driver, home):
    waiting(driver, home)
    until(driver, lambda: driver.screen.turn)
    touch(driver, "KH")
    driver.wait(0.2)
    touch(driver, "2H")
    assert driver.screen.own_hand.ahead is None


def test_trumps_are_starred_and_a_ruff_has_its_tag_and_its_sound(driver, home):
    at(driver, home, "2S 3S 9C | AH 4H 5H | KH 6H 7H", "7S", "1 1 0 AH KH", dealer=0)
    assert [it.name for it in driver.shell.frame().shapes if isinstance(it, Picture)].count("award") == 2
    driver.shell.speed = "normal"
    driver.click("card:2S")
    driver.wait(0.4)
    assert driver.shows("Ruff") and "ruff" in driver.shell.sounds
    until(driver, lambda: driver.screen.turn)
    assert "set" in driver.shell.sounds and driver.shows("1 too many")


def test_each_won_trick_lies_in_its_winners_pile(driver, home):
    at(driver, home, "AH KH 9C 2D | 2H 3C 4C 5D", "7S", "4 1 AH 2H KH 3C")
    cards = {(it.x, it.y) for it in driver.shell.frame().shapes if isinstance(it, CardShape)}
    assert [driver.screen.layout.in_pile(0, index)[:2] in cards for index in range(3)] == [True, True, False]
    assert driver.shows("Needs 2") and driver.shows("Tricks bid: 5 of 4")


def test_the_last_trick_plays_itself(driver, home):
    session = at(driver, home, "AH 9C | 2H 3C", "7S", "1 0 AH 2H")
    assert session.record.sheet.hands[0].tricks == (2, 0)


def test_whist_is_named_and_shows_a_sides_tricks_once(driver, home):
    record = staged(lambda state: state.turn == 0 and sum(state.hand.tricks) == 5, WHIST)
    sit(driver, home, record)
    us = sum(record.state.hand.tricks[::2])
    assert "Whist" in driver.texts and f"Tricks: {us} to us, {5 - us} to them" in driver.texts
    assert not driver.shows("Side") and "points" not in driver.texts


def test_the_score_sheet_has_running_totals(driver, home):
    record = staged(lambda state: len(state.hands) == 3 and state.turn == 0)
    sit(driver, home, record)
    driver.keys("s")
    hand = record.sheet.hands[1]
    assert driver.shows(f"{record.sheet.running[2][0]} {hand.bids[0]} {hand.tricks[0]} {hand.points[0]}")


def test_the_ending_counts_the_last_hand_before_it_names_the_winner(driver, home):
    driver.shell.speed = "normal"
    session = sit(driver, home, staged(lambda s: len(s.hands) == 2 and s.hand.plays, Rules(sequence=(3, 1))))
    table = driver.screen
    until(driver, lambda: driver.screen is not table)
    assert isinstance(driver.screen, GameOverDialog) and not driver.shows(" win") and not driver.controls
    assert table.timeline.scene.totals == session.record.sheet.running[1]
    driver.wait(3)
    assert driver.shows(" win") and "play-again" in driver.controls
    driver.keys("l")
    assert isinstance(driver.screen, StoryDialog)
    driver.keys("escape")
    assert isinstance(driver.screen, GameOverDialog)


@pytest.mark.parametrize("passed", [False, True])
def test_a_stop_has_its_own_felt_and_its_host_has_the_last_word(driver, home, passed):
    stop = STOPS[2]
    games = (staged(lambda _: False, replace(stop.rules, sequence=(2,)), seed=seed) for seed in range(30))
    sit(
        driver,
        home,
        replace(next(it for it in games if (stars_for(it, 0) > 1) == passed), occasion=stop.occasion),
    )
    assert driver.shell.frame().backdrop.centre != driver.shell.theme.felt
    assert driver.shows(stop.farewells[passed]) and driver.shows("On to Amsterdam") == passed
