"""The panel where the player bids, or names trumps."""

from functools import partial

from ohhell.core.bidding import bid_refusal
from ohhell.core.cards import Move, suit
from ohhell.core.phase import is_bid
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.theme import faded, ink_on, mix
from ohhell.kit.typography import BODY, TAG, TITLE, Style
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.panels import panel
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.own_turn.notes import draw_note
from ohhell.screens.table.own_turn.turn import Turn
from ohhell.text.reasons import move_advice
from ohhell_art.colors import BLACK, INK, PAPER

_TILE_WIDTH, _TILE_HEIGHT, _GAP = 56, 62, 10
_SUIT_WIDTH, _LOW_TILE = 104, 46
_LONGEST_ROW, _MOST_GROWTH = 11, 44
_NUMBER = Style(30, "bold")


def draw_picker(c: CardCanvas, layout: Layout, turn: Turn) -> None:
    bidding, moves = turn.view.bidding, turn.options
    rows = 1 if len(moves) <= _LONGEST_ROW else 2
    across, tile = -(-len(moves) // rows), _TILE_WIDTH if bidding else _SUIT_WIDTH
    height = _TILE_HEIGHT if rows == 1 else _LOW_TILE
    width = clamp(across * (tile + _GAP) - _GAP + 56, 576, 652)
    rect = Rect(layout.middle[0] - width / 2, layout.middle[1] - 116, width, 164 + rows * (height + _GAP))
    note = turn.note if turn.note and turn.note.kind != "refusal" else None
    # The panel grows, as far as the top plate allows, and the tiles stay put.
    extra = clamp(note.height(width - 56) - 52, 0, _MOST_GROWTH) if note else 0
    panel(c, Rect(rect.x, rect.y - extra, rect.w, rect.h + extra), c.theme.popup, 20, lifted=True)
    inner = rect.inset(28, 0)

    if note:
        draw_note(c, Rect(inner.x, rect.y + 16 - extra, inner.w, 52 + extra), note, turn.note_keys())
    else:
        question = tr("How many tricks will you take?") if bidding else tr("Which suit is to be trumps?")
        c.text(question, rect.cx, rect.y + 42, TITLE, align="center")

    gap = _GAP if across <= _LONGEST_ROW else _GAP / 2
    step = min(tile + gap, (inner.w + gap) / across)
    for place, move in enumerate(moves):
        row, column = divmod(place, across)
        x = rect.cx + (column - across / 2) * step + gap / 2
        _draw_tile(c, Rect(x, rect.y + 78 + row * (height + _GAP), step - gap, height), move, turn)

    footer = Rect(inner.x, rect.bottom - 68, inner.w - (156 if bidding else 216), 44)
    forbidden = next((move for move in moves if move not in turn.legal and is_bid(move)), None)
    if forbidden is not None:
        c.icon("forbidden", footer.x + 12, footer.cy, 24, c.theme.error)
        refusal = bid_refusal(turn.view.rules, turn.view.cards, forbidden)
        c.paragraph(refusal, footer.cut_left(38)[1], BODY.sized(15))
    else:
        c.text(_footnote(turn), footer.x, footer.cy, BODY, c.theme.muted, fit=footer.w)
    words = move_advice(turn.focus)
    place_of_button = Rect(footer.right + 8, footer.y, inner.right - footer.right - 8, 44)
    confirm = partial(turn.attempt, turn.focus)
    button(c, "confirm", place_of_button, words, confirm, key="enter", primary=True, focusable=False)


def tile_id(move: Move) -> str:
    return f"bid:{move}" if is_bid(move) else f"trump:{move}"


def _footnote(turn: Turn) -> str:
    view = turn.view
    if is_bid(turn.focus):
        if turn.figures:
            return tr("Each number shows your chance of making it.")
        return tr("Making it exactly scores {n}.", n=view.points(turn.focus, turn.focus))
    if turn.focus in view.rules.double:
        return tr("Points would count twice.")
    if view.on_foreheads:
        return tr("Your own card is on your forehead.")
    held = sum(suit(card) == turn.focus for card in view.hand)
    return tr("You hold {n} of them.", n=held) if held else tr("You hold none of them.")


def _draw_tile(c: CardCanvas, rect: Rect, move: Move, turn: Turn) -> None:
    c.add(Control(tile_id(move), rect, partial(turn.attempt, move), focusable=False))
    if move not in turn.legal:
        tried = turn.noted == move
        c.box(rect, c.theme.error if tried else faded(c.theme.muted, 0.6), 10, stroke=2 if tried else 1)
        c.text(str(move), rect.cx, rect.cy, _NUMBER, c.theme.muted, align="center")
        c.line((rect.x + 9, rect.y + 11), (rect.right - 9, rect.bottom - 11), c.theme.error, 3)
        return
    focused = move == turn.focus
    fill, ink = (c.theme.accent, ink_on(c.theme.accent)) if focused else (PAPER, INK)
    c.box(rect, mix(fill, BLACK, 0.27), 10)
    face = rect._replace(h=rect.h - 4).moved(0, 2 * (c.pressed == tile_id(move)))
    c.box(face, fill, 10)
    c.box(rect, mix(fill, BLACK, 0.27), 10, stroke=1)
    chance = turn.figures.get(move)
    y = face.cy - (0 if chance is None else 8)
    if is_bid(move):
        c.text(str(move), face.cx, y, _NUMBER.sized(min(30, rect.h / 2)), ink, align="center")
    else:
        c.suit_badge(move, face.cx, y, 50 if chance is None else 38)
    if chance is not None:
        c.text(chance, face.cx, face.bottom - 11, TAG, ink, align="center")
    if focused:
        c.box(rect.inset(-4), c.theme.accent, 14, stroke=2)
