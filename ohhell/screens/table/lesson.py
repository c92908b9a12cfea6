"""A lesson, on the real table, with the teacher's words where the fourth player would sit."""

from dataclasses import replace

from ohhell.app.learn.course import Lesson, lessons
from ohhell.app.learn.sitting import Sitting, Stage
from ohhell.app.play.session import PERSON
from ohhell.core.cards import Card, Move
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, LINE_HEIGHT, wrapped
from ohhell.kit.widgets.buttons import Button, Link, buttons
from ohhell.kit.widgets.panels import RADIUS, panel
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.base import TableScreen
from ohhell.screens.table.own_hand import OwnHand
from ohhell.screens.table.picker import draw_picker
from ohhell.screens.table.reminders import draw_reminders
from ohhell.screens.table.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.turn import Turn

_PAUSE = 0.55
"""Seconds between moves, at normal speed."""
_WORDS = BODY.sized(17)
_PANEL_WIDTH = 660


class LessonScreen(TableScreen):
    sociable = False

    def __init__(self, shell: GameShell, lesson: Lesson) -> None:
        self.sitting = Sitting(lesson, shell.settings.name)
        super().__init__(shell, self._empty(shell))
        self._own_hand = OwnHand(self.cards)
        self._turn: Turn | None = None
        self._waited, self._resting = 0.0, False

    @property
    def record(self) -> GameRecord:
        return self.sitting.record

    @property
    def heading(self) -> str:
        lesson = self.sitting.lesson
        return f"{lesson.title}: {self.sitting.number + 1} of {len(lesson.exercises)}"

    def update(self, seconds: float) -> bool:
        moving = self.animate(seconds)
        self._waited = 0 if moving else self._waited + seconds
        if self.timeline.step is None and not self._resting:
            moving |= self._take_next_step()
        nudges = self._own_hand.nudges(self._turn, self.shell.pointer)
        return self.cards.nudge(nudges, seconds if self.shell.animated else None) or moving

    def draw(self, c: CardCanvas) -> None:
        turn = self._turn
        focus = str(turn.focus) if turn and turn.playing else None
        self.draw_table(
            c, [Link("Leave the lesson", self.back, "escape", "exit")], focus, self._own_hand.dragged
        )
        self._own_hand.draw(c, self.layout, self._held(), turn)
        if turn and not turn.playing:
            draw_picker(c, self.layout, turn)
        if turn:
            draw_reminders(c, self.layout, turn, lambda: None)
        if self._resting or self.sitting.stage is Stage.MOVING:
            self._draw_words(c, self.sitting.words)
        if self._resting and not turn:
            options = self._options()
            buttons(c, self.layout.corner.cut_top(56)[1].rows(2, 12)[: len(options)], options)

    def key(self, key: str) -> bool:
        if key == "space" and not self._resting:
            self.press(0, 0)
            return True
        return bool(self._turn and self._turn.key(key)) or super().key(key)

    def point(self, x: float, y: float) -> bool:
        return bool(self._turn and self._own_hand.point(self._turn, x, y, self.shell.frame().controls))

    def press(self, x: float, y: float) -> None:
        self.timeline.skip()
        self._waited = float("inf")

    def release(self, x: float, y: float) -> None:
        self._own_hand.release(self._turn)

    def _take_next_step(self) -> bool:
        """Says whether anything happened."""
        sitting = self.sitting
        if sitting.stage is Stage.MOVING:
            if self._waited < _PAUSE * self.shell.pace:
                return False
            self.timeline.add(sitting.advance())
            return True
        self._resting, self.focus = True, None
        if sitting.stage is Stage.ASKING:
            self._turn = Turn(
                sitting.table().view, self._held(), self._choose, lambda: self.shell.sound("refuse")
            )
            return True
        # The last trick comes back, to be looked at while the teacher speaks of it.
        scene, seats = self.timeline.last, self.timeline.last.players
        self.timeline.jump(replace(scene, swept=scene.swept[:-seats], trick=scene.swept[-seats:]))
        if sitting.stage is Stage.DONE and sitting.is_last:
            sitting.keep()
        return True

    def _draw_words(self, c: CardCanvas, words: str) -> None:
        if not words:
            return
        frame, stage = self.layout.frame, self.sitting.stage
        height = max(2, len(wrapped(words, _WORDS, _PANEL_WIDTH - 104))) * _WORDS.size * LINE_HEIGHT
        rect = Rect(frame.cx - _PANEL_WIDTH / 2 + 30, frame.y + 72, _PANEL_WIDTH, height + 32)
        panel(c, rect, c.theme.popup, lifted=True)
        colors = {Stage.WRONG: c.theme.error, Stage.DONE: c.theme.made}
        c.box(rect, colors.get(stage, c.theme.highlight), RADIUS, stroke=1.5)
        c.portrait("Ingrid", rect.x + 42, rect.y + 40, 52)
        c.paragraph(words, Rect(rect.x + 84, rect.y + 16, rect.w - 104, height), _WORDS)

    def _options(self) -> list[Button]:
        sitting, shell = self.sitting, self.shell
        if sitting.stage is Stage.WRONG:
            return [Button("go-on", "Take it back", self._take_back, "enter", primary=True)]
        if not sitting.is_last:
            return [Button("go-on", "Next deal", self._next_deal, "enter", primary=True)]
        later = lessons()[lessons().index(sitting.lesson) + 1 :]
        if not later:
            return [Button("go-on", "Finish", self.back, "enter", primary=True)]
        onward = Button(
            "go-on", "Next lesson", lambda: shell.replace(LessonScreen(shell, later[0])), "enter", True
        )
        return [onward, Button("stop-here", "Stop here", self.back, "escape")]

    def _held(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.timeline.last.hands[PERSON]))

    def _empty(self, shell: GameShell) -> Scene:
        record = self.sitting.record
        scene = empty_scene(record.rules, len(record.players), shell.settings.card_order)
        return replace(scene, shows_bids=self.sitting.exercise.bids is not None)

    def _choose(self, move: Move) -> None:
        self.timeline.add(self.sitting.choose(move))
        self._turn, self._resting = None, False
        self._own_hand.let_go()

    def _take_back(self) -> None:
        self.sitting.take_back()
        now = self.timeline.last
        self.timeline.jump(replace(scene_of(self.sitting.table(), now.order), shows_bids=now.shows_bids))
        self._resting = False

    def _next_deal(self) -> None:
        self.sitting.go_on()
        self.timeline.jump(self._empty(self.shell))
        self._resting = False
