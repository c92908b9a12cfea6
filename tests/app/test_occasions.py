"""The tour, today's deal, and the file that keeps what they earn."""

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from ohhell import OhHellError
from ohhell.app.coach.par import DailyPar
from ohhell.app.play.daily import shareable
from ohhell.app.play.games import daily_game, tour_game
from ohhell.app.play.tour import STOPS, next_stop, stars_for
from ohhell.core.presets import PRESETS
from ohhell.core.schedule import check_table
from ohhell.records.achievements import Day, achieving, read_achievements
from ohhell.records.game import read_game
from tests.support.fixtures import STORED
from tests.support.games import after, dealt, record_of
from tools.harness.driver import InlineWorker
from tools.harness.kills import kill_and_check

DAY = date(2026, 3, 14)


def play_on(session, until=lambda record: False):
    while not (session.record.finished or until(session.record)):
        if session.deal_due:
            session.deal()
        elif session.persons_turn:
            session.move(session.table().view.legal[0])
        else:
            session.bot_move()
    session.close()
    return session


def test_each_stop_is_another_regional_game_that_can_be_played():
    assert len({stop.game for stop in STOPS}) == len({stop.host for stop in STOPS}) == 7
    for stop in STOPS:
        check_table(stop.rules, len(stop.opponents) + 1)
        assert replace(stop.rules, sequence=PRESETS[stop.game].sequence) == PRESETS[stop.game]


def test_stars_are_for_finishing_for_the_top_two_and_for_an_unaided_win():
    game = record_of(after(dealt("AS | 2H | 3H", "7S", hook=False), "1 0 1 AS 2H 3H"))
    assert [stars_for(game, seat) for seat in range(3)] == [3, 2, 1]
    assert stars_for(replace(game, assisted=True), 0) == 2


def test_a_stop_resumes_after_a_break_and_opens_the_next_when_it_is_over():
    first = play_on(tour_game(InlineWorker(), STOPS[0], "Ann"), lambda record: record.hands_dealt == 2)
    assert next_stop(read_achievements().tour) == 0
    again = play_on(tour_game(InlineWorker(), STOPS[0], "Ann"))
    assert again.file.path == first.file.path and next_stop(read_achievements().tour) == 1


def test_the_stars_are_kept_before_the_game_is_saved_as_over(monkeypatch):
    session = tour_game(InlineWorker(), STOPS[0], "Ann")
    save = session.save

    def killed_at_the_end():
        if session.record.finished:
            raise KeyboardInterrupt
        save()

    monkeypatch.setattr(session, "save", killed_at_the_end)
    with pytest.raises(KeyboardInterrupt):
        play_on(session)
    assert read_achievements().tour[STOPS[0].key] and not read_game(session.file.path).finished


def test_only_the_first_game_of_a_days_deal_counts_and_its_par_repeats():
    session = play_on(daily_game(InlineWorker(), DAY, "Ann"))
    with achieving() as done:
        assert done.days["2026-03-14"].score == session.record.sheet.totals[0]
        done.days["2026-03-14"].score = 1000
    play_on(daily_game(InlineWorker(), DAY, "Ann"))
    pars = []
    for _ in range(2):
        finder = DailyPar(InlineWorker, DAY)
        while not finder.advance():
            pass
        pars.append(read_achievements().days["2026-03-14"].par)
    assert pars[0] == pars[1] > 0 and read_achievements().days["2026-03-14"].score == 1000


def test_the_shared_result_gives_no_cards_away():
    assert shareable(DAY, Day(74, 68, [True, False, True])).splitlines() == [
        "Oh Hell, the deal of 14 March 2026",
        "✓ ✗ ✓  2 of 3 bids made",
        "68 points. 6 points behind the expert’s 74.",
    ]


def test_the_stored_progress_opens_whole_and_keeps_a_newer_versions_keys(home):
    home.mkdir(exist_ok=True)
    path = shutil.copy(STORED / "progress.json", home / "progress.json")
    done = read_achievements()
    assert (done.lessons, done.tour["leeds"], done.days["2026-12-25"].score) == (["tricks", "trumps"], 3, 68)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"later": 1}))
    with achieving() as done:
        done.lessons.append("hook")
    assert json.loads((home / "progress.json").read_text())["later"] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "not valid JSON"), ('{"format": 2}', "newer"), ('{"format": 1, "tour": {"leeds": 4}}', "tour"),
     (" " * 5_000_001, "larger than the limit")],
    ids=["torn", "newer", "too many stars", "too big"],
)  # fmt: skip
def test_progress_that_cannot_be_read_is_named_and_left_alone(home, text, cause):
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text(text)
    with pytest.raises(OhHellError, match=rf"progress\.json.*{cause}"), achieving():
        pass
    assert (home / "progress.json").read_text() == text


def test_kills_at_random_moments_lose_nothing():
    assert kill_and_check(kills=3, seed=1).total() > 0
