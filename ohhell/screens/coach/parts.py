"""Pieces that the coach's screens share."""

from collections.abc import Sequence

from ohhell.core.cards import Move, suit
from ohhell.core.phase import is_bid, is_suit
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, DISPLAY, STRONG, TITLE
from ohhell.kit.widgets.panels import panel
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.text.moves import index_of
from ohhell_art.colors import INK, PAPER, Color, from_hex
from ohhell_art.deck import suit_ink

GAP = 16
PADDING = 22
_MESSAGE_WIDTH = 560
_CHIP_WIDTH = 52


def figure(c: CardCanvas, area: Rect, value: str, note: str) -> None:
    """A big number, with a few words under it."""
    c.text(value, area.x, area.y + 26, DISPLAY, fit=area.w)
    c.text(note, area.x, area.y + 62, BODY, c.theme.muted, fit=area.w)


def message(c: CardCanvas, area: Rect, icon: str, title: str, words: str, color: Color | None = None) -> Rect:
    """Fills a panel that has nothing else to show. Returns a row under the words."""
    panel(c, area)
    c.icon(icon, area.cx, area.cy - 84, 44, color or c.theme.muted)
    c.text(title, area.cx, area.cy - 30, TITLE, align="center", fit=area.w - 2 * PADDING)
    column = Rect(area.cx - _MESSAGE_WIDTH / 2, area.cy, _MESSAGE_WIDTH, 96)
    used = c.paragraph(words, column, BODY, c.theme.muted, align="center")
    return column.cut_top(used, 24)[1]._replace(h=48)


def draw_outcomes(c: CardCanvas, outcomes: Sequence[bool], right: float, y: float) -> None:
    """A disc for each time that an idea was found, and a ring for each miss."""
    for back, found in enumerate(reversed(outcomes)):
        color = c.theme.made if found else c.theme.too_many
        c.dot(right - 7 - 20 * back, y, 14, color, stroke=0 if found else 2)


def move_chip(c: CardCanvas, move: Move, x: float, y: float) -> None:
    """A bid, a suit or a card's index, on the cards' own paper."""
    chip = Rect(x, y - 14, _CHIP_WIDTH, 28)
    panel(c, chip, PAPER, 6)
    if is_bid(move):
        words = tr("what somebody has bid|Bid {n}", n=move)
        c.text(words, chip.cx, y, STRONG.sized(14), INK, align="center", fit=chip.w - 4)
        return
    letter = move if is_suit(move) else suit(move)
    ink = from_hex(suit_ink(letter, c.four_colour))
    used = 0 if is_suit(move) else c.text(index_of(move), chip.cx - 9, y, STRONG, ink, align="center") + 2
    c.icon(letter, chip.cx + used / 2, y, 16, ink)
