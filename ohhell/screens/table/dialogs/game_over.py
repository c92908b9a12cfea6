"""The end of a game: the standings, and confetti for a win."""

from functools import cached_property
from math import sin
from random import Random

from ohhell.app.coach.missed_bids import parting_remark
from ohhell.app.play.session import PERSON
from ohhell.kit.geometry import Rect, clamp, ease_out
from ohhell.kit.theme import faded
from ohhell.kit.typography import DISPLAY, HEADING, SMALL, STRONG, Style
from ohhell.kit.widgets.buttons import button_row
from ohhell.kit.widgets.panels import label, panel
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.seats import leader_tag, side_portraits
from ohhell.screens.table.dialogs.story import BetweenHands
from ohhell.text.results import game_headline, sides_by_place
from ohhell.text.rules import rules_title
from ohhell.words import count, numeral, ordinal

_ROW, _REMARK = 64, 32
_COUNT_SECONDS, _CONFETTI_SECONDS = 1.0, 4.5
_CONFETTI = 90


class GameOverDialog(BetweenHands):
    _age = 0.0

    @property
    def _won(self) -> bool:
        return PERSON in self.sheet.winners

    @cached_property
    def _remark(self) -> str | None:
        return parting_remark(self.session.record)

    def update(self, seconds: float) -> bool:
        if self._won and not self._age:
            self.shell.sound("win")
        moving = self.shell.animated and self._age < (_CONFETTI_SECONDS if self._won else _COUNT_SECONDS)
        self._age += seconds
        return moving

    def key(self, key: str) -> bool:
        if key == "space":
            self._age = max(self._age, _CONFETTI_SECONDS)
        return super().key(key)

    def draw(self, c: CardCanvas) -> None:
        sheet, record = self.sheet, self.session.record
        body_height = max(4, len(sides_by_place(sheet))) * _ROW
        rect = Rect.around(c.width / 2, c.height / 2, 1040, body_height + 236 + _REMARK * bool(self._remark))
        area = draw_result_panel(c, rect, record, PERSON)
        table, chart = area._replace(h=body_height).cut_left(480, 28)
        draw_standings(
            c, table, record, ease_out(clamp(self._age / _COUNT_SECONDS)) if self.shell.animated else 1
        )
        score_chart(c, chart, sheet)
        if self._remark:
            c.text(self._remark, rect.cx, chart.bottom + _REMARK - 10, align="center", fit=area.w)
        button_row(c, area.inset(max(0, (area.w - 220 * len(self.options)) / 2), 0), self.options)
        if self._won and self.shell.animated and self._age < _CONFETTI_SECONDS:
            self._draw_confetti(c)

    def _draw_confetti(self, c: CardCanvas) -> None:
        dice, fade = Random(0), clamp(_CONFETTI_SECONDS - self._age)
        for piece in range(_CONFETTI):
            age = self._age - dice.uniform(0, 1.4)
            x = dice.uniform(0, c.width) + 30 * sin(age * dice.uniform(1.5, 3) + piece)
            y, spin = -20 + age * dice.uniform(220, 400), age * dice.uniform(-200, 200)
            color = faded(c.theme.accent if piece % 3 else c.theme.players[piece % 7], fade)
            c.icon(
                ("S", "H", "C", "D", "star")[piece % 5],
                x,
                y,
                22,
                color,
                angle=spin,
                grow=dice.uniform(0.6, 1),
            )


def draw_result_panel(c: CardCanvas, rect: Rect, record: GameRecord, you: int | None) -> Rect:
    """A panel headed by who won, told to seat `you` or to a spectator. Returns the area under that."""
    sheet, area = record.sheet, rect.inset(28)
    panel(c, rect, c.theme.popup, 20, lifted=True)
    ink = c.theme.highlight if you in sheet.winners else None
    c.text(game_headline(sheet, you), rect.cx, rect.y + 54, DISPLAY, ink, align="center", fit=area.w)
    deal = "" if record.seed is None else f" · deal {record.seed}"
    facts = f"{rules_title(sheet.rules)} · {count(len(sheet.hands), 'hand')}{deal}"
    label(c, facts, rect.cx, rect.y + 98, align="center", fit=area.w)
    return area.cut_top(100)[1]


def draw_standings(
    c: CardCanvas, area: Rect, record: GameRecord, counted: float = 1, spare: float = 0
) -> dict[int, Rect]:
    """The totals count up as `counted` goes to 1. Returns each side's row, with `spare` room at its end."""
    sheet, standings = record.sheet, sides_by_place(record.sheet)
    used = Rect.around(area.cx, area.cy, area.w, min(area.h, _ROW * 1.4 * len(standings)))
    rows = dict(zip(dict(standings), used.rows(len(standings), 5), strict=True))
    for seat, name in standings:
        row, won = rows[seat], seat in sheet.winners
        c.box(row, c.theme.raised, 12)
        if won:
            c.box(row, c.theme.accent, 12, stroke=2)
            leader_tag(c, "1st", row.x + 48, row.cy, STRONG)
        else:
            c.text(ordinal(sheet.places[seat]), row.x + 48, row.cy, STRONG, c.theme.muted, align="center")
        face, right = min(46, row.h - 4), row.right - 18 - spare
        x = (
            row.x
            + 106
            + side_portraits(c, record, seat, row.x + 94, row.cy, face, "celebrating" if won else "calm")
        )
        two_lines = sheet.rules.has_bids and row.h > _ROW * 0.8
        c.text(name, x, row.cy - 10 * two_lines, HEADING, fit=right - x - 70)
        if two_lines:
            made = f"Made {sum(hand.made(seat) for hand in sheet.hands)} of {count(len(sheet.hands), 'bid')}"
            c.text(made, x, row.cy + 13, SMALL, c.theme.muted)
        total = numeral(round(sheet.totals[seat] * counted))
        c.text(total, right, row.cy, Style(28 if two_lines else 22, "bold"), align="right", fit=66)
    return rows
