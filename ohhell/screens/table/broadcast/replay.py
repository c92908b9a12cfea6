"""Stepping through a record."""

from ohhell.app.watch.broadcast import Broadcast
from ohhell.core.errors import OhHellError
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL
from ohhell.kit.widgets.buttons import Button, Link, button
from ohhell.kit.widgets.fields import slider
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.broadcast.recap import Recap
from ohhell.screens.table.broadcast.screen import BroadcastScreen

_MOST_MARKS = 25


class ReplayScreen(BroadcastScreen):
    def __init__(self, shell: GameShell, record: GameRecord, step: int = 1) -> None:
        if not record.hands_dealt:
            raise OhHellError(tr("No cards were dealt in that game, so there is nothing to replay."))
        broadcast = Broadcast(record, shell.new_spectator())
        super().__init__(shell, broadcast, max(1, min(step, broadcast.last)), None)

    def commands(self) -> list[Link]:
        seat = self.broadcast.viewer(self.step, self.seat)
        texts: dict[int | None, str] = {None: tr("All cards")}
        for at, name in enumerate(self.record.names):
            texts[at] = tr("whose view is shown|As {name}", name=name[:10])
        change = self._next_view if self.broadcast.is_open(self.step) else None
        view = Link(texts[seat], change, "c", other_texts=[*texts.values()])
        return [*super().commands(), view, Link(tr("Close"), self.back, "escape")]

    def draw_footer(self, c: CardCanvas, area: Rect) -> Rect:
        """With a slider through the whole game, marked at each deal, and the way to the coach."""
        rest = super().draw_footer(c, area)
        rest, track = rest.cut_top(rest.h - 44)
        track, deals, last = track._replace(w=track.w - 124, h=34), self.broadcast.deals, self.broadcast.last
        analyse = self._analyse if self.step < last and self.broadcast.is_open(self.step) else None
        place = Rect(area.right - 116, track.y, 116, 34)
        button(c, "analyse", place, tr("Analyse"), analyse, key="a", focusable=False, style=SMALL)
        for start in deals[1:] if len(deals) <= _MOST_MARKS else ():
            x = track.x + 10 + (track.w - 20) * (start - 1) / max(1, last - 1)
            c.box(Rect(x, track.cy + 7, 1, 5), c.theme.muted)
        slider(c, "scrub", track, self.step - 1, last - 1, lambda at: self.seek(at + 1))
        return rest

    def reached_the_end(self) -> None:
        self.playing = False
        if self.broadcast.played_out:
            close = Button("close", tr("Close"), self.shell.pop, "escape", primary=True)
            self.shell.push(Recap(self, [close]))

    def _analyse(self) -> None:
        self.playing = False
        self.shell.push(self.shell.routes.analysis(self.record, self.step))

    def _next_view(self) -> None:
        views = [None, *range(len(self.record.players))]
        self.look_from(views[(views.index(self.seat) + 1) % len(views)])
