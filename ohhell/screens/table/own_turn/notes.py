"""A word for the player at the table: a hint, a tip, or why a card was refused."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, LINE_HEIGHT, TITLE, Style, wrapped
from ohhell.kit.widgets.buttons import Link, links
from ohhell.language import Messages
from ohhell.screens.shared.canvas import CardCanvas
from ohhell_art.colors import Color

_HEADINGS = Messages({"hint": "Hint", "tip": "Tip", "refusal": "Not that card"})
_HEADING = 28
_STYLES = (BODY, BODY.sized(15), BODY.sized(14), BODY.sized(13))
_NARROW = 400
"""A narrower note has its keys under the words, and not beside the heading."""


class Note(NamedTuple):
    kind: Literal["hint", "tip", "refusal"]
    heading: str
    text: str

    def height(self, width: float, style: Style = BODY) -> float:
        return _HEADING + len(wrapped(self.text, style, width)) * style.size * LINE_HEIGHT

    def color(self, c: CardCanvas) -> Color:
        return c.theme.error if self.kind == "refusal" else c.theme.highlight


def draw_note(c: CardCanvas, rect: Rect, note: Note, keys: Sequence[Link] = ()) -> None:
    used = 0.0
    if keys and rect.w < _NARROW:
        rect, foot = rect.cut_top(rect.h - _HEADING + 4)
        links(c, keys, foot.right, foot.cy, align="right")
    elif keys:
        used = links(c, keys, rect.right, rect.y + 12, align="right") + 12
    style = next((it for it in _STYLES if note.height(rect.w, it) <= rect.h), _STYLES[-1])
    heading = note.heading or _HEADINGS[note.kind]
    c.text(heading, rect.x, rect.y + 12, TITLE.sized(20), note.color(c), fit=rect.w - used)
    c.paragraph(note.text, rect.cut_top(_HEADING)[1], style)


def draw_note_panel(c: CardCanvas, rect: Rect, note: Note, keys: Sequence[Link] = ()) -> None:
    """At the foot of `rect`, and no taller than the words need."""
    height = min(rect.h, note.height(rect.w - 32) + 18 + _HEADING * (bool(keys) and rect.w < _NARROW))
    rect = rect.cut_top(rect.h - height)[1]
    c.box(rect.moved(0, 5), c.theme.shadow, 14, blur=10)
    c.box(rect, c.theme.popup, 14)
    c.box(rect, note.color(c), 14, stroke=1.5)
    draw_note(c, Rect(rect.x + 16, rect.y + 8, rect.w - 32, rect.h - 12), note, keys)
