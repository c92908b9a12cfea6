"""Small pieces that several of the scoreboard's screens share."""

from functools import lru_cache

from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.core.board import Board
from ohhell.core.cards import RED_SUITS, Suit
from ohhell.core.words import count
from ohhell.ui.canvas import SHIFT, Action, Align, Canvas, Control
from ohhell.ui.geometry import Rect
from ohhell.ui.screen import Screen
from ohhell.ui.shell import Shell
from ohhell.ui.theme import Color, ink_on
from ohhell.ui.typography import LINE_HEIGHT, STRONG, Style, wrapped
from ohhell.ui.widgets.buttons import button, fill_for, focus_ring
from ohhell.ui.widgets.panels import dealer_chip

NOTHING = "–"
_LEAST_TYPE = 13
_MOST_TOLD = 3


class KeeperScreen(Screen):
    """A screen that shows or changes a running scoreboard."""

    def __init__(self, shell: Shell, keeper: Scorekeeper) -> None:
        super().__init__(shell)
        self.keeper = keeper

    @property
    def board(self) -> Board:
        return self.keeper.board

    def update(self, seconds: float) -> bool:
        while self.keeper.news:
            self.shell.tell(self.keeper.news.pop(0))
        return False


def name_plate(c: Canvas, rect: Rect, name: str, seat: int, size: int, radius: float) -> None:
    """A name on its seat's colour."""
    fill = c.theme.players[seat]
    c.box(rect, fill, radius, corners="top")
    player_name(c, rect.inset(rect.w * 0.04, 4), name, size, ink_on(fill), "center")


def player_name(c: Canvas, rect: Rect, name: str, size: int, ink: Color, align: Align = "left") -> None:
    """As big as fits, up to `size`, and over two lines if need be."""
    lines, style = _name_lines(name, rect.w, size, min(size - 3, int(rect.h / 2.3)))
    for number, line in enumerate(lines):
        y = rect.cy + (number - (len(lines) - 1) / 2) * style.size * 1.15
        c.text(line, rect.x + rect.w * SHIFT[align], y, style, ink, align=align, fit=rect.w)


@lru_cache(maxsize=128)
def _name_lines(name: str, room: float, size: int, size_in_two: int) -> tuple[tuple[str, ...], Style]:
    def widest(lines: tuple[str, ...]) -> float:
        return max(0.01, *(Style(1, "bold").width(line) for line in lines))

    def biggest(lines: tuple[str, ...]) -> int:
        return min(size if len(lines) == 1 else size_in_two, int(room / widest(lines)))

    breaks = [at + 1 for at in range(1, len(name) - 1) if name[at] in " -"]
    halves = [(name[:at].strip(), name[at:].strip()) for at in breaks]
    if not halves and biggest((name,)) < _LEAST_TYPE:
        halves = [(name[: len(name) // 2] + "-", name[len(name) // 2 :])]
    ways: list[tuple[str, ...]] = [(name,), *sorted(halves, key=widest)]
    lines = max(ways, key=biggest)
    return lines, Style(max(_LEAST_TYPE, biggest(lines)), "bold")


def seat_dot(c: Canvas, seat: int, x: float, y: float) -> None:
    """A seat's colour and number."""
    fill = c.theme.players[seat]
    c.dot(x, y, 28, fill)
    c.text(str(seat + 1), x, y, STRONG.sized(15), ink_on(fill), align="center")


def suit_mark(c: Canvas, suit: Suit, x: float, y: float, size: float) -> None:
    c.icon(suit, x, y, size, c.theme.error if suit in RED_SUITS else c.theme.muted)


def icon_button(c: Canvas, name: str, x: float, y: float, icon: str, action: Action | None) -> None:
    rect = Rect.around(x, y, 34, 34)
    c.box(rect, fill_for(c, name, c.theme.chip) if action else c.theme.raised, 10)
    c.icon(icon, x, y, 16, c.theme.text if action else c.theme.disabled)
    if action:
        focus_ring(c, name, rect, 10)
        c.add(Control(name, rect, action))


def dealer_button(c: Canvas, name: str, x: float, y: float, deals: bool, action: Action | None) -> None:
    """The dealer's chip, or the empty place that it can be moved to."""
    rect = Rect.around(x, y, 30, 30)
    if deals:
        dealer_chip(c, x, y, 30)
    elif action:
        c.box(rect, fill_for(c, name, c.theme.panel), 15)
        c.dot(x, y, 30, c.theme.disabled, stroke=1.5)
    if action:
        focus_ring(c, name, rect, 15)
        c.add(Control(name, rect, action))


def complaint(c: Canvas, area: Rect, problem: str, accept: Action) -> None:
    """What a check found wrong, and the button that waives it."""
    words, waive = area.cut_left(area.w - 276, 16)
    style = STRONG.sized(18)
    lines = min(2, len(wrapped(problem, style, words.w - 34)))
    height = lines * style.size * LINE_HEIGHT
    left = max(words.x + 34, words.right - style.width(problem) - 1)
    c.icon("forbidden", left - 22, area.cy, 24, c.theme.error)
    c.paragraph(problem, Rect(left, area.cy - height / 2, words.right - left, height), style, c.theme.error)
    button(c, waive, "Accept anyway", accept, key="shift+enter", focusable=False)


def tell_some(shell: Shell, problems: list[str]) -> None:
    """A folder full of damaged files must not bury the screen."""
    for problem in problems[:_MOST_TOLD]:
        shell.tell(problem)
    if more := problems[_MOST_TOLD:]:
        shell.tell(f"{count(len(more), 'more scoreboard')} cannot be read either.")
