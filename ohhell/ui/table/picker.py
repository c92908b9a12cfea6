"""The panel where the player bids."""

from functools import partial

from ohhell.core.bidding import bid_refusal
from ohhell.ui.canvas import Canvas, Control
from ohhell.ui.geometry import Rect, clamp
from ohhell.ui.table.decision import Decision
from ohhell.ui.table.layout import Layout
from ohhell.ui.table.notes import Note, draw_note
from ohhell.ui.theme import BLACK, INK, PAPER, faded, ink_on, mix
from ohhell.ui.typography import BODY, TAG, TITLE, Style
from ohhell.ui.widgets.buttons import button
from ohhell.ui.widgets.panels import panel

_TILE_WIDTH, _TILE_HEIGHT, _GAP = 56, 62, 10
_LONGEST_ROW = 11
_NUMBER = Style(30, "bold")


def draw_picker(c: Canvas, layout: Layout, decision: Decision) -> None:
    view, bids = decision.view, decision.view.cards + 1
    rows = 1 if bids <= _LONGEST_ROW else 2
    across = -(-bids // rows)
    width = clamp(across * (_TILE_WIDTH + _GAP) - _GAP + 56, 576, 652)
    rect = Rect.around(layout.middle[0], layout.middle[1] + 2, width, 164 + rows * (_TILE_HEIGHT + _GAP))
    panel(c, rect, c.theme.popup, 20, lifted=True)
    inner = rect.inset(28, 0)

    note = decision.note
    if note and note.kind != "refusal":
        draw_note(c, Rect(inner.x, rect.y + 12, inner.w, 56), note)
    else:
        c.text("How many tricks will you take?", rect.cx, rect.y + 42, TITLE, align="center")

    step = min(_TILE_WIDTH + _GAP, (inner.w + _GAP) / across)
    for bid in range(bids):
        row, column = divmod(bid, across)
        x = rect.cx + (column - across / 2) * step + _GAP / 2
        _draw_tile(
            c, Rect(x, rect.y + 78 + row * (_TILE_HEIGHT + _GAP), step - _GAP, _TILE_HEIGHT), bid, decision
        )

    footer = Rect(inner.x, rect.bottom - 68, inner.w - 156, 44)
    forbidden = next((bid for bid in range(bids) if bid not in decision.legal), None)
    if forbidden is not None:
        draw_note(c, footer, Note("refusal", "", bid_refusal(view.cards, forbidden)))
    else:
        points = view.rules.points(int(decision.focus), int(decision.focus))
        words = (
            "Each number shows your chance of making it."
            if decision.chances
            else f"Making it exactly scores {points}."
        )
        c.text(words, footer.x, footer.cy, BODY, c.theme.muted, fit=footer.w)
    confirm = partial(decision.attempt, decision.focus)
    place = Rect(inner.right - 148, footer.y, 148, 44)
    button(c, place, f"Bid {decision.focus}", confirm, key="enter", primary=True, name="bid", focusable=False)


def _draw_tile(c: Canvas, rect: Rect, bid: int, decision: Decision) -> None:
    c.add(Control(f"bid:{bid}", rect, partial(decision.attempt, bid), focusable=False))
    if bid not in decision.legal:
        tried = decision.noted == bid
        c.box(rect, c.theme.error if tried else faded(c.theme.muted, 0.6), 10, stroke=2 if tried else 1)
        c.text(str(bid), rect.cx, rect.cy, _NUMBER, c.theme.muted, align="center")
        c.line((rect.x + 9, rect.y + 11), (rect.right - 9, rect.bottom - 11), c.theme.error, 3)
        return
    focused = bid == decision.focus
    fill, ink = (c.theme.accent, ink_on(c.theme.accent)) if focused else (PAPER, INK)
    c.box(rect, mix(fill, BLACK, 0.27), 10)
    face = rect._replace(h=rect.h - 4).moved(0, 2 * (c.pressed == f"bid:{bid}"))
    c.box(face, fill, 10)
    c.box(rect, mix(fill, BLACK, 0.27), 10, stroke=1)
    chance = decision.chances.get(bid)
    c.text(str(bid), face.cx, face.cy - (0 if chance is None else 8), _NUMBER, ink, align="center")
    if chance is not None:
        c.text(f"{chance:.0%}", face.cx, face.bottom - 12, TAG, ink, align="center")
    if focused:
        c.box(rect.inset(-4), c.theme.accent, 14, stroke=2)
