"""A list of equal rows, of which only some fit."""

from collections.abc import Callable
from functools import partial

from ohhell.kit.canvas import Canvas, Control
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.theme import faded
from ohhell.kit.widgets.buttons import fill_for


class Scroller:
    """A screen keeps one for each list. The wheel, Page Up, Page Down and the bar at its right move it."""

    def __init__(self, *, at_end: bool = False) -> None:
        self.first = 10**9 if at_end else 0
        self.selected = 0
        self._count = self._room = 1

    def rows(self, c: Canvas, name: str, area: Rect, count: int, height: float) -> list[tuple[int, Rect]]:
        """The index and place of each row in sight, for the caller to draw."""
        shown = self.in_sight(c, name, area, count, int(area.h / height + 0.01))
        if count > self._room:
            self._bar(c, f"{name}:bar", Rect(area.right + 6, area.y, 6, self._room * height))
        return [(at, Rect(area.x, area.y + (at - self.first) * height, area.w, height)) for at in shown]

    def in_sight(self, c: Canvas, name: str, area: Rect, count: int, room: int) -> range:
        """Which of `count` things to draw, in an area with room for only some."""
        self._count, self._room = count, max(1, room)
        self.scroll(0)
        c.add(Control(f"{name}:area", area, focusable=False, on_scroll=self.scroll))
        return range(self.first, min(count, self.first + self._room))

    def choices(
        self,
        c: Canvas,
        name: str,
        area: Rect,
        count: int,
        height: float,
        choose: Callable[[int], object],
        moved: Callable[[int], object] | None = None,
    ) -> list[tuple[int, Rect]]:
        """Like `rows`, with one row selected. Arrows move the selection; Enter or a click chooses."""
        self.selected = int(clamp(self.selected, 0, count - 1))

        def select(index: int) -> None:
            self.selected = index
            self.reveal(index)
            if moved:
                moved(index)

        def on_key(key: str) -> bool:
            room = self._room
            by = {"up": -1, "down": 1, "pageup": -room, "pagedown": room, "home": -count, "end": count}
            index = int(clamp(self.selected + by.get(key, 0), 0, count - 1))
            if used := index != self.selected:
                select(index)
            return used

        def click(index: int) -> None:
            select(index)
            choose(index)

        if count:
            listed = area._replace(h=min(area.h, count * height))
            c.add(Control(name, listed, lambda: choose(self.selected), on_key=on_key))
        rows = self.rows(c, name, area, count, height)
        for index, row in rows:
            c.add(Control(f"{name}:{index}", row, partial(click, index), focusable=False, owner=name))
            fill = fill_for(c, f"{name}:{index}", c.theme.chip if index == self.selected else c.theme.raised)
            c.box(row.inset(0, 3), fill, 10)
            if index == self.selected and c.focus == name:
                c.box(row.inset(0, 3), c.theme.accent, 10, stroke=2)
        return rows

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self._count - self._room))

    def reveal(self, index: int) -> None:
        self.first = int(clamp(self.first, index - self._room + 1, index))

    def _bar(self, c: Canvas, name: str, track: Rect) -> None:
        thumb, hidden = max(24, track.h * self._room / self._count), self._count - self._room

        def drag(_: float, y: float) -> None:
            self.first = round(hidden * clamp((y - track.y - thumb / 2) / max(1, track.h - thumb)))

        c.box(track, faded(c.theme.muted, 0.15), 3)
        top = track.y + (track.h - thumb) * self.first / hidden
        c.box(Rect(track.x, top, track.w, thumb), faded(c.theme.muted, 1 if c.hover == name else 0.6), 3)
        c.add(Control(name, track.inset(-5, 0), focusable=False, on_drag=drag))
