"""Makes a finished frame's text fit. Screens are laid out for English, and other languages are longer."""

from collections.abc import Sequence

from ohhell.kit.geometry import Rect
from ohhell.kit.shapes import Box, Shape, Text
from ohhell.kit.typography import fitted

_GAP, _MARGIN = 5, 10
_TALLEST_OBSTACLE = 60
"""Text keeps clear of a button or a tag. Anything bigger is meant to cover it."""


def made_to_fit(shapes: Sequence[Shape], window: Rect) -> list[Shape]:
    """Each line shrinks toward its anchor until it is inside its box, and clear of its neighbours there."""
    boxes: list[Rect] = []
    lines: dict[Rect, list[tuple[int, Text]]] = {}
    for index, shape in enumerate(shapes):
        if isinstance(shape, Box) and not (shape.stroke or shape.blur) and shape.rect.h > 16:
            boxes.append(shape.rect)
        elif isinstance(shape, Text):
            x = shape.x + shape.width * (0.02 + 0.96 * shape.shift)
            under = next((box for box in reversed(boxes) if box.contains(x, shape.y)), window)
            lines.setdefault(under, []).append((index, shape))
    fit = list(shapes)
    for box, held in lines.items():
        on_it = boxes if box is window else boxes[boxes.index(box) + 1 :]
        obstacles = [rect for rect in on_it if rect.h <= _TALLEST_OBSTACLE]
        for index, line in held:
            if len(line.text) > 3:
                fit[index] = _fit(line, box, [other for _, other in held if other is not line], obstacles)
    return fit


def _fit(line: Text, box: Rect, others: list[Text], obstacles: list[Rect]) -> Text:
    end, anchor, reach = line.x + line.width, line.x + line.width * line.shift, line.style.size * 0.35
    left, _, width, _ = box.inset(_MARGIN if box.h > 100 else 2)
    right = left + width
    for other in others:
        if abs(other.y - line.y) < reach + other.style.size * 0.35:
            # Two that grow toward each other share what is lacking.
            if other.x + other.width * other.shift > anchor:
                right = min(right, (other.x + end - _GAP) / 2 if other.shift else other.x)
            else:
                edge = other.x + other.width
                left = max(left, (edge + line.x + _GAP) / 2 if other.shift < 1 else edge)
    for rect in obstacles:
        if rect.y - reach < line.y < rect.bottom + reach:
            if rect.x > anchor:
                right = min(right, rect.x - 2)
            elif rect.right < anchor:
                left = max(left, rect.right + 2)
    sides = ((anchor - left, line.shift), (right - anchor, 1 - line.shift))
    room = min(space / share for space, share in sides if share)
    if room > line.width - 0.5 or room < 12:
        return line
    text, style = fitted(line.text, line.style, room - _GAP * (room > 60))
    return line._replace(text=text, style=style, x=anchor - style.width(text) * line.shift)
