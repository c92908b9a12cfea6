"""All that a frame is made of. Angles are degrees clockwise."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from PIL import Image

from ohhell.kit.geometry import Rect
from ohhell.kit.typography import Style
from ohhell_art.colors import Color

Corners: TypeAlias = Literal["all", "top", "bottom"]


class Box(NamedTuple):
    """Filled, or outlined if it has a `stroke`; a `blur` makes it a shadow."""

    rect: Rect
    color: Color
    radius: float = 0
    stroke: float = 0
    blur: float = 0
    angle: float = 0
    corners: Corners = "all"


class Line(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    width: float
    color: Color


class Text(NamedTuple):
    """`x` is where it starts, and `y` the middle of its capitals."""

    text: str
    x: float
    y: float
    style: Style
    color: Color
    inks: tuple[tuple[str, Color], ...] = ()
    """For a chip, by the sign that it ends with."""
    shift: float = 0
    """How much of it lies to the left of the point that it was placed by."""

    @property
    def width(self) -> float:
        return self.style.width(self.text)


class Picture(NamedTuple):
    """A square picture, such as an icon. `grow` stretches it without drawing it again."""

    make: Callable[[str, int], Image.Image]
    """Draws the picture of this name, so many pixels wide."""
    name: str
    x: float
    y: float
    size: float
    color: Color
    angle: float = 0
    grow: float = 1


class Source(NamedTuple):
    """How to make an image; equal sources make equal images."""

    make: Callable[..., Image.Image]
    arguments: tuple[Any, ...]

    def image(self) -> Image.Image:
        """In RGBA. A mask becomes white, so that a stamp's colour tints it."""
        image = self.make(*self.arguments)
        if image.mode == "L":
            mask, image = image, Image.new("RGBA", image.size, "white")
            image.putalpha(mask)
        return image


class Stamp(NamedTuple):
    """An image's centre and size, in pixels from the top left."""

    source: Source
    x: float
    y: float
    w: float
    h: float
    angle: float
    color: Color


class OwnShape(Protocol):
    """Any other shape, which says for itself how it is drawn. It must be hashable."""

    def stamps(self, scale: float) -> tuple[Stamp, ...]: ...


class Backdrop(NamedTuple):
    """A glow from `centre` out to `edge`, with the table's oval if there is one."""

    centre: Color
    edge: Color
    oval: Rect | None = None
    oval_color: Color = (0, 0, 0)


Shape: TypeAlias = Box | Line | Text | Picture | OwnShape
