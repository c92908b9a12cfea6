import json
import signal
import statistics
import sys

import pytest

from ohhell.core.sides import margin
from ohhell.records.game import read_game
from tests.support.processes import PATIENCE, all_end, eventually, family, running
from tests.support.rogues import program

SHORT = ("--rules", '{"sequence": [3, 2]}')


def figures(outcome):
    assert outcome.status == 0
    return [bot | {"ms_per_move": None} for bot in json.loads(outcome.out)["bots"]]


def test_the_result_does_not_depend_on_jobs_and_follows_from_the_records(ohhell, tmp_path, home):
    words = ("match", "steady", "random", "--games", 12, "--seed", 5, "--json", *SHORT)
    steady, random = figures(ohhell(*words, "--jobs", 1, "--records", tmp_path / "records"))
    assert [steady, random] == figures(ohhell(*words, "--jobs", 3))
    assert (steady["name"], random["name"]) == ("steady", "random")

    records = [read_game(path) for path in sorted((tmp_path / "records").iterdir())]
    seats = [[player.bot for player in record.players].index("steady") for record in records]
    hands = [
        (hand, seat) for record, seat in zip(records, seats, strict=True) for hand in record.state.results
    ]
    assert seats == [0, 1, 2, 3] * 3
    assert len({record.state.hand.deal for record in records}) == 3
    rules = records[0].state.rules
    assert steady["margin"] == pytest.approx(
        statistics.mean(margin(rules, h.points, seat) for h, seat in hands)
    )
    assert steady["bids_made"] == pytest.approx(statistics.mean(hand.made(seat) for hand, seat in hands))
    assert not home.exists()


def test_whist_is_pair_against_pair(ohhell):
    one, other = figures(
        ohhell("match", "random", "random", "--rules", "whist", "--games", 2, "--jobs", 1, "--json")
    )
    assert (one["margin"], one["wins"], other["wins"], one["bids_made"]) == (0, 0.5, 0.5, None)


def test_one_bot_a_seat_prints_a_table_and_says_when_it_rounds_up(ohhell):
    outcome = ohhell("match", "random", "novice", "bold", "--games", 2, "--jobs", 1, *SHORT)
    assert [line.split()[0] for line in outcome.out.splitlines()[2:5]] == ["random", "novice", "bold"]
    assert "Played 3 games, not 2" in outcome.err


@pytest.mark.parametrize(
    ("bot", "seconds", "message"),
    [
        ("crasher", PATIENCE, "crashed"),
        ("dier", PATIENCE, "ended without an answer"),
        (program("print('hello')"), PATIENCE, "answered `hello`"),
        (program("import time; time.sleep(600)"), 0.2, "gave no answer in 0.2 seconds"),
        ("dozer", 0.2, "gave no answer in 0.2 seconds"),
    ],
    ids=range(5),
)
def test_a_failing_bot_stops_the_match_and_is_named(ohhell, rogues, bot, seconds, message):
    before = set(family())
    outcome = ohhell("match", bot, bot, "--jobs", 1, "--timeout", seconds, *SHORT)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert bot in outcome.err and message in outcome.err
    assert all_end(set(family()) - before)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl+C to a whole console")
def test_ctrl_c_prints_what_there_is(tmp_path):
    words = ("match", "random", "random", "--games", 1_000_000, "--jobs", 1, "--json", "--records", tmp_path)
    with running(*words, *SHORT) as process:
        assert eventually(lambda: len(list(tmp_path.glob("*.json"))) > 8)
        children = family(process.pid)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
    assert process.returncode == 130 and b"Stopped early" in err
    assert json.loads(out)["games"] >= 8 and len(json.loads(out)["bots"]) == 2
    assert all_end(children)


def test_a_bot_that_answers_twice_is_told_so(ohhell):
    twice = program(
        "import json, sys\nfor line in sys.stdin:\n"
        " for _ in 'ab': print(json.dumps({'move': json.loads(line)['legal'][0]}), flush=True)"
    )
    assert "answered twice" in ohhell("match", twice, "random", "--jobs", 1, "--games", 1).err


def test_a_bot_that_is_stuck_in_c_code_is_timed_out_and_named(ohhell, rogues):
    outcome = ohhell("match", "sticker", "random", "--jobs", 1, "--games", 1, "--timeout", 0.2)
    assert outcome.status == 2 and "'sticker' gave no answer in 0.2 seconds" in outcome.err
