import json

import pytest

from ohhell import OhHellError
from ohhell.app.settings import Settings, load_settings
from ohhell.records.reading import clean_name
from tests.support.fixtures import STORED
from tests.support.fuzz import damaged_bytes, damaged_data, is_one_line

GOOD = (STORED / "settings.json").read_bytes()


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def test_reading_creates_nothing(home):
    assert load_settings() == (Settings(), [])
    assert not home.exists()


def test_the_stored_settings_read(file):
    file.write_bytes(GOOD)
    settings, problems = load_settings()
    assert (settings.name, settings.speed, settings.volume, settings.muted, problems) == (
        "Zoë",
        "fast",
        25,
        False,
        [],
    )


def test_a_bad_value_costs_only_its_own_key(file):
    file.write_bytes(GOOD.replace(b"25", b"250"))
    settings, (problem,) = load_settings()
    assert (settings.volume, settings.name) == (Settings().volume, "Zoë")
    assert "settings.json: volume" in problem


def test_two_copies_keep_each_others_changes():
    one, other = load_settings()[0], load_settings()[0]
    one.change(muted=True)
    other.change(theme="light")
    assert load_settings()[0] == Settings(muted=True, theme="light")


@pytest.mark.parametrize("content", [b"{oops", b'{"format": 2}'])
def test_a_file_that_cannot_be_read_is_reported_and_left_as_it_is(file, content):
    file.write_bytes(content)
    settings, problems = load_settings()
    with pytest.raises(OhHellError, match="not saved until"):
        settings.change(muted=True)
    assert settings.muted and len(problems) == 1 and file.read_bytes() == content


def test_damaged_settings_always_give_usable_ones(file):
    values = (json.dumps(data).encode() for data in damaged_data(json.loads(GOOD), 300))
    for content in (*values, *damaged_bytes(GOOD, 200)):
        file.write_bytes(content)
        settings, problems = load_settings()
        assert all(map(is_one_line, problems))
        assert 0 <= settings.volume <= 100
        assert clean_name(settings.name) == settings.name, "a record with this name must read back"
