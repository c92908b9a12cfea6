"""Where a card lies, and the ring that marks it."""

from typing import NamedTuple

from ohhell.kit.geometry import Rect
from ohhell.screens.shared.canvas import CardCanvas
from ohhell_art.colors import Color
from ohhell_art.deck import ASPECT, CORNER


class Spot(NamedTuple):
    """A card's centre, width and turn."""

    x: float
    y: float
    width: float
    angle: float = 0


def card_ring(c: CardCanvas, spot: Spot, color: Color) -> None:
    width = round(spot.width / 4) * 4  # A ring that flies needs only a few images.
    outline = Rect.around(spot.x, spot.y, width + 10, width * ASPECT + 10)
    c.box(outline, color, width * CORNER + 5, stroke=3, angle=spot.angle)
