"""How the scoreboard is worked, and the rules that it is keeping."""

from typing import TypeAlias

from ohhell.core.scoreboard import Board
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, LINE_HEIGHT, STRONG, Style, wrapped
from ohhell.kit.widgets.buttons import keycap, keycap_width
from ohhell.kit.widgets.panels import label, page, panel
from ohhell.screens.scoreboard.parts import KeeperScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.score_tile import MORE_KEYS
from ohhell.screens.shared.shell import GameShell
from ohhell.text.rules import explain_rules

Advice: TypeAlias = tuple[str, str, tuple[str, ...]]
"""A title, a sentence and its keys."""
_TOPIC_GAP = 34
_OTHER_KEYS = (
    ("Go on to the tricks, or the next hand", ("enter",)),
    ("Type each number, or add one at a time", ("tab",)),
    ("Go on against a check", ("shift+enter",)),
    ("Undo, and redo", ("ctrl+z", "ctrl+y")),
    ("Correct any hand", ("f2",)),
    ("History, chart and statistics", ("f3",)),
    ("Seats, latecomers and manual points", ("f4",)),
    ("Export CSV, or a picture", ("f5", "f6")),
)


def quick_help(c: CardCanvas, area: Rect, board: Board, shell: GameShell) -> None:
    """Fills the place of the history until there is one."""
    panel(c, area)
    inner, basics = area.inset(16, 8), _basics(board, shell)
    cells = inner.columns(3, 16) if area.w > area.h else inner.rows(3)
    for cell, (title, words, keys) in zip(cells, basics, strict=True):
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
        for title, words, keys in _basics(self.board, self.shell):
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
        topics = {
            topic.title: (topic.key == "deal" and _deal_with_changed_table(self.board)) or topic.text
            for topic in explain_rules(self.board.rules, self.board.planned_for)
        }
        style = _style_to_fit(list(topics.values()), area)
        for title, words in topics.items():
            label(c, title, area.x, area.y + 8)
            area = area.cut_top(c.paragraph(words, area.cut_top(20)[1], style) + _TOPIC_GAP)[1]


def _style_to_fit(paragraphs: list[str], area: Rect) -> Style:
    for size in range(15, 10, -1):
        lines = sum(len(wrapped(words, BODY.sized(size), area.w)) for words in paragraphs)
        if lines * size * LINE_HEIGHT + len(paragraphs) * _TOPIC_GAP <= area.h + 10:
            break
    return BODY.sized(size)


def _deal_with_changed_table(board: Board) -> str | None:
    """The rules alone describe the table that the game began with."""
    seated = len(board.names) - len(board.left)
    if seated == board.planned_for:
        return None
    return (
        f"{seated} players are at the table now. The game keeps the hands that it began with, but one that "
        "no longer goes round is made smaller. The deal passes to the left."
    )


def _basics(board: Board, shell: GameShell) -> list[Advice]:
    trump = (
        "Set the trump",
        "Click it at the top, or press its first letter, or N for no trump.",
        (*"shdcn",),
    )
    return [*(_typing(board) if shell.settings.type_numbers else _adding(board, shell.letter_row)), trump]


def _typing(board: Board) -> list[Advice]:
    made_it = " M is “made it”." if board.rules.has_bids else ""
    keys = ("t", "m") if board.rules.has_bids else ("t",)
    return [
        ("Type each number", f"Digits go to the ringed player. T 2 is twelve.{made_it}", keys),
        (
            "Move the ring",
            "Click a player, or use the arrows, and type their number again.",
            ("left", "right"),
        ),
    ]


def _adding(board: Board, letter_row: str) -> list[Advice]:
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
    ]


def _width(keys: tuple[str, ...]) -> float:
    return sum(keycap_width(key) + 6 for key in keys) - 6


def _keycaps(c: CardCanvas, keys: tuple[str, ...], x: float, y: float) -> None:
    for key in keys:
        x += keycap(c, key, x, y, c.theme.text) + 6
