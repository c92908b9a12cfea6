import json
from dataclasses import replace

import pytest

from ohhell import CLASSIC, WHIST, Rules
from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.games import resume_game, start_game
from ohhell.app.settings import load_settings
from ohhell.core.engine import legal_moves
from ohhell.core.presets import PRESETS
from ohhell.records.game import read_game
from ohhell.screens import openings
from ohhell.screens.shared.canvas import CardShape
from ohhell.screens.table.dialogs.game_over import GameOverDialog
from ohhell.screens.table.dialogs.story import StoryDialog
from ohhell.screens.table.play import PlayScreen
from ohhell_art.deck import BACKS
from tools.harness.staging import staged, store

SHORT = Rules(sequence=(3, 2))


def sit(driver, home, record):
    path = store(home, record)
    openings.table(driver.shell, session := resume_game(driver.shell.worker, path, record))
    driver.wait(0.2)
    return session


def hooked(state):
    return state.turn == 0 and state.bidding and len(legal_moves(state)) == state.hand.cards


def must_follow(state):
    return state.turn == 0 and not state.bidding and 1 < len(legal_moves(state)) < len(state.hand.held[0])


def until(driver, holds, key=None):
    for _ in range(3000):
        if holds():
            return
        driver.keys(key) if key else driver.wait(0)
    raise AssertionError(driver.texts)


def faces(driver):
    return {shape.card for shape in driver.shell.frame().shapes if isinstance(shape, CardShape)} - set(BACKS)


@pytest.mark.parametrize(
    ("rules", "players"), [(SHORT, 4), (replace(WHIST, target=1), 4), (replace(SHORT, bidding="at-once"), 7)]
)
def test_enter_alone_plays_a_whole_game_and_play_again_deals_anew(driver, home, rules, players):
    openings.table(
        driver.shell, first := start_game(driver.shell.worker, rules, "Ann", ["steady"] * (players - 1))
    )
    until(driver, lambda: isinstance(driver.screen, GameOverDialog), "enter")
    assert read_game(first.file.path).state.over
    driver.keys("enter")
    again = driver.screen.session.record
    assert (again.state.rules, again.players) == (rules, first.record.players)
    assert again.seed != first.record.seed


@pytest.mark.parametrize("name", PRESETS)
def test_enter_alone_plays_every_preset_to_its_end(driver, name, monkeypatch):
    monkeypatch.setattr(Storyteller, "follow", lambda *_: False)  # It is slow, and has tests of its own.
    openings.table(
        driver.shell, game := start_game(driver.shell.worker, PRESETS[name], "Ann", ["novice"] * 3)
    )
    until(driver, lambda: isinstance(driver.screen, GameOverDialog), "enter")
    assert read_game(game.file.path).state.over


def test_the_forbidden_bid_gives_its_reason_and_cannot_be_made(driver, home):
    session = sit(driver, home, staged(hooked))
    before, cards = session.record.state, session.record.state.hand.cards
    forbidden = cards - sum(filter(None, before.hand.bids))
    assert driver.shows(f"Not {forbidden}: the dealer can’t make the bids total {cards}.")
    driver.click(f"bid:{forbidden}")
    assert session.record.state is before


def test_one_then_zero_bids_ten(driver, home):
    session = sit(driver, home, staged(lambda state: state.turn == 0))
    driver.keys("1", "0", "enter")
    assert session.record.state.hand.bids[0] == 10


def test_trying_an_illegal_card_says_why(driver, home):
    session = sit(driver, home, staged(must_follow))
    before = session.record.state
    driver.click(f"card:{next(card for card in before.hand.held[0] if card not in legal_moves(before))}")
    assert session.record.state is before
    assert driver.shows("You must follow")


@pytest.mark.parametrize(("pull", "played"), [(0, True), (-200, True), (-30, False), (60, False)])
def test_a_click_or_a_drag_to_the_table_plays_a_card_and_a_short_drag_does_not(driver, home, pull, played):
    session = sit(driver, home, staged(must_follow))
    card = legal_moves(session.record.state)[-1]
    rect = driver.controls[f"card:{card}"].rect
    driver.shell.press(rect.cx, rect.cy)
    driver.shell.point(rect.cx, rect.cy + pull)
    driver.shell.release(rect.cx, rect.cy + pull)
    assert (card not in session.record.state.hand.held[0]) == played


def test_keys_during_an_animation_never_play_and_space_skips_it(driver, home):
    driver.shell.speed = "slow"
    openings.table(driver.shell, session := start_game(driver.shell.worker, CLASSIC, "", ["steady"] * 3, 1))
    driver.wait(0.1)
    dealt = session.record.state
    driver.keys("enter", "3", "enter")
    assert session.record.state is dealt and driver.screen.timeline.step
    driver.shell.key("space")
    assert driver.screen.timeline.step is None


def test_undo_goes_back_decision_by_decision_and_redo_returns(driver, home):
    session = sit(driver, home, staged(lambda state: len(state.hands) == 2 and state.turn == 0))
    start, seen = session.record.state, []
    for _ in range(4):
        driver.keys("u")
        seen.append(len(session.record.state.actions()))
        assert session.persons_turn and len(legal_moves(session.record.state)) > 1
    assert seen == sorted(set(seen), reverse=True)
    driver.keys("r", "r", "r", "r")
    assert session.record.state == start
    assert read_game(session.file.path).assisted


def test_deals_do_not_change_after_an_undo_even_without_a_deal_number(driver, home):
    record = replace(staged(lambda state: len(state.hands) == 2 and state.turn == 0, SHORT), seed=None)
    session = sit(driver, home, record)
    driver.keys("u")
    assert len(session.record.state.hands) == 1
    until(driver, lambda: len(session.record.state.hands) == 2, "enter")
    assert session.record.state.hand.deal == record.state.hand.deal


def test_a_hint_for_a_bid_takes_the_focus_and_shows_each_chance_on_a_second_press(driver, home):
    session = sit(driver, home, staged(lambda state: state.turn == 0, SHORT))
    legal = legal_moves(session.record.state)
    driver.keys("h")
    advice = next(text for text in driver.texts if text.startswith("Bid ") and ". " in text)
    assert not any(text.endswith("%") for text in driver.texts)
    driver.keys("h")
    assert sum(text.endswith("%") and " " not in text for text in driver.texts) == len(legal)
    driver.keys("enter")
    assert advice.startswith(f"Bid {session.record.state.hand.bids[0]}. ")
    assert session.record.assisted


def test_each_tip_comes_once_and_tips_can_be_turned_off(driver, home):
    record = staged(lambda state: state.turn == 0)
    sit(driver, home, record)
    assert driver.shows("Your first bid")
    driver.shell.go_home()
    sit(driver, home, record)
    assert not driver.shows("Your first bid")
    sit(driver, home, staged(must_follow))
    driver.keys("t")
    assert not driver.shows("Follow suit") and not load_settings()[0].tips


@pytest.mark.parametrize("automatic", [False, True])
def test_a_forced_card_is_played_for_the_player_only_if_they_ask(driver, home, automatic):
    driver.shell.change_settings(auto_play=automatic)
    record = staged(lambda state: state.turn == 0 and not state.bidding and len(legal_moves(state)) == 1)
    assert (sit(driver, home, record).record.state != record.state) == automatic


def test_opponents_reasons_wait_for_the_summary(driver, home):
    openings.table(driver.shell, session := start_game(driver.shell.worker, SHORT, "", ["steady"] * 3, 1))
    while not isinstance(driver.screen, StoryDialog):
        assert session.record.state.turn is None or not session.reasons()
        driver.keys("enter")
    driver.keys("w")
    assert sum(text.startswith("“") for text in driver.texts) == 3


def test_the_last_trick_and_the_scores_open_and_close_on_their_keys(driver, home):
    session = sit(
        driver,
        home,
        staged(lambda s: len(s.hands) == 3 and s.turn == 0 and len(s.hand.plays) in (4, 5, 6, 7)),
    )
    driver.keys("l")
    assert {play.card for play in session.record.state.hand.plays[:4]} <= faces(driver)
    driver.keys("l", "s")
    assert driver.shows("deal 7") and driver.shows("Bid Took Pts Total")
    driver.keys("s")
    assert isinstance(driver.screen, PlayScreen)


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(driver, home):
    home.mkdir()
    (home / "games").write_text("in the way")
    openings.table(driver.shell, start_game(driver.shell.worker, SHORT, "", ["steady"] * 3))
    until(driver, lambda: driver.shows("Could not save"))
    until(driver, lambda: isinstance(driver.screen, GameOverDialog), "enter")


def test_giving_up_keeps_the_record_and_takes_continue_away(driver, home):
    session = sit(driver, home, staged(must_follow))
    driver.keys("escape")
    driver.click("give-up-this-game")
    driver.click("give-up")
    assert json.loads(session.file.path.read_text())["ended_early"]
    assert "new-game" in driver.controls and "continue" not in driver.controls


def test_replay_steps_jumps_scrubs_and_shows_one_seat(driver):
    record = staged(lambda _: False, SHORT)
    openings.replay(driver.shell, record)
    first, second = (hand.deal for hand in record.state.hands)
    assert faces(driver) == {first.turned, *sum(first.hands, ())}
    driver.keys("down", "c", "c")
    assert faces(driver) == {second.turned, *second.hands[1]}
    driver.keys("end")
    assert driver.screen.timeline.scene.totals == record.state.totals
    rect = driver.controls["scrub"].rect
    driver.shell.press(rect.x, rect.cy)
    driver.wait(0.1)
    assert driver.shows("Hand 1 of 2")


def test_replay_keeps_the_secrets_of_a_hand_that_is_still_being_played(driver):
    record = staged(lambda state: state.turn == 0)
    openings.replay(driver.shell, record)
    driver.keys("c", "right")
    assert faces(driver) == {record.state.hand.deal.turned, *record.state.hand.held[0]}


def test_playing_on_from_a_replay_makes_a_new_record_with_the_same_deals(driver, home):
    record = staged(lambda _: False, SHORT)
    old = store(home, record)
    openings.replay(driver.shell, record)
    driver.keys("right", "right", "b")
    session = driver.screen.session
    until(driver, lambda: isinstance(driver.screen, GameOverDialog), "enter")
    branch = read_game(session.file.path)
    assert branch.repeated and read_game(old) == record
    assert branch.state.actions()[:3] == record.state.actions()[:3]
    assert [hand.deal for hand in branch.state.hands] == [hand.deal for hand in record.state.hands]


def test_undo_can_leave_a_hand_whose_cards_are_still_moving(driver, home):
    session = sit(driver, home, staged(lambda state: len(state.hands) == 2 and state.turn == 0))
    driver.shell.speed = "normal"
    while session.record.sheet.hands:
        driver.shell.key("u")
    driver.wait(1)
    assert driver.screen.timeline.scene.number == 0


def test_a_tie_is_played_off_at_the_table(driver):
    rules = Rules(sequence=(1,), tie="extra-hand")
    session = start_game(driver.shell.worker, rules, "You", ["random"] * 6, seed=2)
    openings.table(driver.shell, session)
    until(driver, lambda: driver.shows("Tie-break"), "enter")
    until(driver, lambda: driver.shows("Extra hand 1"), "enter")
    until(driver, lambda: session.record.finished, "enter")
    assert len(session.record.sheet.winners) == 1
