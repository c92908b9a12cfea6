"""Charts of a game."""

from collections.abc import Sequence

from ohhell.core.sheet import Sheet
from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL
from ohhell.kit.widgets.charts import Series, line_chart
from ohhell.text.results import named_sides


def score_chart(c: Canvas, rect: Rect, sheet: Sheet, colours: Sequence[int] = ()) -> None:
    """Each side's total, hand by hand. `colours` says which of the theme's each seat has."""
    colors = [c.theme.players[colour] for colour in colours] or c.theme.players
    line_chart(
        c,
        rect,
        [Series(name, [row[s] for row in sheet.running], colors[s]) for s, name in named_sides(sheet)],
    )


def schedule_bars(c: Canvas, rect: Rect, sizes: Sequence[int]) -> None:
    """A bar for each hand, as tall as the hand is big. A very long game shows its beginning."""
    sizes = sizes[: int(rect.w / 4)]
    step = min(40, rect.w / max(1, len(sizes)))
    numbered = step >= 15
    for index, size in enumerate(sizes):
        x = rect.cx + (index - (len(sizes) - 1) / 2) * step
        height = max(3, (rect.h - 22) * size / max(sizes))
        c.box(Rect(x - step * 0.36, rect.bottom - 22 - height, step * 0.72, height), c.theme.muted, 2)
        if numbered or index in (0, len(sizes) - 1):
            c.text(str(size), x, rect.bottom - 8, SMALL.sized(13), align="center")
