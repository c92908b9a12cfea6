"""The expert's score on the person's deals, beside the person's own."""

from ohhell.app.coach.par import Par
from ohhell.app.play.session import PERSON
from ohhell.bots.roster import COACH, bot_title
from ohhell.core.sheet import Sheet
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, STRONG
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, button_row
from ohhell.kit.widgets.charts import Series, bar, line_chart
from ohhell.kit.widgets.panels import dialog
from ohhell.language import tr, trn
from ohhell.records.game import GameRecord
from ohhell.screens.coach.parts import GAP, PADDING, figure
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.results import bids_made
from ohhell.words import numeral, ordinal

_BAR_STEPS = 50


class ParDialog(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, record: GameRecord) -> None:
        super().__init__(shell)
        self._yours = record.sheet
        self._par = Par(shell.new_worker(), record)
        self.focus = "close"

    def update(self, seconds: float) -> bool:
        before = self._shown
        self._par.advance()
        for notice in self._par.session.take_notices():
            self.shell.tell(notice)
        return self._shown != before

    @property
    def _shown(self) -> tuple[int, int]:
        """Most moves change nothing on screen, and drawing would only slow the bots down."""
        return int(self._par.progress * _BAR_STEPS), len(self._par.sheet.hands)

    def close(self) -> None:
        self._par.close()

    def draw(self, c: CardCanvas) -> None:
        subtitle = tr("Your seat, your cards and the same opponents")
        area = dialog(c, tr("What would expert score?"), 760, 640, subtitle)
        par, sheets = self._par, (self._yours, self._par.sheet)
        colors = (c.theme.players[PERSON], c.theme.text)
        tiles, rest = area.cut_top(124, GAP)
        names = (self._yours.names[PERSON], bot_title(COACH))
        for tile, name, sheet, color in zip(tiles.columns(2, GAP), names, sheets, colors, strict=True):
            c.box(tile, c.theme.raised, 12)
            c.text(name, tile.x + PADDING, tile.y + 24, STRONG, color, fit=tile.w - 2 * PADDING)
            figure(c, tile.inset(PADDING, 0).moved(0, 38), numeral(sheet.totals[PERSON]), _standing(sheet))
        chart, status = rest.cut_top(rest.h - BUTTON_HEIGHT - 56)
        lines = [
            Series(name, [totals[PERSON] for totals in sheet.running], color)
            for name, sheet, color in zip(names, sheets, colors, strict=True)
        ]
        line_chart(c, chart, lines)
        if par.done:
            c.text(self._comparison(), status.cx, status.y + 24, BODY, align="center", fit=status.w)
        else:
            bar(c, Rect(status.x, status.y + 20, status.w, 8), par.progress, c.theme.accent)
        watch = Button("replay-its-game", tr("Replay its game"), self._replay if par.done else None, "p")
        button_row(c, area, [watch, Button("close", tr("Close"), self.back, primary=True)])

    def _comparison(self) -> str:
        gap = self._par.sheet.totals[PERSON] - self._yours.totals[PERSON]
        if gap == 0:
            return tr("Expert scored just the same.")
        if gap > 0:
            verdict = trn("Expert scored {n} point more.", "Expert scored {n} points more.", gap)
        else:
            verdict = trn("Expert scored {n} point less.", "Expert scored {n} points less.", -gap)
        return " ".join((verdict, tr("A single game has a lot of luck in it.")))

    def _replay(self) -> None:
        self.shell.push(self.shell.routes.replay(self._par.session.record))


def _standing(sheet: Sheet) -> str:
    hands = len(sheet.hands)
    if not sheet.rules.has_bids:
        total = sheet.totals[PERSON + 1]
        return trn("against {total}, in {n} hand", "against {total}, in {n} hands", hands, total=total)
    return f"{ordinal(sheet.places[PERSON])} · {bids_made(sheet, PERSON)}"
