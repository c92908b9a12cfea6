"""A lesson, on the real table, with the teacher's words where the fourth player would sit."""

from dataclasses import replace

from ohhell.app.learn.course import Lesson, lessons
from ohhell.app.learn.lesson_run import LessonRun, LessonStage
from ohhell.app.play.session import PERSON
from ohhell.core.cards import Card, Move
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, LINE_HEIGHT, wrapped
from ohhell.kit.widgets.buttons import Button, Link, buttons
from ohhell.kit.widgets.panels import RADIUS, panel
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.own_turn.hand import OwnHand
from ohhell.screens.table.own_turn.key_reminders import draw_reminders
from ohhell.screens.table.own_turn.picker import draw_picker
from ohhell.screens.table.own_turn.turn import Turn
from ohhell.screens.table.screen import TableScreen

_PAUSE = 0.55
"""Seconds between moves, at normal speed."""
_WORDS = BODY.sized(17)
_PANEL_WIDTH = 660


class LessonScreen(TableScreen):
    sociable = False

    def __init__(self, shell: GameShell, lesson: Lesson) -> None:
        self.run = LessonRun(lesson, shell.settings.name)
        super().__init__(shell, self._empty(shell))
        self._own_hand = OwnHand(self.cards)
        self._turn: Turn | None = None
        self._waited, self._resting = 0.0, False

    @property
    def record(self) -> GameRecord:
        return self.run.record

    @property
    def heading(self) -> str:
        lesson = self.run.lesson
        return f"{lesson.title}: {self.run.number + 1} of {len(lesson.exercises)}"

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
        if self._resting or self.run.stage is LessonStage.MOVING:
            self._draw_words(c, self.run.words)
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
        run = self.run
        if run.stage is LessonStage.MOVING:
            if self._waited < _PAUSE * self.shell.pace:
                return False
            self.timeline.add(run.advance())
            return True
        self._resting, self.focus = True, None
        if run.stage is LessonStage.ASKING:
            self._turn = Turn(
                run.table().view, self._held(), self._choose, lambda: self.shell.sound("refuse")
            )
            return True
        # The last trick comes back, to be looked at while the teacher speaks of it.
        scene, seats = self.timeline.last, self.timeline.last.players
        self.timeline.jump(replace(scene, swept=scene.swept[:-seats], trick=scene.swept[-seats:]))
        if run.stage is LessonStage.DONE and run.is_last:
            run.keep()
        return True

    def _draw_words(self, c: CardCanvas, words: str) -> None:
        if not words:
            return
        frame, stage = self.layout.frame, self.run.stage
        height = max(2, len(wrapped(words, _WORDS, _PANEL_WIDTH - 104))) * _WORDS.size * LINE_HEIGHT
        rect = Rect(frame.cx - _PANEL_WIDTH / 2 + 30, frame.y + 72, _PANEL_WIDTH, height + 32)
        panel(c, rect, c.theme.popup, lifted=True)
        colors = {LessonStage.WRONG: c.theme.error, LessonStage.DONE: c.theme.made}
        c.box(rect, colors.get(stage, c.theme.highlight), RADIUS, stroke=1.5)
        c.portrait("Ingrid", rect.x + 42, rect.y + 40, 52)
        c.paragraph(words, Rect(rect.x + 84, rect.y + 16, rect.w - 104, height), _WORDS)

    def _options(self) -> list[Button]:
        run, shell = self.run, self.shell
        if run.stage is LessonStage.WRONG:
            return [Button("go-on", "Take it back", self._take_back, "enter", primary=True)]
        if not run.is_last:
            return [Button("go-on", "Next deal", self._next_deal, "enter", primary=True)]
        later = lessons()[lessons().index(run.lesson) + 1 :]
        if not later:
            return [Button("go-on", "Finish", self.back, "enter", primary=True)]
        onward = Button(
            "go-on", "Next lesson", lambda: shell.replace(LessonScreen(shell, later[0])), "enter", True
        )
        return [onward, Button("stop-here", "Stop here", self.back, "escape")]

    def _held(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.timeline.last.hands[PERSON]))

    def _empty(self, shell: GameShell) -> Scene:
        record = self.run.record
        scene = empty_scene(record.rules, len(record.players), shell.settings.card_order)
        return replace(scene, shows_bids=self.run.exercise.bids is not None)

    def _choose(self, move: Move) -> None:
        self.timeline.add(self.run.choose(move))
        self._turn, self._resting = None, False
        self._own_hand.let_go()

    def _take_back(self) -> None:
        self.run.take_back()
        now = self.timeline.last
        self.timeline.jump(replace(scene_of(self.run.table(), now.order), shows_bids=now.shows_bids))
        self._resting = False

    def _next_deal(self) -> None:
        self.run.go_on()
        self.timeline.jump(self._empty(self.shell))
        self._resting = False
