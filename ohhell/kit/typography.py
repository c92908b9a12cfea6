"""The type scale, and fitting words into a width."""

from functools import lru_cache
from typing import NamedTuple

from ohhell_art.fonts import Face, em_width

LINE_HEIGHT = 1.4


class Style(NamedTuple):
    size: float
    face: Face = "sans"
    tracking: float = 0

    def width(self, text: str) -> float:
        return em_width(text, self.face) * self.size + self.tracking * max(0, len(text) - 1)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


DISPLAY = Style(44, "serif")
TITLE = Style(26, "serif")
HEADING = Style(20, "bold")
STRONG = Style(16, "bold")
BODY = Style(16)
SMALL = Style(14)
TAG = Style(13, "bold")
LABEL = Style(13, "bold", 1.1)
"""For words in capitals."""


@lru_cache(maxsize=1024)
def fitted(text: str, style: Style, width: float, least: float = 0.8) -> tuple[str, Style]:
    """Shrinks the type, to `least` of its size at most, and then cuts the text short."""
    if (full := style.width(text)) <= width:
        return text, style
    style = style.sized(max(int(style.size * width / full), round(style.size * least), min(13, style.size)))
    if style.width(text) <= width:
        return text, style
    kept = _most_letters(text, style, width - style.width("…"))
    return text[:kept].rstrip() + "…", style


@lru_cache(maxsize=256)
def wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Lines that fit. A word wider than a line, such as a path, is broken."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and style.width(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and style.width(line) > width:
                kept = _most_letters(line, style, width)
                lines.append(line[:kept])
                line = line[kept:]
        lines.append(line)
    return tuple(lines)


def _most_letters(text: str, style: Style, width: float) -> int:
    fits, too_many = 1, len(text)
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        fits, too_many = (middle, too_many) if style.width(text[:middle]) <= width else (fits, middle)
    return fits
