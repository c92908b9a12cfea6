"""The stars of a stop on the tour."""

from ohhell.app.play.tour import STARS
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas


def draw_stars(c: CardCanvas, area: Rect, stars: int) -> None:
    """What earns each star, with those that are won lit."""
    for number, (goal, cell) in enumerate(zip(STARS, area.columns(len(STARS), 12), strict=True)):
        c.box(cell, c.theme.raised, 12)
        c.icon("award", cell.cx, cell.cy - 24, 40, c.theme.accent if number < stars else c.theme.disabled)
        c.paragraph(tr(goal), Rect(cell.x + 8, cell.cy + 4, cell.w - 16, cell.h / 2), SMALL, align="center")
