import shutil
import sys
from functools import partial

import pytest

from tools.harness.remote import Remote, virtual_display


@pytest.fixture(scope="session")
def display():
    if sys.platform != "linux":
        pytest.skip("the real window is driven through X11")
    assert shutil.which("Xvfb") and shutil.which("xdotool"), "tools/check.py installs Xvfb and xdotool"
    # The smallest screen makes the smallest window, which a software renderer draws fastest.
    with virtual_display(960, 600) as name:
        yield name


@pytest.fixture
def open_window(display, home):
    """`with open_window("play", "--seed", "7") as window:`"""
    return partial(Remote, display, home)
