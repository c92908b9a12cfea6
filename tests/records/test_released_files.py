"""A data folder that version 1.1 wrote opens whole."""

import json
import shutil

import pytest

from ohhell.app.history.summary import moves_key
from ohhell.core.presets import PRESETS
from ohhell.records.game import game_to_json, read_game
from ohhell.records.notices import telling
from ohhell.records.progress import Day, read_progress
from tests.support.fixtures import STORED

RELEASED = STORED / "1.1"


@pytest.mark.parametrize("name", ["unfinished", "tour", "daily"])
def test_a_game_is_written_back_with_all_that_it_held(name):
    path, notices = RELEASED / "games" / f"{name}.json", []
    with telling(notices.append):
        written, stored = json.loads(game_to_json(read_game(path))), json.loads(path.read_bytes())
    assert written.pop("rules").items() >= stored.pop("rules").items()
    written.pop("saved", None)
    assert (written, notices) == (stored, [])


def test_an_unfinished_game_has_its_reasons():
    record = read_game(RELEASED / "games" / "unfinished.json")
    assert (record.rules, record.sheet.totals, record.finished) == (
        PRESETS["wizard"],
        (10, 40, 50, 50),
        False,
    )
    assert [place for place, _ in record.reasons] == [0, 1, 2, 4, 5, 6, 8, 9, 10]


def test_a_game_of_the_tour_has_its_stop():
    record = read_game(RELEASED / "games" / "tour.json")
    assert (record.occasion, record.sheet.totals, record.finished) == ("tour:leeds", (23, 39, 32, 27), True)


def test_progress_has_its_lessons_stars_days_and_puzzles(home):
    shutil.copytree(RELEASED, home)
    done = read_progress()
    made = [False, False, True, False, False, True, False, False, False]
    assert (done.lessons, done.tour) == (["tricks", "trumps"], {"leeds": 1, "ahmedabad": 2})
    assert done.days == {"2026-12-25": Day(73, 32, made, helped=True), "2026-12-26": Day(81)}
    assert done.puzzles == {"508b7f7e": True, "1354d645": False}


def test_a_puzzle_from_a_game_with_house_rules_keeps_its_name():
    assert moves_key(read_game(RELEASED / "games" / "tour.json")).hex() == "dd8ad6e20c48f94b2d99de8b"
