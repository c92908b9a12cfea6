"""Surfaces, and the frames that make every page and dialog look alike."""

from ohhell.kit.canvas import SHIFT, Align, Callback, Canvas, Control
from ohhell.kit.geometry import MARGIN, Rect
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import BODY, LABEL, SMALL, TAG, TITLE, Style
from ohhell.kit.widgets.buttons import Link, focus_ring, links
from ohhell.language import tr
from ohhell_art.colors import Color

BAR_HEIGHT = 56
RADIUS = 16
_PAGE_WIDTH = 1400


def panel(
    c: Canvas, rect: Rect, fill: Color | None = None, radius: float = RADIUS, *, lifted: bool = False
) -> None:
    if lifted:
        c.box(rect.inset(2).moved(0, 6), c.theme.shadow, radius, blur=12)
    c.box(rect, fill or c.theme.panel, radius)
    c.box(rect, c.theme.line, radius, stroke=1)


def tile_button(c: Canvas, control: Control, lit: Color, *, lifted: bool = True) -> None:
    """A panel that is pressed as a whole. It is `lit` under the pointer."""
    panel(c, control.rect, lit if control.id in (c.hover, c.pressed) else None, lifted=lifted)
    focus_ring(c, control.id, control.rect, RADIUS)
    c.add(control)


def top_bar(c: Canvas) -> Rect:
    c.box(Rect(0, 0, c.width, BAR_HEIGHT), faded(c.theme.background, 0.86))
    c.box(Rect(0, BAR_HEIGHT, c.width, 1), faded(c.theme.line, 0.8))
    return Rect(MARGIN, 0, c.width - 2 * MARGIN, BAR_HEIGHT)


def page(c: Canvas, title: str, back: Callback, *more: Link) -> Rect:
    """Felt, and a bar with the title, Back and any other links. Returns the area left for the content."""
    c.felt()
    bar = top_bar(c)
    used = links(c, [*more, Link(tr("Back"), back, "escape", "left")], bar.right, bar.cy, align="right")
    c.text(title, bar.x, bar.cy, TITLE, fit=bar.w - used - 24)
    width = min(bar.w, _PAGE_WIDTH)
    return Rect((c.width - width) / 2, BAR_HEIGHT + 24, width, c.height - BAR_HEIGHT - 24 - MARGIN)


def dialog(c: Canvas, title: str, width: float, height: float, subtitle: str = "") -> Rect:
    """A panel in the middle, for a screen with `overlay` set. Returns the area under its title."""
    rect = Rect.around(c.width / 2, c.height / 2, width, height)
    panel(c, rect, c.theme.popup, 20, lifted=True)
    c.text(title, rect.cx, rect.y + 42, TITLE, align="center", fit=width - 56)
    if subtitle:
        c.text(subtitle, rect.cx, rect.y + 74, BODY, c.theme.muted, align="center", fit=width - 56)
    return rect.inset(28).cut_top(74 if subtitle else 48)[1]


def label(
    c: Canvas, text: str, x: float, y: float, *, align: Align = "left", fit: float | None = None
) -> float:
    """Small capitals over a value or a column."""
    return c.text(text.upper(), x, y, LABEL, c.theme.muted, align=align, fit=fit)


def tag(
    c: Canvas,
    text: str,
    x: float,
    y: float,
    fill: Color | None = None,
    ink: Color | None = None,
    *,
    icon: str | None = None,
    style: Style = TAG,
    align: Align = "left",
) -> float:
    """A word in a pill. Returns its width."""
    h, ink = round(style.size * 1.7), ink or (ink_on(fill) if fill else c.theme.text)
    inset = style.size * 1.3 if icon else 0
    w = style.width(text) + inset + h * 0.8
    left = x - w * SHIFT[align]
    c.box(Rect(left, y - h / 2, w, h), fill or c.theme.chip, h / 2)
    if icon:
        c.icon(icon, left + h * 0.4 + style.size / 2, y, style.size, ink)
    c.text(text, left + h * 0.4 + inset, y, style, ink)
    return w


def section(c: Canvas, rect: Rect, title: str) -> Rect:
    """A panel with a heading. Returns the area under the heading."""
    panel(c, rect, lifted=True)
    c.text(title, rect.x + 24, rect.y + 34, TITLE.sized(22), fit=rect.w - 48)
    return Rect(rect.x + 24, rect.y + 58, rect.w - 48, rect.h - 74)


def titled_panel(c: Canvas, rect: Rect, title: str, note: str = "", *, padding: float = 22) -> Rect:
    """A panel with a label at its top. Returns the area under the label."""
    panel(c, rect)
    heading, rest = rect.inset(padding, padding - 6).cut_top(20, padding - 14)
    used = label(c, title, heading.x, heading.cy, fit=heading.w)
    c.text(note, heading.right, heading.cy, SMALL, c.theme.muted, align="right", fit=heading.w - used - 16)
    return rest
