"""A lesson, on the real table, with the teacher's words where the fourth player would sit."""

from dataclasses import replace
from functools import partial

from ohhell.app.learn.course import Lesson, lessons
from ohhell.app.learn.lesson_run import LessonRun, LessonStage
from ohhell.core.cards import Move, strength
from ohhell.core.tricks import winning_play
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, LINE_HEIGHT, wrapped
from ohhell.kit.widgets.buttons import Button, Link, buttons
from ohhell.kit.widgets.panels import RADIUS, label, panel
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.seated import SeatedTable

_PAUSE = 0.55
"""Seconds between moves, at normal speed."""
_WORDS = BODY.sized(17)
_PANEL_WIDTH, _THREE = 660, 3
_PLAYED_CARD = 64


class LessonScreen(SeatedTable):
    sociable = False

    def __init__(self, shell: GameShell, lesson: Lesson) -> None:
        self.run = LessonRun(lesson, shell.settings.name)
        super().__init__(shell, self._empty(shell))
        self._resting = False

    @property
    def record(self) -> GameRecord:
        return self.run.record

    @property
    def game_name(self) -> str:
        return tr(self.run.lesson.title)

    def draw(self, c: CardCanvas) -> None:
        heading = tr("{n} of {all}", n=self.run.number + 1, all=len(self.run.lesson.exercises))
        self.draw_table(c, [Link(tr("Leave the lesson"), self.back, "escape", "exit")], heading)
        moving = self.run.stage is LessonStage.MOVING and len(self.record.players) == _THREE
        if self._resting or moving:
            self._draw_words(c, self.run.words)
        if self._resting and not self.turn:
            options = self._options()
            if self.record.finished:
                self._draw_hand_played(c)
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
            turn = self.open_turn(run.table().view, self._choose)
            if turn.playing:  # On the highest card, the ring would give most of the answers away.
                turn.point_at(min(turn.legal, key=lambda card: strength(str(card), turn.view.trump)))
            return True
        if not self.record.finished:  # The trick comes back, while the teacher speaks of it.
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
        if len(self.record.players) > _THREE:  # The fourth player has that place.
            rect = Rect(frame.cx - _PANEL_WIDTH / 2, self.layout.note.bottom - rect.h, _PANEL_WIDTH, rect.h)
        panel(c, rect, c.theme.popup, lifted=True)
        colors = {LessonStage.WRONG: c.theme.error, LessonStage.DONE: c.theme.made}
        c.box(rect, colors.get(stage, c.theme.highlight), RADIUS, stroke=1.5)
        c.portrait("Ingrid", rect.x + 42, rect.y + 40, 52)
        c.paragraph(words, Rect(rect.x + 84, rect.y + 16, rect.w - 104, height), _WORDS)

    def _draw_hand_played(self, c: CardCanvas) -> None:
        """Every trick, in the order of play, so that each card that the teacher names can be seen."""
        view, frame = self.run.table().view, self.layout.frame
        y, tricks = frame.bottom - 120 if view.rules.partners else frame.cy + 20, view.past_tricks
        row = Rect.around(frame.cx, y, min(_PANEL_WIDTH, 200 * len(tricks)), 0)
        for number, (trick, place) in enumerate(zip(tricks, row.columns(len(tricks)), strict=True), 1):
            best, step = winning_play(trick, view.trump), (place.w - _PLAYED_CARD - 24) / (len(trick) - 1)
            label(c, tr("Trick {n}", n=number), place.cx, y - 76, align="center")
            for at, play in enumerate(trick):
                x = place.x + 12 + _PLAYED_CARD / 2 + at * step
                c.card(play.card, x, y - 12 * (play == best), _PLAYED_CARD)
            name = self.record.names[best.seat]
            words = tr("You won it") if best.seat == view.seat else tr("{name} won it", name=name)
            c.text(words, place.cx, y + 64, BODY, align="center", fit=place.w)

    def _options(self) -> list[Button]:
        run, shell = self.run, self.shell
        if run.stage is LessonStage.WRONG:
            return [Button("go-on", tr("Take it back"), self._take_back, "enter", primary=True)]
        if not run.is_last:
            return [Button("go-on", tr("Next deal"), self._next_deal, "enter", primary=True)]
        later = [it for it in lessons()[lessons().index(run.lesson) + 1 :] if it.game == run.lesson.game]
        if not later:
            return [Button("go-on", tr("Finish"), self.back, "enter", primary=True)]
        screen = partial(LessonScreen, shell, later[0])
        onward = Button("go-on", tr("Next lesson"), lambda: shell.replace(screen()), "enter", primary=True)
        return [onward, Button("stop-here", tr("Stop here"), self.back, "escape")]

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
