"""Marks on the cards of a trick: who played each, which was led, and which is winning.

A card's indices are at its top left and bottom right, so marks go above, below, or on the other two corners.
"""

from collections.abc import Sequence
from math import cos, radians, sin

from ohhell.core.tricks import Play
from ohhell.kit.theme import ink_on
from ohhell.kit.widgets.panels import tag
from ohhell.records.game import Player
from ohhell.screens.shared.canvas import CardCanvas, Spot
from ohhell.screens.shared.seats import seat_portrait
from ohhell.screens.table.animation.layout import Layout
from ohhell_art.deck import ASPECT


def draw_marks(
    c: CardCanvas,
    layout: Layout,
    trick: Sequence[Play],
    winner: Play | None,
    viewer: int,
    players: Sequence[Player],
) -> None:
    for play in trick:
        place = (play.seat - viewer) % len(players)
        spot, side = layout.in_trick(place), layout.tag_side(place)
        half, reach = spot.width / 2, spot.width * ASPECT / 2
        if layout.shows_who_played:
            size = round(spot.width * 0.2 + 14)
            x, y = _on(spot, half - size * 0.22, size * 0.45 - reach)
            c.dot(x, y, size + 4, c.theme.panel)
            seat_portrait(c, players[play.seat], play.seat, x, y, size)
        x, y = _on(spot, -half - 4, reach - 8)
        if play == trick[0]:
            tag(c, "Led", x, y, c.theme.panel, ink_on(c.theme.panel))
        if play == winner and side:
            words, fill = "Wins" if len(trick) == len(players) else "Winning", c.theme.text
            tag(
                c, words, *_on(spot, 0, side * (reach + 21)), fill, ink_on(fill), icon="crown", align="center"
            )
        elif play == winner:
            y -= 28 if play == trick[0] else 6
            c.dot(x + 13, y, 30, c.theme.accent)
            c.icon("crown", x + 13, y - 1, 18, ink_on(c.theme.accent))


def _on(spot: Spot, across: float, down: float) -> tuple[float, float]:
    """A point measured from the middle of a card, which may lie askew."""
    turn = radians(spot.angle)
    return spot.x + across * cos(turn) - down * sin(turn), spot.y + across * sin(turn) + down * cos(turn)
