"""Pieces that the coach's screens share."""

from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, DISPLAY, SMALL, TITLE
from ohhell.kit.widgets.panels import label, panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell_art.colors import Color

GAP = 16
PADDING = 22
_MESSAGE_WIDTH = 560


def titled_panel(c: CardCanvas, rect: Rect, title: str, note: str = "") -> Rect:
    """A panel with a label at its top. Returns the area under the label."""
    panel(c, rect)
    heading, rest = rect.inset(PADDING, 16).cut_top(20, 8)
    used = label(c, title, heading.x, heading.cy, fit=heading.w)
    c.text(note, heading.right, heading.cy, SMALL, c.theme.muted, align="right", fit=heading.w - used - GAP)
    return rest


def figure(c: CardCanvas, area: Rect, value: str, note: str, color: Color | None = None) -> None:
    """A big number, with a few words under it."""
    c.text(value, area.x, area.y + 26, DISPLAY, color, fit=area.w)
    c.text(note, area.x, area.y + 62, BODY, c.theme.muted, fit=area.w)


def message(c: CardCanvas, area: Rect, icon: str, title: str, words: str, color: Color | None = None) -> Rect:
    """Fills a panel that has nothing else to show. Returns a row under the words."""
    panel(c, area)
    c.icon(icon, area.cx, area.cy - 84, 44, color or c.theme.muted)
    c.text(title, area.cx, area.cy - 30, TITLE, align="center", fit=area.w - 2 * PADDING)
    column = Rect(area.cx - _MESSAGE_WIDTH / 2, area.cy, _MESSAGE_WIDTH, 96)
    used = c.paragraph(words, column, BODY, c.theme.muted, align="center")
    return column.cut_top(used, 24)[1]._replace(h=48)
