"""What a demo and a replay have in common: a broadcast, and a place in it that moves on or back."""

from ohhell.app.play.games import branch_game
from ohhell.app.settings import SPEEDS
from ohhell.app.watch.broadcast import LEAST_DOUBT, Broadcast
from ohhell.app.watch.recap import GameSeries
from ohhell.core.cards import Move
from ohhell.core.odds import chances_by_hand
from ohhell.core.phase import Phase, is_card
from ohhell.core.sheet import Sheet
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.widgets.buttons import Link, button
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import side_chances
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.broadcast import figures
from ohhell.screens.table.broadcast.bars import draw_odds, draw_story, draw_top_bar
from ohhell.screens.table.broadcast.layout import BroadcastLayout
from ohhell.screens.table.drawing.status import draw_trump
from ohhell.screens.table.screen import TableScreen
from ohhell.text.moves import move_headline

# Seconds, at normal speed.
_FORCED, _CHOICE, _REMARK, _BETWEEN_HANDS = 0.35, 1.1, 1.8, 1.4
_PER_LETTER = 0.018

"""Such as `The eight, not the two:`, or the first part of a longer opening."""


class BroadcastScreen(TableScreen):
    """`step` counts the actions that have happened. At rest, it shows the move that is about to be made."""

    series: GameSeries | None = None

    def __init__(self, shell: GameShell, broadcast: Broadcast, step: int, seat: int | None) -> None:
        self.broadcast, self.step = broadcast, step
        self.seat = seat
        """Whose view it is; None shows every card."""
        self.playing = False
        self._order = shell.settings.card_order
        self._owed = self._skipping = False
        """A step, or a turning point, was asked for before the bots had got there."""
        self._gauges = figures.Gauges()
        self._lines: tuple[Sheet | None, dict[int, list[float]]] = (None, {})
        """The chart, and the sheet that it was worked out from."""
        super().__init__(shell, self._scene())

    @property
    def record(self) -> GameRecord:
        return self.broadcast.record

    @property
    def layout(self) -> BroadcastLayout:
        return BroadcastLayout(*self.shell.size, len(self.record.players))

    @property
    def open_cards(self) -> bool:
        return self.broadcast.viewer(self.step, self.seat) is None

    def sheet(self) -> Sheet:
        return self.broadcast.sheet(self.step)

    def update(self, seconds: float) -> bool:
        broadcast, moving = self.broadcast, self.animate(seconds)
        changed = (self._skipping or broadcast.last <= self.step) and broadcast.play_on()
        if self._skipping:
            self._skip()
            changed = True
        elif self._owed or (self.playing and not self.timeline.step and self.waited >= self._pause()):
            changed |= self._go_on()
        if self._shows_figures:
            changed |= broadcast.look_at(self.step, self.step + 1, self.step - 1)
        while broadcast.notices:
            self.shell.tell(broadcast.notices.pop(0))
        easing = seconds if self.shell.animated else None
        changed |= self._gauges.follow(broadcast, self.step if self._shows_figures else 0, easing)
        choice = tuple(filter(is_card, self._choice))
        changed |= self.cards.nudge(figures.nudges(self.timeline.scene, choice) if choice else {}, easing)
        return changed or moving

    def draw(self, c: CardCanvas) -> None:
        layout, blend = self.layout, self.blend
        scene, players = blend.shown, self.record.players
        coming = self.broadcast.next_move(self.step) if self._choice else None
        c.felt(layout.oval)
        draw_trump(c, layout, scene, most_notes=0)
        self.cards.draw(c, layout, blend, players, coming if coming and is_card(coming) else None)
        self.draw_seats(c, None, self._gauges.by_seat)
        self._draw_mover(c, scene, coming)
        self._draw_sidebar(c, layout.sidebar)
        draw_top_bar(c, scene, self.commands())

    def commands(self) -> list[Link]:
        step = self.step
        return [
            Link("Back", (lambda: self.seek(step - 1)) if step > 1 else None, "left"),
            Link(
                "Pause" if self.playing else "Play",
                self._toggle_playing,
                "space",
                lit=not self.playing,
                other_texts=["Pause"],
            ),
            Link("Step", self._step_on, "right"),
            Link(
                self.shell.speed.capitalize(),
                self._next_speed,
                "v",
                other_texts=[*map(str.capitalize, SPEEDS)],
            ),
            self.table_links()[0]._replace(icon=None),
            Link("Take a seat", self._take_a_seat if self._can_take_a_seat else None, "t"),
            Link("", self.show_rules, "f1", "help"),
        ]

    def key(self, key: str) -> bool:
        hands = {"up": -1, "pageup": -1, "down": 1, "pagedown": 1}
        if key in ("space", "p", "enter"):
            self._toggle_playing()
        elif key == "b" and self._can_take_a_seat:
            self._take_a_seat()
        elif key == "right":
            self._step_on()
        elif key in ("left", "home", "end"):
            self.seek({"left": self.step - 1, "home": 1, "end": self.broadcast.last}[key])
        elif key in hands and self.step:
            self.seek(self.broadcast.hand_start(self.step, hands[key]))
        elif key in ("+", "-"):
            at = SPEEDS.index(self.shell.speed) + (1 if key == "+" else -1)
            self.shell.speed = SPEEDS[int(clamp(at, 0, len(SPEEDS) - 1))]
        else:
            return super().key(key)
        return True

    def close(self) -> None:
        self.broadcast.close()
        self.broadcast.spectator.close()

    def seek(self, step: int, *, play: bool = False) -> None:
        self.playing, self._owed, self._skipping = play, False, False
        self._go(step)

    def look_from(self, seat: int | None) -> None:
        self.seat = seat
        self.timeline.jump(self._scene())

    def begin(self, broadcast: Broadcast) -> None:
        """Goes over to another game."""
        self.broadcast, self.step = broadcast, 0
        self.timeline.jump(self._scene())

    def reached_the_end(self) -> None:
        """Of all that there is to watch."""
        raise NotImplementedError

    def draw_footer(self, c: CardCanvas, area: Rect) -> Rect:
        """Fills the bottom of the sidebar. Returns what is left above."""
        rest, row = area.cut_top(area.h - 44)
        words = "Playing on to it…" if self._skipping else "Next turning point"
        if self.step == self.broadcast.last and self.broadcast.played_out:
            button(c, "recap", row, "Recap", self.reached_the_end, key="n", focusable=False)
        else:
            button(c, "turning-point", row, words, self._skip, key="n", icon="step", focusable=False)
        return rest

    @property
    def _can_take_a_seat(self) -> bool:
        return bool(self.step) and self.broadcast.can_play_on(self.step)

    @property
    def _shows_figures(self) -> bool:
        """Not while the cards fly by too fast for anyone to read them."""
        return self.open_cards and not self._skipping and bool(self.shell.pace or not self.playing)

    @property
    def _choice(self) -> tuple[Move, ...]:
        """What the seat on turn may do, while the table waits for it and there is more than one thing."""
        if self.timeline.step or not self._shows_figures:
            return ()
        legal = self.broadcast.legal(self.step)
        return legal if len(legal) > 1 else ()

    def _pause(self) -> float:
        """Long enough to read what is on screen."""
        broadcast, step = self.broadcast, self.step
        if self._choice:
            seconds = _CHOICE + _PER_LETTER * len(str(why.words()) if (why := broadcast.reason(step)) else "")
        else:
            seconds = _BETWEEN_HANDS if step and self.timeline.scene.turn is None else _FORCED
        told = self.open_cards and any(moment.step == step for moment in broadcast.story)
        return (seconds + _REMARK * told) * self.shell.pace

    def _draw_mover(self, c: CardCanvas, scene: Scene, coming: Move | None) -> None:
        layout, options = self.layout, self.broadcast.options(self.step) if self._choice else {}
        if options and scene.phase is not Phase.PLAY:
            figures.draw_calls(c, layout, options, coming)
        elif max(options.values(), default=0) > LEAST_DOUBT:
            figures.draw_card_options(c, layout, scene, options, coming)
        if coming is not None and (seat := scene.turn) is not None:
            why = self.broadcast.reason(self.step)
            title, line = why.words() if why else ("", "")
            lead = f"{title}." if title else move_headline(coming)
            figures.draw_reason(c, layout, self.record.players[seat], seat, lead, line)

    def _draw_sidebar(self, c: CardCanvas, rect: Rect) -> None:
        c.box(rect, c.theme.background)
        c.box(rect._replace(w=1), c.theme.line)
        # A trick is told once it has been swept up, and a hand once its points are counted.
        told = max(0, self.step - bool(self.timeline.step))
        if self._lines[0] != (sheet := self.broadcast.sheet(told)):
            self._lines = sheet, side_chances(sheet.rules, chances_by_hand(sheet))
        area = Rect(rect.x + 24, rect.y, rect.w - 48, rect.h - 20)
        bottom = draw_odds(c, area, self.record, self._lines[1], self.series)
        c.box(Rect(rect.x, bottom, rect.w, 1), c.theme.line)
        area = self.draw_footer(c, area.cut_top(bottom - area.y)[1])
        hand = self.timeline.scene.number
        story = [it for it in self.broadcast.story if it.step <= told and (self.open_cards or it.hand < hand)]
        draw_story(c, area._replace(h=area.h - 6), self.record, story, hand, self.watch_again)

    def watch_again(self, step: int) -> None:
        self.seek(self.broadcast.lead_up(step), play=True)

    def _scene(self) -> Scene:
        if not self.step:
            return empty_scene(self.record.rules, len(self.record.players), self._order)
        return scene_of(self.broadcast.table(self.step, self.seat), self._order)

    def _go(self, step: int) -> None:
        step = min(max(1, step), self.broadcast.last)
        before, self.step, self.waited = self.step, step, 0
        if step == before + 1 and self.broadcast.is_open(step):
            self.timeline.skip()
            self.timeline.add(self.broadcast.events(step, self.seat))
        elif step != before:
            self.timeline.jump(self._scene())

    def _go_on(self) -> bool:
        """Says whether there was anything to go on to yet."""
        if self.step == self.broadcast.last and self.broadcast.going_on:
            return False
        self._owed = False
        if self.step == self.broadcast.last:
            self.reached_the_end()
        else:
            self._go(self.step + 1)
        return True

    def _step_on(self) -> None:
        self.playing, self._skipping = False, False
        self._owed = not self._go_on()

    def _skip(self) -> None:
        found = self.broadcast.turning_point(self.step)
        if found is None and self.broadcast.going_on:
            self._skipping = True
        else:
            self.seek(found or self.broadcast.last, play=True)

    def _toggle_playing(self) -> None:
        self.playing, self._skipping = not self.playing, False

    def _next_speed(self) -> None:
        """For this run only: watching writes nothing, not even a setting."""
        self.shell.speed = SPEEDS[(SPEEDS.index(self.shell.speed) + 1) % len(SPEEDS)]

    def _take_a_seat(self) -> None:
        self.shell.go_home(self.shell.routes.play(branch_game(self.shell.worker, self.record, self.step)))
