from types import SimpleNamespace

import pytest

from ohhell.gui.placement import Placement, first_placement, restored, screen_of


def screen(width, height, scale=1.0, x=0, y=0):
    return SimpleNamespace(x=x, y=y, width=width, height=height, get_scale=lambda: scale)


LAPTOP, TELEVISION = screen(1920, 1080), screen(3840, 2160, x=1920)


@pytest.mark.parametrize(
    ("name", "display", "size"),
    [
        ("win32", screen(1920, 1080, 1.5), (1555, 972)),
        ("win32", screen(3840, 2160, 1.5), (1920, 1200)),
        ("win32", screen(1366, 768), (1106, 691)),
        ("darwin", screen(1728, 1117, 2), (1280, 800)),
        ("linux", screen(1280, 800), (1152, 720)),
        ("linux", screen(960, 600), (960, 600)),
    ],
)
def test_a_first_window_lies_within_the_screen(on, name, display, size):
    on(name)
    x, y, width, height = first_placement(display)
    assert (width, height) == size
    assert 0 <= x <= display.width - width and 0 <= y <= display.height - height


def test_a_placement_is_kept_only_while_its_screen_is_there():
    stored = [2000, 100, 2560, 1440]
    assert restored(stored, [LAPTOP, TELEVISION]) == Placement(*stored)
    assert restored(stored, [LAPTOP]) is None


@pytest.mark.parametrize(
    "stored",
    [[], [1, 2, 3], [-32000, -32000, 1280, 800], [0, -40, 1280, 800], [0, 0, 5, 5], [0, 0, 10**20, 800]],
)
def test_a_placement_out_of_reach_is_not_restored(stored):
    assert restored(stored, [LAPTOP]) is None


def test_a_window_belongs_to_the_screen_that_shows_most_of_it():
    assert screen_of(Placement(1500, 0, 1280, 800), [LAPTOP, TELEVISION]) is TELEVISION
    assert screen_of(Placement(1000, 0, 1280, 800), [LAPTOP, TELEVISION]) is LAPTOP
