"""The score sheet: every hand's bids beside its results."""

from ohhell.core.odds import chances_by_hand
from ohhell.core.sheet import HandResult, Sheet, runs_after
from ohhell.core.sides import side_tricks
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG
from ohhell.kit.widgets.buttons import close_button
from ohhell.kit.widgets.panels import dialog, label
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import side_chances
from ohhell.screens.shared.seats import leader_tag, streak_pips
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.screens.table.animation.scene import Scene
from ohhell.text import score_grid
from ohhell.text.results import named_sides
from ohhell.text.rules import rules_title
from ohhell.words import NOTHING, chance_text, numeral

_ROW, _MOST_ROWS = 24, 19
_HANDS_WIDTH = 104


class ScoreSheet(GameScreen):
    overlay = True

    def __init__(
        self, shell: GameShell, sheet: Sheet, deal_number: int | None, in_play: Scene | None
    ) -> None:
        super().__init__(shell)
        self._sheet, self._in_play = sheet, in_play
        deal = "" if deal_number is None else " · " + tr("deal {n}", n=deal_number)
        self._subtitle = rules_title(sheet.rules) + deal
        self._chances = side_chances(sheet.rules, chances_by_hand(sheet))
        self._rows = Scroller(at_end=True)

    def key(self, key: str) -> bool:
        if key in ("up", "down"):
            self._rows.scroll(1 if key == "down" else -1)
        return key in ("up", "down")

    def draw(self, c: CardCanvas) -> None:
        sheet, scoring = self._sheet, named_sides(self._sheet)
        hands = len(sheet.hands) + bool(self._in_play)
        rows = int(clamp(hands, 2, _MOST_ROWS))
        width = clamp(len(scoring) * 200 + _HANDS_WIDTH + 56, 680, 1232)
        footer = 20 + 28 * bool(sheet.rules.streak)
        area = dialog(c, tr("Scores"), width, 296 + rows * _ROW + footer, self._subtitle)
        body = Rect(area.x, area.y + 50, area.w, rows * _ROW)
        columns = body.cut_left(_HANDS_WIDTH)[1].columns(len(scoring), 8)
        headings = (*score_grid.headings(sheet.rules), tr("Total"))
        runs = runs_after(sheet.rules, sheet.hands[-1] if sheet.hands else None, len(sheet.names))
        if any(runs):
            c.text(tr("Streak"), area.x, body.bottom + 86, SMALL, c.theme.muted)
        c.text(tr("Chance to win"), area.x, body.bottom + 60, SMALL, c.theme.muted)
        label(c, tr("one deal of a game|Hand"), area.x, body.y - 14)
        c.text(tr("Total"), area.x, body.bottom + 28, STRONG)
        for (seat, name), column in zip(scoring, columns, strict=True):
            c.box(Rect(column.x, area.y - 8, column.w, body.h + 110 + footer), c.theme.raised, 12)
            c.text(name, column.cx, area.y + 11, STRONG, align="center", fit=column.w - 12)
            for heading, cell in zip(headings, column.inset(4, 0).columns(len(headings)), strict=True):
                c.text(heading, cell.cx, body.y - 14, SMALL.sized(13), c.theme.muted, align="center")
            if (streak := sheet.rules.streak) and (run := runs[seat]):
                streak_pips(c, column.cx, body.bottom + 86, streak, run, column.w)
            c.text(chance_text(self._chances[seat][-1]), column.cx, body.bottom + 60, SMALL, align="center")
            total, y = numeral(sheet.totals[seat]), body.bottom + 28
            if sheet.hands and seat in sheet.winners:
                leader_tag(c, total, column.cx, y, HEADING)
            else:
                c.text(total, column.cx, y, HEADING, align="center")
        for number, row in self._rows.rows(c, "hands", body, hands, _ROW):
            hand = sheet.hands[number] if number < len(sheet.hands) else self._in_play
            assert hand
            c.box(row._replace(h=1), faded(c.theme.line, 0.6))
            c.text(str(number + 1), row.x, row.cy, STRONG)
            c.text(str(hand.cards), row.x + 62, row.cy, SMALL, c.theme.muted, align="right")
            if hand.trump:
                c.suit_badge(hand.trump, row.x + 79, row.cy + 0.5, 19)
            for (seat, _), column in zip(scoring, columns, strict=True):
                place = Rect(column.x + 4, row.y, column.w - 8, row.h)
                if isinstance(hand, Scene):
                    _draw_so_far(c, place, hand, seat)
                else:
                    self._draw_entry(c, place, hand, seat, sheet.running[number + 1][seat])
        close_button(c, area, self.back, "s")

    def _draw_entry(self, c: CardCanvas, rect: Rect, hand: HandResult, seat: int, total: int) -> None:
        entry = score_grid.cell(hand, self._sheet.rules.side(seat))
        *cells, last, running = rect.columns(len(entry.counts) + 2)
        c.text(numeral(total), running.cx, running.cy, STRONG, align="center", fit=running.w)
        for number, cell in zip(entry.counts, cells, strict=True):
            c.text(number, cell.cx, cell.cy, BODY, c.theme.muted, align="center")
        points = numeral(entry.points)
        if (streak := self._sheet.rules.streak) and abs(hand.runs[seat]) == streak.length:
            c.icon("star", last.x - 2, last.cy, 12, c.theme.accent if entry.made else c.theme.too_many)
        if entry.made:
            c.box(Rect.around(last.cx, last.cy + 0.5, min(last.w, 46), 20), c.theme.made, 10)
            c.text(points, last.cx, last.cy, STRONG, ink_on(c.theme.made), align="center", fit=last.w)
        else:
            c.text(points, last.cx, last.cy, BODY, align="center", fit=last.w)


def _draw_so_far(c: CardCanvas, rect: Rect, scene: Scene, seat: int) -> None:
    """The hand in play has its bids and its tricks up to now, and no points yet."""
    bid = [NOTHING if scene.bids[seat] is None else str(scene.bids[seat])] if scene.rules.has_bids else []
    words = [*bid, str(side_tricks(scene.rules, scene.tricks, seat)), "…", ""]
    for word, cell in zip(words, rect.columns(len(words)), strict=True):
        c.text(word, cell.cx, cell.cy, BODY, c.theme.highlight, align="center")
