"""The real program, killed, interrupted, doubled, or given a poor terminal."""

import os
import random
import signal
import subprocess
import sys

import pytest

from ohhell.app.settings import Settings, load_settings
from ohhell.records.game import read_game
from tests.support.fixtures import STORED
from tests.support.processes import PATIENCE, all_end, eventually, family, finished, running
from tests.support.rogues import program

PLAY = ("play", "--text", "--bots", "random")
posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="it needs signals and pipes as POSIX has them"
)


def saved(home):
    return [read_game(path) for path in sorted(home.glob("games/*.json"))]


def read_until(process, words):
    seen = b""
    while words not in seen:
        more = os.read(process.stdout.fileno(), 4096)
        assert more, seen
        seen += more


def test_after_kill_9_at_any_moment_the_game_resumes_with_every_move_that_was_shown(home, ohhell):
    rng, earlier = random.Random(1), []
    new_game = ["--seed", 1, "--rules", '{"sequence": [10, 10, 10, 10]}']
    for attempt in range(5):
        with running(*PLAY, *(["--resume"] if attempt else new_game)) as process:
            process.stdin.write(b"\n" * 8)
            process.stdin.flush()
            shown = 0
            for _ in range(rng.randint(1, 12)):
                while not any(verb in process.stdout.readline() for verb in (b" plays ", b" bids  ")):
                    assert process.poll() is None
                shown += 1
            children = family(process.pid)
        (record,) = saved(home)
        actions = record.state.actions()
        assert actions[: len(earlier)] == earlier and len(actions) >= len(earlier) + shown
        assert all_end(children)
        earlier = actions
    assert ohhell(*PLAY, "--resume", typed="\n" * 200).status == 0
    assert [record.finished for record in saved(home)] == [True]


@pytest.mark.parametrize("command", ["demo", "match"])
@pytest.mark.parametrize("kind", ["python", "program"])
def test_kill_9_while_a_bot_thinks_leaves_no_process(rogues, tmp_path, monkeypatch, command, kind):
    thinking = tmp_path / "thinking"
    monkeypatch.setenv("ROGUE_THINKING", str(thinking))
    stuck = program("import os, time; open(os.getenv('ROGUE_THINKING'), 'w'); time.sleep(600)")
    bot = "hog" if kind == "python" else stuck
    words = ("--text", "--bots", bot) if command == "demo" else (bot, bot, "--jobs", 1)
    with running(command, *words, "--timeout", PATIENCE) as process:
        assert eventually(thinking.exists)
        children = family(process.pid)
    assert children and all_end(children)


@posix_only
def test_ctrl_c_at_the_prompt_leaves_the_game_saved(home):
    with running(*PLAY) as process:
        read_until(process, b"Your bid")
        children = family(process.pid)
        process.send_signal(signal.SIGINT)
        process.wait(PATIENCE)
        assert (process.returncode, process.stderr.read()) == (130, b"")
        assert b"The game is saved" in process.stdout.read()
    assert len(saved(home)) == 1 and all_end(children)


@posix_only
def test_a_ctrl_c_that_python_has_noted_and_slept_through_still_ends_the_prompt():
    noted = (
        "import _thread, threading; from ohhell.terminal.prompt import ask\n"
        "threading.Timer(0.5, _thread.interrupt_main).start(); ask('Your bid')"
    )
    with subprocess.Popen([sys.executable, "-c", noted], stdin=subprocess.PIPE) as process:
        assert process.wait(PATIENCE) == -signal.SIGINT


def test_a_second_copy_goes_on_with_a_copy_of_the_game(home, ohhell):
    with running(*PLAY, "--rules", '{"sequence": [2]}') as first:
        read_until(first, b"Your bid")
        second = ohhell(*PLAY, "--resume", typed="\n" * 3)
        first.communicate(b"\n" * 3, timeout=PATIENCE)
    assert "open in another window" in second.err
    assert [record.finished for record in saved(home)] == [True, True]


@posix_only
def test_a_reader_that_goes_away_causes_no_traceback():
    with running("demo", "--text", "--bots", "random") as process:
        process.stdout.readline()
        process.stdout.close()
        process.wait(PATIENCE)
        assert (process.returncode, process.stderr.read()) == (141, b"")


def test_an_ascii_terminal_and_bytes_that_are_not_text_are_no_trouble(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "game.json").write_bytes((STORED / "game.json").read_bytes())
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = finished("play", "--text", "--resume", typed=b"\xff\xfe\n\n\n", env=ascii_only)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Zoe" in done.stdout.decode("ascii") and b"The game is over" in done.stdout


def test_a_draft_left_by_a_kill_goes_with_the_next_save(home):
    home.mkdir()
    (home / ".settings.json.tmp").write_text("half of a much longer fi" * 9)
    Settings().change(muted=True)
    assert load_settings() == (Settings(muted=True), []) and not list(home.glob("*.tmp"))


@pytest.mark.parametrize("module", ["msgspec", "ohhell.cli.play", "rich"])
def test_ctrl_c_during_start_up_is_quiet(module):
    interrupted = (
        "import runpy, sys\n"
        "def hook(event, words):\n"
        f"    if event == 'import' and words[0].startswith({module!r}): raise KeyboardInterrupt\n"
        "sys.addaudithook(hook); runpy.run_module('ohhell', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", interrupted, *PLAY], input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


@posix_only
@pytest.mark.parametrize("closed", [">&-", "<&-", "2>&-"])
@pytest.mark.parametrize("words", [PLAY, ("sheet", STORED / "whist.json", "--csv"), ("bot", "random")])
def test_a_closed_stream_causes_no_traceback(home, closed, words):
    command = ["sh", "-c", f'"$@" {closed}', "sh", sys.executable, "-m", "ohhell", *words]
    done = subprocess.run(command, input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and not (home / "ohhell.log").exists()
