"""The page that the analysis and the puzzles share: a table on the left, and words on the right."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.view import View
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import MARGIN, Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import SMALL, TITLE
from ohhell.kit.widgets.buttons import Link, links
from ohhell.kit.widgets.panels import BAR_HEIGHT, top_bar
from ohhell.screens.coach.position import draw_board, middle_of, trumps_in_words
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.words import count

_PANEL_WIDTH, _WIDEST_TABLE, _TALLEST = 480, 960, 800
_HAND_HEIGHT, _FOOT_HEIGHT = 244, 108


class Places(NamedTuple):
    middle: Rect
    hand: Rect
    foot: Rect
    """Under the hand."""
    side: Rect


def study_page(
    c: CardCanvas, title: str, view: View, names: Sequence[str], back: Callback, more: Sequence[Link]
) -> Places:
    c.felt()
    felt, side = Rect(0, BAR_HEIGHT, c.width, c.height - BAR_HEIGHT).cut_left(c.width - _PANEL_WIDTH)
    c.box(side, faded(c.theme.background, 0.86))
    c.box(side._replace(w=1), c.theme.line)
    bar = top_bar(c)
    used = links(c, [*more, Link("Back", back, "escape")], bar.right, bar.cy, align="right")
    x = bar.x + c.text(title, bar.x, bar.cy, TITLE.sized(22)) + 16
    facts = f"{count(view.cards, 'card')} · {trumps_in_words(view)}"
    c.text(facts, x, bar.cy + 1, SMALL.sized(15), c.theme.muted, fit=bar.right - used - x - 20)
    table = Rect.around(felt.cx, felt.cy, min(felt.w, _WIDEST_TABLE), min(felt.h, _TALLEST)).inset(24, 16)
    board, rest = table.cut_top(table.h - _HAND_HEIGHT - _FOOT_HEIGHT - 12)
    hand, foot = rest.cut_top(_HAND_HEIGHT, 12)
    draw_board(c, board, view, names)
    words = Rect(side.x + 28, table.y + 4, side.w - 28 - MARGIN, table.h - 4)
    return Places(middle_of(board), hand, foot, words)


def memory_links(shell: GameShell, view: View, names: Sequence[str]) -> list[Link]:
    """What the seat would have remembered of this hand."""
    tricks = (lambda: shell.push(shell.routes.past_tricks(view, names))) if view.past_tricks else None
    return [Link("Tricks", tricks, "l")]
