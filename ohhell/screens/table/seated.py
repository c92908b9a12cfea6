"""What a game and a lesson have in common: the person sits at the table, and takes turns."""

from collections.abc import Callable, Sequence

from ohhell.app.play.session import PERSON
from ohhell.app.play.tour import Stop
from ohhell.core.cards import Card, Move
from ohhell.core.phase import Phase
from ohhell.core.view import View
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import SMALL
from ohhell.kit.widgets.buttons import Link, keycap, keycap_width
from ohhell.language import Messages, tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.drawing.status import draw_bar, draw_status, draw_trump
from ohhell.screens.table.own_turn.hand import OwnHand
from ohhell.screens.table.own_turn.picker import draw_picker
from ohhell.screens.table.own_turn.turn import Turn
from ohhell.screens.table.screen import TableScreen

_PICKER_FADE = 0.14
_CHOOSE = Messages({Phase.TRUMP: "Choose a suit", Phase.BID: "Choose a bid", Phase.PLAY: "Choose a card"})
_LINE = 30
_ABOVE_THE_HAND = 242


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
            _draw_reminders(c, layout, turn, self._stop_tips)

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


def _draw_reminders(c: CardCanvas, layout: Layout, turn: Turn, stop_tips: Callback) -> None:
    """The keys that work just now, in the corner of the table."""
    playing, held, note = turn.playing, len(turn.view.hand), turn.note
    x, y = layout.frame.right - 100, layout.frame.bottom - 42
    if note and layout.crowded and playing:  # The note itself is in the corner.
        x, y = x - 12, y - 8
    elif layout.in_own_hand(held - 1, held).x + layout.hand_card * 0.6 > x - 60:
        y -= _ABOVE_THE_HAND
    else:
        _draw_line(c, x, y - _LINE, ["left", "right"], _CHOOSE[turn.view.phase])
        _draw_line(c, x, y, ["enter"], tr("Play it") if playing else tr("Confirm"))
        y -= 2 * _LINE
    if note and note.kind == "tip":
        c.add(Control("tips:off", Rect(x - 30, y - 14, 130, 28), stop_tips, ("t",), focusable=False))
        _draw_line(c, x, y, ["t"], tr("No more tips"))


def _draw_line(c: CardCanvas, x: float, y: float, keys: list[str], words: str) -> None:
    c.text(words, x + 8, y, SMALL, c.theme.muted)
    for key in reversed(keys):
        x -= keycap_width(key) + 4
        keycap(c, key, x + 4, y)
