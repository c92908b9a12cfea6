"""A player's big tile: name, total, place, and this hand's bid and tricks."""

from collections.abc import Callable
from functools import partial

from ohhell.core.phase import may_bid
from ohhell.core.scoreboard import Board
from ohhell.core.sheet import hand_points
from ohhell.core.sides import places, side_tricks
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on, legible
from ohhell.kit.typography import BODY, HEADING, STRONG, Style, fitted
from ohhell.kit.widgets.buttons import keycap
from ohhell.kit.widgets.panels import RADIUS, label, tag
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import dealer_chip, name_plate
from ohhell.words import NOTHING, numeral, ordinal, signed
from ohhell_art.colors import Color

MORE_KEYS = "1234567890"
FULL_HEIGHT = 346
_PLATE_HEIGHT = 58
_ROOMY = 175
"""A tile at least this wide has room for bigger words."""


def tile(
    c: CardCanvas, rect: Rect, board: Board, seat: int, total: int, tap: Callable[[int, int], object] | None
) -> None:
    """`total` is the one to show, which may still be counting up. With no `tap` it is only a picture."""
    name = f"player:{seat}"
    fewer = tap and partial(tap, seat, -1)
    if tap:
        c.add(Control(name, rect, partial(tap, seat, 1), (MORE_KEYS[seat],), False, right_click=fewer))
    hovered = c.hover in (name, f"{name}:fewer")
    plate, body = rect.cut_top(_PLATE_HEIGHT)
    standing, now = body.cut_top(body.h * 0.52)
    c.box(rect, c.theme.panel, RADIUS)
    c.box(now, c.theme.chip if hovered else c.theme.raised, RADIUS, corners="bottom")
    c.box(rect, c.theme.line, RADIUS, stroke=1)
    name_plate(c, plate, board.names[seat], seat, 32, RADIUS)
    _standing(c, standing, board, seat, total)
    if seat in board.current.out:
        words = "Has left" if seat in board.left else "Sitting out"
        c.text(words, now.cx, now.cy, HEADING, c.theme.muted, align="center")
        return
    entries, verdict = now.inset(8).cut_top((now.h - 16) * 0.68)
    active = _entries(c, entries, board, seat)
    to_bid = _to_bid(board, seat)
    if to_bid or hovered:
        c.box(active, c.theme.accent if to_bid else c.theme.muted, 12, stroke=2)
        # Beside the tricks, a minus would lie in the middle of the tile, where people click to add one.
        if board.current.tricks is None or not board.rules.has_bids:
            empty = board.rules.has_bids and board.current.bids[seat] is None
            _steps(c, active, name, fewer, empty=empty)
    _verdict(c, verdict, board, seat)


def _steps(c: CardCanvas, cell: Rect, name: str, fewer: Callback | None, *, empty: bool) -> None:
    """Minus and plus beside a number. Any left click adds one, so only the minus needs a control."""
    size, y, ink = 30, cell.y + 11 + cell.h / 2, c.theme.highlight
    minus, plus = (Rect.around(x, y, size, size) for x in (cell.x + 5 + size / 2, cell.right - 5 - size / 2))
    for rect in (minus, plus):
        c.box(rect, c.theme.panel, 8)
    if empty:
        c.text("0", minus.cx, y, STRONG, ink, align="center")
    else:
        c.icon("minus", minus.cx, y, 15, ink)
    c.icon("plus", plus.cx, y, 15, ink)
    c.add(Control(f"{name}:fewer", minus, fewer, focusable=False, right_click=fewer))


def _to_bid(board: Board, seat: int) -> bool:
    hand = board.current
    return hand.tricks is None and seat in may_bid(board.rules, hand.yet_to_bid)


def _standing(c: CardCanvas, rect: Rect, board: Board, seat: int, total: int) -> None:
    y = rect.bottom - 26
    # Sized for the widest total, so that all tiles match.
    widest = max((numeral(points) for points in board.totals), key=len)
    style = fitted(widest, Style(min(96, round((rect.h - 40) * 0.88)), "bold"), rect.w - 20, 0.1)[1]
    c.text(numeral(total), rect.cx, rect.y + (rect.h - 40) / 2 + 1, style, align="center")
    keycap(c, MORE_KEYS[seat], rect.x + 10, y)
    if seat == board.current.dealer:
        size = 34 if rect.w >= _ROOMY else 30
        dealer_chip(c, rect.right - size / 2 - 6, y, size)
    if len(set(board.totals)) == 1 and not board.hands:
        return
    place = places(board.rules, board.totals)[seat]
    if place == 1:
        accent, style = c.theme.accent, HEADING.sized(20 if rect.w >= _ROOMY else 17)
        tag(c, "1st", rect.cx, y, accent, ink_on(accent), icon="crown", style=style, align="center")
    else:
        ink = legible(c.theme.players[seat], c.theme.panel)
        c.text(ordinal(place), rect.cx, y, HEADING.sized(26), ink, align="center")


def _entries(c: CardCanvas, rect: Rect, board: Board, seat: int) -> Rect:
    """Returns the place of the number that a click changes."""
    hand = board.current
    shown = [("Bid", hand.bids[seat])] if board.rules.has_bids else []
    shown += [("Took", hand.tricks[seat])] if hand.tricks else []
    rect = Rect.around(rect.cx, rect.cy, min(rect.w, 280), rect.h)
    cells = rect.columns(len(shown))
    for cell, (title, value) in zip(cells, shown, strict=True):
        label(c, title, cell.cx, cell.y + 16, align="center")
        style = Style(min(46, round(cell.h * 0.56)), "bold")
        text, ink = (NOTHING, c.theme.muted) if value is None else (str(value), c.theme.text)
        style = fitted(text, style, cell.w - 12, 0.3)[1]
        c.text(text, cell.cx, cell.y + 12 + cell.h / 2, style, ink, align="center")
    return cells[-1]


def _verdict(c: CardCanvas, rect: Rect, board: Board, seat: int) -> None:
    icon, words, ink = _verdict_words(c, board, seat)
    style = HEADING if icon or _to_bid(board, seat) else BODY.sized(18)
    words, style = fitted(words, style, rect.w - 24 * bool(icon), 0.6)
    x = rect.cx - (style.width(words) + 24 * bool(icon)) / 2
    if icon:
        c.icon(icon, x + 9, rect.cy + 2, 18, ink)
    c.text(words, x + 24 * bool(icon), rect.cy + 2, style, ink)


def _verdict_words(c: CardCanvas, board: Board, seat: int) -> tuple[str | None, str, Color]:
    theme, hand, bid = c.theme, board.current, board.current.bids[seat]
    if hand.tricks is None:
        barred = hand.forbidden(board.rules) if seat == hand.playing[-1] else None
        if barred is not None and bid in (None, barred):
            return "forbidden", f"Not {barred}", theme.error
        if _to_bid(board, seat):
            return None, "To bid", theme.highlight
        words = "No bid yet" if bid is None else f"{signed(board.rules.points(bid, bid))} if made"
        return None, words, theme.muted
    points, took = signed(hand_points(board.rules, hand.bids, hand.tricks)[seat]), hand.tricks[seat] or 0
    if not board.rules.has_bids:
        side = side_tricks(board.rules, hand.tricks, seat)
        return None, f"Side took {side}, for {points}", theme.text
    if bid is None:
        return "cross", f"No bid {points}", theme.muted
    if took == bid:
        return "check", f"Made {points}", theme.made
    if took > bid:
        return "over", f"{took - bid} over {points}", theme.too_many
    return "under", f"{bid - took} short {points}", theme.too_few
