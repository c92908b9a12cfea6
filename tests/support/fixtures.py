"""Fixtures that several folders of tests share."""

import io
import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest

from ohhell.bots import registry
from ohhell.cli.main import main
from tests.support import rogues as rogue_bots

STORED = Path(__file__).parent.parent / "fixtures"


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def ohhell(capsys, monkeypatch):
    """Runs a command in this process."""

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([str(word) for word in words])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def full_disk():
    """Nothing can be saved inside `with full_disk():`."""
    return partial(patch, "os.fsync", side_effect=OSError(28, "No space left on device"))


@pytest.fixture
def rogues(tmp_path, monkeypatch):
    """Installs the misbehaving bots, for this process and those that it starts."""
    folder = tmp_path / "rogues"
    rogue_bots.install(folder)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    registry._offered.cache_clear()
    yield
    registry._offered.cache_clear()
