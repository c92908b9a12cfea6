"""How the scoreboard is worked, and the rules that it is keeping."""

from typing import TypeAlias

from ohhell.core.scoreboard import Board
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, LINE_HEIGHT, SMALL, Style, wrapped
from ohhell.kit.widgets.buttons import keycap, keycap_width
from ohhell.kit.widgets.panels import label, page, panel
from ohhell.language import tr
from ohhell.screens.scoreboard.history import LEGEND
from ohhell.screens.scoreboard.parts import KeeperScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.score_tile import MORE_KEYS
from ohhell.screens.shared.shell import GameShell
from ohhell.text.rules import explain_rules

Advice: TypeAlias = tuple[str, str, tuple[str, ...]]
"""A title, a sentence and its keys."""
_TOPIC_GAP = 34


def quick_help(c: CardCanvas, area: Rect, board: Board, shell: GameShell) -> None:
    """How numbers are entered. On the board, it fills the place of the hands until one is finished."""
    panel(c, area)
    inner, basics = area.inset(16, 8), _basics(board, shell)
    cells = inner.columns(3, 16) if area.w > 2 * area.h else inner.rows(3)
    for cell, (title, words, keys) in zip(cells, basics, strict=True):
        c.text(title, cell.cx, cell.cy - 48, HEADING, align="center")
        c.paragraph(words, Rect(cell.x, cell.cy - 26, cell.w, 70), BODY, c.theme.muted, align="center")
        x = cell.cx - (sum(keycap_width(key) + 6 for key in keys) - 6) / 2
        for key in keys:
            x += keycap(c, key, x, cell.cy + 48, c.theme.text) + 6


class HelpScreen(KeeperScreen):
    def draw(self, c: CardCanvas) -> None:
        left, right = page(c, tr("Keys and rules"), self.back).columns(2, 16)
        keys, legend = left.cut_top(left.h - 44)
        quick_help(c, keys, self.board, self.shell)
        c.paragraph(tr(LEGEND), legend.cut_top(8)[1], SMALL, c.theme.muted, align="center")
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
    return tr(
        "{n} players are at the table now. The game keeps the hands that it began with, but one "
        "that no longer goes round is made smaller. The deal passes to the left.",
        n=seated,
    )


def _basics(board: Board, shell: GameShell) -> list[Advice]:
    seats, bids = len(board.names), board.rules.has_bids
    if shell.settings.type_numbers:
        typed = tr("Digits go to the ringed player. T 2 is twelve.") + (" " + tr("M is “made it”.")) * bids
        mended = tr("Take back the last number, or click a player to add one, and right-click for one less.")
        first: Advice = (tr("Type each number"), typed, ("t", "m") if bids else ("t",))
        second: Advice = (tr("Put one right"), mended, ("backspace", "left", "right"))
    else:
        more = tr("Click a player, or press their number, to add one to their bid or tricks.")
        fewer = tr("Right-click, or press the key under their number.")
        fewer += (" " + tr("On an empty bid, it enters zero.")) * bids
        first = (tr("Add one"), more, tuple(MORE_KEYS[:seats]))
        second = (tr("Take one away"), fewer, tuple(shell.letter_row[:seats]))
    trump = tr("Click it at the top, or press S for ♠, H for ♥, D for ♦, C for ♣ or N for no trump.")
    return [first, second, (tr("Set the trump"), trump, tuple("shdcn"))]
