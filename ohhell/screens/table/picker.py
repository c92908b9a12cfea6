"""The panel where the player bids."""

from functools import partial

from ohhell.core.bidding import bid_refusal
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.theme import faded, ink_on, mix
from ohhell.kit.typography import BODY, TAG, TITLE, Style
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.panels import panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.layout import Layout
from ohhell.screens.table.notes import Note, draw_note
from ohhell.screens.table.turn import Turn
from ohhell_art.colors import BLACK, INK, PAPER

_TILE_WIDTH, _TILE_HEIGHT, _GAP = 56, 62, 10
_LONGEST_ROW = 11
_NUMBER = Style(30, "bold")


def draw_picker(c: CardCanvas, layout: Layout, turn: Turn) -> None:
    view, bids = turn.view, turn.view.cards + 1
    rows = 1 if bids <= _LONGEST_ROW else 2
    across = -(-bids // rows)
    width = clamp(across * (_TILE_WIDTH + _GAP) - _GAP + 56, 576, 652)
    rect = Rect.around(layout.middle[0], layout.middle[1] + 2, width, 164 + rows * (_TILE_HEIGHT + _GAP))
    panel(c, rect, c.theme.popup, 20, lifted=True)
    inner = rect.inset(28, 0)

    note = turn.note
    if note and note.kind != "refusal":
        draw_note(c, Rect(inner.x, rect.y + 12, inner.w, 56), note)
    else:
        c.text("How many tricks will you take?", rect.cx, rect.y + 42, TITLE, align="center")

    step = min(_TILE_WIDTH + _GAP, (inner.w + _GAP) / across)
    for bid in range(bids):
        row, column = divmod(bid, across)
        x = rect.cx + (column - across / 2) * step + _GAP / 2
        _draw_tile(
            c, Rect(x, rect.y + 78 + row * (_TILE_HEIGHT + _GAP), step - _GAP, _TILE_HEIGHT), bid, turn
        )

    footer = Rect(inner.x, rect.bottom - 68, inner.w - 156, 44)
    forbidden = next((bid for bid in range(bids) if bid not in turn.legal), None)
    if forbidden is not None:
        draw_note(c, footer, Note("refusal", "", bid_refusal(view.cards, forbidden)))
    else:
        points = view.rules.points(int(turn.focus), int(turn.focus))
        words = (
            "Each number shows your chance of making it."
            if turn.chances
            else f"Making it exactly scores {points}."
        )
        c.text(words, footer.x, footer.cy, BODY, c.theme.muted, fit=footer.w)
    confirm = partial(turn.attempt, turn.focus)
    place = Rect(inner.right - 148, footer.y, 148, 44)
    button(c, "bid", place, f"Bid {turn.focus}", confirm, key="enter", primary=True, focusable=False)


def _draw_tile(c: CardCanvas, rect: Rect, bid: int, turn: Turn) -> None:
    c.add(Control(f"bid:{bid}", rect, partial(turn.attempt, bid), focusable=False))
    if bid not in turn.legal:
        tried = turn.noted == bid
        c.box(rect, c.theme.error if tried else faded(c.theme.muted, 0.6), 10, stroke=2 if tried else 1)
        c.text(str(bid), rect.cx, rect.cy, _NUMBER, c.theme.muted, align="center")
        c.line((rect.x + 9, rect.y + 11), (rect.right - 9, rect.bottom - 11), c.theme.error, 3)
        return
    focused = bid == turn.focus
    fill, ink = (c.theme.accent, ink_on(c.theme.accent)) if focused else (PAPER, INK)
    c.box(rect, mix(fill, BLACK, 0.27), 10)
    face = rect._replace(h=rect.h - 4).moved(0, 2 * (c.pressed == f"bid:{bid}"))
    c.box(face, fill, 10)
    c.box(rect, mix(fill, BLACK, 0.27), 10, stroke=1)
    chance = turn.chances.get(bid)
    c.text(str(bid), face.cx, face.cy - (0 if chance is None else 8), _NUMBER, ink, align="center")
    if chance is not None:
        c.text(f"{chance:.0%}", face.cx, face.bottom - 12, TAG, ink, align="center")
    if focused:
        c.box(rect.inset(-4), c.theme.accent, 14, stroke=2)
