"""What a demo and a replay have in common: a broadcast, and a place in it that moves on or back."""

from ohhell.app.settings import SPEED_NAMES, SPEEDS
from ohhell.app.watch.broadcast import LOOK_AHEAD, Broadcast
from ohhell.app.watch.recap import GameSeries
from ohhell.core.cards import Move
from ohhell.core.phase import Phase, is_card
from ohhell.core.sheet import Sheet
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import STRONG
from ohhell.kit.widgets.buttons import Link, button
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.broadcast import figures
from ohhell.screens.table.broadcast.bars import draw_odds, draw_story, draw_top_bar
from ohhell.screens.table.broadcast.layout import BroadcastLayout
from ohhell.screens.table.drawing.status import draw_trump
from ohhell.screens.table.screen import TableScreen
from ohhell.text.commentary import commentary, crux_question
from ohhell.text.moves import move_headline

# Seconds, at normal speed.
_FORCED, _CARD, _CALL, _BETWEEN_HANDS = 0.1, 0.35, 0.9, 0.8
_REMARK, _CRUX = 2.6, 4.0
_PATIENCE = 2.0
"""How long the table waits for figures that are late."""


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
        """A step was asked for before the bots had got there; the next crux was asked for."""
        self._gauges = figures.Gauges()
        self.guesses: dict[tuple[int, int], bool] = {}
        """Whether each was right, by the game and the step."""
        self._game = 1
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
        changed = broadcast.last <= self.step + LOOK_AHEAD * self._directed and broadcast.play_on()
        changed |= self._directed and broadcast.look_at(self.step)
        if self._skipping:
            changed |= self._skip_on()
        elif self._owed or (self.playing and not self.timeline.step and self.waited >= self._pause()):
            changed |= self._go_on()
        while broadcast.notices:
            self.shell.tell(broadcast.notices.pop(0))
        easing = seconds if self.shell.animated else None
        changed |= self._gauges.follow(broadcast, self.step if self._directed else 0, easing)
        choice = tuple(filter(is_card, self._choice))
        changed |= self.cards.nudge(figures.nudges(self.timeline.scene, choice) if choice else {}, easing)
        return changed or moving

    def draw(self, c: CardCanvas) -> None:
        layout, blend = self.layout, self.blend
        scene, players = blend.shown, self.record.players
        coming = self.broadcast.next_move(self.step) if self._choice and not self._at_a_crux else None
        c.felt(layout.oval)
        draw_trump(c, layout, scene, most_notes=0)
        self.draw_ruff(c)
        self.cards.draw(c, layout, blend, players, coming if coming and is_card(coming) else None)
        self.draw_seats(c, None, self._gauges.by_seat)
        self._draw_mover(c, scene, coming)
        self._draw_sidebar(c, layout.sidebar)
        draw_top_bar(c, scene, self.commands(), self.game_name)

    def commands(self) -> list[Link]:
        """Those for studying a position are shown only while it stands still."""
        step, speeds = self.step, [*SPEED_NAMES.values()]
        back = (lambda: self.seek(step - 1)) if step > 1 else None
        paused = [
            Link(tr("button: one move back|Back"), back, "left"),
            Link(tr("button|Step"), self._step_on, "right"),
            Link(tr("Take a seat"), self._take_a_seat if self._can_take_a_seat else None, "t"),
        ]
        pause = tr("Pause") if self.playing else tr("button: run the replay|Play")
        return [
            *([] if self.playing else paused),
            Link(pause, self._toggle_playing, "space", lit=not self.playing, other_texts=[tr("Pause")]),
            Link(SPEED_NAMES[self.shell.speed], self._next_speed, "v", other_texts=speeds),
        ]

    def key(self, key: str) -> bool:
        hands = {"up": -1, "pageup": -1, "down": 1, "pagedown": 1}
        scene = self.timeline.scene
        cards = [card for card in scene.hands[scene.turn or 0] if card in self._choice]
        if self._at_a_crux and key.isdigit() and 0 < int(key) <= len(cards):
            self._guess(cards[int(key) - 1] or 0)
        elif action := {link.key: link.action for link in self.table_links()}.get(key):
            action()
        elif key in ("space", "p", "enter"):
            self._toggle_playing()
        elif key in ("t", "b") and self._can_take_a_seat:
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
        self.broadcast, self.step, self._game = broadcast, 0, self._game + 1
        self.timeline.jump(self._scene())

    def reached_the_end(self) -> None:
        """Of all that there is to watch."""
        raise NotImplementedError

    def draw_footer(self, c: CardCanvas, area: Rect) -> Rect:
        """Fills the bottom of the sidebar. Returns what is left above."""
        rest, row = area.cut_top(area.h - 44)
        if self.guesses:
            rest, tally = rest.cut_top(rest.h - 30)
            right, tried = sum(self.guesses.values()), len(self.guesses)
            words = tr("Your guesses: {right} right of {tried}", right=right, tried=tried)
            c.text(words, tally.x, tally.y + 12, STRONG)
        if self.step == self.broadcast.last and self.broadcast.played_out:
            button(c, "recap", row, tr("Recap"), self.reached_the_end, key="n", focusable=False)
        else:
            button(c, "next-crux", row, tr("Next crux"), self._skip, key="n", icon="step", focusable=False)
        return rest

    @property
    def _can_take_a_seat(self) -> bool:
        return bool(self.step) and self.broadcast.can_play_on(self.step)

    @property
    def _directed(self) -> bool:
        """Not with the cards hidden, or while they fly by too fast for anyone to follow."""
        return self.open_cards and bool(self.shell.pace or self._skipping or not self.playing)

    @property
    def _choice(self) -> tuple[Move, ...]:
        """What the seat on turn may do, while the table stops to look at that: at a crux, or when paused."""
        if self.timeline.step or not self._directed or self._skipping:
            return ()
        legal = self.broadcast.legal(self.step)
        return legal if len(legal) > 1 and (self._at_a_crux or not self.playing) else ()

    @property
    def _at_a_crux(self) -> bool:
        """A remark on the card before is given its time first."""
        remarked = self.playing and self.step in self.broadcast.remarks
        reading = remarked and self.waited < _REMARK * self.shell.pace
        return self._directed and self.step in self.broadcast.cruxes and not (self.timeline.step or reading)

    def _pause(self) -> float:
        """Long enough to take in what is on screen."""
        broadcast, step, scene = self.broadcast, self.step, self.timeline.scene
        if not step:
            return 0
        seconds = _BETWEEN_HANDS
        if scene.turn is not None:
            thought = _CARD if scene.phase is Phase.PLAY else _CALL
            seconds = _FORCED if len(broadcast.legal(step)) == 1 else thought
        if self._directed:
            late = not broadcast.is_ready(step) or (step == broadcast.last and broadcast.going_on)
            seconds = _CRUX if step in broadcast.cruxes else seconds + _PATIENCE * late
            seconds += _REMARK * (step in broadcast.remarks)
        return seconds * self.shell.pace

    def _draw_mover(self, c: CardCanvas, scene: Scene, coming: Move | None) -> None:
        if self._choice and scene.phase is Phase.PLAY:
            guess = self._guess if self._at_a_crux else None
            figures.draw_card_options(c, self.layout, scene, self.broadcast.options(self.step), coming, guess)
        if self._directed and not self._skipping and (found := self._caption()):
            seat, words, lit = found
            figures.draw_caption(c, self.layout, self.record.players[seat], seat, words, lit=lit)

    def _caption(self) -> tuple[int, tuple[str, str], bool] | None:
        """Whose portrait, the words, and whether they matter."""
        broadcast, step, names, mover = self.broadcast, self.step, self.record.names, self.timeline.last.turn
        if self._at_a_crux and mover is not None:
            return mover, crux_question(names[mover], names[broadcast.cruxes[step]]), True
        if (remark := broadcast.remarks.get(step)) and not self.timeline.step and not self._choice:
            return remark.seat, commentary(remark, self.record.rules, names), True
        # Paused, it is about the move to come, and otherwise about the one just made.
        about = step - bool(self.timeline.step or (self.playing and step not in broadcast.deals))
        if (why := broadcast.reason(about)) is None or len(why.view.legal) == 1:
            return None
        title, line = why.words()
        if self._choice or (not title and not why.choice.about):
            return why.view.seat, (f"{title or move_headline(why.move)}.", line), False
        return (why.view.seat, (title, ""), False) if title else None

    def _draw_sidebar(self, c: CardCanvas, rect: Rect) -> None:
        c.box(rect, c.theme.background)
        c.box(rect._replace(w=1), c.theme.line)
        # A trick is told once it has been swept up, and a hand once its points are counted.
        told = max(0, self.step - bool(self.timeline.step))
        area = Rect(rect.x + 24, rect.y, rect.w - 48, rect.h - 20)
        wins = self.broadcast.wins(told, open_cards=self._directed)
        bottom = draw_odds(c, area, self.record, wins, self.series, self._game)
        c.box(Rect(rect.x, bottom, rect.w, 1), c.theme.line)
        area = self.draw_footer(c, area.cut_top(bottom - area.y)[1])
        hand = self.timeline.scene.number
        story = [it for it in self.broadcast.story if it.step <= told and (self.open_cards or it.hand < hand)]
        draw_story(c, area._replace(h=area.h - 6), self.record, story, hand, self.watch_again)

    def _guess(self, card: Move) -> None:
        """Only the first guess at a crux counts."""
        right = self.broadcast.is_next(self.step, card)
        self.guesses.setdefault((self._game, self.step), right)
        self.shell.sound("made" if right else "refuse")
        self._go_on()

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
        self.playing = self._skipping = self.open_cards
        self._go_on()

    def _skip_on(self) -> bool:
        """Runs through the cards as fast as their figures come, as far as the next crux."""
        broadcast, step = self.broadcast, self.step
        if step in broadcast.cruxes or (step == broadcast.last and not broadcast.going_on):
            self._skipping, self.waited = False, 0
            return True
        return step < broadcast.last and broadcast.is_ready(step) and self._go_on()

    def _toggle_playing(self) -> None:
        self.playing, self._skipping = not self.playing, False

    def _next_speed(self) -> None:
        """For this run only: watching writes nothing, not even a setting."""
        self.shell.speed = SPEEDS[(SPEEDS.index(self.shell.speed) + 1) % len(SPEEDS)]

    def _take_a_seat(self) -> None:
        self.shell.play_on_from(self.record, self.step)
