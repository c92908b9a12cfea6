"""Learning to play: the lessons to choose among."""

from ohhell.app.learn.course import Lesson, lessons
from ohhell.app.play.games import coached_game
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, HEADING, SMALL, TITLE
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.panels import page, panel, tile_button
from ohhell.language import tr
from ohhell.records.progress import read_progress
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell

_ACROSS = 5


class LearnScreen(GameScreen):
    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self.resume()

    def resume(self) -> None:
        self._done = read_progress().lessons
        self.focus = next((f"lesson:{it.key}" for it in lessons() if it.key not in self._done), "coached")

    def draw(self, c: CardCanvas) -> None:
        area = page(c, tr("Learn to play"), self.back)
        grid, foot = Rect.around(area.cx, area.cy, min(area.w, 1216), 688).cut_top(576, 16)
        rows = grid.rows(-(-len(lessons()) // _ACROSS), 16)
        cells = [cell for row in rows for cell in row.columns(_ACROSS, 16)]
        for number, (lesson, cell) in enumerate(zip(lessons(), cells, strict=False), 1):
            self._draw_lesson(c, cell, number, lesson)
        panel(c, foot, lifted=True)
        c.portrait("Ingrid", foot.x + 50, foot.cy, 60)
        c.text(tr("Or learn by playing"), foot.x + 96, foot.cy - 13, HEADING)
        words = tr("Three short hands against beginners. Ingrid suggests every move, and says why.")
        c.text(words, foot.x + 96, foot.cy + 15, BODY, c.theme.muted)
        place = Rect(foot.right - 304, foot.cy - 24, 280, 48)
        button(c, "coached", place, tr("Play with the coach"), self._play_with_coach)

    def _play_with_coach(self) -> None:
        shell = self.shell
        shell.go_home(shell.routes.play(coached_game(shell.worker, shell.settings.name)))

    def _draw_lesson(self, c: CardCanvas, rect: Rect, number: int, lesson: Lesson) -> None:
        name, shell, done = f"lesson:{lesson.key}", self.shell, lesson.key in self._done
        control = Control(name, rect, lambda: shell.push(shell.routes.lesson(lesson)), (str(number % 10),))
        tile_button(c, control, c.theme.chip)
        area = rect.inset(20, 18)
        c.fan(lesson.exercises[0].held[0], area.cx, area.y + 76, 68, 24, 7)
        c.dot(area.x + 14, area.y + 14, 30, c.theme.made if done else c.theme.chip)
        if done:
            c.icon("check", area.x + 14, area.y + 14, 18, ink_on(c.theme.made))
        else:
            c.text(str(number), area.x + 14, area.y + 14, HEADING.sized(16), align="center")
        c.text(tr(lesson.title), area.x, area.y + 154, TITLE.sized(24), fit=area.w)
        c.paragraph(tr(lesson.summary), area.cut_top(176)[1], SMALL.sized(15), c.theme.muted)
