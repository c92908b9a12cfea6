"""A player on the scoreboard: name, total, place, and this hand's bid and tricks.

Up to seven players each have a tall `tile`. More have a wide `strip` each, made of the same parts.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ohhell.core.scoreboard import Board, Entry
from ohhell.core.sides import places, side_tricks
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, HEADING, STRONG, Style, fitted
from ohhell.kit.widgets.buttons import keycap
from ohhell.kit.widgets.panels import RADIUS, label
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import dealer_chip, leader_tag, name_plate, player_name, streak_pips
from ohhell.words import NOTHING, numeral, ordinal, signed
from ohhell_art.colors import Color

MORE_KEYS = "1234567890"
FULL_HEIGHT = 346
_PLATE_HEIGHT = 58
_STRIP_WIDTHS = (270, 96, 84, 156, 164)
STRIP_WIDTH = sum(_STRIP_WIDTHS)
_LOW = 56
"""A cell no higher than this is in a strip."""
_ROOMY = 175
"""A tile at least this wide has room for bigger words."""


class Handling(NamedTuple):
    """How the players answer the pointer. Each action takes a seat."""

    add: Callable[[int, int], object]
    """It also takes how many to add: 1 or -1."""
    correct_bid: Callable[[int], object]
    ringed: Sequence[int]
    """The seats whose numbers are wanted now."""
    keys: str
    """The key that adds one for each seat, as far as they go; none while numbers are typed."""


def tile(c: CardCanvas, rect: Rect, board: Board, seat: int, total: int, handling: Handling) -> None:
    """`total` is the one to show, which may still be counting up."""
    plate, body = rect.cut_top(_PLATE_HEIGHT)
    standing, now = body.cut_top(body.h * 0.52)
    c.box(rect, c.theme.panel, RADIUS)
    c.box(now, c.theme.chip if _hovered(c, seat) else c.theme.raised, RADIUS, corners="bottom")
    c.box(rect, c.theme.line, RADIUS, stroke=1)
    name_plate(c, plate, board.names[seat], board.colour(seat), 32, RADIUS)
    y, roomy = standing.bottom - 26, rect.w >= _ROOMY
    _total(c, standing._replace(y=standing.y + 1, h=standing.h - 40), board, total)
    place_mark(c, rect.cx, y, board, seat, 20 if roomy else 17)
    if handling.keys:
        keycap(c, MORE_KEYS[seat], rect.x + 10, y)
    if seat == board.current.dealer:
        size = 34 if roomy else 30
        dealer_chip(c, rect.right - size / 2 - 6, y, size)
    if streak := board.rules.streak:
        streak_pips(c, rect.cx, now.y, streak, board.runs[seat])
    entries, verdict = now.inset(8).cut_top((now.h - 16) * 0.68)
    entries = Rect.around(entries.cx, entries.cy, min(entries.w, 280), entries.h)
    _this_hand(c, rect, entries, verdict, board, seat, handling)


def strip(c: CardCanvas, rect: Rect, board: Board, seat: int, total: int, handling: Handling) -> None:
    """A tile on its side. `strip_cells` says where its parts lie."""
    plate, points, place, entries, verdict = strip_cells(rect)
    fill = c.theme.players[board.colour(seat)]
    now = entries._replace(w=verdict.right - entries.x)
    c.box(rect, c.theme.panel, 10)
    c.box(now, c.theme.chip if _hovered(c, seat) else c.theme.raised, 10)
    c.box(plate, fill, 10)
    if seat < len(handling.keys):
        keycap(c, handling.keys[seat], plate.x + 8, plate.cy, ink_on(fill))
    player_name(c, plate.inset(38, 2), board.names[seat], 26, ink_on(fill))
    if seat == board.current.dealer:
        dealer_chip(c, plate.right - 20, plate.cy, 28)
    _total(c, points, board, total)
    if streak := board.rules.streak:
        streak_pips(c, place.cx, place.cy + 14, streak, board.runs[seat], place.w - 6)
    place_mark(c, place.cx, place.cy - 10 * bool(streak), board, seat, 14 if streak else 16)
    _this_hand(c, rect, entries.inset(2), verdict.inset(6, 0).moved(0, -2), board, seat, handling)


def strip_cells(rect: Rect) -> list[Rect]:
    """The name, the total, the place, the entries and what they come to."""
    cells = []
    for width in _STRIP_WIDTHS:
        cell, rect = rect.cut_left(width)
        cells.append(cell)
    return cells


def entry_titles(board: Board) -> list[str]:
    took = [] if board.current.tricks is None else [tr("column: tricks taken|Took")]
    return [tr("noun|Bid")] * board.rules.has_bids + took


def _hovered(c: CardCanvas, seat: int) -> bool:
    return c.hover in (f"player:{seat}", f"player:{seat}:fewer")


def _this_hand(
    c: CardCanvas, whole: Rect, entries: Rect, verdict: Rect, board: Board, seat: int, handling: Handling
) -> None:
    hand, name = board.current, f"player:{seat}"
    fewer = partial(handling.add, seat, -1)
    c.add(Control(name, whole, partial(handling.add, seat, 1), focusable=False, right_click=fewer))
    if seat in hand.out:
        words = tr("Has left") if seat in board.left else tr("Sits out")
        c.text(words, entries.cx, entries.cy, HEADING, c.theme.muted, align="center")
        return
    *settled, active = _entries(c, entries, board, seat)
    ringed = seat in handling.ringed
    if ringed or _hovered(c, seat):
        c.box(active, c.theme.accent if ringed else c.theme.muted, 10, stroke=2)
        # Beside the tricks, a minus would lie in the middle of the tile, where people click to add one.
        if not settled:
            _steps(c, active, name, fewer, empty=hand.numbers[seat] is None)
    if settled:
        _correctable(c, settled[0], f"bid:{seat}", partial(handling.correct_bid, seat))
    _verdict(c, verdict, board, seat, ringed)


def _correctable(c: CardCanvas, cell: Rect, name: str, correct: Callback) -> None:
    c.add(Control(name, cell, correct, focusable=False, right_click=correct))
    if c.hover == name:
        c.box(cell, c.theme.muted, 10, stroke=2)
        c.icon("edit", cell.right - 12, cell.bottom - 12, 14, c.theme.highlight)


def _number_y(cell: Rect) -> float:
    """A tile's cell has its title inside it, over the number."""
    return cell.cy + 12 * (cell.h > _LOW)


def _steps(c: CardCanvas, cell: Rect, name: str, fewer: Callback, *, empty: bool) -> None:
    """Minus and plus beside a number. Any left click adds one, so only the minus needs a control."""
    size, y, ink = 30, _number_y(cell), c.theme.highlight
    minus, plus = (Rect.around(x, y, size, size) for x in (cell.x + 5 + size / 2, cell.right - 5 - size / 2))
    for rect in (minus, plus):
        c.box(rect, c.theme.panel, 8)
    if empty:
        c.text("0", minus.cx, y, STRONG, ink, align="center")
    else:
        c.icon("minus", minus.cx, y, 15, ink)
    c.icon("plus", plus.cx, y, 15, ink)
    c.add(Control(f"{name}:fewer", minus, fewer, focusable=False, right_click=fewer))


def _total(c: CardCanvas, rect: Rect, board: Board, total: int) -> None:
    # Sized for the widest total, so that all the players' match.
    widest = max((numeral(points) for points in board.totals), key=len)
    style = fitted(widest, Style(min(96, round(rect.h * 0.88)), "bold"), rect.w - 20, 0.1)[1]
    c.text(numeral(total), rect.cx, rect.cy, style, align="center")


def place_mark(c: CardCanvas, x: float, y: float, board: Board, seat: int, size: int) -> None:
    """`3rd`, or a crown for the leader, once there is anything to go by."""
    if len(set(board.totals)) == 1 and not board.hands:
        return
    place = places(board.rules, board.totals)[seat]
    if place == 1:
        leader_tag(c, ordinal(1), x, y, HEADING.sized(size))
    else:
        c.text(ordinal(place), x, y, HEADING.sized(size + 6), c.theme.muted, align="center")


def _entries(c: CardCanvas, rect: Rect, board: Board, seat: int) -> list[Rect]:
    """Returns the place of each number. The last is the one being entered."""
    hand, titles = board.current, entry_titles(board)
    cells = rect.columns(len(titles))
    for cell, title in zip(cells, titles, strict=True):
        if cell.h > _LOW:
            label(c, title, cell.cx, cell.y + 16, align="center")
        value = hand.numbers[seat] if cell is cells[-1] else hand.bids[seat]
        text, ink = (NOTHING, c.theme.muted) if value is None else (str(value), c.theme.text)
        style = fitted(text, Style(min(46, max(30, round(cell.h * 0.56))), "bold"), cell.w - 12, 0.3)[1]
        c.text(text, cell.cx, _number_y(cell), style, ink, align="center")
    return cells


def _verdict(c: CardCanvas, rect: Rect, board: Board, seat: int, ringed: bool) -> None:
    icon, words, ink = _verdict_words(c, board, seat, ringed)
    style = HEADING if icon or ringed else BODY.sized(18)
    words, style = fitted(words, style, rect.w - 24 * bool(icon), 0.6)
    x = rect.cx - (style.width(words) + 24 * bool(icon)) / 2
    if icon:
        c.icon(icon, x + 9, rect.cy + 2, 18, ink)
    c.text(words, x + 24 * bool(icon), rect.cy + 2, style, ink)


def _verdict_words(c: CardCanvas, board: Board, seat: int, ringed: bool) -> tuple[str | None, str, Color]:
    theme, hand, bid = c.theme, board.current, board.current.bids[seat]
    if hand.tricks is None:
        barred = hand.forbidden(board.rules) if seat == board.bidders[-1] else None
        if barred is not None and bid in (None, barred):
            return "forbidden", tr("Not {n}", n=barred), theme.error
        if ringed and bid is None:
            return None, tr("To bid"), theme.highlight
        if bid is None:
            return None, tr("No bid yet"), theme.muted
        points = _points(board, replace(hand, tricks=hand.bids), seat)
        return None, tr("{points} if made", points=points), theme.muted
    points, took = _points(board, hand, seat), hand.tricks[seat] or 0
    if not board.rules.has_bids:
        side = side_tricks(board.rules, hand.tricks, seat)
        return None, tr("Side took {n}, for {points}", n=side, points=points), theme.text
    if bid is None:
        return "cross", tr("No bid {points}", points=points), theme.muted
    if took == bid:
        return "check", tr("Made {points}", points=points), theme.made
    if took > bid:
        return "over", tr("{n} over {points}", n=took - bid, points=points), theme.too_many
    return "under", tr("{n} short {points}", n=bid - took, points=points), theme.too_few


def _points(board: Board, hand: Entry, seat: int) -> str:
    """What the hand in play would earn, apart from points given by hand."""
    return signed(board.earned(hand, len(board.hands))[seat] - hand.adjust[seat])
