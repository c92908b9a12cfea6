"""Controls that hold a value. Left and right change it; up and down leave."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ohhell.kit.canvas import Canvas, Control
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import BODY, SMALL, STRONG
from ohhell.kit.widgets.buttons import fill_for, focus_ring
from ohhell.language import tr

T = TypeVar("T")
FIELD_HEIGHT = 40
_RADIUS = 10


def labelled(c: Canvas, row: Rect, text: str, width: float, note: str = "") -> Rect:
    """Writes a label at the left of a form's row. Returns the place for a field `width` wide at the right."""
    room = row.w - width - 12
    c.text(text, row.x, row.cy - 10 * bool(note), BODY, fit=room)
    c.text(note, row.x, row.cy + 11, SMALL, c.theme.muted, fit=room)
    return Rect(row.right - width, row.cy - FIELD_HEIGHT / 2, width, FIELD_HEIGHT)


def arrow_keys(step: Callable[[int], object]) -> Callable[[str], bool]:
    """An `on_key` that turns left and right into steps."""

    def on_key(key: str) -> bool:
        if key in ("left", "right"):
            step(1 if key == "right" else -1)
        return key in ("left", "right")

    return on_key


def stepper(c: Canvas, name: str, rect: Rect, text: str, step: Callable[[int], object] | None) -> None:
    """A value between two arrows. With no `step` it only shows the value."""
    c.box(rect, c.theme.chip if step else c.theme.raised, _RADIUS)
    if step:
        c.add(Control(name, rect, on_key=arrow_keys(step)))
        back, on = rect._replace(w=rect.h), Rect(rect.right - rect.h, rect.y, rect.h, rect.h)
        for way, end, target, by in (("right", on, rect, 1), ("left", back, back, -1)):
            c.add(Control(f"{name}:{way}", target, partial(step, by), focusable=False, owner=name))
            if f"{name}:{way}" in (c.hover, c.pressed):
                c.box(end, fill_for(c, f"{name}:{way}", c.theme.chip), _RADIUS)
            c.icon(way, end.cx, end.cy, 16, c.theme.muted)
        focus_ring(c, name, rect, _RADIUS)
    ink = c.theme.text if step else c.theme.disabled
    c.text(text, rect.cx, rect.cy, STRONG, ink, align="center", fit=rect.w - 2 * rect.h + 8)


def chooser(
    c: Canvas,
    name: str,
    rect: Rect,
    options: Sequence[T],
    value: T,
    change: Callable[[T], object] | None,
    spell: Callable[[T], str] = str,
) -> None:
    """One of many options, going round."""
    step = (lambda by: change(_stepped(options, value, by))) if change else None
    stepper(c, name, rect, spell(value), step)


def segments(
    c: Canvas,
    name: str,
    rect: Rect,
    options: Sequence[T],
    value: T,
    change: Callable[[T], object],
    spell: Callable[[T], str] = str,
) -> None:
    """One of a few options, all in sight."""
    c.box(rect, c.theme.chip, _RADIUS)
    c.add(Control(name, rect, on_key=arrow_keys(lambda by: change(_stepped(options, value, by)))))
    for option, part in zip(options, rect.inset(3).columns(len(options)), strict=True):
        part_name, ink = f"{name}:{option}", c.theme.text
        if option == value:
            c.box(part, c.theme.text, _RADIUS - 2)
            ink = ink_on(c.theme.text)
        elif c.hover == part_name:
            c.box(part, c.theme.button_hover, _RADIUS - 2)
        c.text(spell(option), part.cx, part.cy, STRONG, ink, align="center", fit=part.w - 8)
        c.add(Control(part_name, part, partial(change, option), focusable=False, owner=name))
    focus_ring(c, name, rect, _RADIUS)


def toggle(c: Canvas, name: str, rect: Rect, value: bool, change: Callable[[bool], object] | None) -> None:
    """A switch at the right of `rect`, with On or Off beside it."""
    track = Rect(rect.right - 52, rect.cy - 14, 52, 28)
    lit = value and change is not None
    c.box(track, c.theme.made if lit else fill_for(c, name, c.theme.chip), 14)
    knob = ink_on(c.theme.made) if lit else c.theme.muted if change else c.theme.disabled
    c.dot(track.right - 14 if value else track.x + 14, track.cy, 20, knob)
    ink = c.theme.muted if change else c.theme.disabled
    c.text(tr("switch|On") if value else tr("switch|Off"), track.x - 12, rect.cy, SMALL, ink, align="right")
    if change:
        c.add(Control(name, rect, partial(change, not value), on_key=arrow_keys(lambda by: change(by > 0))))
        focus_ring(c, name, track, 14)


def slider(
    c: Canvas, name: str, rect: Rect, value: int, most: int, change: Callable[[int], object], step: int = 1
) -> None:
    """A whole number from 0 to `most`."""
    track = Rect(rect.x + 10, rect.cy - 3, rect.w - 20, 6)
    x = track.x + track.w * value / max(1, most)

    def move_to(wanted: float) -> None:
        if (new := int(clamp(round(wanted / step) * step, 0, most))) != value:
            change(new)

    c.box(track, faded(c.theme.muted, 0.3), 3)
    c.box(track._replace(w=x - track.x), c.theme.muted, 3)
    c.dot(x, rect.cy, 20, c.theme.text)
    focus_ring(c, name, Rect.around(x, rect.cy, 20, 20), 10)
    step_keys = arrow_keys(lambda by: move_to(value + by * step))
    c.add(
        Control(name, rect, on_key=step_keys, on_drag=lambda at, _: move_to((at - track.x) / track.w * most))
    )


def _stepped(options: Sequence[T], value: T, by: int) -> T:
    return options[(options.index(value) + by) % len(options)] if value in options else options[0]
