"""What a game and a lesson have in common: the person sits at the table, and takes turns."""

from collections.abc import Callable, Sequence

from ohhell.app.play.session import PERSON
from ohhell.app.play.tour import Stop
from ohhell.core.cards import Card, Move
from ohhell.core.view import View
from ohhell.kit.theme import faded
from ohhell.kit.widgets.buttons import Link
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.drawing.status import draw_bar, draw_status, draw_trump
from ohhell.screens.table.own_turn.hand import OwnHand
from ohhell.screens.table.own_turn.key_reminders import draw_reminders
from ohhell.screens.table.own_turn.picker import draw_picker
from ohhell.screens.table.own_turn.turn import Turn
from ohhell.screens.table.screen import TableScreen

_PICKER_FADE = 0.14


class SeatedTable(TableScreen):
    stop: Stop | None = None
    """Of the tour. It colours the felt."""

    def __init__(self, shell: GameShell, scene: Scene) -> None:
        super().__init__(shell, scene)
        self.own_hand = OwnHand(self.cards)
        self.turn: Turn | None = None

    def go_on(self) -> bool:
        """Called while nothing is being animated. Says whether anything happened."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        moving = self.animate(seconds)
        self.own_hand.since_move += seconds
        moving |= self.timeline.step is None and self.go_on()
        fading = self.turn is not None and self.waited - seconds < _PICKER_FADE and self.shell.animated
        nudges = self.own_hand.nudges(self.turn, self.shell.pointer)
        return self.cards.nudge(nudges, seconds if self.shell.animated else None) or moving or fading

    def open_turn(self, view: View, take: Callable[[Move], object]) -> Turn:
        self.turn, self.waited = Turn(view, self._held(), take, lambda: self.shell.sound("refuse")), 0
        return self.turn

    def close_turn(self) -> None:
        self.turn, self.own_hand.since_move = None, 0
        self.own_hand.let_go()

    def draw_table(self, c: CardCanvas, commands: Sequence[Link], heading: str = "") -> None:
        """A `heading` takes the place of the hand's number."""
        layout, blend, turn, dragged = self.layout, self.blend, self.turn, self.own_hand.dragged
        focus = str(turn.focus) if turn and turn.playing else None
        c.felt(layout.oval, self.stop.hue if self.stop else None)
        if self.stop:
            c.icon(self.stop.key, *layout.middle, 220, faded(c.theme.text, 0.16))
        self.own_hand.draw_drop(c, layout)
        self.draw_ruff(c)
        draw_trump(c, layout, blend.shown)
        draw_status(c, layout, blend.shown)
        self.cards.draw(c, layout, blend, self.record.players, focus, dragged)
        self.draw_seats(c, PERSON)
        draw_bar(c, blend.shown, commands, self.game_name, heading)
        if dragged:  # A dragged card passes over everything; a played one slides out from under the plates.
            self.cards.draw_held(c, layout, blend.after, dragged)
        self.own_hand.draw(c, layout, self._held(), turn)
        if turn and not turn.playing:
            with c.fading(min(1, self.waited / _PICKER_FADE) if self.shell.animated else 1):
                draw_picker(c, layout, turn)
        if turn:
            draw_reminders(c, layout, turn, self._stop_tips)

    def key(self, key: str) -> bool:
        """With no decision open, Enter does nothing: it must never play a card by accident."""
        if key == "space" and self.turn is None:
            self.press(0, 0)
        return key == "space" or bool(self.turn and self.turn.key(key)) or super().key(key)

    def point(self, x: float, y: float) -> bool:
        pulled = self.own_hand.pull(self.turn, x, y)
        return pulled or bool(self.turn and self.own_hand.point(self.turn, x, y, self.shell.frame().controls))

    def release(self, x: float, y: float) -> None:
        self.own_hand.release(self.turn)

    def _held(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.timeline.last.hands[PERSON]))

    def _stop_tips(self) -> None:
        self.shell.change_settings(tips=False)
        if self.turn:
            self.turn.note = None
