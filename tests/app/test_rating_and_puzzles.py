import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from ohhell.app.coach.profile import Profile
from ohhell.app.coach.rating import ANCHORS, in_words, rate, suited_opponents
from ohhell.app.coach.reports import Mistake, ReviewReport
from ohhell.app.learn.practice import Practice
from ohhell.app.learn.puzzles import puzzle_of, shipped
from ohhell.app.play.hints import COACHING
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.messages import request_from_data
from ohhell.core.ideas import IDEAS
from ohhell.records.progress import SavedProgress, add_progress, read_progress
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
    assert "still a guess" in in_words(rate([report(0.35)] * 2))
    assert in_words(rate([report(0.35)] * 9)) == "You play about as well as Novice"


def next_puzzle(history=None, **more):
    return Practice(read_progress()).next_puzzle(history, **more)


def keep_answer(puzzle, *, right):
    add_progress(SavedProgress(puzzles={puzzle.id: right}))


def test_only_unaided_games_are_rated_but_any_game_gives_puzzles(home):
    store(home, replace(DUCKED, assisted=True))
    found = standing()
    assert found.ratings == [] and next_puzzle(found.history, idea="take-it").game


def test_your_own_mistake_returns_until_you_get_it_right(home):
    store(home, DUCKED)
    history = standing().history
    assert next_puzzle(history) is puzzle_of(date.today(), 1)
    keep_answer(next_puzzle(history), right=True)
    puzzle = next_puzzle(history)
    assert (puzzle.best, puzzle.kind, puzzle.idea) == (("KH",), "ducked", "take-it")
    keep_answer(puzzle, right=False)
    assert next_puzzle(history).id == puzzle.id
    assert next_puzzle(history, not_now={puzzle.id}).game is None
    keep_answer(puzzle, right=True)
    assert next_puzzle(history).game is None


def test_puzzles_get_harder_as_they_are_solved_and_easier_after_misses(home):
    grades = []
    for right in [True] * 9 + [False] * 2:
        grades.append((puzzle := next_puzzle()).grade)
        keep_answer(puzzle, right=right)
        assert Practice(read_progress()).streak == len(grades) * right and puzzle.is_classic
    assert [*grades, next_puzzle().grade] == [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 2, 2]


def test_a_missed_idea_comes_back_in_another_position_after_three_others(home):
    others = [next(each for each in shipped() if each.idea == idea) for idea in ("duck", "wait", "feed")]
    keep_answer(puzzle_of(date.today(), 1), right=True)
    keep_answer(missed := next_puzzle(idea="duck-high"), right=False)
    for other in others:
        assert next_puzzle().idea != "duck-high"
        keep_answer(other, right=True)
    assert next_puzzle().idea == "duck-high" and next_puzzle() != missed


def test_the_puzzles_that_were_tried_in_the_release_still_count(home):
    home.mkdir(exist_ok=True)
    shutil.copy(STORED / "1.1" / "progress.json", home)
    solved = next(puzzle for puzzle in shipped() if puzzle.id == "508b7f7e")
    keep_answer(solved, right=False)
    assert read_progress().puzzles == {"508b7f7e": True, "1354d645": False}
    assert Practice(read_progress()).mastery(solved.idea) == 1


def test_nine_ideas_in_ten_have_five_puzzles_each_a_legal_position_with_a_wrong_move():
    puzzles = shipped()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 500
    assert all(set(puzzle.best) < set(puzzle.view.legal) and puzzle.idea in IDEAS for puzzle in puzzles)
    assert sum(count >= 5 for count in Counter(puzzle.idea for puzzle in puzzles).values()) >= 0.9 * len(
        IDEAS
    )
    for grade in (1, 2, 3):
        assert len({puzzle_of(date(2026, 1, 1) + timedelta(day), grade).id for day in range(50)}) == 50


def test_the_hint_finds_a_puzzles_answer_and_tells_its_idea():
    """If this fails, the coach has changed: run `python -m tools.puzzles refile`, and then `make`."""
    sample = shipped()[::30]
    hints = [(puzzle, load_bot("expert").choose(puzzle.view, COACHING)) for puzzle in sample]
    assert sum(hint.move in each.best and hint.idea == each.idea for each, hint in hints) >= 0.8 * len(sample)


def test_the_book_is_printed(ohhell):
    ideas = json.loads(ohhell("ideas", "--json").out)
    assert [idea["key"] for idea in ideas] == list(IDEAS) and list(ideas[0]) == [
        "key",
        "name",
        "advice",
        "group",
    ]
    assert all(idea["advice"] in ohhell("ideas").out for idea in ideas[:2])


def test_the_commands_rate_a_data_folder_of_the_first_release_and_list_its_puzzles(ohhell, home):
    store(home, DUCKED)
    shutil.copy(STORED / "game.json", home / "games")
    assert json.loads(ohhell("stats", "--json").out)["rating"] is None
    rating = json.loads(ohhell("stats", "--rate", "--json").out)["rating"]
    assert list(rating) == ["value", "error", "games"] and rating["games"] >= 1
    mine, every = (json.loads(ohhell("puzzles", *flags, "--json").out) for flags in (["--mine"], []))
    assert ["KH"] in [puzzle["best"] for puzzle in mine] and len(every) == len(shipped())
    for puzzle in (*mine, every[0]):
        assert list(puzzle) == ["id", "request", "best", "kind", "grade", "idea"]
        assert set(puzzle["best"]) < set(request_from_data(puzzle["request"])[0].legal)
    assert "Duck high" in ohhell("puzzles").out and "Rating" in ohhell("stats").out
