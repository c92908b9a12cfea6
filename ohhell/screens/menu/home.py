"""The main menu."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from ohhell.app.play.games import daily_game, resume_game
from ohhell.app.play.session import PERSON
from ohhell.bots.registry import bot_names
from ohhell.bots.roster import DEFAULT_TABLE
from ohhell.core.cards import cards
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, DISPLAY, HEADING, SMALL
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.panels import panel
from ohhell.records.game import GameRecord, read_game
from ohhell.records.saves import newest_unfinished
from ohhell.screens.menu.how_to_play import HowToPlay
from ohhell.screens.menu.new_game import NewGame, remembered_rules
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.routes import AnyScreen
from ohhell.screens.shared.screen import GameScreen
from ohhell.text.rules import rules_title
from ohhell.words import count

RECENT = 20
"""Continue looks among this many of the newest games, so that start-up does not slow as they pile up."""
_FAN = cards("TD JC QH KS AH")
_ROW, _GAP = 52, 12
_Entry = tuple[str, str, str, Callback]  # Id, words, icon and action.


class MenuScreen(GameScreen):
    _told: frozenset[str] = frozenset()

    @cached_property
    def _unfinished(self) -> tuple[tuple[Path, GameRecord] | None, list[str]]:
        return newest_unfinished(among=RECENT)

    def update(self, seconds: float) -> bool:
        news = [problem for problem in self._unfinished[1] if problem not in self._told]
        for problem in news[:2]:
            self.shell.tell(problem)
        self._told |= set(news)
        return False

    def resume(self) -> None:
        before = vars(self).pop("_unfinished", (None, []))[0]
        if before != self._unfinished[0]:
            self.focus = None

    def back(self) -> None:
        self.focus = "quit"

    def draw(self, c: CardCanvas) -> None:
        c.felt()
        self._draw_title(c, c.width / 2 - 270, c.height / 2)
        saved, shell = self._unfinished[0], self.shell
        wide: list[_Entry] = [
            *([("continue", "Continue", "play", partial(self._continue, saved[0]))] if saved else []),
            ("new-game", "New game", "cards", lambda: shell.push(NewGame(shell))),
            ("daily", "Deal of the day", "calendar", self._daily),
            ("watch", "Watch bots", "eye", lambda: shell.push(NewGame(shell, watching=True))),
            ("scoreboard", "Scoreboard", "pencil-pad", self._opener(shell.routes.scoreboard)),
        ]
        paired: list[_Entry] = [
            ("history", "History", "clock", self._opener(shell.routes.history)),
            ("statistics", "Statistics", "chart", self._opener(shell.routes.statistics)),
            (
                "how-to-play",
                "How to play",
                "help",
                lambda: shell.push(HowToPlay(shell, *remembered_rules(shell.settings)[1:])),
            ),
            ("settings", "Settings", "settings", self._opener(shell.routes.settings)),
        ]
        height = len(wide) * (_ROW + _GAP) + 3 * (44 + _GAP) + 68 + 26 * bool(saved)
        rect = Rect(c.width / 2 + 80, (c.height - height) / 2, 420, height)
        panel(c, rect, radius=20, lifted=True)
        area = rect.inset(28)
        for index, (name, text, icon, action) in enumerate(wide):
            row, area = area.cut_top(_ROW, _GAP)
            button(c, name, row, text, action, icon=icon, primary=index == 0)
            if saved and index == 0:
                note, area = area.cut_top(16, 10)
                c.text(
                    _progress(saved[1]), note.cx, note.cy, SMALL, c.theme.muted, align="center", fit=note.w
                )
        c.box(Rect(area.x, area.y + 5, area.w, 1), c.theme.line)
        *rows, last = area.cut_top(24)[1].rows(3, _GAP)
        cells = [cell for row in rows for cell in row.columns(2, _GAP)]
        for cell, (name, text, icon, action) in zip(cells, paired, strict=True):
            button(c, name, cell, text, action, icon=icon)
        button(c, "quit", last, "Quit", shell.quit, icon="exit")

    def _draw_title(self, c: CardCanvas, x: float, y: float) -> None:
        for index, card in enumerate(_FAN):
            offset = index - len(_FAN) // 2
            c.card(card, x + offset * 74, y - 112 + offset**2 * 8, 168, offset * 10)
        c.text("Oh Hell", x, y + 124, DISPLAY.sized(104), align="center")
        c.text(
            "Take exactly what you bid.",
            x,
            y + 198,
            HEADING._replace(face=BODY.face),
            c.theme.muted,
            align="center",
        )

    def _opener(self, screen: Callable[[], AnyScreen]) -> Callback:
        return lambda: self.shell.push(screen())

    def _continue(self, path: Path) -> None:
        # Read again: another window may have played on since the menu looked.
        self.shell.push(self.shell.routes.play(resume_game(self.shell.worker, path, read_game(path))))

    def _daily(self) -> None:
        shell, settings = self.shell, self.shell.settings
        usable = len(settings.opponents) == len(DEFAULT_TABLE) and set(settings.opponents) <= set(bot_names())
        opponents = settings.opponents if usable else DEFAULT_TABLE
        shell.push(shell.routes.play(daily_game(shell.worker, date.today(), settings.name, opponents)))


def _progress(record: GameRecord) -> str:
    points = count(record.sheet.totals[PERSON], "point")
    return f"{rules_title(record.rules)} · hand {max(1, record.hands_dealt)} · you have {points}"
