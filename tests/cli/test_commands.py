import json
import subprocess
import sys

import pytest

from ohhell import CLASSIC
from ohhell.bots.roster import LADDER
from ohhell.cli.options import named_bots
from ohhell.core.presets import PRESETS
from ohhell.records.rulebook import find_rules
from tests.support.fixtures import STORED

GAME = STORED / "game.json"


def test_sheet_as_json(ohhell):
    assert json.loads(ohhell("sheet", GAME, "--json").out) == {
        "finished": False,
        "totals": [11, 11, 0],
        "ranks": [1, 1, 3],
        "hands": [{"cards": 2, "trump": "D", "bids": [1, 1, 1], "tricks": [1, 1, 0], "points": [11, 11, 0]}],
    }


def test_sheet_as_a_table_has_bids_beside_results(ohhell):
    lines = [" ".join(line.split()) for line in ohhell("sheet", GAME).out.splitlines()]
    assert "1 2 ♦ 1/1 +11 1/1 +11 0/1 +0" in lines and "Total 11 11 0" in lines


def test_sheet_as_csv(ohhell):
    assert ohhell("sheet", GAME, "--csv").out.splitlines()[1:] == [
        "1,2,D,1,1,11,1,1,11,1,0,0",
        "Total,,,,,11,,,11,,,0",
    ]


def test_a_whist_sheet_has_no_bids_and_partners_score_alike(ohhell):
    sheet = json.loads(ohhell("sheet", STORED / "whist.json", "--json").out)
    assert all(hand["bids"] is None and hand["points"][:2] == hand["points"][2:] for hand in sheet["hands"])
    assert sorted(sheet["ranks"]) == [1, 1, 3, 3]


def test_sheet_reads_a_scoreboard(ohhell, tmp_path):
    hand = {"dealer": 2, "cards": 5, "bids": [2, None, 2], "tricks": [2, None, 3], "adjust": [0, 5, 0]}
    players = [{"name": name} for name in ("[bold]A", "B", "C")]
    board = {"format": 1, "kind": "scoreboard", "rules": "classic", "players": players, "hands": [hand]}
    (path := tmp_path / "board.json").write_text(json.dumps(board))
    assert json.loads(ohhell("sheet", path, "--json").out)["totals"] == [12, 5, 3]
    assert "[bold]A" in ohhell("sheet", path).out


def test_rules_as_json_has_every_key_and_the_schedule(ohhell):
    data = json.loads(ohhell("rules", "OHSC", "--players", 10, "--json").out)
    assert set(data) == {"base", "schedule", *vars(CLASSIC)}
    assert (data["base"], data["max_cards"], data["schedule"]) == (
        "ohsc",
        "deck",
        [5, 4, 3, 2, 1, 2, 3, 4, 5],
    )


@pytest.mark.parametrize(
    "rules", ["classic", "whist", STORED / "rules.toml", '{"base": "whist", "target": null}']
)
def test_rules_as_json_reads_back(ohhell, tmp_path, rules):
    (path := tmp_path / "rules.json").write_text(ohhell("rules", rules, "--json").out)
    assert find_rules(str(path)) == find_rules(str(rules))


def test_rules_lists_presets_and_saved_rules_and_reports_a_bad_file(ohhell, home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "ours.toml").write_text("max_cards = 2")
    (home / "rules" / "bad.toml").write_text("hook = 3")
    outcome = ohhell("rules")
    assert [line.split()[0] for line in outcome.out.splitlines()] == [*PRESETS, "ours"]
    assert "bad.toml: hook: 3" in outcome.err


def test_bots_lists_the_ladder(ohhell):
    assert tuple(line.split()[0] for line in ohhell("bots").out.splitlines())[: len(LADDER)] == LADDER


def test_a_comma_inside_quotes_does_not_split_the_bots():
    assert named_bots('Bold, exec:bot "a,b",random') == ("bold", 'exec:bot "a,b"', "random")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["ply"], "did you mean 'play'"),
        (["play", "--loud"], "--loud"),
        (["play", "--seed", "x"], "--seed: 'x'"),
        (["play", "--players", "8"], "from 2 to 7"),
        (["play", "--speed", "warp"], "--speed"),
        (["play", "--timeout", "0"], "--timeout"),
        (["play", "--bots", "steady,bald"], "did you mean 'bold'"),
        (["play", "--bots", ","], "no bot is named"),
        (["play", "--bots", "bold,bold", "--players", "5"], "needs 4 bots"),
        (["play", "--rules", "whist", "--players", "5"], "needs 4 players"),
        (["play", "--rules", "missing.toml"], "missing.toml: cannot be read"),
        (["play", "--rules", '{"sequence": "free"}'], "scoreboard only"),
        (["play", "--resume"], "no unfinished game"),
        (["demo", "--bots", ",".join(["bold"] * 8)], "seats 2 to 7"),
        (["demo", "--games", "0"], "--games"),
        (["demo", "--records", GAME], "is a file"),
        (["replay", STORED / "rules.toml"], "rules.toml: not valid JSON"),
        (["sheet"], "FILE"),
        (["sheet", STORED], "cannot be read"),
        (["sheet", "two\nlines"], "two lines"),
        (["sheet", STORED / "settings.json"], "kind: null is not allowed; use game or scoreboard"),
        (["sheet", GAME, "--json", "--csv"], "not allowed with"),
        (["match", "steady"], "name two bots"),
        (["match", "bold", "bold", "bold", "--players", "4"], "each of the 4 seats"),
        (["bot", "nobody"], "'nobody' is not allowed"),
        (["rules", "wist"], "did you mean 'whist'"),
        (["rules", "whist", "--players", "3"], "needs 4 players"),
        (["rules", '{"sequence": [20]}'], "do not go round"),
    ],
)
def test_bad_input_exits_2_with_one_line_and_opens_no_window(ohhell, home, words, message):
    outcome = ohhell(*words)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert message in outcome.err
    assert not home.exists()


def test_an_unexpected_error_says_where_the_log_is(ohhell, home, monkeypatch):
    monkeypatch.setattr("ohhell.terminal.sheet.read_any_record", lambda path: 1 / 0)
    outcome = ohhell("sheet", GAME)
    assert outcome.status == 1 and str(home / "ohhell.log") in outcome.err and "Traceback" not in outcome.err
    assert "ZeroDivisionError" in (home / "ohhell.log").read_text(encoding="utf-8")


def test_reading_the_command_line_imports_nothing_heavy():
    source = (
        "import sys; from ohhell.cli.main import build_parser; build_parser(); "
        "print(*{'arcade', 'pyglet', 'numpy', 'rich', 'PIL', 'ohhell_ai'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", source], text=True).strip() == ""
