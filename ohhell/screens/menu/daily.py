"""Today's deal on the home screen, and how it went."""

from datetime import date, timedelta
from functools import cached_property

from ohhell.app.coach.par import DailyPar
from ohhell.app.play.daily import against_par, date_in_words, given_up, shareable
from ohhell.app.play.games import daily_game
from ohhell.app.play.results import Results
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, DISPLAY, SMALL, TAG, TITLE
from ohhell.kit.widgets.buttons import Button, button, button_row
from ohhell.kit.widgets.panels import dialog, label
from ohhell.screens.menu.card import HomeCard, card_panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.words import count, numeral

_WEEK = 7


class _Today:
    """A day's result, whose par is worked out if it is missing."""

    def __init__(self, shell: GameShell, results: Results, day: date) -> None:
        self.day, self.result = day, results.day(day)
        self._shell = shell
        self._finder: DailyPar | None = None

    def work(self) -> bool:
        if self.result.par is not None:
            return False
        self._finder = self._finder or DailyPar(self._shell.new_worker, self.day)
        if found := self._finder.advance():
            self.result = Results().day(self.day)
        return found

    def close(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder = None


class DailyCard(HomeCard):
    def __init__(self, shell: GameShell, results: Results) -> None:
        super().__init__(shell, results)
        self._today = _Today(shell, results, today := date.today())
        self._week = {day: results.day(day) for day in (today - timedelta(ago) for ago in range(_WEEK))}

    def work(self) -> bool:
        return self._today.work()

    def close(self) -> None:
        self._today.close()

    def draw(self, c: CardCanvas, rect: Rect) -> None:
        area, result = card_panel(c, rect, "Today’s deal"), self._today.result
        if result.score is None:
            title = "Beat the expert" if result.par is None else f"Beat the expert’s {numeral(result.par)}"
            words = "The same nine short hands for everyone. The expert has played them from your seat."
        else:
            title = "You gave up" if given_up(result) else f"You scored {numeral(result.score)}"
            standing = "" if result.par is None else f"{against_par(result.score, result.par)}. "
            words = f"{standing}There is a new deal tomorrow."
        c.text(title, area.x, area.y + 14, TITLE.sized(24), fit=area.w)
        c.paragraph(words, area.cut_top(38)[1], SMALL.sized(15), c.theme.muted)
        for place, day in enumerate(reversed(self._week)):
            self._draw_day(c, area.x + 10 + 26 * place, area.bottom - 22, day)
        text, action = ("Play", self._play) if result.score is None else ("Result", self._show_result)
        button(c, "daily", Rect(area.right - 120, area.bottom - 44, 120, 44), text, action)

    def _draw_day(self, c: CardCanvas, x: float, y: float, day: date) -> None:
        played = self._week[day].score is not None
        c.dot(x, y, 22, c.theme.made if played else c.theme.line, stroke=0 if played else 1.5)
        c.text(
            f"{day:%a}"[0],
            x,
            y,
            TAG.sized(11),
            ink_on(c.theme.made) if played else c.theme.muted,
            align="center",
        )

    def _play(self) -> None:
        shell = self.shell
        shell.push(shell.routes.play(daily_game(shell.worker, date.today(), shell.settings.name)))

    def _show_result(self) -> None:
        self.shell.push(DailyResult(self.shell, self._today.day))


class DailyResult(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, day: date) -> None:
        super().__init__(shell)
        self._day, self.focus = day, "close"

    @cached_property
    def _today(self) -> _Today:
        """Read when it is first shown, since leaving the table may be what saves the game."""
        return _Today(self.shell, Results(), self._day)

    def update(self, seconds: float) -> bool:
        return self._today.work()

    def close(self) -> None:
        self._today.close()

    def draw(self, c: CardCanvas) -> None:
        score, par, made = self._today.result.score, self._today.result.par, self._today.result.made
        title = "Your result" if score is None or par is None else against_par(score, par)
        area = dialog(c, title, 620, 420, f"The deal of {date_in_words(self._today.day)}")
        tiles = area.cut_top(116)[0].columns(2, 14)
        for tile, name, points in zip(tiles, ("You", "The expert, in your seat"), (score, par), strict=True):
            c.box(tile, c.theme.raised, 12)
            label(c, name, tile.cx, tile.y + 26, align="center")
            c.text("…" if points is None else numeral(points), tile.cx, tile.y + 72, DISPLAY, align="center")
        for index, exact in enumerate(made):
            x, fill = area.cx + (index - (len(made) - 1) / 2) * 40, c.theme.made if exact else c.theme.chip
            c.dot(x, area.y + 152, 30, fill)
            c.icon("check" if exact else "cross", x, area.y + 152, 17, ink_on(fill))
        words = (
            f"You made {sum(made)} of {count(len(made), 'bid')}{', with help' * self._today.result.helped}."
        )
        words += " Then you gave up." * (score is not None and given_up(self._today.result))
        c.text(words, area.cx, area.y + 192, BODY, c.theme.muted, align="center")
        copy = Button("copy", "Copy to share", None if score is None or par is None else self._copy, "c")
        button_row(c, area, [copy, Button("close", "Close", self.back, "enter", primary=True)])

    def _copy(self) -> None:
        self.shell.copy(shareable(self._today.day, self._today.result))
        self.shell.tell("Copied. It gives no cards away.")
