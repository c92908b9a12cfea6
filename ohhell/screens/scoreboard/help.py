"""How the scoreboard is worked, and the rules that it is keeping."""

from ohhell.core.scoreboard import Board
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, STRONG
from ohhell.kit.widgets.buttons import keycap, keycap_width
from ohhell.kit.widgets.panels import label, page, panel
from ohhell.screens.scoreboard.parts import KeeperScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.score_tile import MORE_KEYS
from ohhell.text.rules import explain_rules

_OTHER_KEYS = (
    ("Go on to the tricks, or the next hand", ("enter",)),
    ("Go on against a check", ("shift+enter",)),
    ("Undo, and redo", ("ctrl+z", "ctrl+y")),
    ("Correct any hand", ("f2",)),
    ("History, chart and statistics", ("f3",)),
    ("Seats, latecomers and manual points", ("f4",)),
    ("Export CSV, or a picture", ("f5", "f6")),
)


def quick_help(c: CardCanvas, area: Rect, board: Board, letter_row: str) -> None:
    """Fills the place of the history until there is one."""
    panel(c, area)
    for cell, (title, words, keys) in zip(
        area.inset(16).columns(3, 16), _basics(board, letter_row), strict=True
    ):
        c.text(title, cell.cx, cell.cy - 48, HEADING, align="center")
        c.paragraph(
            words, Rect(cell.x + 24, cell.cy - 26, cell.w - 48, 70), BODY, c.theme.muted, align="center"
        )
        _keycaps(c, keys, cell.cx - _width(keys) / 2, cell.cy + 48)


class HelpScreen(KeeperScreen):
    def draw(self, c: CardCanvas) -> None:
        left, right = page(c, "Keys and rules", self.back).columns(2, 16)
        panel(c, left)
        area = left.inset(24)
        y = area.y + 10
        for title, words, keys in _basics(self.board, self.shell.letter_row):
            c.text(title, area.x, y, STRONG.sized(18))
            _keycaps(c, keys, area.right - _width(keys), y)
            y += c.paragraph(words, Rect(area.x, y + 16, area.w, 50), BODY, c.theme.muted) + 46
        rows = Rect(area.x, y - 10, area.w, area.bottom - y + 20).rows(len(_OTHER_KEYS))
        for row, (words, keys) in zip(rows, _OTHER_KEYS, strict=True):
            c.box(row._replace(h=1), c.theme.line)
            c.text(words, row.x, row.cy)
            _keycaps(c, keys, row.right - _width(keys), row.cy)
        panel(c, right)
        area = right.inset(24)
        for topic in explain_rules(self.board.rules, self.board.planned_for):
            label(c, topic.title, area.x, area.y + 8)
            area = area.cut_top(c.paragraph(topic.text, area.cut_top(20)[1], BODY.sized(15)) + 38)[1]


def _basics(board: Board, letter_row: str) -> list[tuple[str, str, tuple[str, ...]]]:
    seats = len(board.names)
    what = "their bid, and later to their tricks" if board.rules.has_bids else "their tricks"
    zero = " On an empty bid, it enters zero." if board.rules.has_bids else ""
    return [
        (
            "Add one",
            f"Click a player, or press their number, to add one to {what}.",
            tuple(MORE_KEYS[:seats]),
        ),
        (
            "Take one away",
            f"Right-click, or press the key under their number.{zero}",
            tuple(letter_row[:seats]),
        ),
        (
            "Set the trump",
            "Click it at the top, or press its first letter, or N for no trump.",
            tuple("shdcn"),
        ),
    ]


def _width(keys: tuple[str, ...]) -> float:
    return sum(keycap_width(key) + 6 for key in keys) - 6


def _keycaps(c: CardCanvas, keys: tuple[str, ...], x: float, y: float) -> None:
    for key in keys:
        x += keycap(c, key, x, y, c.theme.text) + 6
