"""Today's deal on the home screen, and how it went."""

from datetime import date, timedelta
from functools import cached_property, partial

from ohhell.app.coach.par import DailyPar
from ohhell.app.play.daily import DAILY_OPPONENTS, DAILY_RULES, against_par, given_up, hands_of, shareable
from ohhell.app.play.games import daily_game
from ohhell.app.play.results import Results
from ohhell.core.schedule import schedule
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, SMALL, STRONG, TAG, TITLE
from ohhell.kit.widgets.buttons import Button, button, button_row, hotspot
from ohhell.kit.widgets.panels import dialog, label, tag
from ohhell.language import tr
from ohhell.screens.menu.card import HomeCard, card_panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.results import YOU
from ohhell.words import count, date_text, numeral, signed

_WEEK = 7


class _Today:
    """A day's result, whose par is worked out if it is missing."""

    def __init__(self, shell: GameShell, results: Results, day: date) -> None:
        self.day, self.result, self.game = day, results.day(day), results.game_of(day)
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
        area, result = card_panel(c, rect, tr("Today’s deal")), self._today.result
        if result.score is None:
            par = result.par
            title = tr("Beat the expert") if par is None else tr("Beat the expert’s {n}", n=numeral(par))
            words = tr("The same nine short hands for everyone. The expert has played them from your seat.")
        else:
            title = tr("You gave up") if given_up(result) else tr("You scored {n}", n=numeral(result.score))
            standing = "" if result.par is None else f"{against_par(result.score, result.par)}. "
            words = standing + tr("There is a new deal tomorrow.")
        c.text(title, area.x, area.y + 14, TITLE.sized(24), fit=area.w)
        c.paragraph(words, area.cut_top(38)[1], SMALL.sized(15), c.theme.muted)
        for place, day in enumerate(reversed(self._week)):
            self._draw_day(c, area.x + 10 + 26 * place, area.bottom - 22, day)
        text = tr("button: start a game|Play") if result.score is None else tr("Result")
        button(c, "daily", Rect(area.right - 120, area.bottom - 44, 120, 44), text, self._open)

    def _draw_day(self, c: CardCanvas, x: float, y: float, day: date) -> None:
        played = self._week[day].score is not None
        c.dot(x, y, 22, c.theme.made if played else c.theme.line, stroke=0 if played else 1.5)
        initial = tr("initials of the days, from Monday|MTWTFSS")[day.weekday()]
        ink = ink_on(c.theme.made) if played else c.theme.muted
        c.text(initial, x, y, TAG.sized(11), ink, align="center")

    def _open(self) -> None:
        shell = self.shell
        if self._today.result.score is None:
            shell.push(shell.routes.play(daily_game(shell.worker, date.today(), shell.settings.name)))
        else:
            shell.push(DailyResult(shell, self._today.day))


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
        result, game = self._today.result, self._today.game
        score, par = result.score, result.par
        title = tr("Your result") if score is None or par is None else against_par(score, par)
        area = dialog(c, title, 1040, 470, tr("The deal of {date}", date=date_text(self._today.day)))
        yours, sizes = hands_of(game.sheet) if game else [], schedule(DAILY_RULES, 1 + len(DAILY_OPPONENTS))
        names, table = area._replace(h=204).cut_left(120)
        *columns, totals = table.columns(len(sizes) + 1)
        for name, total, y in ((tr(YOU), score, 62), (tr("The expert"), par, 130)):
            c.text(name, names.x, area.y + y, STRONG)
            c.text("…" if total is None else numeral(total), totals.cx, area.y + y, TITLE, align="center")
        c.text(tr("points ahead|Your lead"), names.x, names.bottom - 18, BODY, c.theme.muted)
        label(c, tr("Total"), totals.cx, area.y + 16, align="center")
        for hand, (cards, column) in enumerate(zip(sizes, columns, strict=True)):
            if hand < len(yours):
                hotspot(c, Control(f"hand:{hand}", column, partial(self._review, hand)))
            label(c, count(cards, "card"), column.cx, area.y + 16, align="center", fit=column.w - 6)
            played = [each[hand] if hand < len(each) else None for each in (yours, result.par_hands)]
            _draw_hand(c, column, *played)
        notes = [tr("Each hand shows the tricks taken, the bid and the points. Choose one to review it.")]
        notes += [tr("You had help.")] * result.helped
        notes += [tr("You gave up.")] * (score is not None and given_up(result))
        for row, note in enumerate(notes):
            c.text(note, area.cx, area.y + 226 + 21 * row, SMALL.sized(15), c.theme.muted, align="center")
        options = [
            Button("copy", tr("Copy to share"), None if score is None or par is None else self._copy, "c"),
            Button("review", tr("Review"), self._review if yours else None, "r"),
            Button("close", tr("Close"), self.back, "enter", primary=True),
        ]
        button_row(c, area.inset(120, 0), options)

    def _review(self, hand: int | None = None) -> None:
        assert self._today.game
        self.shell.push(self.shell.routes.review(self._today.game, hand))

    def _copy(self) -> None:
        self.shell.copy(shareable(self._today.day, self._today.result))
        self.shell.tell(tr("Copied. It gives no cards away."))


def _draw_hand(
    c: CardCanvas, column: Rect, yours: tuple[int, int, int] | None, experts: tuple[int, int, int] | None
) -> None:
    for played, y in ((yours, column.y + 54), (experts, column.y + 122)):
        if played:
            bid, took, points = played
            fill, icon = (c.theme.made, "check") if took == bid else (None, "cross")
            tag(c, f"{took} / {bid}", column.cx, y, fill, icon=icon, align="center")
            c.text(numeral(points), column.cx, y + 24, SMALL, c.theme.muted, align="center")
    if yours and experts and (lead := yours[2] - experts[2]):
        ink = c.theme.made if lead > 0 else c.theme.too_many
        c.text(signed(lead), column.cx, column.bottom - 18, STRONG, ink, align="center")
