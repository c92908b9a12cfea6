"""Charts of a game: the scores, the hand sizes and the chances of winning."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from ohhell.core.odds import Chart
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.core.sides import sides
from ohhell.kit.canvas import Canvas, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import SMALL
from ohhell.kit.widgets.buttons import hotspot
from ohhell.kit.widgets.charts import Series, line_chart
from ohhell.text.results import named_sides
from ohhell.words import chance_text

_MOST_POINTS = 40


def score_chart(c: Canvas, rect: Rect, sheet: Sheet, colours: Sequence[int] = ()) -> None:
    """Each side's total, hand by hand. `colours` says which of the theme's each seat has."""
    colors = [c.theme.players[colour] for colour in colours] or c.theme.players
    series = [Series(name, [row[s] for row in sheet.running], colors[s]) for s, name in named_sides(sheet)]
    line_chart(c, rect, series)


def schedule_bars(
    c: Canvas, rect: Rect, sizes: Sequence[int], first: int = 0, pick: Callable[[int], object] | None = None
) -> None:
    """A bar for each hand, as tall as the hand is big. A very long game shows its beginning.

    The hands before `first` are faint, and a click gives a hand's number to `pick`.
    """
    sizes = sizes[: int(rect.w / 4)]
    step = min(40, rect.w / max(1, len(sizes)))
    numbered = step >= 15
    for index, size in enumerate(sizes):
        x = rect.cx + (index - (len(sizes) - 1) / 2) * step
        height = max(3, (rect.h - 22) * size / max(sizes))
        if pick:
            column = Rect.around(x, rect.cy, step, rect.h + 8)
            hotspot(c, Control(f"start:{index}", column, partial(pick, index), focusable=False), 4)
        fill = c.theme.line if index < first else c.theme.muted
        c.box(Rect(x - step * 0.36, rect.bottom - 22 - height, step * 0.72, height), fill, 2)
        if numbered or index in (0, len(sizes) - 1):
            c.text(str(size), x, rect.bottom - 8, SMALL.sized(13), align="center")


def side_chances(rules: Rules, chart: Chart) -> dict[int, list[float]]:
    """Under each side's first seat."""
    teams = sides(rules, len(chart[0]))
    return {side[0]: [min(1.0, sum(chances[seat] for seat in side)) for chances in chart] for side in teams}


def odds_lines(c: Canvas, plot: Rect, lines: dict[int, list[float]], length: int) -> None:
    """With no axes, for a legend beside it. The width holds `length` hands, and the height 100%."""
    for level in range(5):
        color = faded(c.theme.line, 0.6 if level % 4 else 1)
        c.box(Rect(plot.x, plot.y + plot.h * level / 4, plot.w, 1), color)
    for seat, chances in lines.items():
        last = len(chances) - 1
        hands = [*range(0, last, ceil(len(chances) / _MOST_POINTS)), last]
        points = [(plot.x + plot.w * at / max(1, length), plot.bottom - plot.h * chances[at]) for at in hands]
        for start, end in pairwise(points):
            c.line(start, end, c.theme.players[seat], 2.5)
        c.dot(*points[-1], 9, c.theme.players[seat])


def odds_chart(c: Canvas, rect: Rect, sheet: Sheet, chart: Chart, colours: Sequence[int]) -> None:
    """With axes, and each line named at its end. `colours` is each seat's place among the theme's."""
    lines, series = side_chances(sheet.rules, chart), []
    for seat, name in named_sides(sheet):
        chances, color = lines[seat], c.theme.players[colours[seat] if colours else seat]
        series.append(Series(f"{name} {chance_text(chances[-1])}", [100 * it for it in chances], color))
    line_chart(c, rect, series)
