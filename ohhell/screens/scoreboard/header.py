"""The top of the scoreboard: the hand, the trump, the bids, and what the table is waiting for."""

from collections.abc import Callable, Sequence
from functools import partial

from ohhell.core.cards import Suit
from ohhell.core.scoreboard import Board
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import DISPLAY, HEADING, fitted
from ohhell.kit.widgets.buttons import hotspot, keycap
from ohhell.kit.widgets.panels import label, tag
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import player_name
from ohhell.text.moves import suit_title
from ohhell.text.rules import hand_title
from ohhell.words import count
from ohhell_art.colors import Color

TRUMPS = "SHDCN"
_WIDTHS = (200, 256, 300)
_GAP = 24


def header(
    c: CardCanvas,
    area: Rect,
    board: Board,
    ringed: Sequence[int],
    edit: Callback,
    resize: Callable[[int], object],
    set_trump: Callable[[Suit | None], object],
) -> None:
    cells = []
    for width in _WIDTHS:
        cell, area = area.cut_left(width * c.width / 1280 - _GAP, 2 * _GAP)
        c.box(Rect(cell.right + _GAP, cell.y + 2, 1, cell.h - 4), c.theme.line)
        cells.append(cell)
    _hand(c, cells[0], board, edit, resize)
    _trump(c, cells[1], board, set_trump)
    _bids(c, cells[2], board)
    _waiting(c, area, board, ringed)


def _title(c: CardCanvas, cell: Rect, words: str) -> float:
    return label(c, words, cell.x, cell.y + 10, fit=cell.w)


def _big(c: CardCanvas, cell: Rect, words: str, indent: float = 0, ink: Color | None = None) -> float:
    words, style = fitted(words, DISPLAY, cell.w - indent, 0.55)
    return c.text(words, cell.x + indent, _middle(cell), style, ink)


def _middle(cell: Rect) -> float:
    return cell.y + 49


def _clickable(c: CardCanvas, name: str, rect: Rect, action: Callback) -> None:
    hotspot(c, Control(name, rect, action, focusable=False), 12)


def _hand(c: CardCanvas, cell: Rect, board: Board, edit: Callback, resize: Callable[[int], object]) -> None:
    _clickable(c, "this-hand", cell.inset(-10, -6), edit)
    width = _title(c, cell, hand_title(len(board.hands), board.length))
    _big(c, cell, count(board.current.cards, "card"))
    if board.rules.sequence == "free":
        for key, by in (("−", -1), ("+", 1)):
            x = cell.x + width + 28 + 16 * by
            _clickable(c, f"cards:{by:+}", Rect(x - 4, cell.y - 4, 30, 28), partial(resize, by))
            keycap(c, key, x, cell.y + 10, c.theme.highlight)


def _trump(c: CardCanvas, cell: Rect, board: Board, set_trump: Callable[[Suit | None], object]) -> None:
    trump = board.current.trump
    if trump:
        _clickable(c, "trump", cell.inset(-10, -6), partial(set_trump, None))
        _title(c, cell, tr("Trump: double points") if trump in board.rules.double else tr("Trump"))
        _badge(c, trump, cell.x + 22, _middle(cell), 44)
        _big(c, cell, suit_title(trump), 54)
    else:
        _title(c, cell, tr("Choose the trump"))
        for place, suit in enumerate(TRUMPS):
            x = cell.x + 19 + 46 * place
            _clickable(c, f"trump:{suit}", Rect.around(x, _middle(cell), 46, 50), partial(set_trump, suit))
            _badge(c, suit, x, _middle(cell), 38)


def _badge(c: CardCanvas, suit: Suit, x: float, y: float, size: float) -> None:
    c.dot(x, y, size + 2, c.theme.line)  # On a pale background the disc needs an edge.
    c.suit_badge(suit, x, y, size)


def _bids(c: CardCanvas, cell: Rect, board: Board) -> None:
    hand = board.current
    if not board.rules.has_bids:
        _title(c, cell, tr("Game"))
        _big(c, cell, tr("First to {n}", n=board.rules.target) if board.rules.target else tr("Most points"))
        return
    _title(c, cell, tr("Bids"))
    over = hand.total_bid - hand.cards
    tagged = over > 0 or not board.yet_to_bid
    total = tr("{n} of {all}", n=hand.total_bid, all=hand.cards)
    width = _big(c, cell._replace(w=cell.w - 134 * tagged), total)
    if tagged:
        way = "over" if over > 0 else "under" if over else None
        uneven = tr("{n} over", n=over) if over > 0 else tr("{n} under", n=-over)
        words = uneven if over else tr("bids equal tricks|Even")
        tag(c, words, cell.x + width + 14, _middle(cell), icon=way, style=HEADING)


def _waiting(c: CardCanvas, cell: Rect, board: Board, ringed: Sequence[int]) -> None:
    """It names the player whose number the next key enters."""
    hand, last = board.current, board.bidders[-1]
    barred = hand.forbidden(board.rules)
    if hand.tricks is not None:
        _title(c, cell, tr("Tricks taken"))
        ink = c.theme.error if hand.total_taken > hand.cards else None
        _big(c, cell, tr("{n} of {all}", n=hand.total_taken, all=hand.cards), ink=ink)
    elif barred is not None and set(ringed) <= {last}:
        title = tr("Dealer’s forbidden bid") if last == hand.dealer else tr("Last bidder’s forbidden bid")
        _title(c, cell, title)
        c.icon("forbidden", cell.x + 19, _middle(cell), 44, c.theme.error)
        words = tr("{name} can’t bid {n}", name=board.names[last], n=barred)
        _named(c, cell.cut_left(46)[1], words, c.theme.error)
    elif len(ringed) != 1:
        _title(c, cell, tr("Bidding"))
        _big(c, cell, tr("Everyone at once") if ringed else tr("All bids are in"))
    else:
        _title(c, cell, tr("Whose bid"))
        _named(c, cell, tr("{name} to bid", name=board.names[ringed[0]]), c.theme.text)


def _named(c: CardCanvas, cell: Rect, words: str, ink: Color) -> None:
    """A sentence about a player. With a long name it takes two lines."""
    if DISPLAY.width(words) * 0.64 <= cell.w:
        _big(c, cell, words, ink=ink)
    else:
        player_name(c, Rect(cell.x, _middle(cell) - 27, cell.w, 58), words, 26, ink)
