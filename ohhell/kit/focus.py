"""The one focus model: Tab goes in drawing order, and arrows go to the nearest control that way."""

from collections.abc import Sequence

from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SIDEWAYS_COST = 4


def next_focus(controls: Sequence[Control], current: Control, key: str) -> Control | None:
    """Where `key` moves the focus; None if it does not."""
    stops = [control for control in controls if control.focusable]
    if key in ("tab", "shift+tab"):
        return stops[(stops.index(current) + (1 if key == "tab" else -1)) % len(stops)]
    if key not in _DIRECTIONS:
        return None
    costs = [(_cost(current.rect, stop.rect, *_DIRECTIONS[key]), stop) for stop in stops]
    ahead = [(cost, stop) for cost, stop in costs if cost is not None]
    if ahead:
        return min(ahead, key=lambda pair: pair[0])[1]
    return {"down": stops[0], "up": stops[-1]}.get(key)


def _cost(start: Rect, end: Rect, dx: int, dy: int) -> float | None:
    across = max(end.x - start.right, start.x - end.right)
    down = max(end.y - start.bottom, start.y - end.bottom)
    gap, aside = (across, down) if dx else (down, across)
    if gap < -1 or (end.cx - start.cx) * dx + (end.cy - start.cy) * dy <= 0:
        return None
    return gap + _SIDEWAYS_COST * max(0, aside) + 0.01 * (abs(end.cx - start.cx) + abs(end.cy - start.cy))
