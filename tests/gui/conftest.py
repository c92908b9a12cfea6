import ast
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from ohhell import system
from ohhell.bots.host.worker import BotWorker
from ohhell.screens import openings
from ohhell.screens.routes import new_shell
from tools.harness.remote import virtual_display


@pytest.fixture
def on(monkeypatch):
    """`on("darwin")` takes that system's branches for the rest of the test."""
    return lambda name: monkeypatch.setattr(system, "NAME", name)


@pytest.fixture
def from_pyglet():
    """A class or function from a module that only another system can import, with fakes for its names."""

    def load(module, name, **names):
        source = (Path(find_spec("pyglet").origin).parent / module).read_text(encoding="utf-8")
        node = next(node for node in ast.walk(ast.parse(source)) if getattr(node, "name", None) == name)
        node.decorator_list = []
        exec("from __future__ import annotations\n" + ast.unparse(node), names)
        return names[name]

    return load


@pytest.fixture(scope="session")
def screen():
    """One 1920 by 1080 screen for the whole run, since pyglet never lets go of the first that it opens."""
    if sys.platform != "linux":
        pytest.skip("the window is opened under X11")
    with virtual_display(1920, 1080) as name:
        yield name


@pytest.fixture
def open_window(screen, monkeypatch):
    """Opens the real window in this process, on the main menu."""
    monkeypatch.setitem(os.environ, "DISPLAY", screen)
    from ohhell.gui.window import Window

    def fail(error):
        raise error

    windows = []
    with BotWorker() as worker:

        def opened():
            shell = new_shell(worker)
            windows.append(Window(shell, fail))
            openings.menu(shell)
            windows[-1].dispatch_events()
            return windows[-1]

        yield opened
        for window in windows:
            window.shell.quit()
            window.close()
