import sys

from ohhell.__main__ import start_without_console
from ohhell.gui import no_console


def test_with_no_console_an_error_is_shown_and_logged(monkeypatch, home):
    shown = []
    monkeypatch.setattr(no_console, "_show", shown.append)
    monkeypatch.setattr(sys, "argv", ["Oh Hell", "sheet", "missing.json"])
    assert start_without_console() == 2
    assert shown == ["missing.json: cannot be read: No such file or directory"]
    assert "missing.json" in (home / "ohhell.log").read_text()
