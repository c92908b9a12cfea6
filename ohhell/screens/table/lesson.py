"""A lesson, on the real table, with the teacher's words where the fourth player would sit."""

from dataclasses import replace

from ohhell.app.learn.course import Lesson, lessons
from ohhell.app.learn.lesson_run import LessonRun, LessonStage
from ohhell.core.cards import Move
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, LINE_HEIGHT, wrapped
from ohhell.kit.widgets.buttons import Button, Link, buttons
from ohhell.kit.widgets.panels import RADIUS, panel
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.seated import SeatedTable

_PAUSE = 0.55
"""Seconds between moves, at normal speed."""
_WORDS = BODY.sized(17)
_PANEL_WIDTH = 660


class LessonScreen(SeatedTable):
    sociable = False

    def __init__(self, shell: GameShell, lesson: Lesson) -> None:
        self.run = LessonRun(lesson, shell.settings.name)
        super().__init__(shell, self._empty(shell))
        self._resting = False

    @property
    def record(self) -> GameRecord:
        return self.run.record

    def draw(self, c: CardCanvas) -> None:
        lesson = self.run.lesson
        heading = f"{lesson.title}: {self.run.number + 1} of {len(lesson.exercises)}"
        self.draw_table(c, [Link("Leave the lesson", self.back, "escape", "exit")], heading)
        if self._resting or self.run.stage is LessonStage.MOVING:
            self._draw_words(c, self.run.words)
        if self._resting and not self.turn:
            options = self._options()
            buttons(c, self.layout.corner.cut_top(56)[1].rows(2, 12)[: len(options)], options)

    def key(self, key: str) -> bool:
        """While the teacher waits, Space presses the button."""
        return not (key == "space" and self._resting) and super().key(key)

    def go_on(self) -> bool:
        if self._resting:
            return False
        run = self.run
        if run.stage is LessonStage.MOVING:
            if self.waited < _PAUSE * self.shell.pace:
                return False
            self.timeline.add(run.advance())
            return True
        self._resting, self.focus = True, None
        if run.stage is LessonStage.ASKING:
            self.open_turn(run.table().view, self._choose)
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

    def _empty(self, shell: GameShell) -> Scene:
        record = self.run.record
        scene = empty_scene(record.rules, len(record.players), shell.settings.card_order)
        return replace(scene, shows_bids=self.run.exercise.bids is not None)

    def _choose(self, move: Move) -> None:
        self.timeline.add(self.run.choose(move))
        self._resting = False
        self.close_turn()

    def _take_back(self) -> None:
        self.run.take_back()
        now = self.timeline.last
        self.timeline.jump(replace(scene_of(self.run.table(), now.order), shows_bids=now.shows_bids))
        self._resting = False

    def _next_deal(self) -> None:
        self.run.go_on()
        self.timeline.jump(self._empty(self.shell))
        self._resting = False
