"""Things to press. An action of None means that it cannot be pressed just now."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.kit.canvas import SHIFT, Align, Callback, Canvas, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded, ink_on, mix
from ohhell.kit.typography import HEADING, SMALL, STRONG, TAG, Style, fitted
from ohhell.language import Messages, tr
from ohhell.system import key_to_press
from ohhell_art.colors import BLACK, WHITE, Color

BUTTON_HEIGHT = 48
_KEY_NAMES = Messages(
    {
        "enter": "key|Enter",
        "escape": "key|Esc",
        "space": "key|Space",
        "shift": "key|Shift",
        "ctrl": "key|Ctrl",
        "backspace": "key|Backspace",
        "end": "key|End",
    }
)
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_STYLE = TAG.sized(12)
_LINK_GAP = 20


def key_name(key: str) -> str:
    parts = key_to_press(key).split("+")
    return "+".join(_KEY_NAMES.get(part) or _ARROWS.get(part) or part.capitalize() for part in parts)


def keycap_width(key: str) -> float:
    return max(22, _KEY_STYLE.width(key_name(key)) + 14)


def keycap(c: Canvas, key: str, x: float, y: float, color: Color | None = None) -> float:
    """A key's name in an outline, starting at `x`. Returns its width."""
    color, width = color or c.theme.muted, keycap_width(key)
    c.box(Rect(x, y - 10, width, 20), faded(color, 0.55), 5, stroke=1)
    c.text(key_name(key), x + width / 2, y, _KEY_STYLE, color, align="center")
    return width


def focus_ring(c: Canvas, name: str, rect: Rect, radius: float) -> None:
    if c.focus == name:
        c.box(rect.inset(-4), c.theme.accent, radius + 4, stroke=2)


def fill_for(c: Canvas, name: str, resting: Color) -> Color:
    """A control's colour, as the pointer leaves, covers or presses it."""
    return c.theme.button_click if c.pressed == name else c.theme.button_hover if c.hover == name else resting


def hotspot(c: Canvas, control: Control, radius: float = 9) -> None:
    """A control that shows only under the pointer or the focus. The caller draws on top of it."""
    c.add(control)
    if control.id in (c.hover, c.pressed):
        c.box(control.rect, fill_for(c, control.id, c.theme.chip), radius)
    focus_ring(c, control.id, control.rect.inset(2), radius - 2)


def button(
    c: Canvas,
    name: str,
    rect: Rect,
    text: str,
    action: Callback | None,
    *,
    key: str | None = None,
    icon: str | None = None,
    primary: bool = False,
    focusable: bool = True,
    style: Style | None = None,
    right_click: Callback | None = None,
) -> None:
    """`name` is its id. Enter presses the focused button, or else the `primary` one."""
    radius = rect.h / 2
    if primary and action:
        fill = mix(
            c.theme.accent, BLACK if c.pressed == name else WHITE, 0.16 * (name in (c.hover, c.pressed))
        )
        ink = ink_on(c.theme.accent)
    else:
        fill, ink = fill_for(c, name, c.theme.chip), c.theme.text if action else c.theme.disabled
    c.box(rect, fill, radius)
    if not primary:
        c.box(rect, c.theme.line, radius, stroke=1)
    usual = HEADING.sized(18) if rect.h >= BUTTON_HEIGHT else STRONG
    cap = keycap_width(key) + 10 if key else 0
    cap *= usual.width(text) * 0.6 < rect.w - cap - 24  # The words matter more than the key.
    extras = (28 if text else 20) * bool(icon) + cap
    text, style = fitted(text, style or usual, max(1, rect.w - extras - min(24, rect.w / 4)))
    x = rect.cx - (style.width(text) + extras) / 2
    if icon:
        c.icon(icon, x + 10, rect.cy, 20, ink)
        x += 28
    x += c.text(text, x, rect.cy, style, ink)
    if key and cap:
        keycap(c, key, x + 10, rect.cy, ink)
    if action:
        focus_ring(c, name, rect, radius)
        keys = ((key,) if key else ()) + (("enter",) if primary else ())
        c.add(Control(name, rect, action, keys, focusable, right_click))


class Button(NamedTuple):
    """One of a row or column of buttons."""

    name: str
    text: str
    action: Callback | None
    key: str | None = None
    primary: bool = False
    icon: str | None = None


def button_row(c: Canvas, area: Rect, options: Sequence[Button]) -> None:
    """Equal buttons along the bottom of `area`."""
    row = Rect(area.x, area.bottom - BUTTON_HEIGHT, area.w, BUTTON_HEIGHT)
    buttons(c, row.columns(len(options), 14), options)


def buttons(c: Canvas, places: Sequence[Rect], options: Sequence[Button]) -> None:
    for rect, (name, text, action, key, primary, icon) in zip(places, options, strict=True):
        button(c, name, rect, text, action, key=key, primary=primary, icon=icon)


class Link(NamedTuple):
    """A quiet command in a bar. The focus passes it by, so it always has a key."""

    text: str
    action: Callback | None
    key: str
    icon: str | None = None
    lit: bool = False
    other_texts: Sequence[str] = ()
    """What else it may say. It leaves room for them, so that pressing it moves nothing."""

    def width(self, style: Style = SMALL) -> float:
        words = max(map(style.width, (self.text, *self.other_texts)))
        return 22 * bool(self.icon) + words + 8 + keycap_width(self.key)


def links_width(items: Sequence[Link], style: Style = SMALL) -> float:
    return sum(item.width(style) + _LINK_GAP for item in items) - _LINK_GAP


def links(
    c: Canvas, items: Sequence[Link], x: float, y: float, *, align: Align = "left", fit: float | None = None
) -> float:
    """A row of links. Returns its width."""
    style, words = SMALL, "".join(item.text for item in items)
    if fit and (over := links_width(items) - fit) > 0:
        style = fitted(words, SMALL, SMALL.width(words) - over)[1]
    total = links_width(items, style)
    x -= total * SHIFT[align]
    for item in items:
        width = item.width(style)
        rect = Rect(x - 8, y - 17, width + 16, 34)
        ink = c.theme.disabled if not item.action else c.theme.highlight if item.lit else c.theme.text
        if item.action:
            hotspot(c, Control(f"link:{item.key}", rect, item.action, (item.key,), focusable=False))
        if item.icon:
            c.icon(item.icon, x + 8, y, 17, ink)
        c.text(item.text, x + width - keycap_width(item.key) - 8, y, style, ink, align="right")
        keycap(c, item.key, x + width - keycap_width(item.key), y, ink)
        x += width + _LINK_GAP
    return total


def close_button(c: Canvas, area: Rect, close: Callback, opened_by: str) -> None:
    """For a dialog that only shows something. The key that opened it closes it too."""
    rect = Rect(area.cx - 100, area.bottom - BUTTON_HEIGHT, 200, BUTTON_HEIGHT)
    button(c, "close", rect, tr("Close"), close, key="enter", primary=True)
    c.add(Control("close:again", Rect(0, 0, 0, 0), close, (opened_by,), focusable=False))


def text_button(c: Canvas, name: str, x: float, y: float, text: str, action: Callback) -> float:
    """Just words, starting at `x`, for a lesser choice that still takes the focus. Returns their width."""
    style = SMALL.sized(15)
    hotspot(c, Control(name, Rect(x - 7, y - 15, style.width(text) + 14, 30), action))
    return c.text(text, x, y, style, c.theme.muted)


def icon_button(
    c: Canvas, name: str, x: float, y: float, icon: str, action: Callback | None, *, focusable: bool = True
) -> None:
    rect = Rect.around(x, y, 34, 34)
    c.box(rect, fill_for(c, name, c.theme.chip) if action else c.theme.raised, 10)
    c.icon(icon, x, y, 16, c.theme.text if action else c.theme.disabled)
    if action:
        focus_ring(c, name, rect, 10)
        c.add(Control(name, rect, action, focusable=focusable))
