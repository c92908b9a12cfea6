"""Every colour on screen comes from one `Theme`. Only the cards keep their own."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ohhell_art.colors import BLACK, INK, PAPER, WHITE, Color, contrast

READABLE = 4.5
"""The least contrast of text against its background."""


@lru_cache(maxsize=512)
def mix(base: Color, other: Color, share: float) -> Color:
    r, g, b = (round(base[n] + (other[n] - base[n]) * share) for n in range(3))
    return r, g, b


def with_hue(color: Color, degrees: float) -> Color:
    """As light as it was, and a little greyer, since few hues are as calm as green."""
    _, lightness, saturation = rgb_to_hls(*(part / 255 for part in color[:3]))
    r, g, b = (round(255 * part) for part in hls_to_rgb(degrees / 360, lightness, 0.7 * saturation))
    return r, g, b


def faded(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], round((color[3] if len(color) == 4 else 255) * opacity)


@lru_cache(maxsize=256)
def ink_on(fill: Color) -> Color:
    """The text colour that reads best on a fill."""
    best = max(INK, PAPER, key=lambda ink: contrast(ink, fill))
    return (
        best if contrast(best, fill) >= READABLE else max(BLACK, WHITE, key=lambda ink: contrast(ink, fill))
    )


@lru_cache(maxsize=256)
def legible(color: Color, on: Color) -> Color:
    """The colour, made just light or dark enough to be read on another."""
    steps = (mix(color, ink_on(on), tenths / 10) for tenths in range(10))
    return next((step for step in steps if contrast(step, on) >= READABLE), ink_on(on))


@dataclass(frozen=True, kw_only=True)
class Theme:
    """`text`, `muted` and the signal colours must read on the background, the felt and the panels alike."""

    name: str
    background: Color
    """Behind screens that have no felt."""
    popup: Color
    line: Color
    text: Color
    muted: Color
    error: Color
    highlight: Color
    """Text that asks for attention."""
    button_hover: Color
    button_click: Color
    too_many: Color
    too_few: Color
    players: tuple[Color, ...]
    """One for each seat of the biggest scoreboard."""
    felt: Color
    felt_edge: Color
    panel: Color
    accent: Color
    """A fill or ring that means "act here", or the leader."""
    made: Color

    @cached_property
    def raised(self) -> Color:
        """A strip or row on a panel."""
        return mix(self.panel, self.text, 0.06)

    @cached_property
    def chip(self) -> Color:
        """A resting button or tag on a panel."""
        return mix(self.panel, self.text, 0.12)

    @cached_property
    def disabled(self) -> Color:
        return mix(self.panel, self.muted, 0.55)

    @cached_property
    def shadow(self) -> Color:
        return faded(BLACK, 0.3 if ink_on(self.background) != INK else 0.14)

    @cached_property
    def scrim(self) -> Color:
        """Laid over a screen that a dialog covers."""
        return faded(mix(self.background, BLACK, 0.55), 0.66)
