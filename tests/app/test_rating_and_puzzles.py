import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from ohhell import Budget
from ohhell.app.coach.profile import Profile
from ohhell.app.coach.rating import ANCHORS, in_words, rate, suited_opponents
from ohhell.app.coach.reports import Mistake, ReviewReport
from ohhell.app.learn.puzzles import keep_answer, next_puzzle, puzzle_of, shipped
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.messages import request_from_data
from ohhell.records.progress import read_progress
from ohhell.text.coaching import MISTAKES
from tests.support.fixtures import STORED
from tests.support.games import after, dealt, record_of
from tools.harness.driver import InlineWorker
from tools.harness.staging import store

# Seat 0 plays last to the first trick, and ducks the one trick that it bid.
DUCKED = record_of(
    after(dealt("KH 3H | 9H 5C | 8H 6C | 4H 7C", "7S", dealer=0), "1 1 0 1 9H 8H 4H 3H 5C 6C 7C KH")
)


def report(waste, unit=0.75):
    mistakes = tuple(Mistake(0, 0, "overbid", "count", 10 * waste * unit, 1, 0, None, ()) for _ in range(10))
    return ReviewReport(0, mistakes, 100 * unit, unit)


def standing():
    found = Profile(lambda: InlineWorker(work=1))
    while not found.advance() or found.waiting:
        pass
    return found


@pytest.mark.parametrize("anchor", ANCHORS, ids=lambda anchor: anchor.bot)
def test_whoever_wastes_as_much_as_a_bot_gets_its_rating_under_any_scoring(anchor):
    assert rate([report(anchor.waste)]).value == rate([report(anchor.waste, unit=3)]).value == anchor.rating


def test_the_rating_falls_with_the_waste_and_grows_surer_with_more_games():
    values = [rate([report(waste)]).value for waste in (0, 0.05, 0.2, 0.7, 1.5)]
    assert values == sorted(set(values), reverse=True)
    assert 0 < rate([report(0.2)] * 16).error < rate([report(0.2)]).error / 3
    assert rate([]) is None and rate([report(0)]).error > 0
    assert [suited_opponents(rate([report(waste)]))[0] for waste in (1, 0)] == ["novice", "expert"]


def test_a_rating_claims_a_level_only_once_it_is_more_than_a_guess():
    assert "still a guess" in in_words(rate([report(0.42)] * 2))
    assert in_words(rate([report(0.42)] * 9)) == "You play about as well as Novice"


def test_only_unaided_games_are_rated_but_any_game_gives_puzzles(home):
    store(home, replace(DUCKED, assisted=True))
    found = standing()
    assert (
        found.ratings == []
        and next_puzzle(read_progress(), found.history, "ducked", {puzzle_of(date.today()).id}).game
    )


def test_your_own_mistake_returns_until_you_get_it_right(home):
    store(home, DUCKED)
    history = standing().history
    keep_answer(puzzle_of(date.today()), right=True)
    puzzle = next_puzzle(read_progress(), history)
    assert (puzzle.best, puzzle.kind, puzzle.view.hand) == (("KH",), "ducked", ("3H", "KH"))
    keep_answer(puzzle, right=False)
    assert next_puzzle(read_progress(), history).id == puzzle.id
    assert next_puzzle(read_progress(), history, not_now={puzzle.id}).game is None
    keep_answer(puzzle, right=True)
    assert next_puzzle(read_progress(), history).game is None


def test_the_shipped_puzzles_are_legal_positions_of_many_kinds_and_every_grade():
    puzzles = shipped()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 500
    assert all(set(puzzle.best) < set(puzzle.view.legal) and puzzle.kind in MISTAKES for puzzle in puzzles)
    assert len(Counter(puzzle.kind for puzzle in puzzles)) >= 9 and {p.grade for p in puzzles} == {1, 2, 3}
    assert len({puzzle_of(date(2026, 1, 1) + timedelta(day)).id for day in range(365)}) == 365
    expert = load_bot("expert")
    assert sum(expert.choose(each.view, Budget(seed=5)).move in each.best for each in puzzles[:20]) >= 18


def test_the_commands_rate_a_data_folder_of_the_first_release_and_list_its_puzzles(ohhell, home):
    store(home, DUCKED)
    shutil.copy(STORED / "game.json", home / "games")
    assert json.loads(ohhell("stats", "--json").out)["rating"] is None
    rating = json.loads(ohhell("stats", "--rate", "--json").out)["rating"]
    assert list(rating) == ["value", "error", "games"] and rating["games"] >= 1
    mine, every = (json.loads(ohhell("puzzles", *flags, "--json").out) for flags in (["--mine"], []))
    assert ["KH"] in [puzzle["best"] for puzzle in mine] and len(every) == len(shipped())
    for puzzle in (*mine, every[0]):
        assert list(puzzle) == ["id", "request", "best", "kind", "grade"]
        assert set(puzzle["best"]) < set(request_from_data(puzzle["request"])[0].legal)
    assert "Overbid" in ohhell("puzzles").out and "Rating" in ohhell("stats").out
