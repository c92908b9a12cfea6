"""The type scale, and fitting words into a width."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from ohhell_art.fonts import Face, em_width

LINE_HEIGHT = 1.4
CHIP = re.compile(r"(\b\w{1,2}[♣♦♥♠])")
"""Such a word is set on a small chip of paper."""
CHIP_PADDING, CHIP_TYPE = 0.26, 0.94
"""The room on each side of its letters, and their size, in ems."""
_NARROWEST, _SMALLEST = 0.76, 11


class Style(NamedTuple):
    size: float
    face: Face = "sans"
    tracking: float = 0
    stretch: float = 1
    """Below 1 the letters are narrower than they were drawn."""

    def width(self, text: str) -> float:
        return (_ems(text, self.face) * self.size + self.tracking * max(0, len(text) - 1)) * self.stretch

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


@lru_cache(maxsize=4096)
def _ems(text: str, face: Face) -> float:
    pieces = CHIP.split(text)
    chips = sum(em_width(chip, "bold") * CHIP_TYPE + 2 * CHIP_PADDING for chip in pieces[1::2])
    return chips + sum(em_width(words, face) for words in pieces[::2])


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
    """Shrinks the type, to `least` of its size at most. If even narrow type will not do, it cuts the text."""
    if (full := style.width(text)) <= width:
        return text, style
    style = style.sized(max(int(style.size * width / full), round(style.size * least), min(13, style.size)))
    for smaller in (style, style.sized(min(style.size, max(_SMALLEST, round(style.size * 0.85))))):
        if (share := width / smaller.width(text)) >= _NARROWEST and least < 1:
            return text, smaller._replace(stretch=min(1, int(share * 50) / 50) * style.stretch)
    kept = _most_letters(text, style, width - style.width("…"))
    return text[:kept].rstrip() + "…", style


@lru_cache(maxsize=256)
def wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Lines that fit. A word wider than a line, such as a path, is broken."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in filter(None, re.split(r"[^\S\xa0]+", paragraph)):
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


@lru_cache(maxsize=256)
def fitted_lines(text: str, style: Style, width: float, height: float) -> tuple[tuple[str, ...], Style]:
    """Wrapped lines, in narrower and smaller type if they need it. If none will do, they are cut short."""

    def room(style: Style) -> int:
        return max(1, int(height / (style.size * LINE_HEIGHT) + 0.01))

    for less, stretch in ((0, 1), (0, 0.9), (1, 0.9), (2, 0.85), (3, 0.8), (4, _NARROWEST)):
        tighter = style._replace(size=max(style.size - less, min(style.size, _SMALLEST)), stretch=stretch)
        if len(lines := wrapped(text, tighter, width)) <= room(tighter):
            return lines, tighter
    lines, last = wrapped(text, style, width), room(style) - 1
    return (*lines[:last], fitted(" ".join(lines[last : last + 2]), style, width, 1)[0]), style


def _most_letters(text: str, style: Style, width: float) -> int:
    """At least one, and never all."""
    return 1 + bisect_right(range(2, len(text)), width, key=lambda letters: style.width(text[:letters]))
