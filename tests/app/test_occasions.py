"""The tour, today's deal, and the file that keeps what they earn."""

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest
from msgspec.structs import replace as replace_fields

from ohhell import Rules
from ohhell.app.coach.par import DailyPar
from ohhell.app.history.statistics import statistics
from ohhell.app.play.daily import shareable
from ohhell.app.play.games import daily_game, resume_game, start_game, tour_game
from ohhell.app.play.results import Results
from ohhell.app.play.tour import STOPS, stars_for
from ohhell.core.presets import PRESETS
from ohhell.core.schedule import check_table
from ohhell.records.file_actions import delete
from ohhell.records.notices import telling
from ohhell.records.progress import Day, SavedProgress, add_progress, read_progress
from ohhell.terminal.stats import read_history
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
        check_table(stop.rules, len(stop.bots) + 1)
        assert replace(stop.rules, sequence=PRESETS[stop.game].sequence) == PRESETS[stop.game]


def test_stars_are_for_finishing_for_the_top_two_and_for_an_unaided_win():
    game = record_of(after(dealt("AS | 2H | 3H", "7S", hook=False), "1 0 1 AS 2H 3H"))
    assert [stars_for(game, seat) for seat in range(3)] == [3, 2, 1]
    assert stars_for(replace(game, assisted=True), 0) == 2


def test_a_stop_resumes_after_a_break_and_third_place_opens_no_other():
    first = play_on(tour_game(InlineWorker(), STOPS[0], "Ann"), lambda record: record.hands_dealt == 2)
    assert Results().next_stop() == 0
    again = play_on(tour_game(InlineWorker(), STOPS[0], "Ann"))
    assert again.file.path == first.file.path and Results().next_stop() == (again.record.sheet.places[0] <= 2)


def test_one_star_opened_the_next_stop_in_1_1_and_it_stays_open(home):
    shutil.copytree(STORED / "1.1" / "games", home / "games")
    assert (Results().stars(STOPS[0]), Results().next_stop()) == (1, 0)
    (home / "progress.json").write_text('{"format": 1, "tour": {"leeds": 1}}')
    assert Results().next_stop() == 1


def test_a_star_won_on_a_full_disk_is_kept_once_the_disk_is_freed(full_disk):
    session = tour_game(InlineWorker(), STOPS[0], "Ann")
    with full_disk():
        play_on(session)
    assert Results().stars(STOPS[0]) == 0
    session.close()
    assert Results().stars(STOPS[0]) == stars_for(session.record, 0) > 0


def test_lessons_and_puzzles_done_on_a_full_disk_are_saved_once_it_is_freed(home, full_disk):
    with full_disk(), telling((told := []).append):
        add_progress(SavedProgress(lessons=["hook"]))
        add_progress(SavedProgress(puzzles={"a": True}))
        assert read_progress() == SavedProgress(lessons=["hook"], puzzles={"a": True})
    assert len(told) == 1 and "No space left" in told[0]
    read_progress()
    assert json.loads((home / "progress.json").read_text())["puzzles"] == {"a": True}


def test_stars_and_days_follow_from_the_games_alone(home):
    shutil.copytree(STORED / "1.1" / "games", home / "games")
    day = Results().day(date(2026, 12, 25))
    assert (Results().stars(STOPS[0]), day.score, sum(day.made), day.helped) == (1, 32, 2, True)


def test_what_was_won_in_1_1_stays_when_its_games_are_gone(home):
    home.mkdir()
    shutil.copy(STORED / "1.1" / "progress.json", home)
    play_on(daily_game(InlineWorker(), date(2026, 12, 25), "Ann"))
    add_progress(SavedProgress(lessons=["hook"]))
    results, day = Results(), Results().day(date(2026, 12, 25))
    assert ([results.stars(stop) for stop in STOPS[:3]], results.next_stop()) == ([1, 2, 0], 2)
    assert (day.par, day.score, day.helped) == (73, 32, True)


def test_the_first_game_of_a_day_counts_even_if_it_was_given_up():
    first = daily_game(InlineWorker(), DAY, "Ann")
    first.record = replace(first.record, started="2026-03-14T09:00:00")
    first.mark_assisted()
    play_on(first, lambda record: record.hands_dealt == 9)
    assert Results().day(DAY).score is None
    first.end_early()
    play_on(daily_game(InlineWorker(), DAY, "Ann"))
    day = Results().day(DAY)
    assert (day.score, len(day.made), day.helped) == (first.record.sheet.totals[0], 8, True)
    assert "With help. Given up." in shareable(DAY, replace_fields(day, par=70))


def test_deleting_a_game_neither_takes_its_stars_nor_gives_the_day_a_second_go():
    delete(play_on(tour_game(InlineWorker(), STOPS[0], "Ann")).file.path)
    first = daily_game(InlineWorker(), DAY, "Ann")
    first.record = replace(first.record, started="2026-03-14T09:00:00")
    delete(play_on(first, lambda record: record.hands_dealt == 3).file.path)
    play_on(daily_game(InlineWorker(), DAY, "Ann"))
    assert Results().stars(STOPS[0]) and len(Results().day(DAY).made) == 2


def test_a_days_par_repeats():
    pars = []
    for _ in range(2):
        finder = DailyPar(InlineWorker, DAY)
        while not finder.advance():
            pass
        pars.append(Results().day(DAY).par)
    assert pars[0] == pars[1] > 0


@pytest.mark.parametrize(("bots", "apart"), [(None, 0), (list(STOPS[0].bots), 0), (["random"] * 3, 1)])
def test_a_game_whose_opponents_changed_is_counted_apart_and_wins_no_star(bots, apart):
    first = play_on(tour_game(InlineWorker(), STOPS[0], "Ann"), lambda record: record.hands_dealt == 2)
    play_on(resume_game(InlineWorker(), first.file.path, first.record, bots))
    assert len(statistics(read_history().games).apart.games) == apart
    assert bool(Results().stars(STOPS[0])) != apart


def test_a_stand_in_is_a_change_of_opponents():
    first = start_game(InlineWorker(), Rules(sequence=(1,)), "Ann", ["exec:./mine", "steady"])
    first.close()
    assert play_on(resume_game(InlineWorker(), first.file.path, first.record)).record.opponents_changed


def test_the_shared_result_gives_no_cards_away():
    assert shareable(DAY, Day(74, 68, [True, False, True] * 3)).splitlines() == [
        "Oh Hell, the deal of 14 March 2026",
        "✓ ✗ ✓ ✓ ✗ ✓ ✓ ✗ ✓  6 of 9 bids made",
        "68 points. 6 points behind the expert (74).",
    ]


def test_the_stored_progress_opens_whole_and_keeps_a_newer_versions_keys(home):
    home.mkdir(exist_ok=True)
    path = shutil.copy(STORED / "progress.json", home / "progress.json")
    done = read_progress()
    assert (done.lessons, done.tour["leeds"], done.days["2026-12-25"].score) == (["tricks", "trumps"], 3, 68)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"later": 1}))
    add_progress(SavedProgress(lessons=["hook"]))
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
    with telling((told := []).append):
        add_progress(SavedProgress(puzzles={"a": True}))
    assert "progress.json" in told[0] and cause in told[0] and read_progress().puzzles == {"a": True}
    assert (home / "progress.json").read_text() == text


def test_an_unknown_key_in_a_day_gets_a_warning_and_one_in_capitals_is_read(home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 1, "days": {"2026-03-14": {"Par": 74, "scor": 3}}}')
    with telling((told := []).append):
        assert Results().day(DAY).par == 74
    assert "progress.json: the key 'scor' is not known (did you mean 'score'?)" in told[0]


def test_kills_at_random_moments_lose_nothing():
    assert kill_and_check(kills=3, seed=1).total() > 0
