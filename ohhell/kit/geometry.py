"""Rectangles and easing, in layout units: pixels of a 1280 by 800 window, with y running down."""

from typing import NamedTuple

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 800
MARGIN = 32


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Rect":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        w = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        h = (self.h - gap * (count - 1)) / count
        return [Rect(self.x, self.y + n * (h + gap), self.w, h) for n in range(count)]

    def cut_top(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """A strip off the top, and the rest."""
        return self._replace(h=h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self._replace(w=w), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h)


def scale_for(width: float, height: float) -> float:
    """Pixels to a layout unit, such that at least the design size fits the window."""
    return min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def lerp(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3
