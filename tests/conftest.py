import os
import signal

import pytest

from ohhell.bots.wire.process import ONE_THREAD
from ohhell.language import ENGLISH, use_language

# Before numpy is imported: on a busy machine its threads make a search ten times slower.
os.environ.update(ONE_THREAD)

os.environ["LANGUAGE"] = ENGLISH

# A shell starts a background job with Ctrl+C ignored, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = ["tests.support.fixtures"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder, and none of the real user's."""
    folder = tmp_path / "home"
    monkeypatch.setenv("OHHELL_HOME", str(folder))
    for variable in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "user-data"))
    yield folder
    use_language(ENGLISH)
