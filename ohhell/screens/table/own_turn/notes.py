"""A sentence for the player at the table: a hint, a tip, or why a card was refused."""

from typing import Literal, NamedTuple

from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import BODY, LINE_HEIGHT, STRONG, wrapped
from ohhell.kit.widgets.captions import caption, caption_height
from ohhell.screens.shared.canvas import CardCanvas
from ohhell_art.colors import Color

_ICONS = {"hint": "hint", "tip": "info", "refusal": "forbidden"}
_HEADINGS = {"hint": "Hint", "tip": "Tip", "refusal": "Not that card"}
_BUBBLE_TEXT, _INDENT = 560, 38


class Note(NamedTuple):
    kind: Literal["hint", "tip", "refusal"]
    lead: str
    text: str

    def height(self, width: float) -> float:
        """In a place that wide, which has to hold the icon too."""
        return caption_height(self.lead, self.text, BODY, width - _INDENT)

    def color(self, c: CardCanvas) -> Color:
        return c.theme.error if self.kind == "refusal" else c.theme.highlight


def draw_note(c: CardCanvas, rect: Rect, note: Note) -> None:
    """The icon and the words, in the middle of the height of `rect`."""
    c.icon(_ICONS[note.kind], rect.x + 12, rect.cy, 24, note.color(c))
    words = Rect(rect.x + _INDENT, rect.cy - note.height(rect.w) / 2, rect.w - _INDENT, 0)
    caption(c, note.lead, note.text, words, BODY, (note.color(c), c.theme.text))


def draw_aside(c: CardCanvas, rect: Rect, note: Note) -> None:
    """In a panel of its own, for a table with no room for a bubble."""
    style, text = BODY.sized(15), note.text[:1].upper() + note.text[1:]
    extra = max(0, len(wrapped(text, style, rect.w - 32)) * style.size * LINE_HEIGHT + 76 - rect.h)
    rect = Rect(rect.x, rect.y - extra, rect.w, rect.h + extra)
    _draw_frame(c, rect, note)
    c.icon(_ICONS[note.kind], rect.x + 26, rect.y + 26, 22, note.color(c))
    heading = note.lead.rstrip(":.,") or _HEADINGS[note.kind]
    c.text(heading, rect.x + 46, rect.y + 26, STRONG, note.color(c), fit=rect.w - 58)
    words = Rect(rect.x + 16, rect.y + 44, rect.w - 32, rect.h - 50)
    c.paragraph(text, words, style)


def draw_bubble(c: CardCanvas, note: Note, x: float, y: float, within: Rect, *, pointing: bool) -> None:
    """Above the point, and between the sides of `within`."""
    inner = _INDENT + min(_BUBBLE_TEXT, STRONG.width(f"{note.lead} ") + BODY.width(note.text) + 1)
    w, h = inner + 32, note.height(inner) + 20
    rect = Rect(clamp(x - w / 2, within.x, max(within.x, within.right - w)), y - 14 - h, w, h)
    rect = rect.moved(max(0, x + 28 - rect.right), 0)
    if pointing:
        c.icon("lozenge", x, rect.bottom, 22, note.color(c))
    _draw_frame(c, rect, note)
    if pointing:
        c.icon("lozenge", x, rect.bottom - 2, 22, c.theme.popup)
    draw_note(c, Rect(rect.x + 16, rect.y, inner, h), note)


def _draw_frame(c: CardCanvas, rect: Rect, note: Note) -> None:
    c.box(rect.moved(0, 5), c.theme.shadow, 14, blur=10)
    c.box(rect, c.theme.popup, 14)
    c.box(rect, note.color(c), 14, stroke=1.5)
