"""Small pieces that several of the scoreboard's screens share."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import rematch
from ohhell.core.scoreboard import Board
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import STRONG
from ohhell.kit.widgets.buttons import Button, Link, button, fill_for, focus_ring
from ohhell.kit.widgets.fields import FIELD_HEIGHT
from ohhell.kit.widgets.panels import label, panel
from ohhell.language import tr, trn
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.dialogs import Question
from ohhell.screens.shared.seats import dealer_chip, player_name, seat_dot
from ohhell.screens.shared.shell import GameScreen, GameShell

_MOST_TOLD = 3
_GAP = 14


class KeeperScreen(GameScreen):
    """A screen that shows or changes a running scoreboard."""

    def __init__(self, shell: GameShell, keeper: Scorekeeper) -> None:
        super().__init__(shell)
        self.keeper, self.file = keeper, keeper.file

    @property
    def board(self) -> Board:
        return self.keeper.board

    def undo_links(self, travel: Callable[[Callback], object], *, typing: bool = False) -> list[Link]:
        """`travel` is given the step to take. While `typing`, there is always something to undo."""
        keeper = self.keeper
        return [
            Link(tr("Undo"), partial(travel, keeper.undo) if keeper.can_undo or typing else None, "ctrl+z"),
            Link(tr("Redo"), partial(travel, keeper.redo) if keeper.can_redo else None, "ctrl+y"),
        ]

    def update(self, seconds: float) -> bool:
        while self.keeper.news:
            self.shell.tell(self.keeper.news.pop(0))
        return False


def seat_table(
    c: CardCanvas, area: Rect, board: Board, widths: Mapping[str, float]
) -> Iterator[tuple[int, Rect, dict[str, Rect]]]:
    """A row a seat, under these headings. Gives each seat, the place for its name, and its other cells."""
    area = area._replace(h=min(area.h, 52 + 64 * len(board.names)))
    panel(c, area)
    heading, body = area.inset(20, 8).cut_top(36)
    named, rest = heading.cut_left(heading.w - sum(widths.values()) - _GAP * len(widths), _GAP)
    columns = {"name": named.cut_left(40)[1]}
    label(c, tr("Player"), columns["name"].x, heading.cy)
    for title, width in widths.items():
        columns[title], rest = rest.cut_left(width, _GAP)
        label(c, tr(title), columns[title].cx, heading.cy, align="center", fit=width + _GAP - 4)
    for seat, row in enumerate(body.rows(len(board.names))):
        seat_dot(c, seat, row.x + 14, row.cy, board.colour(seat))
        cells = {title: Rect.around(it.cx, row.cy, it.w, FIELD_HEIGHT) for title, it in columns.items()}
        yield seat, cells.pop("name"), cells


def dealer_button(c: CardCanvas, name: str, x: float, y: float, deals: bool, action: Callback | None) -> None:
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


def complaint(c: CardCanvas, area: Rect, problem: str, accept: Callback) -> None:
    """What a check found wrong, and the button that waives it."""
    words, waive = area.cut_left(area.w - 256, 16)
    words = words.cut_left(34)[1]
    player_name(c, words, problem, 18, c.theme.error, "right")
    left = max(words.x, words.right - STRONG.sized(18).width(problem))
    c.icon("forbidden", left - 22, area.cy, 24, c.theme.error)
    button(c, "accept-anyway", waive, tr("Accept anyway"), accept, key="shift+enter", focusable=False)


def ask_to_save(shell: GameShell, title: str, words: str, save: Callback) -> None:
    """For Esc on a screen whose changes count only once they are saved."""
    answers = [
        Button("keep-editing", tr("Keep editing"), None, "escape"),
        Button("discard", tr("button: drop changes|Discard"), shell.pop, "d"),
        Button("save", tr("Save"), save, "enter", True),
    ]
    shell.push(Question(shell, title, words, answers))


def play_again(shell: GameShell, board: Board) -> None:
    """Opens the set-up, with this scoreboard's players and rules."""
    shell.go_home(shell.routes.scoreboard(rematch(board)))


def tell_some(shell: GameShell, problems: list[str]) -> None:
    """A folder full of damaged files must not bury the screen."""
    for problem in problems[:_MOST_TOLD]:
        shell.tell(problem)
    if n := len(problems[_MOST_TOLD:]):
        words = trn(
            "{n} more scoreboard cannot be read either.", "{n} more scoreboards cannot be read either.", n
        )
        shell.tell(words)
