"""A streak as it builds."""

from ohhell.core.scoring import Streak
from ohhell.kit.geometry import Rect
from ohhell.screens.shared.canvas import CardCanvas

_STEP, _WIDEST = 13, 110


def streak_pips(c: CardCanvas, x: float, y: float, streak: Streak, run: int, widest: float = _WIDEST) -> None:
    """A pip for each hand that the streak needs: ticked for bids made, crossed for bids missed."""
    step = min(_STEP, (widest - 10) / streak.length)
    track = Rect.around(x, y, step * streak.length + 10, 17)
    c.box(track, c.theme.popup, 8.5)
    c.box(track, c.theme.line, 8.5, stroke=1)
    icon, color = ("check", c.theme.made) if run > 0 else ("cross", c.theme.too_many)
    for pip in range(streak.length):
        middle = track.x + 5 + step * (pip + 0.5)
        if pip < abs(run):
            c.icon(icon, middle, y, round(step), color)
        else:
            c.dot(middle, y, 4, c.theme.disabled)
