"""One game in two places, the deal of the day, and deal numbers at their limits."""

import os
from dataclasses import replace
from datetime import date
from unittest.mock import Mock

import pytest

from ohhell import CLASSIC, WHIST, Rules
from ohhell.app.history.archive import History
from ohhell.app.play.games import Demo, daily_game, resume_game, start_game
from ohhell.app.scorekeeper.archive import all_time, originals, saved_boards
from ohhell.app.scorekeeper.entries import gone_on
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup
from ohhell.core.rules import MAX_HANDS
from ohhell.core.sheet import HandResult, Sheet
from ohhell.records import game
from ohhell.records.reading import MAX_SEED
from ohhell.text.results import game_headline, outcome
from tools.harness.driver import InlineWorker

BOTS = ("steady",) * 3


@pytest.mark.parametrize("saved_last", ["original", "copy"])
def test_of_a_game_resumed_twice_the_original_counts(saved_last):
    original = start_game(InlineWorker(), CLASSIC, "You", BOTS, 7)
    original.deal()
    copy = resume_game(InlineWorker(), original.file.path, original.record)
    copy.save()
    os.utime((copy if saved_last == "original" else original).file.path, (1e9, 1e9))
    history = History()
    while history.unread:
        history.read_next()
    assert [past.file for past in history.games if not past.repeated] == [original.file.path.name]
    original.close(), copy.close()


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


def test_saving_writes_out_only_the_hand_that_changed_and_the_same_text(monkeypatch):
    session = start_game(InlineWorker(), Rules(sequence=(2,) * 6), "You", ("random",) * 3, 7)
    monkeypatch.setattr(game, "_hand_to_data", written := Mock(side_effect=game._hand_to_data))
    while session.record.hands_dealt < 6:
        written.reset_mock()
        if session.persons_turn:
            session.move(session.table().view.legal[0])
        else:
            session.deal() if session.deal_due else session.bot_move()
        assert written.call_count <= 2
    for step in (session.undo, session.undo, session.redo):
        step()
        assert session.file.path.read_text(encoding="utf-8") == game.game_to_json(session.record)
    session.close()
