"""Watching bots play a series of games."""

from ohhell.app.play.games import Demo
from ohhell.app.play.session import PERSON
from ohhell.app.watch.broadcast import Broadcast
from ohhell.app.watch.recap import GameSeries
from ohhell.bots.host.spectator import Spectator
from ohhell.kit.widgets.buttons import Button, Link
from ohhell.language import tr
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.broadcast.recap import Recap
from ohhell.screens.table.broadcast.screen import BroadcastScreen

_RECAP_SECONDS, _SHORTEST_RECAP = 14.0, 3.0


class DemoScreen(BroadcastScreen):
    series: GameSeries

    def __init__(self, shell: GameShell, demo: Demo, *, open_cards: bool = True) -> None:
        self._demo, self._sessions = demo, demo.sessions(shell.worker)
        self._counted = False
        self.series = GameSeries(demo.games)
        shell.worker.start()
        seat = None if open_cards else PERSON
        super().__init__(shell, self._next_broadcast(shell.new_spectator()), 0, seat)
        self.playing = True

    def commands(self) -> list[Link]:
        cards, seat = (tr("Hide cards"), PERSON) if self.open_cards else (tr("Show cards"), None)
        toggle = Link(cards, lambda: self.look_from(seat), "c", other_texts=[tr("Show cards")])
        return [*super().commands(), toggle, Link(tr("Stop"), self.back, "escape")]

    def reached_the_end(self) -> None:
        if not self._counted:
            self.series.sheets.append(self.record.sheet)
            self._counted = True
        stays = self.series.over and not self._demo.ends_the_program
        options = [Button("stop", tr("Stop"), self.back, "escape")]
        if not self.series.over:
            options.append(Button("go-on", tr("Next game"), self._leave_recap, "enter", primary=True))
        seconds = max(_RECAP_SECONDS * self.shell.pace, _SHORTEST_RECAP)
        self.shell.push(Recap(self, options, seconds if self.playing and not stays else None))

    def back(self) -> None:
        if self._demo.ends_the_program:
            self.shell.quit()
        else:
            self.shell.go_home()

    def _leave_recap(self) -> None:
        self.shell.pop()
        self.playing = True
        if self.series.over:
            self.back()
        else:
            self.broadcast.close()
            self.begin(self._next_broadcast(self.broadcast.spectator))

    def _next_broadcast(self, spectator: Spectator) -> Broadcast:
        session, self._counted = next(self._sessions), False
        return Broadcast(session.record, spectator, session)
