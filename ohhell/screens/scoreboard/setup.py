"""Setting up a scoreboard."""

from dataclasses import replace
from functools import partial
from typing import Any

from ohhell.app.scorekeeper.archive import saved_boards, title_of, unfinished
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup, remembered_setup, usual_name
from ohhell.core.schedule import SCOREBOARD_SEATS
from ohhell.core.tuples import put, swap
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, button, icon_button
from ohhell.kit.widgets.fields import FIELD_HEIGHT
from ohhell.kit.widgets.panels import label, page, section
from ohhell.language import tr
from ohhell.screens.scoreboard.board import BoardScreen
from ohhell.screens.scoreboard.parts import dealer_button, tell_some
from ohhell.screens.scoreboard.past import PastScreen
from ohhell.screens.scoreboard.rules_panel import RulesPanel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.dialogs import Question
from ohhell.screens.shared.seats import name_field, seat_dot
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.rules import rules_title

_ROW_HEIGHT = 54


def start(shell: GameShell, setup: Setup) -> None:
    """A game that is meant for fewer players is offered without its limit."""
    if lifted := setup.without_limit():
        game = rules_title(setup.rules)
        words = tr("{game} is meant for a smaller table than {n}.", game=game, n=len(setup.names))
        answers = [
            Button("cancel", tr("Cancel"), None, "escape"),
            Button("lift-the-limit", tr("Lift the limit"), partial(start, shell, lifted), "enter", True),
        ]
        shell.push(Question(shell, tr("Seat them all?"), words, answers))
        return
    board = setup.board()
    shell.change_settings(scoreboard=setup.to_data())
    shell.go_home(BoardScreen(shell, Scorekeeper.start(board)))


class SetupScreen(GameScreen):
    def __init__(self, shell: GameShell, setup: Setup | None = None) -> None:
        """With no `setup` it shows the last one."""
        super().__init__(shell)
        self._seat(setup or remembered_setup(shell.settings.scoreboard))
        self._rules = RulesPanel(shell)
        problems: list[str] = []
        self._unfinished = unfinished(saved_boards(problems))
        tell_some(shell, problems)
        self._continues = self._unfinished is not None and setup is None
        self.focus = "continue" if self._continues else "start" if any(self.setup.names) else "name:0"

    def resume(self) -> None:
        """The one to continue may have been renamed or deleted."""
        self._unfinished = unfinished(saved_boards([]))
        self._continues &= self._unfinished is not None

    def draw(self, c: CardCanvas) -> None:
        shell = self.shell
        area = page(c, tr("Scoreboard"), self.back)
        body, foot = area.cut_top(area.h - BUTTON_HEIGHT - 14, 14)
        players, rules = body.cut_left(body.w * 0.46, 16)
        self._players(c, players)
        self._rules.draw(c, rules, self.setup, self._change)
        past, rest = foot.cut_left(230, 14)
        words = tr("Past scoreboards")
        button(c, "past-scoreboards", past, words, lambda: shell.push(PastScreen(shell)), icon="clock")
        theme = tr("Theme: {name}", name=c.theme.name)
        button(c, "theme", rest._replace(w=250), theme, lambda: shell.push(shell.routes.settings()))
        rest, last = foot.cut_left(foot.w - 234, 14)
        if saved := self._unfinished:
            board = saved.board
            words = tr("Continue hand {n}: {title}", n=len(board.hands) + 1, title=title_of(board))
            reopen = partial(shell.routes.scoreboard, saved.path)
            place = rest.cut_left(rest.w - 420)[1]
            button(c, "continue", place, words, lambda: shell.go_home(reopen()), primary=self._continues)
        begin = partial(start, shell, self.setup)
        button(c, "start", last, tr("Start"), begin, primary=not self._continues, icon="play")

    def key(self, key: str) -> bool:
        """Enter after a name goes to the next one, as in any list that is typed in."""
        field, _, seat = (self.focus or "").partition(":")
        if used := key == "enter" and field == "name":
            self.focus = f"name:{int(seat) + 1}" if int(seat) + 1 < len(self._fields) else "start"
        return used

    def _players(self, c: CardCanvas, area: Rect) -> None:
        seats = len(self._fields)
        body = section(c, area, tr("{n} players, clockwise", n=seats))
        label(c, tr("column: who deals|Deals"), body.right - 152, body.y - 20, align="center")
        label(c, tr("Seat"), body.right - 77, body.y - 20, align="center")
        rows = body._replace(h=min(body.h, _ROW_HEIGHT * SCOREBOARD_SEATS[-1])).rows(SCOREBOARD_SEATS[-1])
        # The names come first, so that Tab goes from one to the next.
        for seat, (field, row) in enumerate(zip(self._fields, rows, strict=False)):
            seat_dot(c, seat, row.x + 14, row.cy)
            place = Rect(row.x + 40, row.cy - FIELD_HEIGHT / 2, row.w - 224, FIELD_HEIGHT)
            field.draw(c, f"name:{seat}", place)
        if seats < len(rows):
            place = Rect(body.x + 40, rows[seats].cy - 20, 180, FIELD_HEIGHT)
            button(c, "add-a-player", place, tr("Add a player"), self._add, icon="plus")
        if self.setup.rules.partners and seats < len(rows) - 1:
            words = tr("Seats 1 and 3 play against seats 2 and 4.")
            c.text(words, body.x + 40, rows[seats + 1].cy, SMALL, c.theme.muted)
        for seat, row in enumerate(rows[:seats]):
            deals, deal = seat == self.setup.dealer % seats, partial(self._change, dealer=seat)
            dealer_button(c, f"dealer:{seat}", row.right - 152, row.cy, deals, deal)
            for way, x, by in (("up", row.right - 97, -1), ("down", row.right - 57, 1)):
                icon_button(c, f"{way}:{seat}", x, row.cy, way, partial(self._move, way, seat, by))
            remove = partial(self._remove, seat) if seats - 1 in SCOREBOARD_SEATS else None
            icon_button(c, f"remove:{seat}", row.right - 17, row.cy, "cross", remove)

    def _seat(self, setup: Setup) -> None:
        self.setup = setup
        self._fields = [
            name_field(name, usual_name(seat), changed=partial(self._rename, seat))
            for seat, name in enumerate(setup.names)
        ]

    def _change(self, **values: Any) -> None:
        self.setup = replace(self.setup, **values)
        self._continues = False  # Whoever changes the set-up means to start a new game.

    def _reseat(self, names: tuple[str, ...], dealer: int) -> None:
        self._change(names=names, dealer=dealer)
        self._seat(self.setup)

    def _rename(self, seat: int, name: str) -> None:
        self._change(names=put(self.setup.names, seat, name))

    def _add(self) -> None:
        self._reseat((*self.setup.names, ""), self.setup.dealer)
        self.focus = f"name:{len(self._fields) - 1}"

    def _remove(self, seat: int) -> None:
        names, dealer = self.setup.names, self.setup.dealer
        self._reseat(names[:seat] + names[seat + 1 :], -1 if dealer == seat else dealer - (dealer > seat))
        self.focus = f"remove:{min(seat, len(names) - 2)}"

    def _move(self, way: str, seat: int, by: int) -> None:
        names, dealer = self.setup.names, self.setup.dealer
        other = (seat + by) % len(names)
        self._reseat(swap(names, seat, other), {seat: other, other: seat}.get(dealer, dealer))
        self.focus = f"{way}:{other}"
