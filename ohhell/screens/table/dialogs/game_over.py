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
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.seats import leader_tag
from ohhell.screens.table.dialogs.hand_summary import BetweenHands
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
        standings = sides_by_place(sheet)
        body_height = max(4, len(standings)) * _ROW
        rect = Rect.around(c.width / 2, c.height / 2, 1040, body_height + 236 + _REMARK * bool(self._remark))
        panel(c, rect, c.theme.popup, 20, lifted=True)
        area = rect.inset(28)
        c.text(
            game_headline(sheet, PERSON),
            rect.cx,
            rect.y + 56,
            DISPLAY,
            c.theme.highlight if self._won else None,
            align="center",
            fit=area.w,
        )
        facts = f"{rules_title(sheet.rules)} · {count(len(sheet.hands), 'hand')} · deal {record.seed}"
        label(c, facts, rect.cx, rect.y + 102, align="center", fit=area.w)
        table, chart = Rect(area.x, rect.y + 134, area.w, body_height).cut_left(480, 28)
        height = max(_ROW, min(_ROW * 1.4, body_height / len(standings)))
        for index, (seat, name) in enumerate(standings):
            top = table.cy + (index - len(standings) / 2) * height
            self._draw_standing(c, Rect(table.x, top, table.w, height - 6), seat, name, sheet.places[seat])
        score_chart(c, chart, sheet)
        if self._remark:
            c.text(self._remark, rect.cx, chart.bottom + _REMARK - 10, align="center", fit=area.w)
        button_row(c, area.inset(max(0, (area.w - 220 * len(self.options)) / 2), 0), self.options)
        if self._won and self.shell.animated and self._age < _CONFETTI_SECONDS:
            self._draw_confetti(c)

    def _draw_standing(self, c: CardCanvas, row: Rect, seat: int, name: str, place: int) -> None:
        sheet = self.sheet
        c.box(row, c.theme.raised, 12)
        if place == 1:
            c.box(row, c.theme.accent, 12, stroke=2)
            leader_tag(c, "1st", row.x + 48, row.cy, STRONG)
        else:
            c.text(ordinal(place), row.x + 48, row.cy, STRONG, c.theme.muted, align="center")
        x = row.x + 106 + self.draw_portraits(c, seat, row.x + 94, row.cy)
        made = f"Made {sum(hand.made(seat) for hand in sheet.hands)} of {count(len(sheet.hands), 'bid')}"
        c.text(name, x, row.cy - 10 * sheet.rules.has_bids, HEADING, fit=row.right - x - 100)
        if sheet.rules.has_bids:
            c.text(made, x, row.cy + 13, SMALL, c.theme.muted)
        counted = ease_out(clamp(self._age / _COUNT_SECONDS)) if self.shell.animated else 1
        c.text(
            numeral(round(sheet.totals[seat] * counted)),
            row.right - 18,
            row.cy,
            Style(28, "bold"),
            align="right",
            fit=76,
        )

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
