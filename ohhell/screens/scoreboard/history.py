"""The grid of finished hands: each bid stands beside its tricks and its points."""

from collections.abc import Callable, Sequence
from functools import partial

from ohhell.core.scoreboard import Board, Entry
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded, ink_on, legible, mix
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG, TAG, Style, fitted
from ohhell.kit.widgets.buttons import fill_for
from ohhell.kit.widgets.panels import RADIUS, label, panel, tag
from ohhell.kit.widgets.scroller import Scroller
from ohhell.screens.scoreboard.parts import suit_mark
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import name_plate
from ohhell.text.grid import Cell, cell, headings
from ohhell.words import numeral

GUTTER = 84
ROW_HEIGHT = 38
_HEADING_HEIGHT = 32
_PLATE_HEIGHT = 58
_TOTAL_HEIGHT = 52
_NARROW = 150
_HAND_WIDTH = 104
LEGEND = "Points in a pill: the bid was made.   * Changed by hand.   ! Accepted against a check."


def seat_columns(area: Rect, seats: int) -> list[Rect]:
    return area.cut_left(GUTTER)[1].columns(seats, 10 if seats < 8 else 6)


def sheet_height(hands: int) -> float:
    return _PLATE_HEIGHT + _HEADING_HEIGHT + hands * ROW_HEIGHT + _TOTAL_HEIGHT


def whole_sheet(
    c: CardCanvas,
    area: Rect,
    board: Board,
    scroller: Scroller,
    correct: Callable[[int], object] | None = None,
) -> None:
    """The grid with the names over it and the totals under it."""
    area = area._replace(h=min(area.h, sheet_height(len(board.hands))))
    for seat, column in enumerate(seat_columns(area, len(board.names))):
        panel(c, column)
        name_plate(c, column._replace(h=_PLATE_HEIGHT), board.names[seat], board.colour(seat), 24, RADIUS)
        foot = Rect(column.x, column.bottom - _TOTAL_HEIGHT, column.w, _TOTAL_HEIGHT)
        total = numeral(board.sheet.totals[seat])
        style = fitted(total, HEADING.sized(22), foot.w - 48, 0.6)[1]
        if seat in board.sheet.winners and board.hands:
            accent = c.theme.accent
            tag(c, total, foot.cx, foot.cy, accent, ink_on(accent), icon="crown", style=style, align="center")
        else:
            c.text(total, foot.cx, foot.cy, style, align="center")
    label(c, "Total", area.x, area.bottom - _TOTAL_HEIGHT / 2)
    grid = Rect(area.x, area.y + _PLATE_HEIGHT, area.w, area.h - _PLATE_HEIGHT - _TOTAL_HEIGHT)
    history_grid(c, grid, board, scroller, correct)


def history_grid(
    c: CardCanvas, area: Rect, board: Board, scroller: Scroller, correct: Callable[[int], object] | None
) -> None:
    """Over columns that the caller has drawn. A click on a hand corrects it."""
    heading, body = area.cut_top(_HEADING_HEIGHT)
    columns = seat_columns(area, len(board.names))
    titles = headings(board.rules)
    label(c, "Hand", heading.x, heading.cy + 2)
    for column in columns:
        for x, title in zip(_stops(column, len(titles)), titles, strict=True):
            text, style = (title.upper(), TAG) if column.w > _NARROW else (title, SMALL.sized(13))
            c.text(text, x, heading.cy + 2, style, c.theme.muted, align="center")
    for number, row in scroller.rows(c, "history", body, len(board.hands), ROW_HEIGHT):
        if correct:
            _correctable(c, row, row.inset(-6, 1), number, correct)
        _row(c, row, columns, board, number)


def history_across(
    c: CardCanvas,
    heading: Rect,
    rows: Sequence[Rect],
    board: Board,
    scroller: Scroller,
    correct: Callable[[int], object],
) -> None:
    """The same on its side, for a table of many: a row a player, and a column a hand."""
    area = heading._replace(h=rows[-1].bottom - heading.y)
    room = int(area.w / _HAND_WIDTH)
    shown = scroller.in_sight(c, "history", area, len(board.hands), room)
    for number, column in zip(shown, area.columns(max(1, room)), strict=False):
        hand, result = board.hands[number], board.sheet.hands[number]
        _correctable(c, column, column, number, correct)
        c.text("Hand", column.x + 6, heading.cy, SMALL.sized(13), c.theme.muted)
        _hand_number(c, column.x + 40, heading.cy, hand, number)
        if hand.trump:
            suit_mark(c, hand.trump, column.right - 20, heading.cy, 16)
        for seat, row in enumerate(rows):
            entry = cell(result, [seat])
            c.box(Rect(column.x, row.y + 8, 1, row.h - 16), faded(c.theme.line, 0.7))
            counts = "/".join(entry.counts) or "out"
            c.text(counts, column.x + 27, row.cy, SMALL.sized(15), c.theme.muted, align="center")
            if entry.counts or hand.adjust[seat]:
                place = Rect.around(column.right - 29, row.cy, 46, 27)
                _points(c, place, entry, hand.adjust[seat], BODY.sized(18))


def _correctable(c: CardCanvas, rect: Rect, lit: Rect, number: int, correct: Callable[[int], object]) -> None:
    c.add(Control(name := f"hand:{number}", rect, partial(correct, number), focusable=False))
    if name in (c.hover, c.pressed):
        c.box(lit, faded(fill_for(c, name, c.theme.chip), 0.55), 8)


def _hand_number(c: CardCanvas, x: float, y: float, hand: Entry, number: int) -> None:
    width = c.text(str(number + 1), x, y, STRONG.sized(18 if number < 99 else 14))
    if hand.override:
        c.text("!", x + width + 2, y, STRONG.sized(18), c.theme.error)


def _stops(column: Rect, parts: int) -> Sequence[float]:
    width = min(column.w, 300)
    return [column.cx + width * at for at in ((-0.33, -0.06, 0.27) if parts == 3 else (-0.2, 0.2))]


def _row(c: CardCanvas, row: Rect, columns: Sequence[Rect], board: Board, number: int) -> None:
    hand, result = board.hands[number], board.sheet.hands[number]
    _hand_number(c, row.x, row.cy, hand, number)
    c.text(str(hand.cards), row.x + 53, row.cy, SMALL.sized(15), c.theme.muted, align="right")
    if hand.trump:
        suit_mark(c, hand.trump, row.x + 65, row.cy, 16)
    for seat, column in enumerate(columns):
        c.box(Rect(column.x + 8, row.y, column.w - 16, 1), faded(c.theme.line, 0.7))
        style = BODY.sized(20 if column.w > _NARROW else 17)
        entry = cell(result, [seat])
        *stops, last = _stops(column, len(headings(board.rules)))
        if not entry.counts:
            c.text("out", sum(stops) / len(stops), row.cy, SMALL, c.theme.muted, align="center")
        else:
            for x, value in zip(stops, entry.counts, strict=True):
                c.text(value, x, row.cy, style, c.theme.muted, align="center")
        if entry.counts or hand.adjust[seat]:
            place = Rect.around(last, row.cy, min(52, column.w * 0.37), 27)
            _points(c, place, entry, hand.adjust[seat], style)


def _points(c: CardCanvas, place: Rect, entry: Cell, by_hand: int, style: Style) -> None:
    """A made bid has one colour for everyone: a player's own could be the one that means "too many"."""
    ink = c.theme.text
    if entry.made:
        fill = mix(c.theme.panel, c.theme.made, 0.22)
        c.box(place, fill, place.h / 2)
        style, ink = Style(style.size, "bold"), legible(c.theme.made, fill)
    points, style = fitted(numeral(entry.points) + "*" * bool(by_hand), style, place.w + 2, 0.6)
    c.text(points, place.cx, place.cy, style, ink, align="center")
