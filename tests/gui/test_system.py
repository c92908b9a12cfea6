import errno
import sys
from itertools import count
from unittest.mock import Mock

import pytest

from ohhell import system
from ohhell.bots.wire.process import LineProcess
from ohhell.cli.main import BROKEN_PIPE, main


@pytest.mark.parametrize(
    ("name", "error", "closed"),
    [
        ("linux", BrokenPipeError(), True),
        ("win32", OSError(errno.EINVAL, "Invalid argument"), True),
        ("win32", OSError(errno.EINVAL, "Invalid argument", "what?.json"), False),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), False),
    ],
)
def test_a_closed_pipe_is_known_by_each_systems_error(on, name, error, closed):
    on(name)
    assert system.is_closed_pipe(error) == closed


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ('python "my bot.py"', r'"C:\game\.venv\Scripts\python.EXE" "my bot.py"'),
        ('"npx" bot', r'"C:\Program Files\nodejs\npx.CMD" bot'),
        ("nowhere --fast", "nowhere --fast"),
    ],
)
def test_windows_looks_for_a_program_as_a_shell_would(on, monkeypatch, line, command):
    on("win32")
    on_path = {"python": r"C:\game\.venv\Scripts\python.EXE", "npx": r"C:\Program Files\nodejs\npx.CMD"}
    monkeypatch.setattr(system.shutil, "which", on_path.get)
    assert system.command_from(line) == command


def test_output_piped_to_head_on_windows_is_no_crash(on, monkeypatch, home):
    on("win32")
    monkeypatch.setattr("sys.stdout.write", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")))
    assert main(["rules"]) == BROKEN_PIPE
    assert not (home / "ohhell.log").exists()


def test_a_bot_is_not_timed_out_because_the_computer_slept(monkeypatch):
    thinks = "import time; input(); time.sleep(0.5); print('done')"
    process = LineProcess([sys.executable, "-c", thinks])
    monkeypatch.setattr("time.monotonic", count(0, 3600).__next__)  # An hour goes by at every look.
    try:
        assert process.exchange("your move", 60).strip() == b"done"
    finally:
        monkeypatch.undo()
        process.close()


@pytest.mark.parametrize(
    ("name", "program"), [("win32", "explorer"), ("darwin", "open"), ("linux", "xdg-open")]
)
def test_a_folder_is_shown_by_each_systems_file_manager(on, monkeypatch, tmp_path, name, program):
    on(name)
    monkeypatch.setattr(system.subprocess, "Popen", started := Mock())
    system.open_folder(tmp_path)
    assert started.call_args.args == ([program, str(tmp_path)],)
