"""Stepping through a record."""

from bisect import bisect_right
from dataclasses import replace
from functools import partial

from ohhell.app.games import branch_game
from ohhell.app.session import PERSON
from ohhell.core.cards import card_name
from ohhell.core.engine import apply, new_game
from ohhell.core.errors import OhHellError
from ohhell.core.sheet import Sheet
from ohhell.core.state import Bid, Deal
from ohhell.core.view import seen_by, table_view
from ohhell.core.words import count
from ohhell.records.game import GameRecord
from ohhell.ui.canvas import Action, Canvas
from ohhell.ui.geometry import Rect
from ohhell.ui.shell import Shell
from ohhell.ui.table.base import TableScreen
from ohhell.ui.table.play import PlayScreen
from ohhell.ui.table.scene import Scene, scene_of
from ohhell.ui.widgets.buttons import Link, button
from ohhell.ui.widgets.fields import slider

_PLAYING_PAUSE = 0.5


class ReplayScreen(TableScreen):
    """`step` counts the record's actions that have happened. A `note` belongs to that step."""

    def __init__(self, shell: Shell, record: GameRecord, step: int = 1, note: str = "") -> None:
        self._record = record
        self._actions = record.state.actions()
        if not self._actions:
            raise OhHellError("No cards were dealt in that game, so there is nothing to replay.")
        self._states = [new_game(record.state.rules, record.state.players)]
        for action in self._actions:
            self._states.append(apply(self._states[-1], action)[0])
        self._deals = [at + 1 for at, action in enumerate(self._actions) if isinstance(action, Deal)]
        self._step = self._noted = max(1, min(step, len(self._actions)))
        self._note = note
        self._seat: int | None = PERSON if note else None
        """Whose view it is; None shows every card."""
        self._playing, self._waited = False, 0.0
        super().__init__(shell, self._scene())
        self.focus = "scrub"

    @property
    def record(self) -> GameRecord:
        return self._record

    def sheet(self) -> Sheet:
        return replace(self._record, state=self._states[self._step]).sheet

    def update(self, seconds: float) -> bool:
        moving = self.animate(seconds)
        self._waited = 0 if moving else self._waited + seconds
        if self._playing and self._waited > _PLAYING_PAUSE * self.shell.pace:
            self._playing = self._step < len(self._actions)
            self._go(self._step + 1)
            return True
        return moving

    def draw(self, c: Canvas) -> None:
        seat = self._viewer()
        looking = "All cards" if seat is None else f"Seen by: {self._record.names[seat][:12]}"
        state = self._states[self._step]
        can_branch = not state.over and self._may_see_all()
        commands = [
            Link("Back", self.back, "escape", "left"),
            self.table_links()[0],
            Link(looking, self._next_view if self._may_see_all() else None, "c", "eye"),
            Link("Play on from here", self._play_on if can_branch else None, "b", "cards"),
        ]
        self.draw_table(c, commands)
        self._draw_transport(c)
        self.draw_caption(c, *self._caption())

    def key(self, key: str) -> bool:
        goals = {
            "home": 1,
            "end": len(self._actions),
            "up": self._hand_start(-1),
            "down": self._hand_start(1),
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

    def _draw_transport(self, c: Canvas) -> None:
        frame, last = self.layout.frame, len(self._actions)
        left, y = self.layout.plates[0].right + 24, frame.bottom - 26
        buttons: tuple[tuple[str, str, Action, bool], ...] = (
            ("previous hand", "step-back", partial(self._seek, self._hand_start(-1)), self._step > 1),
            ("previous move", "left", partial(self._seek, self._step - 1), self._step > 1),
            ("play", "pause" if self._playing else "play", self._toggle_playing, self._step < last),
            ("next move", "right", partial(self._seek, self._step + 1), self._step < last),
            ("next hand", "step", partial(self._seek, self._hand_start(1)), self._step < last),
        )
        for index, (name, icon, action, able) in enumerate(buttons):
            rect = Rect(left + index * 42, y - 18, 36, 36)
            button(
                c,
                rect,
                "",
                action if able else None,
                icon=icon,
                name=name,
                primary=name == "play",
                focusable=False,
            )
        track = Rect(left + 218, y - 18, self.layout.corner.x - left - 242, 36)
        for start in self._deals[1:] if len(self._deals) <= 40 else ():
            c.box(
                Rect(track.x + 10 + (track.w - 20) * (start - 1) / max(1, last - 1), y + 7, 1, 5),
                c.theme.muted,
            )
        slider(c, "scrub", track, self._step - 1, last - 1, lambda at: self._seek(at + 1))

    def _caption(self) -> tuple[int, str, str]:
        if self._note and self._step == self._noted:
            return PERSON, "The coach says", self._note
        action, names = self._actions[self._step - 1], self._record.names
        keys = "← → step through the moves, ↑ ↓ through the hands, and Enter plays."
        if isinstance(action, Deal):
            return (
                action.dealer,
                f"Dealer: {names[action.dealer]}",
                f"{count(len(action.hands[0]), 'card')} each.\n{keys}",
            )
        if isinstance(action, Bid):
            shown = self.timeline.last.bids[action.seat]
            return action.seat, f"{names[action.seat]} bid {'in secret' if shown is None else shown}", keys
        return action.seat, f"{names[action.seat]}: {card_name(action.card)}", keys

    def _may_see_all(self) -> bool:
        """The hand that a person is still playing keeps its secrets."""
        record = self._record
        live = not record.finished and record.state.turn is not None and record.players[PERSON].bot is None
        return not (live and record.seed is not None and self._step >= self._deals[-1])

    def _viewer(self) -> int | None:
        return self._seat if self._may_see_all() else PERSON

    def _scene(self) -> Scene:
        seat = self._viewer()
        return scene_of(table_view(self._states[self._step], seat or PERSON, spectator=seat is None))

    def _hand_start(self, by: int) -> int:
        """Back goes to the start of this hand first."""
        index = bisect_right(self._deals, self._step - (by < 0)) - (by < 0)
        return self._deals[max(0, index)] if index < len(self._deals) else len(self._actions)

    def _seek(self, step: int) -> None:
        self._playing = False
        self._go(step)

    def _go(self, step: int) -> None:
        step = max(1, min(step, len(self._actions)))
        before, self._step, self._waited = self._step, step, 0
        if step == before + 1 and self._may_see_all():
            events = apply(self._states[before], self._actions[before])[1]
            self.timeline.skip()
            self.timeline.add(events if self._seat is None else seen_by(events, self._seat))
        elif step != before:
            self.timeline.jump(self._scene())

    def _toggle_playing(self) -> None:
        self._playing, self._waited = not self._playing, _PLAYING_PAUSE

    def _next_view(self) -> None:
        views = [None, *range(self._record.state.players)]
        self._seat = views[(views.index(self._seat) + 1) % len(views)]
        self.timeline.jump(self._scene())

    def _play_on(self) -> None:
        self.shell.go_home(PlayScreen(self.shell, branch_game(self.shell.worker, self._record, self._step)))
