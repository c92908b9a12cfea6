"""Turns each shape into stamps. A stamp is a small cached image with a place and a tint."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import atan2, ceil, degrees, hypot
from typing import Any

import numpy as np
from PIL import Image, ImageChops

from ohhell.kit.geometry import Rect
from ohhell.kit.shapes import Box, Line, Picture, Shape, Source, Stamp, Text
from ohhell.kit.theme import faded
from ohhell.kit.typography import CHIP, CHIP_PADDING, CHIP_TYPE
from ohhell_art import fonts
from ohhell_art.colors import INK, PAPER, Color

_WHOLE_BOX = 64
"""A box no wider or taller than this many layout units is one stamp; a bigger one is nine slices."""


def stamps(shape: Shape, scale: float) -> tuple[Stamp, ...]:
    match shape:
        case Text():
            return tuple(_words_and_chips(shape, scale))
        case Box():
            return tuple(_box(shape, scale))
        case Picture():
            size = max(1, round(shape.size * scale))
            source = Source(shape.make, (shape.name, size))
            x, y = snap(shape.x * scale, size), snap(shape.y * scale, size)
            return (Stamp(source, x, y, size * shape.grow, size * shape.grow, shape.angle, shape.color),)
        case Line():
            return (_line(shape, scale),)
        case _:
            return shape.stamps(scale)


def snapshot(shapes: Iterable[Shape], size: tuple[int, int], scale: float, background: Color) -> Image.Image:
    """Draws shapes with no window, for export."""
    page = Image.new("RGB", size, background[:3])
    for stamp in (stamp for shape in shapes for stamp in stamps(shape, scale)):
        image = stamp.source.image().resize((max(1, round(stamp.w)), max(1, round(stamp.h))))
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, stamp.color))
        if stamp.angle:
            image = image.rotate(-stamp.angle, Image.Resampling.BICUBIC, expand=True)
        page.paste(image, (round(stamp.x - image.width / 2), round(stamp.y - image.height / 2)), image)
    return page


def snap(centre: float, size: float) -> float:
    """The nearest centre that puts the edges on whole pixels."""
    return round(centre - size / 2) + size / 2


def turned_density(scale: float) -> float:
    """Pixels to a layout unit in an image that may be turned. A coarse screen needs some to spare."""
    return max(scale, min(1.5 * scale, 1.6))


def _words_and_chips(text: Text, scale: float) -> Iterator[Stamp]:
    x, style, opacity = text.x, text.style, (*text.color, 255)[3] / 255
    for index, piece in enumerate(CHIP.split(text.text)):
        if index % 2:
            paper = Rect(x, text.y - style.size * 0.6, style.width(piece), style.size * 1.2)
            yield from _box(Box(paper, faded(PAPER, opacity), style.size / 4), scale)
            yield from _box(Box(paper, faded(INK, 0.3 * opacity), style.size / 4, stroke=1), scale)
            bold = style._replace(size=style.size * CHIP_TYPE, face="bold")
            ink, left = dict(text.inks).get(piece[-1], INK), x + CHIP_PADDING * style.size * style.stretch
            yield _text(Text(piece, left, text.y, bold, faded(ink, opacity)), scale)
        elif piece.strip():
            yield _text(text._replace(text=piece, x=x), scale)
        x += style.width(piece)


def _text(text: Text, scale: float) -> Stamp:
    size = round(text.style.size * scale, 1)
    arguments = (text.text, text.style.face, size, round(text.style.tracking * scale, 2))
    w, h, side, ascent = fonts.text_box(*arguments)
    w = round(w * text.style.stretch)
    left = round(text.x * scale - side * text.style.stretch)
    top = round(text.y * scale + size * fonts.CAP_HEIGHT / 2) - ascent
    return Stamp(Source(fonts.text_mask, arguments), left + w / 2, top + h / 2, w, h, 0, text.color)


def _line(line: Line, scale: float) -> Stamp:
    (x0, y0), (x1, y1), width = line.start, line.end, round(line.width * scale, 1)
    source, length = Source(_line_mask, (width,)), hypot(x1 - x0, y1 - y0) * scale
    angle = degrees(atan2(y1 - y0, x1 - x0))
    x, y = (x0 + x1) / 2 * scale, (y0 + y1) / 2 * scale
    return Stamp(source, x, y, length, ceil(width) + 2, angle, line.color)


def _line_mask(width: float) -> Image.Image:
    rows = ceil(width) + 2
    cover = np.clip(width / 2 + 0.5 - np.abs(np.arange(rows) + 0.5 - rows / 2), 0, 1)
    return Image.fromarray((cover[:, None] * 255).astype(np.uint8))


def _box(box: Box, scale: float) -> Iterator[Stamp]:
    rect = box.rect
    if rect.w <= 0 or rect.h <= 0:
        return
    left, top = round(rect.x * scale), round(rect.y * scale)
    w, h = max(1, round(rect.right * scale) - left), max(1, round(rect.bottom * scale) - top)
    if rect.w == rect.h or box.angle:  # A circle stays round, and a turning box keeps its image.
        w, h = max(1, round(rect.w * scale)), max(1, round(rect.h * scale))
    radius = min(round(box.radius * scale), min(w, h) / (2 if box.corners == "all" else 1))
    stroke = max(1, round(box.stroke * scale * 2) / 2) if box.stroke else 0
    blur = round(box.blur * scale)
    pad = blur + 1
    if not (radius or stroke or blur or box.angle):
        yield Stamp(_SOLID, left + w / 2, top + h / 2, w, h, 0, box.color)
    elif box.angle or max(rect.w, rect.h) <= _WHOLE_BOX:
        source = Source(_box_mask, (w, h, radius, stroke, blur, box.corners))
        yield Stamp(source, left + w / 2, top + h / 2, w + 2 * pad, h + 2 * pad, box.angle, box.color)
    else:
        corner = ceil(max(radius, stroke)) + blur
        small = (min(w, 2 * corner + 1), min(h, 2 * corner + 1), radius, stroke, blur, box.corners)
        for row, (y0, y1, y, tall) in enumerate(_slices(top, h, small[1], pad)):
            for column, (x0, x1, x, wide) in enumerate(_slices(left, w, small[0], pad)):
                if not (stroke and row == column == 1):
                    source = Source(_box_slice, (small, (x0, y0, x1, y1)))
                    yield Stamp(source, x + wide / 2, y + tall / 2, wide, tall, 0, box.color)


def _slices(start: int, length: int, small: int, pad: int) -> list[tuple[int, int, int, int]]:
    """Along one axis, each slice's span in the small mask, then its start and length on screen."""
    if small == length:
        return [(0, small + 2 * pad, start - pad, length + 2 * pad)]
    end = small // 2 + pad
    return [
        (0, end, start - pad, end),
        (end, end + 1, start - pad + end, length + 2 * (pad - end)),
        (end + 1, 2 * end + 1, start + length + pad - end, end),
    ]


def _box_slice(small: tuple[Any, ...], part: tuple[int, int, int, int]) -> Image.Image:
    return _box_mask(*small).crop(part)


@lru_cache(maxsize=4)
def _box_mask(w: int, h: int, radius: float, stroke: float, blur: int, corners: str) -> Image.Image:
    pad = blur + 1
    x = np.arange(-pad, w + pad, dtype=np.float32)[None, :] + 0.5 - w / 2
    y = np.arange(-pad, h + pad, dtype=np.float32)[:, None] + 0.5 - h / 2
    square = {"top": y > max(0, radius - h / 2), "bottom": y < min(0, h / 2 - radius)}.get(corners, False)
    bend = np.where(square, 0, radius)
    dx, dy = np.abs(x) - w / 2 + bend, np.abs(y) - h / 2 + bend
    outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0)) + np.minimum(np.maximum(dx, dy), 0) - bend
    cover = np.clip(0.5 - outside / max(1, 2 * blur), 0, 1)
    if blur:
        cover = cover * cover * (3 - 2 * cover)
    if stroke:
        cover -= np.clip(0.5 - outside - stroke, 0, 1)
    return Image.fromarray((cover * 255 + 0.5).astype(np.uint8))


_SOLID = Source(Image.new, ("L", (1, 1), 255))
