"""What a card player expects at the table, and the regional rules there."""

import pytest

from ohhell import Choice, Rules, Value
from ohhell.app.play.games import resume_game, start_game
from ohhell.app.play.hints import Hint
from ohhell.core.settled import rest_is_settled
from ohhell.core.view import view
from ohhell.records.game import read_game
from ohhell.screens import openings
from ohhell.screens.shared.canvas import CardShape
from ohhell.screens.table.dialogs.game_over import GameOverDialog
from ohhell.screens.table.dialogs.story import StoryDialog
from tests.screens.test_table import faces, sit, until
from tests.support.games import after, dealt, record_of, short_presets
from tools.harness.staging import staged


def at(driver, home, hands, turned, moves, **rules):
    return sit(driver, home, record_of(after(dealt(hands, turned, **rules), moves), seed=1))


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *((rules, 4) for rules in short_presets().values()),
        (Rules(sequence=(26, 1), trump="high-bidder", forehead=True), 2),
        (Rules(sequence=(2, 1), trump="dealer", lead="dealer"), 2),
    ],
)
def test_enter_alone_plays_each_game_to_its_end(driver, home, rules, players):
    openings.table(
        driver.shell, session := start_game(driver.shell.worker, rules, "Ann", ["random"] * (players - 1), 3)
    )
    until(driver, lambda: isinstance(driver.screen, GameOverDialog), "enter")
    assert read_game(session.file.path).state.over


def test_trumps_are_named_with_a_click_and_the_hand_is_put_in_order(driver, home):
    session = at(driver, home, "AS 2D 3D | KH 4C 5C", None, "", dealer=0, trump="dealer")
    assert driver.shows("Naming trumps…") and driver.shows("Name diamonds")
    driver.click("trump:D")
    assert session.record.state.hand.trump == "D" and driver.screen.timeline.last.hands[0] == (
        "3D",
        "2D",
        "AS",
    )


def test_on_foreheads_every_card_shows_but_your_own(driver, home):
    at(driver, home, "AS | KH | 4C", "7D", "", forehead=True)
    assert faces(driver) == {"KH", "4C", "7D"} and driver.shows("on your forehead")


def test_a_second_click_on_undo_undoes_again(driver, home):
    session = sit(driver, home, staged(lambda state: len(state.hand.plays) > 12 and state.turn == 0))
    place, steps = driver.controls["link:u"].rect, [len(session.record.state.actions())]
    for _ in range(2):
        driver.shell.press(place.cx, place.cy)
        driver.shell.release(place.cx, place.cy)
        driver.wait(0.2)
        steps.append(len(session.record.state.actions()))
    assert steps[0] > steps[1] > steps[2]


def test_a_bid_that_is_out_of_reach_looks_lost(driver, home):
    at(driver, home, "2H 3H 9C | AH KH 4C", "7S", "3 1 2H AH KH")
    assert driver.shows("Bid lost") and not driver.shows("Needs 3")


def test_the_led_card_says_so_while_it_wins_and_unbroken_trumps_are_shown(driver, home):
    at(driver, home, "2H 3H | AH 4C | KH 5C", "7S", "1 1 1 AH KH", dealer=0, break_trumps=True)
    assert driver.shows("Led Winning") and driver.shows("Not yet broken")


def test_the_score_sheet_has_a_row_for_the_hand_in_play(driver, home):
    at(driver, home, "2H 3H | AH 4C", "7S", "2 1")
    driver.keys("s")
    assert driver.shows("2 0 … 1 0 …")


def test_a_hint_asked_for_while_the_bots_move_comes_on_your_turn(driver, home):
    driver.shell.speed = "normal"
    sit(driver, home, staged(lambda state: state.turn == 1 and not state.bidding))
    driver.keys("h")
    until(driver, lambda: driver.screen.turn and driver.screen.turn.hint)
    assert driver.shows(driver.screen.turn.hint.words().line)


def test_whole_reasons_survive_closing_in_mid_hand(driver, home):
    first = start_game(driver.shell.worker, Rules(sequence=(3, 3)), "Ann", ["steady"] * 3, 5)
    openings.table(driver.shell, first)
    until(driver, lambda: first.record.hands_dealt and first.record.state.hand.plays, "enter")
    driver.shell.go_home()
    path = first.file.path
    driver.shell.push(
        driver.shell.routes.play(again := resume_game(driver.shell.worker, path, read_game(path)))
    )
    until(driver, lambda: isinstance(driver.screen, StoryDialog), "enter")
    driver.keys("w")
    bids = [reason.words().line for reason in again.reasons() if isinstance(reason.move, int)]
    assert len(bids) == 3 and all(driver.shows(f"“{text}”") for text in bids)


def test_earlier_tricks_are_free_but_the_count_of_cards_is_help(driver, home):
    session = at(driver, home, "AH KH 9C 2D | 2H 3C 4C 5D", "7S", "2 1 AH 2H KH 3C")
    driver.keys("l", "left")
    assert (
        driver.shows("Trick 1 of 2")
        and driver.shows("Led, won")
        and "AH" in faces(driver)
        and not session.record.assisted
    )
    driver.keys("c")
    assert "Bot 1" in driver.texts[driver.texts.index("SHOWN TO HAVE NONE") :]
    assert session.record.assisted


def test_play_the_rest_is_offered_only_once_it_is_settled_and_plays_to_the_summary(driver, home):
    def settled(state):
        return state.turn == 0 and len(state.hand.held[0]) > 2 and rest_is_settled(view(state, 0))

    sit(driver, home, staged(lambda state: state.turn == 0 and not state.bidding))
    assert "play-the-rest" not in driver.controls
    driver.shell.go_home()
    session = sit(driver, home, staged(settled))
    driver.keys("p")
    until(driver, lambda: isinstance(driver.screen, StoryDialog))
    assert not session.record.assisted


def test_the_order_of_the_cards_and_their_backs_follow_the_settings_at_once(driver, home):
    at(driver, home, "AS 2H KH | 3C 4C 5C", "7H", "")
    driver.keys("escape")
    for control in ("settings", "card_order:right", "card_back:right", "link:escape", "back-to-the-game"):
        driver.click(control)
    driver.wait(0.2)
    assert driver.screen.timeline.last.hands[0] == ("AS", "2H", "KH")
    assert "navy" in {shape.card for shape in driver.shell.frame().shapes if isinstance(shape, CardShape)}


@pytest.mark.parametrize(("sequence", "announced"), [((1, 1), True), ((1,), False)])
def test_the_next_trumps_are_announced_only_if_a_hand_follows(driver, sequence, announced):
    rules = Rules(sequence=sequence, trump=("H", "S"))
    openings.table(driver.shell, start_game(driver.shell.worker, rules, "Ann", ["random"] * 2, 3))
    until(driver, lambda: driver.shows("Choose a bid"))
    assert driver.shows("Hearts") and driver.shows("Next: spades") == announced


@pytest.mark.parametrize("moves", ["", "1 1"])
def test_a_hint_that_is_all_but_certain_does_not_read_as_certain(driver, home, moves):
    at(driver, home, "AS 2D | KH 4C", "7S", moves, dealer=1, hook=False)
    turn = driver.screen.turn
    values = {move: Value(0, 0, 0.998 if move == turn.focus else 0.002) for move in turn.legal}
    turn.show(Hint(turn.view, Choice(turn.focus, "Because.", values), ()), print)
    turn.toggle_figures()
    driver.shell.redraw()
    assert {">99%", "<1%"} <= set(driver.texts) and not {"100%", "0%"} & set(driver.texts)


def test_no_next_trumps_are_announced_once_the_target_is_reached(driver):
    rules = Rules(sequence=(1,), trump=("H", "S"), target=1)
    openings.table(driver.shell, start_game(driver.shell.worker, rules, "Ann", ["random"] * 2, 3))
    until(driver, lambda: isinstance(driver.screen, GameOverDialog), "enter")
    assert driver.shows("Hearts") and not driver.shows("Next:")
