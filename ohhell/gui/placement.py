"""Where the window goes, and how big it is. All of it is in the units that screens are measured in."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from pyglet.display.base import Screen

from ohhell import system
from ohhell.kit.geometry import DESIGN_HEIGHT, DESIGN_WIDTH

LEAST_SIZE = (960, 600)
_SHARE_OF_SCREEN = 0.9
"""The rest is for the title bar and the system's panels."""
_GRIP = 100
"""How much of the top edge must be on a screen, for the window to be dragged by its title bar."""


class Placement(NamedTuple):
    """The inside of the window, from its top left."""

    x: int
    y: int
    width: int
    height: int


def first_placement(screen: Screen) -> Placement:
    """In the middle of the screen, at the design size or what fits."""
    fits = _SHARE_OF_SCREEN * min(screen.width / DESIGN_WIDTH, screen.height / DESIGN_HEIGHT)
    zoom = min(system.units_per_point(screen.get_scale()), fits)
    width = max(LEAST_SIZE[0], round(DESIGN_WIDTH * zoom))
    height = max(LEAST_SIZE[1], round(DESIGN_HEIGHT * zoom))
    x, y = max(0, screen.width - width) // 2, max(0, screen.height - height) // 2
    return Placement(screen.x + x, screen.y + y, width, height)


def restored(stored: Sequence[int], screens: Sequence[Screen]) -> Placement | None:
    """The stored placement, unless the screen that it was on has gone or shrunk."""
    if len(stored) != len(Placement._fields):
        return None
    place = Placement(*stored)
    screen = screen_of(place, screens)
    fits = LEAST_SIZE[0] <= place.width <= screen.width and LEAST_SIZE[1] <= place.height <= screen.height
    across, _ = _overlap(place, screen)
    in_reach = across >= _GRIP and screen.y <= place.y <= screen.y + screen.height - _GRIP
    return place if fits and in_reach else None


def screen_of(place: Placement, screens: Sequence[Screen]) -> Screen:
    """The screen that shows most of the window."""
    return max(screens, key=lambda screen: prod(_overlap(place, screen)))


def _overlap(place: Placement, screen: Screen) -> tuple[int, int]:
    across = min(place.x + place.width, screen.x + screen.width) - max(place.x, screen.x)
    down = min(place.y + place.height, screen.y + screen.height) - max(place.y, screen.y)
    return max(0, across), max(0, down)
