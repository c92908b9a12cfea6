import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder, and none of the real user's."""
    folder = tmp_path / "home"
    monkeypatch.setenv("OHHELL_HOME", str(folder))
    for variable in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "user-data"))
    return folder
