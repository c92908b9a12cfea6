"""A paragraph that opens with a few bold words."""

from functools import lru_cache

from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import LINE_HEIGHT, Style, wrapped
from ohhell_art.colors import Color


@lru_cache(maxsize=64)
def caption_lines(lead: str, text: str, style: Style, width: float) -> tuple[str, ...]:
    """The lines of `text`. The first shares its row with the lead, and may be empty."""
    room, words = width - _indent(lead, style), text.split()
    kept = max(
        count for count in range(len(words) + 1) if not count or style.width(" ".join(words[:count])) <= room
    )
    rest = " ".join(words[kept:])
    return " ".join(words[:kept]), *(wrapped(rest, style, width) if rest else ())


def caption_height(lead: str, text: str, style: Style, width: float) -> float:
    return len(caption_lines(lead, text, style, width)) * style.size * LINE_HEIGHT


def caption(c: Canvas, lead: str, text: str, area: Rect, style: Style, colors: tuple[Color, Color]) -> None:
    """From the top of `area`. `colors` are the lead's and the text's."""
    step = style.size * LINE_HEIGHT
    c.text(lead, area.x, area.y + step / 2, style._replace(face="bold"), colors[0], fit=area.w)
    for number, line in enumerate(caption_lines(lead, text, style, area.w)):
        x = area.x + (0 if number else _indent(lead, style))
        c.text(line, x, area.y + step * (number + 0.5), style, colors[1])


def _indent(lead: str, style: Style) -> float:
    return style._replace(face="bold").width(f"{lead} ") if lead else 0
