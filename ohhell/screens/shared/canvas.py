"""A canvas that can also draw cards, suits and portraits."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import radians
from typing import NamedTuple

from ohhell.app.settings import Settings
from ohhell.bots.roster import FRIENDS
from ohhell.core.cards import NO_TRUMP, Card, Suit
from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import Rect
from ohhell.kit.raster import snap, turned_density
from ohhell.kit.shapes import Picture, Source, Stamp
from ohhell.kit.theme import Theme, ink_on
from ohhell.language import language
from ohhell.text.moves import SIGNS, index_of
from ohhell_art import deck, faces
from ohhell_art.colors import INK, PAPER, WHITE, Color, from_hex
from ohhell_art.deck import ASPECT, CORNER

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


class CardCanvas(Canvas):
    def __init__(self, width: float, height: float, theme: Theme, settings: Settings | None = None) -> None:
        super().__init__(width, height, theme)
        settings = settings or Settings()
        self.four_colour, self.back = settings.four_colour, settings.card_back
        self.card_order = settings.card_order
        self.inks = _inks(self.four_colour)

    def suit_badge(self, suit: Suit, x: float, y: float, size: float) -> None:
        """A suit, or no trump, in the cards' own ink on a disc of their paper."""
        self.dot(x, y, size, PAPER)
        if ink_on(self.theme.panel) != PAPER:  # Paper does not show on a light theme.
            self.dot(x, y, size, self.theme.muted, stroke=1.5)
        ink = from_hex(deck.suit_ink(suit, self.four_colour)) if suit != NO_TRUMP else INK
        self.icon(suit, x, y, size * 0.64, ink)

    def portrait(self, name: str, x: float, y: float, size: float, mood: faces.Mood = "calm") -> None:
        """A character's portrait, or the person's for any other name."""
        known = faces.portrait_name(f"#{FRIENDS.index(name)}" if name in FRIENDS else name, mood)
        self.shapes.append(Picture(faces.portrait_image, known, x, y, size, self._tint(WHITE)))

    def card(
        self,
        card: Card | None,
        x: float,
        y: float,
        width: float,
        angle: float = 0,
        *,
        tint: Color = WHITE,
        squeeze: float = 1,
        detail: float | None = None,
    ) -> None:
        """A face, or a back for None, centred on the point. One that changes size names a steady `detail`."""
        w, h = width * squeeze, width * deck.ASPECT
        look = (self._tint(tint), detail or width, self.four_colour, index_of(card) if card else "")
        self.shapes.append(CardShape(card or self.back, x, y, w, h, angle, *look))

    def fan(
        self, cards: Sequence[Card | None], x: float, y: float, width: float, step: float, turn: float
    ) -> None:
        """Each card is `step` further along than the last, and turned `turn` degrees more."""
        for index, card in enumerate(cards):
            offset = index - (len(cards) - 1) / 2
            self.card(card, x + offset * step, y + offset**2 * step * radians(turn) / 2, width, offset * turn)

    def expect_deck(self, cards: tuple[Card, ...], width: float) -> None:
        """Any of these may soon be drawn this wide."""
        self.expected = whole_deck(cards, width, self.four_colour, language())


@cache
def _inks(four_colour: bool) -> tuple[tuple[str, Color], ...]:
    return tuple((sign, from_hex(deck.suit_ink(suit, four_colour))) for suit, sign in SIGNS.items())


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
