"""All that a frame is made of. Angles are degrees clockwise."""

from typing import Literal, NamedTuple, TypeAlias

from ohhell.core.cards import Card
from ohhell.ui.geometry import Rect
from ohhell.ui.theme import Color
from ohhell.ui.typography import Style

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


class Picture(NamedTuple):
    """An icon, which takes the colour, or a portrait. `grow` stretches it without drawing it again."""

    kind: Literal["icon", "portrait"]
    name: str
    x: float
    y: float
    size: float
    color: Color
    angle: float = 0
    grow: float = 1


class CardShape(NamedTuple):
    """A face, or a back for None, drawn `detail` wide and stretched to its size. `color` dims or fades it."""

    card: Card | None
    x: float
    y: float
    w: float
    h: float
    angle: float
    color: Color
    detail: float
    four_colour: bool


class Backdrop(NamedTuple):
    """A glow from `centre` out to `edge`, with the table's oval if there is one."""

    centre: Color
    edge: Color
    oval: Rect | None = None
    oval_color: Color = (0, 0, 0)


Shape: TypeAlias = Box | Line | Text | Picture | CardShape
