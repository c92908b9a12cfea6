import sys

from ohhell import system
from ohhell.__main__ import start_without_console
from ohhell.gui import no_console


def test_with_no_console_an_error_is_shown_and_logged(monkeypatch, home):
    shown = []
    monkeypatch.setattr(no_console, "_show", shown.append)
    monkeypatch.setattr(sys, "argv", ["Oh Hell", "sheet", "missing.json"])
    assert start_without_console() == 2
    assert shown == ["missing.json: cannot be read: No such file or directory"]
    assert "missing.json" in (home / "ohhell.log").read_text()


def test_a_run_that_goes_well_shows_nothing(monkeypatch, home):
    monkeypatch.setattr(no_console, "_show", None)
    monkeypatch.setattr(sys, "argv", ["Oh Hell", "rules", "quick"])
    assert start_without_console() == 0 and not home.exists()


def test_the_packaged_app_starts_its_bots_with_a_command_of_its_own(monkeypatch):
    assert "-m" in system.module_command("ohhell.bots.host.child")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert system.module_command("ohhell.bots.host.child")[1:] == ["--run-module", "ohhell.bots.host.child"]
