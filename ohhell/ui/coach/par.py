"""The expert's score on the person's deals, beside the person's own."""

from ohhell.app.par import Par
from ohhell.app.session import PERSON
from ohhell.core.sheet import Sheet
from ohhell.core.words import count, ordinal
from ohhell.records.game import GameRecord
from ohhell.ui.canvas import Canvas
from ohhell.ui.coach.parts import GAP, PADDING, figure
from ohhell.ui.geometry import Rect
from ohhell.ui.screen import Screen
from ohhell.ui.shell import Shell
from ohhell.ui.table.replay import ReplayScreen
from ohhell.ui.typography import BODY, STRONG, numeral
from ohhell.ui.widgets.buttons import BUTTON_HEIGHT, Option, button_row
from ohhell.ui.widgets.charts import Series, line_chart
from ohhell.ui.widgets.panels import dialog, progress_bar

_BAR_STEPS = 50


class ParDialog(Screen):
    overlay = True

    def __init__(self, shell: Shell, record: GameRecord) -> None:
        super().__init__(shell)
        self._yours = record.sheet
        self._worker = shell.new_worker()
        self._par = Par(self._worker, record)
        self.focus = "Close"

    def update(self, seconds: float) -> bool:
        if self._par.done:
            return False
        before = self._shown
        self._par.advance()
        for notice in self._par.session.take_notices():
            self.shell.tell(notice)
        if self._par.done:
            self._worker.close()
        return self._shown != before

    @property
    def _shown(self) -> tuple[int, int]:
        """Most moves change nothing on screen, and drawing would only slow the bots down."""
        return int(self._par.progress * _BAR_STEPS), len(self._par.sheet.hands)

    def close(self) -> None:
        self._worker.close()

    def draw(self, c: Canvas) -> None:
        area = dialog(c, "What would expert score?", 760, 640, "Your seat, your cards and the same opponents")
        par, sheets = self._par, (self._yours, self._par.sheet)
        colors = (c.theme.players[PERSON], c.theme.text)
        tiles, rest = area.cut_top(124, GAP)
        for tile, sheet, color in zip(tiles.columns(2, GAP), sheets, colors, strict=True):
            c.box(tile, c.theme.raised, 12)
            c.text(
                sheet.names[PERSON], tile.x + PADDING, tile.y + 24, STRONG, color, fit=tile.w - 2 * PADDING
            )
            figure(c, tile.inset(PADDING, 0).moved(0, 38), numeral(sheet.totals[PERSON]), _standing(sheet))
        chart, status = rest.cut_top(rest.h - BUTTON_HEIGHT - 56)
        lines = [
            Series(sheet.names[PERSON], [totals[PERSON] for totals in sheet.running], color)
            for sheet, color in zip(sheets, colors, strict=True)
        ]
        line_chart(c, chart, lines)
        if par.done:
            c.text(self._comparison(), status.cx, status.y + 24, BODY, align="center", fit=status.w)
        else:
            progress_bar(c, Rect(status.x, status.y + 20, status.w, 8), par.progress)
        watch = Option("Replay its game", self._replay if par.done else None, "p")
        button_row(c, area, [watch, Option("Close", self.back, primary=True)])

    def _comparison(self) -> str:
        gap = self._par.sheet.totals[PERSON] - self._yours.totals[PERSON]
        if gap == 0:
            return "Expert scored just the same."
        way = "more" if gap > 0 else "less"
        return f"Expert scored {count(abs(gap), 'point')} {way}. A single game has a lot of luck in it."

    def _replay(self) -> None:
        self.shell.push(ReplayScreen(self.shell, self._par.session.record))


def _standing(sheet: Sheet) -> str:
    hands = len(sheet.hands)
    if not sheet.rules.has_bids:
        return f"against {sheet.totals[PERSON + 1]}, in {count(hands, 'hand')}"
    made = sum(hand.made(PERSON) for hand in sheet.hands)
    return f"{ordinal(sheet.ranks[PERSON])} place · made {made} of {count(hands, 'bid')}"
