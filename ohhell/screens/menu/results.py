"""What a finished game of the tour, or a day's deal, has earned."""

from functools import partial

from ohhell.app.play.daily import day_of
from ohhell.app.play.session import PERSON
from ohhell.app.play.tour import STOPS, Stop, stars_for, stop_of
from ohhell.kit.typography import BODY
from ohhell.kit.widgets.buttons import Button, button_row
from ohhell.kit.widgets.panels import dialog
from ohhell.records.game import GameRecord
from ohhell.screens.menu.daily import DailyResult
from ohhell.screens.menu.tour import StopDialog, draw_goals
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.rules import rules_title
from ohhell.words import count


def result_of(shell: GameShell, record: GameRecord) -> GameScreen:
    if stop := stop_of(record):
        return StopResult(shell, stop, stars_for(record, PERSON))
    day = day_of(record)
    assert day
    return DailyResult(shell, day)


class StopResult(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, stop: Stop, stars: int) -> None:
        super().__init__(shell)
        self._stop, self._stars = stop, stars
        self.focus = "go-on"

    def draw(self, c: CardCanvas) -> None:
        stop, later = self._stop, STOPS[STOPS.index(self._stop) + 1 :]
        area = dialog(c, f"{count(self._stars, 'star')} in {stop.place}", 760, 356)
        draw_goals(c, area.cut_top(116)[0], self._stars)
        words = f"{rules_title(stop.rules)} is also under New game, at its full length."
        c.text(
            words if later else "That was the last stop. You have been all the way round!",
            area.cx,
            area.y + 154,
            BODY,
            c.theme.muted,
            align="center",
        )
        options = [
            Button("home", "Home", self.back, "escape"),
            Button("again", "Play again", partial(self._go, stop)),
        ]
        if later:
            options.append(
                Button("go-on", f"On to {later[0].place}", partial(self._go, later[0]), primary=True)
            )
        button_row(c, area, options)

    def _go(self, stop: Stop) -> None:
        self.shell.replace(StopDialog(self.shell, stop))
