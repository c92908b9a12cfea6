"""Stepping through a record."""

from ohhell.app.play.session import PERSON
from ohhell.app.watch.broadcast import Broadcast
from ohhell.core.errors import OhHellError
from ohhell.kit.geometry import Rect
from ohhell.kit.widgets.buttons import Button, Link
from ohhell.kit.widgets.fields import slider
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.broadcast.recap import Recap
from ohhell.screens.table.broadcast.screen import BroadcastScreen

_MOST_MARKS = 40


class ReplayScreen(BroadcastScreen):
    """A `note` belongs to the step at which it opens, which is then seen as the person saw it."""

    def __init__(self, shell: GameShell, record: GameRecord, step: int = 1, note: str = "") -> None:
        if not record.hands_dealt:
            raise OhHellError("No cards were dealt in that game, so there is nothing to replay.")
        self._spectator = shell.new_spectator()
        broadcast = Broadcast(record, self._spectator)
        self._noted, self._note = max(1, min(step, broadcast.last)), note
        super().__init__(shell, broadcast, self._noted, PERSON if note else None)

    def commands(self) -> list[Link]:
        seat = self.broadcast.viewer(self.step, self.seat)
        looking = "All cards" if seat is None else f"Seen by {self.record.names[seat][:10]}"
        view = Link(looking, self._next_view if self.broadcast.is_open(self.step) else None, "c")
        return [Link("Close", self.back, "escape"), *super().commands(), view]

    def note(self) -> str:
        return self._note if self.step == self._noted else ""

    def draw_footer(self, c: CardCanvas, area: Rect) -> Rect:
        """With a slider through the whole game, marked at each deal."""
        rest = super().draw_footer(c, area)
        rest, track = rest.cut_top(rest.h - 44)
        track, deals, last = track._replace(h=32), self.broadcast.deals, self.broadcast.last
        for start in deals[1:] if len(deals) <= _MOST_MARKS else ():
            x = track.x + 10 + (track.w - 20) * (start - 1) / max(1, last - 1)
            c.box(Rect(x, track.cy + 7, 1, 5), c.theme.muted)
        slider(c, "scrub", track, self.step - 1, last - 1, lambda at: self.seek(at + 1))
        return rest

    def reached_the_end(self) -> None:
        self.playing = False
        if self.broadcast.played_out:
            self.shell.push(Recap(self, [Button("close", "Close", self.shell.pop, "escape", primary=True)]))

    def close(self) -> None:
        self._spectator.close()

    def _next_view(self) -> None:
        views = [None, *range(len(self.record.players))]
        self.look_from(views[(views.index(self.seat) + 1) % len(views)])
