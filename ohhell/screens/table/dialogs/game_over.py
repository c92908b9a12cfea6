"""The end of a game: the last hand's points are counted, and only then is the winner named."""

from math import sin
from random import Random

from ohhell.app.play.session import PERSON
from ohhell.app.play.tour import STARS_TO_GO_ON, Stop, stars_for, stop_of
from ohhell.kit.geometry import Rect, clamp, ease_out, lerp
from ohhell.kit.theme import faded
from ohhell.kit.typography import BODY, DISPLAY, HEADING, SMALL, STRONG, Style
from ohhell.kit.widgets.buttons import button_row, links
from ohhell.kit.widgets.panels import label, panel
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.seats import leader_tag, side_portraits
from ohhell.screens.shared.stars import draw_stars
from ohhell.screens.table.dialogs.story import BetweenHands
from ohhell.text.results import bids_made, game_headline, hand_headline, sides_by_place
from ohhell.text.rules import rules_title
from ohhell.words import count, numeral, ordinal, quoted, signed

_ROW = 64
_WAIT_SECONDS, _COUNT_SECONDS, _CONFETTI_SECONDS = 0.9, 1.5, 4.5
_CONFETTI = 90


class GameOverDialog(BetweenHands):
    _age = -_WAIT_SECONDS - _COUNT_SECONDS
    """Seconds since the winner was named."""

    @property
    def _won(self) -> bool:
        return PERSON in self.sheet.winners

    @property
    def counted(self) -> float:
        return clamp(1 + self._age / _COUNT_SECONDS) if self.shell.animated else 1

    def update(self, seconds: float) -> bool:
        self._teller.follow(self.session.record)  # For the last hand's story, and the review.
        before, self._age = self._age, (self._age if self.shell.animated else max(0, self._age)) + seconds
        if self._won and before <= 0 < self._age:
            self.shell.sound("win")
        return self.shell.animated and before < _CONFETTI_SECONDS * self._won

    def key(self, key: str) -> bool:
        """The first key only ends the count."""
        counting = self.counted < 1
        if counting or key == "space":
            self._age = 0 if counting else _CONFETTI_SECONDS
        return counting or super().key(key)

    def press(self, x: float, y: float) -> None:
        self._age = max(0, self._age)

    def draw(self, c: CardCanvas) -> None:
        sheet, record, counted = self.sheet, self.session.record, self.counted
        body_height = max(4, len(sides_by_place(sheet))) * _ROW
        rect = Rect.around(c.width / 2, c.height / 2, 1040, body_height + 236)
        area = draw_result_panel(c, rect, record, PERSON, decided=counted == 1)
        table, side = area._replace(h=body_height).cut_left(480, 28)
        draw_standings(c, table._replace(x=lerp(area.cx - 240, table.x, counted**8)), record, counted)
        if counted < 1:
            return
        if stop := stop_of(record):
            _draw_farewell(c, side, stop, stars_for(record, PERSON))
        else:
            score_chart(c, side, sheet)
        links(c, self.more, area.x + 8, area.bottom - 22, fit=area.w - 660)
        button_row(c, area.cut_left(area.w - 640)[1], self.options)
        if self._won and self.shell.animated and self._age < _CONFETTI_SECONDS:
            self._draw_confetti(c)

    def _draw_confetti(self, c: CardCanvas) -> None:
        dice, fade = Random(0), clamp(_CONFETTI_SECONDS - self._age)
        for piece in range(_CONFETTI):
            age = self._age - dice.uniform(0, 1.4)
            x = dice.uniform(0, c.width) + 30 * sin(age * dice.uniform(1.5, 3) + piece)
            y, spin = -20 + age * dice.uniform(220, 400), age * dice.uniform(-200, 200)
            color = faded(c.theme.accent if piece % 3 else c.theme.players[piece % 7], fade)
            icon = ("S", "H", "C", "D", "star")[piece % 5]
            c.icon(icon, x, y, 22, color, angle=spin, grow=dice.uniform(0.6, 1))


def _draw_farewell(c: CardCanvas, area: Rect, stop: Stop, stars: int) -> None:
    passed = stars >= STARS_TO_GO_ON
    c.portrait(stop.host, area.x + 40, area.y + 48, 80, "celebrating" if passed else "calm")
    farewell = quoted(tr(stop.farewells[passed]))
    c.paragraph(farewell, Rect(area.x + 98, area.y + 22, area.w - 98, 80), BODY.sized(19))
    draw_stars(c, area.cut_top(112)[1], stars)


def draw_result_panel(
    c: CardCanvas, rect: Rect, record: GameRecord, you: int | None, *, decided: bool = True
) -> Rect:
    """A panel headed by who won, told to seat `you` or to a spectator. Returns the area under that."""
    sheet, area = record.sheet, rect.inset(28)
    panel(c, rect, c.theme.popup, 20, lifted=True)
    ink = c.theme.highlight if decided and you in sheet.winners else None
    words = game_headline(sheet, you) if decided or you is None else hand_headline(sheet, you)
    c.text(words, rect.cx, rect.y + 54, DISPLAY, ink, align="center", fit=area.w)
    deal = "" if record.seed is None else " · " + tr("deal {n}", n=record.seed)
    facts = f"{rules_title(sheet.rules)} · {count(len(sheet.hands), 'hand')}{deal}"
    label(c, facts, rect.cx, rect.y + 98, align="center", fit=area.w)
    return area.cut_top(100)[1]


def draw_standings(
    c: CardCanvas, area: Rect, record: GameRecord, counted: float = 1, spare: float = 0
) -> dict[int, Rect]:
    """The last hand's points come in as `counted` goes to 1. Returns the rows, each with `spare` room."""
    sheet, standings = record.sheet, sides_by_place(record.sheet)
    before, eased = sheet.running[max(0, len(sheet.hands) - 1)], ease_out(counted)
    used = Rect.around(area.cx, area.cy, area.w, min(area.h, _ROW * 1.4 * len(standings)))
    rows = dict(zip(dict(standings), places := used.rows(len(standings), 5), strict=True))
    earlier = sorted(sorted(standings), key=lambda it: -before[it[0]])
    for start, (seat, name) in zip(places, earlier, strict=True):
        row = start._replace(y=lerp(start.y, rows[seat].y, eased))
        won = counted == 1 and seat in sheet.winners
        c.box(row, c.theme.raised, 12)
        if won:
            c.box(row, c.theme.accent, 12, stroke=2)
            leader_tag(c, ordinal(1), row.x + 48, row.cy, STRONG)
        elif counted == 1:
            c.text(ordinal(sheet.places[seat]), row.x + 48, row.cy, STRONG, c.theme.muted, align="center")
        elif counted:
            c.text(signed(sheet.hands[-1].points[seat]), row.x + 48, row.cy, HEADING, align="center")
        face, right = min(46, row.h - 4), row.right - 18 - spare
        faces = side_portraits(c, record, seat, row.x + 94, row.cy, face, "celebrating" if won else "calm")
        x = row.x + 106 + faces
        two_lines = sheet.rules.has_bids and row.h > _ROW * 0.8
        c.text(name, x, row.cy - 10 * two_lines, HEADING, fit=right - x - 70)
        if two_lines and counted == 1:
            c.text(bids_made(sheet, seat), x, row.cy + 13, SMALL, c.theme.muted)
        total = numeral(round(lerp(before[seat], sheet.totals[seat], eased)))
        c.text(total, right, row.cy, Style(28 if two_lines else 22, "bold"), align="right", fit=66)
    return rows
