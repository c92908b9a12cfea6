import json
import random
import shutil
from itertools import product

import pytest

from ohhell.app.settings import load_settings
from ohhell.app.themes import BUILT_IN, all_palettes
from ohhell.kit.theme import ink_on
from ohhell.records.themes import OHSC_KEYS, Palette
from ohhell.screens.shared.canvas import CardShape
from ohhell.screens.shared.themes import find_theme, make_theme
from ohhell_art.colors import contrast
from tests.support.fixtures import STORED

SURFACES = ("background", "popup", "felt", "felt_edge", "panel", "raised", "chip")
INKS = ("text", "muted", "highlight", "error", "made", "too_many", "too_few")


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "user"))
    return tmp_path / "user"


@pytest.fixture
def folder(home):
    return shutil.copytree(STORED / "themes", home / "themes")


def names():
    return [palette.name for palette in all_palettes()[0]]


@pytest.mark.parametrize("name", [*BUILT_IN, "Example"])
def test_our_themes_can_be_read_on_every_surface(name):
    all_palettes()
    theme = find_theme(name)
    pairs = [(getattr(theme, ink), getattr(theme, surface)) for ink, surface in product(INKS, SURFACES)]
    pairs += product(theme.players, (theme.panel, theme.background, theme.raised))
    pairs += product((theme.text, theme.muted), (theme.button_hover, theme.button_click))
    pairs += [(ink_on(fill), fill) for fill in (theme.accent, *theme.players)]
    assert theme.name == name and min(contrast(*pair) for pair in pairs) >= 4.5
    assert min(contrast(theme.accent, getattr(theme, surface)) for surface in SURFACES) >= 3


def test_derived_surfaces_suit_the_text_of_any_readable_theme():
    rng = random.Random(1)
    pairs = [(tuple(rng.randbytes(3)), tuple(rng.randbytes(3))) for _ in range(1500)]
    for background, text in (pair for pair in pairs if contrast(*pair) >= 4.5):
        theme = make_theme(Palette("Mine", {"background": background, "text": text}))
        assert (theme.background, theme.text) == (background, text)
        assert min(contrast(text, surface) for surface in (theme.felt, theme.felt_edge, theme.panel)) >= 4.5


def test_a_missing_key_takes_a_default_that_suits_the_background():
    theme = make_theme(Palette("Snow", {"background": (255, 255, 255), "felt": (200, 220, 240)}))
    assert (theme.text, theme.felt) == (find_theme("light").text, (200, 220, 240))


def test_listed_and_dropped_in_themes_are_offered_and_a_bad_one_spoils_no_other(ohhell, folder):
    (folder / "Broken.ohsctheme").write_text("text 1 2 3\nline red\n")
    (folder / "dark.OHSCTHEME").write_text("background 1 1 1")
    (folder / "Huge.ohsctheme").write_text(" " * 200_000)
    outcome = ohhell("themes", "--json")
    themes = {theme["name"]: theme["colors"] for theme in json.loads(outcome.out)}
    assert list(themes) == [*BUILT_IN, "Dusk", "Broken", "dark (2)", "Example"]
    assert themes["Dusk"]["background"] == [8, 10, 20] and tuple(themes["Broken"]) == OHSC_KEYS
    assert outcome.status == 0 and "Broken.ohsctheme: line 2" in outcome.err and "Huge" in outcome.err


@pytest.mark.parametrize("base", ["user/.local/share", "user/Library/Application Support", "user-data"])
def test_ohscs_own_themes_are_offered_and_left_alone(tmp_path, base):
    theirs = shutil.copytree(STORED / "themes", tmp_path / base / "OHSCv2" / "themes")
    before = {path: path.read_bytes() for path in theirs.iterdir()}
    assert names() == [*BUILT_IN, "Example", "Dusk"]
    assert {path: path.read_bytes() for path in theirs.iterdir()} == before


def test_the_example_is_written_once_so_that_it_can_be_deleted(home):
    assert all_palettes()[1] == []
    (home / "themes" / "Example.ohsctheme").unlink()
    assert names() == list(BUILT_IN)


def test_a_theme_that_has_gone_gives_the_default_and_nothing_is_written(home):
    assert find_theme("Dusk").name == "Felt" and not home.exists()


def test_the_selector_recolours_at_once_remembers_and_leaves_the_cards_alone(driver, folder):
    def cards():
        return [shape for shape in driver.shell.frame().shapes if isinstance(shape, CardShape)]

    driver.shell.push(driver.shell.routes.settings())
    before = cards()
    driver.click("theme:right")
    driver.keys("right")
    assert driver.shell.frame().theme.name == "Light" and cards() == before != []
    driver.keys("right", "right")
    assert find_theme(load_settings()[0].theme).background == (8, 10, 20)
    (folder / "evening.ohsctheme").write_text("background 9 9 9\nnonsense")
    driver.keys("f5")
    assert driver.shell.theme.background == (9, 9, 9) and driver.shows("evening.ohsctheme: line 2")
