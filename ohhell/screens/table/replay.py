"""Stepping through a record."""

from functools import partial

from ohhell.app.play.games import branch_game
from ohhell.app.play.replay import Replay
from ohhell.app.play.session import PERSON
from ohhell.core.errors import OhHellError
from ohhell.core.events import BidMade, CardPlayed, Dealt, TrumpNamed
from ohhell.core.sheet import Sheet
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import Rect
from ohhell.kit.widgets.buttons import Link, button
from ohhell.kit.widgets.fields import slider
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.base import TableScreen
from ohhell.screens.table.play import PlayScreen
from ohhell.screens.table.scene import Scene, scene_of
from ohhell.text.moves import past_move_caption
from ohhell.words import count

_PLAYING_PAUSE = 0.5


class ReplayScreen(TableScreen):
    """`step` counts the record's actions that have happened. A `note` belongs to that step."""

    def __init__(self, shell: GameShell, record: GameRecord, step: int = 1, note: str = "") -> None:
        self._replay = Replay(record)
        if not self._replay.last:
            raise OhHellError("No cards were dealt in that game, so there is nothing to replay.")
        self._step = self._noted = max(1, min(step, self._replay.last))
        self._note = note
        self._seat: int | None = PERSON if note else None
        """Whose view it is; None shows every card."""
        self._playing, self._waited = False, 0.0
        self._order = shell.settings.card_order
        super().__init__(shell, self._scene())
        self.focus = "scrub"

    @property
    def record(self) -> GameRecord:
        return self._replay.record

    def sheet(self) -> Sheet:
        return self._replay.sheet(self._step)

    def update(self, seconds: float) -> bool:
        moving = self.animate(seconds)
        self._waited = 0 if moving else self._waited + seconds
        if self._playing and self._waited > _PLAYING_PAUSE * self.shell.pace:
            self._playing = self._step < self._replay.last
            self._go(self._step + 1)
            return True
        return moving

    def draw(self, c: CardCanvas) -> None:
        seat = self._replay.viewer(self._step, self._seat)
        looking = "All cards" if seat is None else f"Seen by: {self.record.names[seat][:12]}"
        can_branch = self._replay.can_play_on(self._step)
        commands = [
            Link("Back", self.back, "escape", "left"),
            self.table_links()[0],
            Link(looking, self._next_view if self._replay.is_open(self._step) else None, "c", "eye"),
            Link("Play on from here", self._play_on if can_branch else None, "b", "cards"),
        ]
        self.draw_table(c, commands)
        self._draw_transport(c)
        self.draw_caption(c, *self._caption())

    def key(self, key: str) -> bool:
        goals = {
            "home": 1,
            "end": self._replay.last,
            "up": self._replay.hand_start(self._step, -1),
            "down": self._replay.hand_start(self._step, 1),
        }
        goals |= {
            "pageup": goals["up"],
            "pagedown": goals["down"],
            "left": self._step - 1,
            "right": self._step + 1,
        }
        if key in goals:
            self._seek(goals[key])
        elif key == "space":
            self.timeline.skip()
        else:
            return super().key(key)
        return True

    def press(self, x: float, y: float) -> None:
        self.timeline.skip()

    def _draw_transport(self, c: CardCanvas) -> None:
        frame, last = self.layout.frame, self._replay.last
        left, y = self.layout.plates[0].right + 24, frame.bottom - 26
        buttons: tuple[tuple[str, str, Callback, bool], ...] = (
            (
                "previous-hand",
                "step-back",
                partial(self._seek, self._replay.hand_start(self._step, -1)),
                self._step > 1,
            ),
            ("previous-move", "left", partial(self._seek, self._step - 1), self._step > 1),
            ("play", "pause" if self._playing else "play", self._toggle_playing, self._step < last),
            ("next-move", "right", partial(self._seek, self._step + 1), self._step < last),
            (
                "next-hand",
                "step",
                partial(self._seek, self._replay.hand_start(self._step, 1)),
                self._step < last,
            ),
        )
        for index, (name, icon, action, able) in enumerate(buttons):
            rect = Rect(left + index * 42, y - 18, 36, 36)
            button(
                c,
                name,
                rect,
                "",
                action if able else None,
                icon=icon,
                primary=name == "play",
                focusable=False,
            )
        track = Rect(left + 218, y - 18, self.layout.corner.x - left - 242, 36)
        for start in self._replay.deals[1:] if len(self._replay.deals) <= 40 else ():
            c.box(
                Rect(track.x + 10 + (track.w - 20) * (start - 1) / max(1, last - 1), y + 7, 1, 5),
                c.theme.muted,
            )
        slider(c, "scrub", track, self._step - 1, last - 1, lambda at: self._seek(at + 1))

    def _caption(self) -> tuple[int, str, str]:
        if self._note and self._step == self._noted:
            return PERSON, "The coach says", self._note
        event, names = self._replay.events(self._step, self._seat)[0], self.record.names
        keys = "← → step through the moves, ↑ ↓ through the hands, and Enter plays."
        if isinstance(event, Dealt):
            return (
                event.dealer,
                f"Dealer: {names[event.dealer]}",
                f"{count(event.cards, 'card')} each.\n{keys}",
            )
        if isinstance(event, TrumpNamed):
            return event.seat, past_move_caption(names[event.seat], event.trump), keys
        assert isinstance(event, BidMade | CardPlayed)
        move = event.card if isinstance(event, CardPlayed) else self.timeline.last.bids[event.seat]
        return event.seat, past_move_caption(names[event.seat], move), keys

    def _scene(self) -> Scene:
        return scene_of(self._replay.table(self._step, self._seat), self._order)

    def _seek(self, step: int) -> None:
        self._playing = False
        self._go(step)

    def _go(self, step: int) -> None:
        step = max(1, min(step, self._replay.last))
        before, self._step, self._waited = self._step, step, 0
        if step == before + 1 and self._replay.is_open(self._step):
            self.timeline.skip()
            self.timeline.add(self._replay.events(step, self._seat))
        elif step != before:
            self.timeline.jump(self._scene())

    def _toggle_playing(self) -> None:
        self._playing, self._waited = not self._playing, _PLAYING_PAUSE

    def _next_view(self) -> None:
        views = [None, *range(len(self.record.players))]
        self._seat = views[(views.index(self._seat) + 1) % len(views)]
        self.timeline.jump(self._scene())

    def _play_on(self) -> None:
        self.shell.go_home(PlayScreen(self.shell, branch_game(self.shell.worker, self.record, self._step)))
