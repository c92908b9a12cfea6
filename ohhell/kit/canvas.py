"""What a screen draws on. Each frame it lists its shapes, and the controls that take input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ohhell.kit.geometry import Rect
from ohhell.kit.shapes import Backdrop, Box, Corners, Line, Picture, Shape, Text
from ohhell.kit.theme import Theme, faded, with_hue
from ohhell.kit.typography import BODY, LINE_HEIGHT, Style, fitted, fitted_lines
from ohhell_art import icons
from ohhell_art.colors import Color

Callback: TypeAlias = Callable[[], object]
Align: TypeAlias = Literal["left", "center", "right"]
SHIFT = {"left": 0.0, "center": 0.5, "right": 1.0}
"""How much of its width a thing lies to the left of its anchor."""


@dataclass(frozen=True, slots=True)
class Control:
    """A part of the screen that takes input. Its `id` must stay the same from frame to frame.

    Keys are named as in `enter`, `escape`, `left`, `f2`, `a`, `7`, `shift+enter` and `ctrl+z`.
    """

    id: str
    rect: Rect
    activate: Callback | None = None
    """On a click, on one of `keys`, or on Enter or Space while it has the focus."""
    keys: tuple[str, ...] = ()
    focusable: bool = True
    right_click: Callback | None = None
    on_key: Callable[[str], bool] | None = None
    """Gets keys first while it has the focus, and says whether it used them."""
    on_text: Callable[[str], object] | None = None
    """Gets typed and pasted text while it has the focus."""
    on_drag: Callable[[float, float], object] | None = None
    """Gets the pointer from the press until the release."""
    on_scroll: Callable[[int], object] | None = None
    """Gets the wheel, in rows down."""
    owner: str | None = None
    """The control that takes the focus when this part of it is clicked."""


class Canvas:
    def __init__(self, width: float, height: float, theme: Theme) -> None:
        self.width, self.height = width, height
        self.theme = theme
        self.backdrop = Backdrop(theme.background, theme.background)
        self.shapes: list[Shape] = []
        self.expected: tuple[Shape, ...] = ()
        """Shapes that may soon be drawn, whose images are worth making in spare moments."""
        self.controls: list[Control] = []
        self.focus: str | None = None
        self.hover: str | None = None
        self.pressed: str | None = None
        self.inks: tuple[tuple[str, Color], ...] = ()
        """For the chips in text, by their signs."""
        self._opacity = 1.0

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def add(self, control: Control) -> None:
        self.controls.append(control)

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        before, self._opacity = self._opacity, self._opacity * opacity
        yield
        self._opacity = before

    def felt(self, oval: Rect | None = None, hue: float | None = None) -> None:
        colors = (self.theme.felt, self.theme.felt_edge)
        centre, edge = (it if hue is None else with_hue(it, hue) for it in colors)
        self.backdrop = Backdrop(centre, edge, oval, self.theme.text)

    def box(
        self,
        rect: Rect,
        color: Color,
        radius: float = 0,
        *,
        stroke: float = 0,
        blur: float = 0,
        angle: float = 0,
        corners: Corners = "all",
    ) -> None:
        self.shapes.append(Box(rect, self._tint(color), radius, stroke, blur, angle, corners))

    def dot(self, x: float, y: float, size: float, color: Color, *, stroke: float = 0) -> None:
        self.box(Rect.around(x, y, size, size), color, size / 2, stroke=stroke)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], color: Color, width: float = 2
    ) -> None:
        """For slanting lines; a thin `box` makes a crisper rule."""
        self.shapes.append(Line(start, end, width, self._tint(color)))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = BODY,
        color: Color | None = None,
        *,
        align: Align = "left",
        fit: float | None = None,
    ) -> float:
        """One line, with `y` at its middle, shrunk and then cut to `fit`. Returns its width."""
        if fit is not None:
            text, style = fitted(text, style, fit)
        width = style.width(text)
        if text.strip():
            color = self._tint(color or self.theme.text)
            self.shapes.append(Text(text, x - width * SHIFT[align], y, style, color, self.inks, SHIFT[align]))
        return width

    def paragraph(
        self, text: str, area: Rect, style: Style = BODY, color: Color | None = None, *, align: Align = "left"
    ) -> float:
        """Wrapped lines from the top of `area`, made to fit it. Returns their height."""
        lines, style = fitted_lines(text, style, area.w, area.h)
        step = style.size * LINE_HEIGHT
        for number, line in enumerate(lines):
            x, y = area.x + area.w * SHIFT[align], area.y + step * (number + 0.5)
            self.text(line, x, y, style, color, align=align)
        return step * len(lines)

    def icon(
        self, name: str, x: float, y: float, size: float, color: Color, *, angle: float = 0, grow: float = 1
    ) -> None:
        """Centred on the point. ohhell_art.icons has the names."""
        self.shapes.append(Picture(icons.icon_mask, name, x, y, size, self._tint(color), angle, grow))

    def _tint(self, color: Color) -> Color:
        return color if self._opacity == 1 else faded(color, self._opacity)
