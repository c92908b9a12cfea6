import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from ohhell.core.errors import OhHellError
from ohhell.gui.launch import missing, open_window


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
@pytest.mark.parametrize("command", [[], ["play"], ["demo"], ["score"]])
def test_with_no_display_a_command_says_so_and_names_text(command):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    done = subprocess.run(
        [sys.executable, "-m", "ohhell", *command], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1 and "no display" in done.stderr and "--text" in done.stderr


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (ImportError('Library "GL" not found.'), "libGL"),
        (AttributeError("'NoneType' object has no attribute 'XRenderFindVisualFormat'"), "libXrender"),
        (type("ContextException", (Exception,), {})("Could not create GL context"), "OpenGL 3.3"),
    ],
)
def test_each_missing_library_is_named(error, cause):
    assert cause in missing(error)


def test_any_other_failure_to_open_is_logged_and_not_blamed_on_opengl(monkeypatch, home):
    failure = Mock(side_effect=KeyError("Config has no Context"))
    monkeypatch.setattr("ohhell.gui.window.Window", failure)
    with pytest.raises(OhHellError, match=r"Config has no Context.*ohhell\.log") as raised:
        open_window(Mock())
    assert "OpenGL" not in str(raised.value)
    assert "Traceback" in (home / "ohhell.log").read_text(encoding="utf-8")
