"""Past scoreboards, and who has won most."""

from functools import partial

from ohhell.app.scorekeeper.archive import all_time, day_of, originals, saved_boards, title_of
from ohhell.core.scoreboard import Board
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, SMALL
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, button_row
from ohhell.kit.widgets.panels import label, page, panel, tag
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import tr
from ohhell.records.file_actions import retitle
from ohhell.screens.scoreboard.parts import play_again, tell_some
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.file_actions import FileActions, Stored
from ohhell.screens.shared.seats import player_name
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.results import outcome
from ohhell.words import count


class PastScreen(GameScreen):
    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self._list, self._winners = Scroller(), Scroller()
        self._file_actions = FileActions(shell, retitle, self._look)
        tell_some(shell, self._look())

    def draw(self, c: CardCanvas) -> None:
        area = page(c, tr("Past scoreboards"), self.back, *self._file_actions.links(self._chosen))
        games, wins = area.cut_left(area.w * 0.66, 16)
        panel(c, wins)
        self._wins(c, wins.inset(22, 16))
        panel(c, games)
        if not self._saved:
            words = tr("Every scoreboard is kept here, from its first entry.")
            c.text(words, games.cx, games.cy, BODY, c.theme.muted, align="center")
            return
        inner = games.inset(20, 16)
        listed = inner._replace(h=inner.h - BUTTON_HEIGHT - 12)
        for index, row in self._list.choices(c, "boards", listed, len(self._saved), 86, lambda _: None):
            _summary(c, row.inset(16, 0), self._saved[index].board)
        board = self._saved[self._list.selected].board
        rematch = partial(play_again, self.shell, board)
        again = Button("same-players-again", tr("Same players again"), rematch, "a")
        button_row(c, inner, [again, Button("open", tr("Open"), self._open, "enter", True)])

    def key(self, key: str) -> bool:
        """A click only selects, so that a scoreboard can be renamed or deleted. Enter opens it."""
        if on_list := key == "enter" and self.focus == "boards":
            self._open()
        return on_list

    @property
    def _chosen(self) -> Stored | None:
        if not self._saved:
            return None
        path, board = self._saved[self._list.selected]
        return Stored(path, board.title, ", ".join(board.names))

    def _look(self) -> list[str]:
        """Reads the folder, and returns a line about each file that cannot be read."""
        problems: list[str] = []
        self._saved = list(saved_boards(problems))
        self._careers = all_time(originals(self._saved))
        self._list.selected = max(0, min(self._list.selected, len(self._saved) - 1))
        return problems

    def _open(self) -> None:
        self.shell.go_home(self.shell.routes.scoreboard(self._saved[self._list.selected].path))

    def _wins(self, c: CardCanvas, area: Rect) -> None:
        heading, body = area.cut_top(36)
        label(c, tr("All-time wins"), heading.x, heading.cy)
        label(c, tr("number of games won|Wins"), heading.right - 104, heading.cy, align="center")
        label(c, tr("Games"), heading.right - 30, heading.cy, align="center")
        if not self._careers:
            c.text(tr("No game is finished yet."), body.cx, area.cy, BODY, c.theme.muted, align="center")
        for index, row in self._winners.rows(c, "wins", body, len(self._careers), 44):
            career = self._careers[index]
            c.box(row._replace(h=1), c.theme.line)
            if career.wins == self._careers[0].wins:
                c.icon("crown", row.x + 10, row.cy, 18, c.theme.accent)
            player_name(c, Rect(row.x + 28, row.y + 3, row.w - 160, row.h - 6), career.name, 18, c.theme.text)
            c.text(str(career.wins), row.right - 104, row.cy, HEADING, align="center")
            c.text(str(career.games), row.right - 30, row.cy, BODY, c.theme.muted, align="center")


def _summary(c: CardCanvas, row: Rect, board: Board) -> None:
    player_name(c, Rect(row.x, row.cy - 36, row.w - 170, 44), title_of(board), 18, c.theme.text)
    c.text(day_of(board), row.right, row.cy - 14, SMALL, c.theme.muted, align="right")
    c.text(outcome(board.sheet), row.x, row.cy + 19, BODY.sized(15), c.theme.muted, fit=row.w - 200)
    hands = count(len(board.hands), "hand")
    x = row.right - c.text(hands, row.right, row.cy + 19, SMALL, c.theme.muted, align="right")
    if not board.finished:
        tag(c, tr("Unfinished"), x - 10, row.cy + 19, c.theme.panel, c.theme.highlight, align="right")
