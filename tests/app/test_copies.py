"""One game in two places, the deal of the day, and deal numbers at their limits."""

import os
from dataclasses import replace
from datetime import date

import pytest

from ohhell import CLASSIC, WHIST, Rules
from ohhell.app.history.statistics import statistics
from ohhell.app.play.games import Demo, daily_game, resume_game, start_game
from ohhell.app.scorekeeper.archive import all_time, originals, saved_boards, unfinished
from ohhell.app.scorekeeper.entries import gone_on
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup
from ohhell.core.rules import MAX_HANDS
from ohhell.core.sheet import HandResult, Sheet
from ohhell.records.reading import MAX_SEED
from ohhell.records.saves import newest_unfinished
from ohhell.screens import openings
from ohhell.terminal.stats import read_history
from ohhell.text.results import game_headline, outcome
from tests.app.test_occasions import play_on
from tools.harness.driver import Driver, InlineWorker
from tools.harness.staging import staged, store, whole_game

BOTS = ("steady",) * 3


@pytest.mark.parametrize("finished", [0, 1], ids=["original", "copy"])
def test_a_game_finished_in_either_of_two_windows_is_one_unaided_game(finished):
    original = start_game(InlineWorker(), Rules(sequence=(2, 1)), "You", BOTS, 7)
    original.deal()
    sessions = [original, resume_game(InlineWorker(), original.file.path, original.record)]
    play_on(sessions[1 - finished], lambda record: record.hands_dealt == 2)
    play_on(sessions[finished])
    unaided, apart, left_out = statistics(read_history().games)
    assert [game.file for game in unaided.games] == [sessions[finished].file.path.name]
    assert (apart.games, left_out, newest_unfinished()) == ([], 0, (None, []))


def test_of_two_unfinished_copies_the_one_played_last_is_continued():
    original = start_game(InlineWorker(), CLASSIC, "You", BOTS, 7)
    original.deal()
    copy = resume_game(InlineWorker(), original.file.path, original.record)
    for session in (copy, original, copy):
        session.save()
        assert newest_unfinished()[0][0] == session.file.path
    original.close(), copy.close()


def shuffle_times(folder):
    """As copying the folder does."""
    for time, path in enumerate(sorted(folder.iterdir(), reverse=True)):
        os.utime(path, (1e9 + time, 1e9 + time))


def test_an_unfinished_game_is_found_behind_a_hundred_finished_ones_in_a_copied_folder(home):
    done = replace(whole_game(Rules(sequence=(1,)), ["random"] * 3, 1), started="2026-03-01T20:00:00")
    for number in range(100):
        store(home, done, f"b{number}")
    older = replace(staged(lambda state: state.hands), started="2026-01-01T20:00:00")
    store(home, replace(older, started="2026-02-01T20:00:00"), "a")
    played_last = store(home, older, "c")
    shuffle_times(home / "games")
    openings.menu((driver := Driver()).shell)
    driver.click("continue")
    assert driver.screen.session.file.path == played_last
    driver.shell.quit()


def test_scoreboards_keep_their_order_in_a_copied_folder(home):
    keepers = [Scorekeeper.start(Setup(("A", name), CLASSIC).board()) for name in "BCDEF"]
    keepers[1].change(gone_on(keepers[1].board))
    for keeper in keepers:
        keeper.close()
    shuffle_times(home / "scoreboards")
    assert "".join(saved.board.names[1] for saved in saved_boards([])) == "CFEDB"


def test_a_scoreboard_finished_in_a_second_window_is_not_offered_again():
    first = Scorekeeper.start(Setup(("A", "B"), Rules(sequence=(1,))).board())
    second = Scorekeeper.reopen(first.file.path)
    second.change(gone_on(gone_on(second.board)))
    first.close(), second.close()
    assert unfinished(saved_boards([])) is None


def test_a_scoreboard_finished_in_two_windows_is_one_win():
    first = Scorekeeper.start(Setup(("A", "B"), Rules(sequence=(1,))).board())
    for keeper in (first, Scorekeeper.reopen(first.file.path)):
        keeper.change(gone_on(gone_on(keeper.board)))
        keeper.close()
    assert [career.games for career in all_time(originals(saved_boards([])))] == [1, 1]


def test_the_deal_of_the_day_resumes_until_the_day_is_over():
    def begun(session):
        if session.deal_due:
            session.deal()
        session.close()
        return session.file.path

    today = begun(daily_game(InlineWorker(), date(2026, 3, 14), "You"))
    begun(start_game(InlineWorker(), CLASSIC, "You", BOTS))
    assert begun(daily_game(InlineWorker(), date(2026, 3, 14), "You")) == today
    assert begun(daily_game(InlineWorker(), date(2026, 3, 15), "You")) != today


def test_a_demos_deal_numbers_go_round_after_the_largest():
    demo = Demo(CLASSIC, ("steady",) * 4, MAX_SEED, games=2)
    assert [session.record.seed for session in demo.sessions(InlineWorker())] == [MAX_SEED, 0]


def test_a_game_that_hits_the_limit_says_why_it_ended():
    scoreless = HandResult(5, "H", None, (2, 1, 1, 1), (0,) * 4)
    sheet = Sheet(replace(WHIST, sequence=(5,)), tuple("ABCD"), (scoreless,) * MAX_HANDS, True)
    assert outcome(sheet).endswith("as no game goes past 500 hands")
    assert game_headline(sheet, 0) == "Nobody reached 7 in the limit of 500 hands"
