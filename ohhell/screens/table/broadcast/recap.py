"""After a watched game: who won, the three hands that decided it, and how the series stands."""

from collections.abc import Sequence
from functools import partial

from ohhell.app.watch.recap import MOMENTS, Decider, deciders
from ohhell.core.odds import chances_by_hand
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import HEADING, SMALL, STRONG, TAG
from ohhell.kit.widgets.buttons import Button, button_row, fill_for, focus_ring, keycap
from ohhell.kit.widgets.charts import bar
from ohhell.kit.widgets.panels import label
from ohhell.language import tr, trn
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import odds_lines, side_chances
from ohhell.screens.shared.seats import seat_portrait
from ohhell.screens.shared.shell import GameScreen
from ohhell.screens.table.broadcast.screen import BroadcastScreen
from ohhell.screens.table.dialogs.game_over import draw_result_panel, draw_standings
from ohhell.text.commentary import commentary
from ohhell.text.results import side_name
from ohhell.words import chance_text
from ohhell_art.faces import Mood


class Recap(GameScreen):
    overlay = True

    def __init__(
        self, table: BroadcastScreen, options: Sequence[Button], seconds: float | None = None
    ) -> None:
        """The last option is taken after `seconds`, unless the viewer touches something first."""
        super().__init__(table.shell)
        self._table, self._options, self._seconds = table, options, seconds
        self._record, self._sheet = table.record, table.record.sheet
        self._deciders = deciders(table.broadcast)
        self._lines = side_chances(self._sheet.rules, chances_by_hand(self._sheet))
        self.focus = options[-1].name
        self.shell.sound("win")

    def update(self, seconds: float) -> bool:
        if self._seconds is not None:
            self._seconds -= seconds
            if self._seconds <= 0 and (go_on := self._options[-1].action):
                go_on()
        return False

    def key(self, key: str) -> bool:
        self._seconds = None
        return key == "space"

    def press(self, x: float, y: float) -> None:
        self._seconds = None

    def draw(self, c: CardCanvas) -> None:
        area = draw_result_panel(c, Rect.around(c.width / 2, c.height / 2, 1120, 716), self._record, None)
        table, chart = area._replace(h=268).cut_left(530, 40)
        self._draw_standings(c, table)
        self._draw_chart(c, chart)
        label(c, tr("The hands that decided it"), area.x, table.bottom + 26)
        cards = Rect(area.x, table.bottom + 44, area.w, 188).columns(MOMENTS, 16)
        for number, (card, decider) in enumerate(zip(cards, self._deciders, strict=False), 1):
            self._draw_decider(c, card, number, decider)
        button_row(c, area.inset((area.w - 220 * len(self._options)) / 2, 0), self._options)

    def _draw_standings(self, c: CardCanvas, area: Rect) -> None:
        series = self._table.series
        games = len(series.sheets) if series and series.length != 1 else 0
        spare = 160 * bool(games)
        label(c, tr("Points"), area.right - 18 - spare, area.y + 8, align="right")
        rows = draw_standings(c, area.cut_top(24)[1], self._record, spare=spare)
        if series and games:
            heading = trn("Wins in {n} game", "Wins in {n} games", games)
            label(c, heading, area.right - 16, area.y + 8, align="right")
            for seat, row in rows.items():
                share = series.wins(seat) / max(map(series.wins, rows))
                c.text(str(series.wins(seat)), row.right - 16, row.cy, HEADING, align="right")
                bar(c, Rect(row.right - 156, row.cy - 4, 100, 8), share, c.theme.players[seat])

    def _draw_chart(self, c: CardCanvas, area: Rect) -> None:
        label(c, tr("Chance to win, hand by hand"), area.x, area.y + 8)
        plot, length = Rect(area.x + 44, area.y + 32, area.w - 52, area.h - 58), len(self._sheet.hands)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.h * share
            c.text(chance_text(share), plot.x - 8, y, SMALL.sized(13), c.theme.muted, align="right")
        for decider in self._deciders:
            band = Rect(plot.x + plot.w * decider.hand / length, plot.y, plot.w / length, plot.h)
            c.box(band, faded(c.theme.accent, 0.14))
            c.text(str(decider.hand + 1), band.cx, band.bottom + 14, TAG, c.theme.highlight, align="center")
        odds_lines(c, plot, self._lines, length)

    def _draw_decider(self, c: CardCanvas, rect: Rect, number: int, decider: Decider) -> None:
        record, name = self._record, f"decider:{number}"
        c.add(Control(name, rect, partial(self._watch, decider.step), (str(number),)))
        c.box(rect, fill_for(c, name, c.theme.raised), 12)
        focus_ring(c, name, rect, 12)
        area, winner = rect.inset(16), side_name(record.rules, record.names, self._sheet.winners[0])
        used = c.text(tr("Hand {n}", n=decider.hand + 1), area.x, area.y + 8, HEADING.sized(18))
        swing = f"{winner}: {chance_text(decider.before)} → {chance_text(decider.after)}"
        room = area.w - used - 12
        c.text(swing, area.right, area.y + 8, STRONG.sized(15), c.theme.highlight, align="right", fit=room)
        y = area.y + 28
        for remark in decider.remarks:
            about, (_, told) = remark.seat, commentary(remark, record.rules, record.names)
            mood: Mood = "celebrating" if about in self._sheet.winners else "wincing"
            seat_portrait(c, record.players[about], about, area.x + 14, y + 13, 28, mood)
            y += 10 + c.paragraph(told, Rect(area.x + 38, y + 3, area.w - 38, 79), SMALL)
        x = area.x + c.text(tr("Watch it again"), area.x, area.bottom - 6, SMALL, c.theme.muted)
        keycap(c, str(number), x + 8, area.bottom - 6)

    def _watch(self, step: int) -> None:
        self.shell.pop()
        self._table.seek(step, play=True)
