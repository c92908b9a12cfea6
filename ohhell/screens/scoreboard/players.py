"""The players of a running scoreboard: names, scores, seats, the deal, and who is in."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from ohhell.app.scorekeeper import seating
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.core.errors import OhHellError
from ohhell.core.schedule import SCOREBOARD_SEATS
from ohhell.core.scoreboard import Board
from ohhell.core.sides import partner
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, button, icon_button
from ohhell.kit.widgets.fields import segments
from ohhell.kit.widgets.panels import page
from ohhell.kit.widgets.text_field import TextField
from ohhell.language import Messages, mark, tr
from ohhell.screens.scoreboard.parts import KeeperScreen, dealer_button, seat_table
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import name_field
from ohhell.screens.shared.shell import GameShell
from ohhell.words import excerpt

_PRESENCES: Messages[seating.Presence, str] = Messages(
    {"playing": "takes part|Playing", "out": "Sits out", "left": "Has left"}
)
_COLUMNS = {mark("Score"): 196, mark("Dealer"): 70, mark("This hand"): 312, mark("Seat"): 76}


class PlayersScreen(KeeperScreen):
    """What is typed counts once the focus leaves its field, so that each change is one step to undo."""

    def __init__(self, shell: GameShell, keeper: Scorekeeper) -> None:
        super().__init__(shell, keeper)
        self._typing: str | None = None
        self.resume()

    def resume(self) -> None:
        self._names = [name_field(name, changed=self._typed) for name in self.board.names]
        field = partial(TextField, most=12, accepts="-0123456789".__contains__, changed=self._typed)
        self._totals = [field(str(total), "0") for total in self.board.totals]

    def draw(self, c: CardCanvas) -> None:
        seats = len(self.board.names)
        undo_links = self.undo_links(self._travel, typing=self._typing is not None)
        area = page(c, tr("Players"), self.back, *undo_links)
        body, foot = area.cut_top(area.h - BUTTON_HEIGHT - 14, 14)
        for seat, name, cells in seat_table(c, body, self.board, _COLUMNS):
            self._names[seat].draw(c, f"name:{seat}", name)
            self._row(c, cells.values(), seat)
        room = seats + 1 in SCOREBOARD_SEATS and not self.board.rules.partners and not self.board.finished
        join = self._join if room else None
        button(c, "add-a-player", foot._replace(w=220), tr("Add a player"), join, icon="plus")
        button(c, "done", foot.cut_left(foot.w - 200)[1], tr("Done"), self.back, key="enter", primary=True)

    def update(self, seconds: float) -> bool:
        if left_field := self._typing not in (None, self.focus):
            self._commit()
        return super().update(seconds) or left_field

    def back(self) -> None:
        self._commit()
        self.shell.pop()

    def close(self) -> None:
        with suppress(OhHellError):  # The window is closing, so there is nobody to tell.
            self._commit()

    def _row(self, c: CardCanvas, cells: Iterable[Rect], seat: int) -> None:
        score, chip, presence, order = cells
        board, act = self.board, self._act
        icon_button(c, f"minus:{seat}", score.x + 17, score.cy, "minus", partial(self._nudge, seat, -1))
        self._totals[seat].draw(c, f"score:{seat}", score.inset(42, 0))
        icon_button(c, f"plus:{seat}", score.right - 17, score.cy, "plus", partial(self._nudge, seat, 1))
        deal = None if seat in board.current.out else partial(act, seating.with_dealer, seat)
        dealer_button(c, f"dealer:{seat}", chip.cx, chip.cy, seat == board.current.dealer, deal)
        if board.rules.partners:
            words = tr("With {name}", name=board.names[partner(board.rules, seat) or 0])
            c.text(words, presence.cx, presence.cy, BODY, align="center", fit=presence.w)
        else:
            now, change = seating.presence(board, seat), partial(act, seating.with_presence, seat)
            segments(c, f"presence:{seat}", presence, list(_PRESENCES), now, change, _PRESENCES.__getitem__)
        for way, x, by in (("up", order.x + 17, -1), ("down", order.right - 17, 1)):
            icon_button(c, f"{way}:{seat}", x, order.cy, way, partial(self._move, way, seat, by))

    def _typed(self, _: str) -> None:
        self._typing = self.focus

    def _commit(self) -> None:
        if self._typing is None:
            return
        board, self._typing = self.board, None
        try:
            before = board.totals
            for seat, (name, total) in enumerate(zip(self._names, self._totals, strict=True)):
                if name.text != board.names[seat]:
                    board = seating.renamed(board, seat, name.text)
                if (points := _score(total.text)) != before[seat]:
                    board = seating.with_total(board, seat, points)
            self.keeper.change(board)
        finally:
            self.resume()
            self.shell.redraw()

    def _act(self, change: Callable[..., Board], *arguments: object) -> None:
        self._commit()
        self.keeper.change(change(self.board, *arguments))
        self.resume()

    def _travel(self, step: Callback) -> None:
        self._commit()
        step()
        self.resume()

    def _nudge(self, seat: int, by: int) -> None:
        self._act(lambda board: seating.with_total(board, seat, board.totals[seat] + by))

    def _move(self, way: str, seat: int, by: int) -> None:
        other = (seat + by) % len(self.board.names)
        self._act(seating.swapped, seat, other)
        self.focus = f"{way}:{other}"

    def _join(self) -> None:
        """The latecomer is a new row, whose name, score and seat are changed as anyone's are."""
        self._act(lambda board: seating.joined(board, "", min(board.totals)))
        self.focus = f"name:{len(self.board.names) - 1}"


def _score(text: str) -> int:
    try:
        return int(text or 0)
    except ValueError:
        words = tr("{text} is not a score: use a whole number, such as 25 or -10.", text=excerpt(text))
        raise OhHellError(words) from None
