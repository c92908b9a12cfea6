import io
import json
from functools import partial

import pytest

from ohhell import WHIST, Budget
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.messages import request_from_data, request_to_data
from ohhell.bots.wire.process import MAX_LINE
from ohhell.bots.wire.serving import answer_as, serve
from ohhell.core.presets import PRESETS
from ohhell.core.view import view
from tests.support.fuzz import damaged_bytes, damaged_data, is_one_line
from tests.support.games import option_grid, steps
from tests.support.processes import finished

REQUEST = {
    "protocol": 1, "rules": "classic", "players": 4, "seat": 1, "dealer": 3, "cards": 2, "trump": "H",
    "turned": "7H", "hand": ["3S", "KS"], "bids": [1, 1, 0, 1], "plays": [[0, "QS"]], "legal": ["3S", "KS"],
}  # fmt: skip


def line(request):
    return json.dumps(request).encode() + b"\n"


def replies(*lines, bot="steady"):
    out = io.BytesIO()
    serve(partial(answer_as, bot, load_bot(bot)), io.BytesIO(b"".join(lines)), out)
    return [json.loads(reply) for reply in out.getvalue().splitlines()]


def first_view(rules):
    state, _ = next(steps(rules, 4, seed=1))
    return view(state, state.turn)


def test_every_position_survives_the_trip():
    budget = Budget(seed=3, work=0.5, values=True)
    for seed, (rules, players) in enumerate(option_grid()):
        for state, _ in list(steps(rules, players, seed))[seed % 7 :: 7]:
            if state.turn is not None:
                known = view(state, state.turn)
                assert request_from_data(json.loads(line(request_to_data(known, budget)))) == (known, budget)


def test_only_the_three_known_presets_are_sent_by_name():
    sent = {name: request_to_data(first_view(rules), Budget())["rules"] for name, rules in PRESETS.items()}
    assert sent["quick"]["max_cards"] == 5
    assert [rules for rules in sent.values() if isinstance(rules, str)] == ["classic", "ohsc", "whist"]


def test_whist_sends_a_list_of_nulls_for_bids():
    assert json.loads(line(request_to_data(first_view(WHIST), Budget())))["bids"] == [None] * 4


def test_a_request_without_a_seed_gets_one_that_repeats_and_varies():
    requests = [REQUEST | {"turned": turned} for turned in ("7H", "7H", "8H", "9H")]
    seeds = [request_from_data(request)[1].seed for request in requests]
    assert seeds[0] == seeds[1] and len(set(seeds)) == 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"protocol": 2}, "protocol: expected 1"),
        ({"rules": "clasic"}, "did you mean 'classic'"),
        ({"players": 9}, "seats 2 to 7"),
        ({"seat": 4}, "seat: 4 is not a seat"),
        ({"seat": 2}, "it is seat 1's turn"),
        ({"cards": 3}, "hand: expected 3 cards"),
        ({"cards": 0}, "cards: 0"),
        ({"trump": "S"}, "not the suit of the turned card"),
        ({"hand": ["QS", "KS"]}, "QS is there twice"),
        ({"hand": ["ZZ", "KS"]}, "hand: 'ZZ' is not a card"),
        ({"hand": ["3D", "KS"], "legal": ["3D", "KS"]}, "the rules allow KS"),
        ({"bids": [1, 1, 0]}, "bids: expected one for each"),
        ({"bids": [1, 3, 0, 1]}, "from 0 to 2"),
        ({"bids": [1, None, None, None]}, "must bid before"),
        ({"bids": [None] * 4, "plays": [], "legal": [0, 1, 2]}, "not seat 1's turn to bid"),
        ({"plays": [[2, "QS"]]}, "on seat 0's turn"),
        (
            {"plays": [[0, "QS"], [1, "2H"], [2, "2S"], [3, "4S"]], "hand": ["KS"], "legal": ["KS"]},
            "failing to follow",
        ),
        ({"legal": []}, "legal"),
        ({"legal": [0, 1]}, "legal"),
        ({"totals": [1]}, "totals"),
        ({"work": 1e9}, "work"),
    ],
)
def test_a_request_that_makes_no_sense_gets_an_error_and_the_bot_serves_on(change, message):
    bad, good = replies(line(REQUEST | change), line(REQUEST))
    assert list(bad) == ["error"] and message in bad["error"]
    assert good["move"] == "KS"


def test_long_deep_and_broken_lines_get_one_error_each_and_blank_ones_none():
    lines = (
        b"x" * 3 * MAX_LINE + b"\n",
        b"[" * 49_000 + b"]" * 49_000 + b"\n",
        b"\xff\xfe\x00\n",
        b"[]\n",
        b"\r\n",
    )
    *errors, good = replies(*lines, b"\xef\xbb\xbf" + line(REQUEST).rstrip())
    assert [list(error) for error in errors] == [["error"]] * 4
    assert "longer than the limit" in errors[0]["error"] and "nested" in errors[1]["error"]
    assert good["move"] == "KS"


def test_damaged_requests_get_a_move_or_an_error_and_never_crash_the_bot():
    full = REQUEST | {"totals": [0, 1, 2, 3], "hand_number": 8, "seed": 1, "work": 1, "rules": {"hook": True}}
    lines = [line(request) for request in damaged_data(full, 1500)]
    lines += [b"{" + data[1:].replace(b"\n", b"") + b"\n" for data in damaged_bytes(line(REQUEST), 500)]
    answers = replies(*lines)
    errors = [answer["error"] for answer in answers if "move" not in answer]
    assert len(lines) == len(answers) > len(errors) > 1000
    assert [error for error in errors if not is_one_line(error) or "crashed" in error] == []


def test_the_command_keeps_standard_output_for_replies(rogues):
    done = finished("bot", "chatter", typed=b"nonsense\n" + line(REQUEST))
    assert [list(json.loads(reply)) for reply in done.stdout.splitlines()] == [["error"], ["move", "reason"]]
    assert done.returncode == 0 and b"more chatter" in done.stderr
