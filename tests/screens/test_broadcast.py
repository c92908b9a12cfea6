"""Demos and replays, as a spectator meets them."""

from concurrent.futures import Future

import pytest

from ohhell import CLASSIC, Rules
from ohhell.app.play.games import Demo
from ohhell.app.scorekeeper.setup import Setup
from ohhell.bots.wire.process import NoAnswer
from ohhell.core.cards import ALL_CARDS
from ohhell.records.game import read_game
from ohhell.screens import openings
from ohhell.screens.shared.canvas import CardShape
from ohhell.screens.table.broadcast.demo import DemoScreen
from ohhell.screens.table.broadcast.recap import Recap
from ohhell.screens.table.play import PlayScreen
from ohhell.text.commentary import commentary
from tests.support.games import short_presets
from tools.harness.driver import InlineSpectator
from tools.harness.staging import staged

TINY = Rules(sequence=(1, 2, 1))


def watch(driver, rules=CLASSIC, players=4, **more):
    openings.demo(driver.shell, Demo(rules, ("steady",) * players, seed=1, **more))
    return driver.screen


def until(driver, holds):
    for _ in range(5000):
        if holds():
            return
        driver.wait(0)
    raise AssertionError(driver.texts)


def faces(driver):
    return {shape.card for shape in driver.shell.frame().shapes if isinstance(shape, CardShape)} & {
        *ALL_CARDS
    }


def test_a_demo_pauses_steps_both_ways_hides_cards_and_stops_at_once(driver, home):
    demo = watch(driver)
    until(driver, lambda: demo.step == 3)
    driver.keys("space")
    driver.wait(2)
    assert demo.step == 3 and len(faces(driver)) == 41
    assert driver.shows(demo.broadcast.reason(3).words().line)
    driver.keys("right", "right", "right", "left")
    assert demo.step == 5 and driver.shows("% to make")
    driver.keys("c")
    assert len(faces(driver)) == 11 and not driver.shows("to make")
    driver.keys("escape")
    assert not isinstance(driver.screen, DemoScreen)
    assert not home.exists()


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_a_demo_of_two_games_ends_the_program(driver, tmp_path, speed):
    driver.shell.speed = speed
    watch(driver, Rules(sequence=(1, 1)), 3, games=2, records=tmp_path / "out", ends_the_program=True)
    until(driver, lambda: not driver.shell.screens)
    assert [read_game(path).finished for path in (tmp_path / "out").iterdir()] == [True, True]


def test_a_series_from_the_menu_ends_on_its_table_of_wins(driver):
    demo = watch(driver, TINY, games=3)
    until(driver, lambda: demo.series.over)
    driver.wait(30)
    assert driver.shows("WINS IN 3 GAMES") and len(demo.series.sheets) == 3
    driver.keys("1")
    assert driver.screen is demo and demo.step < demo.broadcast.last
    until(driver, lambda: isinstance(driver.screen, Recap))
    assert len(demo.series.sheets) == 3


def at_a_crux(driver):
    driver.shell.speed = "normal"
    demo = watch(driver, Rules(sequence=(4,) * 9))
    driver.keys("n")
    until(driver, lambda: driver.shows("Which card will"))
    return demo


@pytest.mark.parametrize("right", [True, False])
def test_at_a_crux_the_viewer_may_guess_the_card_and_is_then_told_what_happened(driver, right):
    demo = at_a_crux(driver)
    step, game = demo.step, demo.broadcast
    driver.wait(2)
    assert demo.step == step and step in game.cruxes
    driver.click(f"guess:{next(card for card in game.legal(step) if game.is_next(step, card) == right)}")
    assert demo.step == step + 1 and driver.shows(f"Your guesses: {int(right)} right of 1")
    until(driver, lambda: not demo.timeline.step)
    assert driver.shows(commentary(game.remarks[step + 1], CLASSIC, demo.record.names)[1])


def test_a_crux_passes_with_no_guess_and_a_routine_card_shows_at_most_its_idea(driver):
    demo = at_a_crux(driver)
    step = demo.step
    until(
        driver,
        lambda: demo.step > step + 1 and demo.step not in {*demo.broadcast.cruxes, *demo.broadcast.remarks},
    )
    assert not demo.guesses and not any(control.startswith("guess:") for control in driver.controls)
    why = demo.broadcast.reason(demo.step - 1)
    assert why is None or not driver.shows(why.words().line)


def test_an_endless_demo_at_instant_speed_shows_each_winner(driver):
    demo = watch(driver, TINY)
    until(driver, lambda: isinstance(driver.screen, Recap))
    driver.wait(2)
    assert isinstance(driver.screen, Recap)
    until(driver, lambda: driver.screen is demo)


def test_taking_a_seat_plays_on_from_what_is_on_screen_and_shows_no_figures(driver):
    demo = watch(driver)
    until(driver, lambda: demo.step == 12)
    driver.keys("left", "left", "t")
    assert isinstance(driver.screen, PlayScreen)
    record = driver.screen.record
    assert record.state.actions()[:10] == demo.record.state.actions()[:10]
    assert record.players[0].bot is None and record.repeated
    assert not driver.shows("to make") and faces(driver) < {
        record.state.hand.deal.turned,
        *sum(record.state.hand.deal.hands, ()),
    }


class Silent(InlineSpectator):
    def ask(self, question):
        return Future()


class Broken(InlineSpectator):
    def ask(self, question):
        raise NoAnswer("ended without an answer")


@pytest.mark.parametrize("spectator", [Silent, Broken])
def test_a_demo_goes_on_without_its_figures(driver, spectator):
    driver.shell.speed, driver.shell.new_spectator = "fast", spectator
    watch(driver, TINY, games=1)
    driver.wait(1)
    assert driver.shows("The figures cannot be shown") == (spectator is Broken)
    until(driver, lambda: isinstance(driver.screen, Recap))


def test_a_replay_has_the_reasons_that_the_bots_gave(driver):
    demo = watch(driver, Rules(sequence=(5,)), games=1)
    until(driver, lambda: isinstance(driver.screen, Recap))
    openings.replay(driver.shell, demo.record)
    driver.keys("right", "right")
    assert driver.shows(demo.broadcast.reason(3).words().line)


def test_a_hand_that_is_still_being_played_gets_no_figures_and_no_commentary(driver):
    openings.replay(driver.shell, staged(lambda state: len(state.hand.plays) > 30))
    driver.keys("end", "left")
    assert not driver.screen.broadcast.story and not driver.shows("to make")


@pytest.mark.parametrize(
    "rules", [*short_presets().values(), Rules(sequence=(1, 3), trump="high-bidder", forehead=True)]
)
def test_every_game_can_be_watched_with_its_figures(driver, rules):
    driver.shell.new_spectator = lambda: InlineSpectator(0.01)
    openings.replay(driver.shell, staged(lambda _: False, rules))
    told = 0
    for _ in range(24):
        driver.keys("right")
        told += driver.shows("% to ")
    assert told
    driver.keys("end", "n")
    assert isinstance(driver.screen, Recap) and driver.shows("Watch it again")


def test_the_figures_know_what_the_players_do_not(driver):
    record = staged(lambda _: False, Rules(sequence=(1,), hook=False))
    openings.replay(driver.shell, record)
    driver.keys(*["right"] * 4)
    assert driver.screen.broadcast.chances(5) == pytest.approx(
        [float(record.sheet.hands[0].made(seat)) for seat in range(4)], abs=0.011
    )


def test_the_set_up_screen_starts_a_series(driver):
    openings.menu(driver.shell)
    for control in ("watch", "players:3", "games:3", "start"):
        driver.click(control)
    assert driver.shows("Game 1 of 3") and len(driver.screen.record.players) == 3


def test_a_replay_opens_the_analysis_of_the_next_choice(driver):
    openings.replay(driver.shell, staged(lambda _: False, TINY))
    driver.keys("a")
    assert type(driver.screen).__name__ == "AnalysisScreen"


def test_the_score_sheet_and_the_scoreboard_give_the_chances_of_winning(driver):
    openings.replay(driver.shell, staged(lambda _: False, TINY))
    driver.keys("s")
    assert driver.shows("Chance to win") and driver.shows("25%")
    openings.scoreboard(driver.shell, Setup(("Ann", "Bo"), TINY), ready=True)
    driver.keys("f3")
    driver.click("chart:chances")
    assert driver.shows("Ann 50%")


def test_pressing_a_command_moves_no_other(driver):
    driver.shell.speed = "normal"
    demo = watch(driver)
    until(driver, lambda: demo.step > 1)
    places = {name: control.rect for name, control in driver.controls.items()}
    for key in ("space", "v", "c"):
        driver.click(f"link:{key}")
        assert {name: control.rect for name, control in driver.controls.items()}.items() >= places.items()
