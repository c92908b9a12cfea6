"""A sentence for the player at the table: a hint, a tip, or why a card was refused."""

from typing import Literal, NamedTuple

from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import BODY, LINE_HEIGHT, STRONG, wrapped
from ohhell.screens.shared.canvas import CardCanvas
from ohhell_art.colors import Color

_ICONS = {"hint": "hint", "tip": "info", "refusal": "forbidden"}
_HEADINGS = {"hint": "Hint", "tip": "Tip", "refusal": "Not that card"}
_BUBBLE_TEXT = 560
NOTE_LINE = BODY.size * LINE_HEIGHT
NOTE_INDENT = 38


class Note(NamedTuple):
    kind: Literal["hint", "tip", "refusal"]
    lead: str
    text: str

    def lines(self, width: float) -> tuple[str, ...]:
        """The lead is bold, so it is wrapped with room to spare."""
        extra = STRONG.width(self.lead) - BODY.width(self.lead)
        return wrapped(f"{self.lead} {self.text}", BODY, width - extra)

    def color(self, c: CardCanvas) -> Color:
        return c.theme.error if self.kind == "refusal" else c.theme.highlight


def draw_note(c: CardCanvas, rect: Rect, note: Note) -> None:
    """The icon and the words, in the middle of the height of `rect`."""
    c.icon(_ICONS[note.kind], rect.x + 12, rect.cy, 24, note.color(c))
    lines = note.lines(rect.w - NOTE_INDENT)
    for number, line in enumerate(lines):
        x, y = rect.x + NOTE_INDENT, rect.cy + (number - (len(lines) - 1) / 2) * NOTE_LINE
        if number == 0 and note.lead:
            x += c.text(note.lead, x, y, STRONG, note.color(c))
            line = line.removeprefix(note.lead)
        c.text(line, x, y)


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
    lines = note.lines(_BUBBLE_TEXT)
    spare = STRONG.width(note.lead) - BODY.width(note.lead)
    w, h = max(map(BODY.width, lines)) + spare + NOTE_INDENT + 36, len(lines) * NOTE_LINE + 20
    rect = Rect(clamp(x - w / 2, within.x, max(within.x, within.right - w)), y - 14 - h, w, h)
    rect = rect.moved(max(0, x + 28 - rect.right), 0)
    if pointing:
        c.icon("lozenge", x, rect.bottom, 22, note.color(c))
    _draw_frame(c, rect, note)
    if pointing:
        c.icon("lozenge", x, rect.bottom - 2, 22, c.theme.popup)
    draw_note(c, Rect(rect.x + 16, rect.y, _BUBBLE_TEXT + NOTE_INDENT, h), note)


def _draw_frame(c: CardCanvas, rect: Rect, note: Note) -> None:
    c.box(rect.moved(0, 5), c.theme.shadow, 14, blur=10)
    c.box(rect, c.theme.popup, 14)
    c.box(rect, note.color(c), 14, stroke=1.5)
