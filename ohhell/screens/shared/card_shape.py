"""A playing card, as a shape that the kit can draw."""

from functools import lru_cache
from typing import NamedTuple

from ohhell.core.cards import Card
from ohhell.kit.raster import snap, turned_density
from ohhell.kit.shapes import Source, Stamp
from ohhell.text.moves import index_of
from ohhell_art import deck
from ohhell_art.colors import WHITE, Color

_SHARED_WIDTHS = ((100, 144), (54, 76))
"""Cards within each range of widths share one image, so a card keeps it from the hand to the trick."""


class CardShape(NamedTuple):
    """A face, or the name of a back, drawn `detail` wide and stretched to its size. `color` dims it."""

    card: str
    x: float
    y: float
    w: float
    h: float
    angle: float
    color: Color
    detail: float
    four_colour: bool
    letter: str
    """In its corner."""

    def stamps(self, scale: float) -> tuple[Stamp, ...]:
        detail = next((most for least, most in _SHARED_WIDTHS if least <= self.detail <= most), self.detail)
        width = max(4, round(detail * turned_density(scale)))
        margins = 2 * deck.shadow_margin(width)
        inner_w, inner_h = self.w * scale, self.h * scale
        w, h = inner_w * (1 + margins / width), inner_h * (1 + margins / round(width * deck.ASPECT))
        four_colour = self.four_colour and self.card not in deck.BACKS
        source = Source(deck.card_image, (self.card, width, four_colour, self.letter))
        x, y = snap(self.x * scale, inner_w), snap(self.y * scale, inner_h)
        return (Stamp(source, x, y, w, h, self.angle, self.color),)


@lru_cache(maxsize=4)
def whole_deck(
    cards: tuple[Card, ...], width: float, four_colour: bool, language: str
) -> tuple[CardShape, ...]:
    """`language` is the one in use, and keeps another's cards out of the cache."""
    return tuple(
        CardShape(card, 0, 0, width, width, 0, WHITE, width, four_colour, index_of(card)) for card in cards
    )
