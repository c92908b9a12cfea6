"""Line charts, and bars for shares from 0 to 1. Each has a name or a figure, and not only a colour."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, TAG, fitted
from ohhell.words import chance_text, numeral
from ohhell_art.colors import Color

_NAME_WIDTH = 130
_NAME_GAP = 17
_MOST_DOTS = 40
_WIDEST_COLUMN = 56
_RADIUS = 5


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    color: Color


def round_step(span: float, most: int) -> float:
    """The smallest of 1, 2, 5, 10, 20 … that covers `span` in `most` steps."""
    power = 10.0 ** floor(log10(max(1, span / most)))
    return next(power * times for times in (1, 2, 5, 10) if power * times * most >= span)


def line_chart(c: Canvas, rect: Rect, series: Sequence[Series]) -> None:
    values = [value for line in series for value in line.values] or [0]
    step = round_step(max(0, *values) - min(0, *values), max(2, min(6, int(rect.h / 44))))
    low, high = floor(min(0, *values) / step), max(1, ceil(max(values) / step))
    room = max(_NAME_WIDTH, rect.w / 4)
    names = max((min(room, TAG.width(line.name)) + 14 for line in series if line.name), default=8)
    axis = max(SMALL.width(numeral(level * step, ".0f")) for level in (low, high)) + 10
    plot = Rect(rect.x + axis, rect.y + 8, rect.w - axis - names, rect.h - 32)
    last = max(1, max((len(line.values) for line in series), default=0) - 1)

    def at(index: int, value: float) -> tuple[float, float]:
        return plot.x + plot.w * index / last, plot.bottom - plot.h * (value / step - low) / (high - low)

    for level in range(low, high + 1):
        y = at(0, level * step)[1]
        c.box(Rect(plot.x, y, plot.w, 1), c.theme.line if level else c.theme.disabled)
        c.text(numeral(level * step, ".0f"), plot.x - 10, y, SMALL, c.theme.muted, align="right")
    every = int(round_step(last, max(2, int(plot.w / 44))))
    for index in range(0, last + 1, every):
        c.text(str(index), at(index, 0)[0], plot.bottom + 17, SMALL, c.theme.muted, align="center")
    ends = []
    for line in (line for line in series if line.values):
        points = [at(index, value) for index, value in enumerate(line.values)]
        for start, end in pairwise(points):
            c.line(start, end, line.color, 2.5)
        for x, y in points if len(points) <= _MOST_DOTS else points[-1:]:
            c.dot(x, y, 6, line.color)
        ends.append((points[-1][1], line.name, line.color))
    ends.sort()
    for y, (_, name, color) in zip(_spread([end[0] for end in ends], plot.bottom), ends, strict=True):
        c.text(fitted(name, TAG, room)[0], plot.right + 12, y, TAG, color)


def _spread(heights: list[float], bottom: float) -> list[float]:
    """Sorted heights, pushed apart so that names at them do not overlap."""
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + _NAME_GAP)
    for index in reversed(range(len(heights))):
        heights[index] = min(heights[index], bottom - _NAME_GAP * (len(heights) - 1 - index))
    return heights


def bar(c: Canvas, track: Rect, share: float, color: Color) -> None:
    c.box(track, c.theme.chip, track.h / 2)
    if share:
        c.box(track._replace(w=max(track.h, track.w * share)), color, track.h / 2)


def column_chart(c: Canvas, rect: Rect, shares: Mapping[str, float], color: Color) -> None:
    """Each column fills its share of a full-height track."""
    for place, (name, share) in zip(rect.columns(len(shares)), shares.items(), strict=True):
        width = min(_WIDEST_COLUMN, place.w * 0.7)
        track = Rect(place.cx - width / 2, place.y + 24, width, place.h - 48)
        c.box(track, c.theme.raised, _RADIUS)
        if share:
            height = max(2 * _RADIUS, track.h * share)
            c.box(Rect(track.x, track.bottom - height, width, height), color, _RADIUS)
        percent = chance_text(share).removesuffix("" if TAG.width(">99%") < place.w else "%")
        c.text(percent, place.cx, place.y + 10, TAG, align="center")
        c.text(name, place.cx, track.bottom + 17, SMALL, c.theme.muted, align="center")
