"""How the person's accuracy is going, and the habits that cost them most."""

from functools import partial

from ohhell.app.coach.profile import Example, Habit, Profile
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL, STRONG, TITLE
from ohhell.kit.widgets.buttons import button, fill_for, focus_ring
from ohhell.kit.widgets.charts import Series, line_chart
from ohhell.kit.widgets.panels import label, page, panel
from ohhell.screens.coach.parts import GAP, PADDING, figure, message, move_chip, titled_panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.words import chance_text, count, signed

_HABITS = 3
_TOP_HEIGHT = 230


class HabitsScreen(GameScreen):
    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self._profile = Profile(shell.new_worker)

    def update(self, seconds: float) -> bool:
        return self._profile.advance()

    def close(self) -> None:
        self._profile.close()

    def draw(self, c: CardCanvas) -> None:
        area = page(c, "Accuracy and habits", self.back)
        progress, waiting = self._profile.progress, self._profile.waiting
        if progress.accuracy is None:
            message(
                c,
                area,
                "clock",
                "Reviewing your games",
                f"{count(waiting, 'game')} to go." if waiting else "",
            )
            return
        top, habits = area.cut_top(_TOP_HEIGHT, GAP)
        mean, trend = top.cut_left(top.columns(_HABITS, GAP)[0].w, GAP)
        inner = titled_panel(c, mean, "Accuracy", f"{waiting} more to review" if waiting else "")
        figure(c, inner, chance_text(progress.accuracy / 100), f"over {count(len(progress.trend), 'game')}")
        words = "100% is a game with no mistakes. 0% gives away as much as moves picked at random."
        c.paragraph(words, inner.cut_top(96)[1], SMALL, c.theme.muted)
        plot = titled_panel(c, trend, "Accuracy, game by game")
        line_chart(c, plot, [Series("", progress.trend, c.theme.accent)], first=1)
        if not progress.habits:
            message(
                c,
                habits,
                "check",
                "No costly habits",
                "The coach found no mistake in these games.",
                c.theme.made,
            )
        for habit, rect in zip(progress.habits, habits.columns(_HABITS, GAP), strict=False):
            self._draw_habit(c, rect, habit)

    def _draw_habit(self, c: CardCanvas, rect: Rect, habit: Habit) -> None:
        panel(c, rect)
        area = rect.inset(PADDING, 18)
        c.text(habit.title, area.x, area.y + 14, TITLE.sized(22), fit=area.w)
        area = area.cut_top(38)[1]
        area = area.cut_top(c.paragraph(habit.sentence, area, BODY.sized(15)), 8)[1]
        c.paragraph(habit.lesson, area, BODY.sized(15), c.theme.muted)
        practise = partial(self._practise, habit.kind)
        button(
            c, f"practise:{habit.kind}", Rect(area.x, area.bottom - 42, area.w, 42), "Practise this", practise
        )
        examples = Rect(area.x, area.bottom - 3 * 52 - 56, area.w, 3 * 52)
        label(c, "From your games", examples.x, examples.y - 14)
        for number, (example, row) in enumerate(zip(habit.examples, examples.rows(3, 6), strict=False)):
            name, mistake = f"example:{habit.kind}:{number}", example.mistake
            c.box(row, fill_for(c, name, c.theme.raised), 10)
            focus_ring(c, name, row, 10)
            c.add(Control(name, row, partial(self._open, example)))
            move_chip(c, mistake.best, row.x + 10, row.cy)
            c.text("not", row.x + 82, row.cy, SMALL, c.theme.muted, align="center")
            move_chip(c, mistake.move, row.x + 102, row.cy)
            c.text(f"Hand {mistake.hand + 1}", row.x + 170, row.cy, SMALL)
            c.text(signed(-mistake.loss, 1), row.right - 12, row.cy, STRONG, c.theme.too_many, align="right")

    def _practise(self, kind: str) -> None:
        self.shell.push(self.shell.routes.puzzles(kind))

    def _open(self, example: Example) -> None:
        record = self._profile.history.record(example.game)
        self.shell.push(self.shell.routes.analysis(record, example.mistake.step))
