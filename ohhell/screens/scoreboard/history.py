"""The grid of finished hands: each bid stands beside its tricks and its points."""

from collections.abc import Callable, Sequence
from functools import partial

from ohhell.core.cards import RED_SUITS
from ohhell.core.scoreboard import Board
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded, legible, mix
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG, fitted
from ohhell.kit.widgets.buttons import hotspot
from ohhell.kit.widgets.panels import RADIUS, label, panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import mark, tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.score_tile import place_mark
from ohhell.screens.shared.seats import name_plate
from ohhell.text.score_grid import cell, headings
from ohhell.words import numeral

_GUTTER = 84
_ROW_HEIGHT, _HEADING_HEIGHT, _PLATE_HEIGHT, _TOTAL_HEIGHT = 38, 32, 58, 84
_HAND_WIDTH, _WIDEST_CELL = 104, 180
LEGEND = mark("Points in a pill: the bid was made.   * Changed by hand.   ! Accepted against a check.")


def seat_columns(area: Rect, seats: int) -> list[Rect]:
    return area.cut_left(_GUTTER)[1].columns(seats, 10 if seats < 8 else 6)


def sheet_height(hands: int) -> float:
    return _PLATE_HEIGHT + _TOTAL_HEIGHT + _HEADING_HEIGHT + hands * _ROW_HEIGHT


class HandGrid:
    """A screen keeps one, for how far it is scrolled. A click on a hand gives its number to `correct`."""

    def __init__(self, correct: Callable[[int], object] = str) -> None:
        self.scroller, self._correct = Scroller(at_end=True), correct

    def draw_sheet(self, c: CardCanvas, area: Rect, board: Board) -> None:
        """The hands, under each player's name, total and place."""
        area = area._replace(h=min(area.h, sheet_height(len(board.hands)) + 8))
        top, hands = area.cut_top(_PLATE_HEIGHT + _TOTAL_HEIGHT)
        label(c, tr("Total"), top.x, top.bottom - 54)
        for seat, column in enumerate(seat_columns(area, len(board.names))):
            panel(c, column)
            name_plate(c, column._replace(h=_PLATE_HEIGHT), board.names[seat], board.colour(seat), 24, RADIUS)
            total = numeral(board.totals[seat])
            c.text(total, column.cx, top.bottom - 54, HEADING.sized(36), align="center", fit=column.w - 8)
            place_mark(c, column.cx, top.bottom - 16, board, seat, 15)
        self.draw_down(c, hands, board)

    def draw_down(self, c: CardCanvas, area: Rect, board: Board) -> None:
        """A row a hand, over columns that the caller has drawn."""
        heading, body = area.cut_top(_HEADING_HEIGHT)
        *counts, points = headings(board.rules)
        style = SMALL.sized(13 if len(board.names) < 11 else 11)
        label(c, tr("one deal of a game|Hand"), heading.x, heading.cy + 2)
        for column in seat_columns(heading, len(board.names)):
            for half, title in zip(_halves(column), ("/".join(counts), points), strict=True):
                c.text(title, half.cx, half.cy + 2, style, c.theme.muted, align="center")
        for number, row in self.scroller.rows(c, "history", body, len(board.hands), _ROW_HEIGHT):
            self._hand(c, row.inset(-6, 1), row.x, row.x + 65, row.cy, board, number)
            size = str(board.hands[number].cards)
            c.text(size, row.x + 53, row.cy, SMALL.sized(15), c.theme.muted, align="right")
            for seat, column in enumerate(seat_columns(row, len(board.names))):
                c.box(column.inset(8, 0)._replace(h=1), faded(c.theme.line, 0.7))
                _cell(c, column, board, number, seat)

    def draw_across(self, c: CardCanvas, heading: Rect, rows: Sequence[Rect], board: Board) -> None:
        """A column a hand, over rows that the caller has drawn."""
        area = heading._replace(h=rows[-1].bottom - heading.y)
        room = int(area.w / _HAND_WIDTH)
        shown = self.scroller.in_sight(c, "history", area, len(board.hands), room)
        word, style = tr("one deal of a game|Hand"), SMALL.sized(13)
        for number, column in zip(shown, area.columns(max(1, room)), strict=False):
            after = column.x + 14 + min(40, style.width(word))
            self._hand(c, column, after, column.right - 20, heading.cy, board, number)
            c.text(word, column.x + 10, heading.cy, style, c.theme.muted, fit=40)
            for seat, row in enumerate(rows):
                c.box(Rect(column.x, row.y + 8, 1, row.h - 16), faded(c.theme.line, 0.7))
                _cell(c, row._replace(x=column.x, w=column.w), board, number, seat)

    def _hand(
        self, c: CardCanvas, rect: Rect, x: float, suit_x: float, y: float, board: Board, number: int
    ) -> None:
        """Makes `rect` clickable, and writes the hand's number and trump."""
        hand = board.hands[number]
        hotspot(c, Control(f"hand:{number}", rect, partial(self._correct, number), focusable=False))
        width = c.text(str(number + 1), x, y, STRONG.sized(18 if number < 99 else 14))
        c.text("!" * hand.override, x + width + 2, y, STRONG.sized(18), c.theme.error)
        if hand.trump:
            c.icon(hand.trump, suit_x, y, 16, c.theme.error if hand.trump in RED_SUITS else c.theme.muted)


def _halves(rect: Rect) -> tuple[Rect, Rect]:
    """Where the bid and tricks go, and where the points do."""
    used = Rect.around(rect.cx, rect.cy, min(rect.w - 6, _WIDEST_CELL), 27)
    return used.cut_left(used.w * 0.58)


def _cell(c: CardCanvas, rect: Rect, board: Board, number: int, seat: int) -> None:
    """A made bid has one colour for everyone: a player's own could be the one that means "too many"."""
    entry, by_hand = cell(board.sheet.hands[number], [seat]), board.hands[number].adjust[seat]
    (left, right), style, ink = _halves(rect), BODY.sized(20 if rect.w > 150 else 17), c.theme.text
    counts = "/".join(entry.counts) or "out"
    c.text(counts, left.cx, left.cy, style, c.theme.muted, align="center", fit=left.w)
    pill = Rect.around(right.cx, right.cy, min(52, right.w), right.h)
    if entry.made:
        fill = mix(c.theme.panel, c.theme.made, 0.22)
        c.box(pill, fill, pill.h / 2)
        style, ink = style._replace(face="bold"), legible(c.theme.made, fill)
    if entry.counts or by_hand:
        points, style = fitted(numeral(entry.points) + "*" * bool(by_hand), style, pill.w + 2, 0.6)
        c.text(points, pill.cx, pill.cy, style, ink, align="center")
