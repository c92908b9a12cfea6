"""Two moves played out side by side, on one deal that fits what the seat knew."""

from collections.abc import Sequence
from functools import partial

from ohhell.app.coach.study import Playout
from ohhell.core.cards import arranged
from ohhell.core.phase import is_card
from ohhell.core.sides import margin
from ohhell.core.tricks import winning_play
from ohhell.core.view import TableView
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import HEADING, SMALL, STRONG, TITLE
from ohhell.kit.widgets.buttons import Link
from ohhell.kit.widgets.fields import slider
from ohhell.kit.widgets.panels import label, page, panel, tag
from ohhell.language import tr
from ohhell.screens.coach.study_page import tally
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.moves import trumps_in_words
from ohhell.text.reasons import move_advice
from ohhell.words import signed
from ohhell_art.deck import ASPECT

_MOVE_SECONDS, _TRICK_SECONDS = 0.7, 1.6
_BIGGEST_CARD, _SEAT_WIDTH = 76, 138


class TwoMovesScreen(GameScreen):
    def __init__(self, shell: GameShell, lines: Sequence[Playout], names: Sequence[str]) -> None:
        super().__init__(shell)
        self._lines, self._names = lines, names
        self._last = max(len(line.moves) for line in lines)
        self.step, self._waited, self._playing = 0, 0.0, not shell.settings.reduced_motion

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        view = self._table(self._lines[0]).view
        pause = _TRICK_SECONDS if self.step == 0 or (view.plays and not view.trick) else _MOVE_SECONDS
        if not self._playing or self._waited < pause * max(self.shell.pace, 0.3):
            return False
        self.step, self._waited = min(self._last, self.step + 1), 0
        self._playing = self.step < self._last
        self.shell.sound("play")
        return True

    def draw(self, c: CardCanvas) -> None:
        verb, icon = (tr("Pause"), "pause") if self._playing else (tr("button: run the replay|Play"), "play")
        end = Link(tr("The end"), partial(self._seek, self._last), "end", "step")
        area = page(c, tr("Both moves, played out"), self.back, Link(verb, self._toggle, "p", icon), end)
        area, foot = area.cut_top(area.h - 64, 8)
        for line, rect in zip(self._lines, area.columns(len(self._lines), 16), strict=True):
            self._draw_line(c, rect, line)
        slider(c, "scrub", foot._replace(h=32), self.step, self._last, self._seek)
        caveat = tr("A typical deal that fits what you knew, not the real one. The coach plays every seat.")
        c.text(caveat, foot.cx, foot.bottom - 6, SMALL, c.theme.muted, align="center")

    def _table(self, line: Playout) -> TableView:
        return line.tables[min(self.step, len(line.moves))]

    def _draw_line(self, c: CardCanvas, rect: Rect, line: Playout) -> None:
        panel(c, rect, lifted=True)
        table = self._table(line)
        view, over = table.view, self.step >= len(line.moves)
        heading, area = rect.inset(20, 14).cut_top(62)
        c.text(move_advice(line.move), heading.x, heading.y + 18, TITLE.sized(24), fit=heading.w - 190)
        c.text(trumps_in_words(view.trump), heading.x, heading.y + 45, SMALL, c.theme.muted)
        if over:
            ahead = margin(view.rules, line.result.points, view.seat)
            words = tr("points gained or lost|{n} on the others", n=signed(ahead, 1))
            c.text(words, heading.right, heading.y + 18, STRONG, align="right")
        just_played = self.step and is_card(line.moves[min(self.step, len(line.moves)) - 1][1])
        trick = view.trick or (view.past_tricks[-1] if just_played else ())
        number = len(view.past_tricks) + bool(view.trick or not trick)
        words = tr("Points") if over else tr("Trick {n}", n=number)
        label(c, words, heading.right, heading.y + 48, align="right")
        for place, row in enumerate(area.rows(max(4, view.players))[: view.players]):
            seat = (view.seat + place) % view.players
            width = int(clamp((row.h - 12) / ASPECT, 40, _BIGGEST_CARD))
            self._draw_seat(c, row.inset(0, 2), table, seat, width)
            spot = Spot(row.right - width / 2 - 14, row.cy, width)
            if over:
                fill = c.theme.made if line.result.went_well(seat) else c.theme.chip
                points = signed(line.result.points[seat])
                tag(c, points, spot.x, spot.y, fill, style=HEADING, align="center")
            for play in (play for play in trick if play.seat == seat and not over):
                c.card(play.card, *spot)
                if play == winning_play(trick, view.trump):
                    card_ring(c, spot, c.theme.text)

    def _draw_seat(self, c: CardCanvas, row: Rect, table: TableView, seat: int, width: int) -> None:
        c.box(row, c.theme.chip if seat == table.view.seat else c.theme.raised, 12)
        figures, words, color = tally(c, table.view, seat)
        c.portrait(self._names[seat], row.x + 24, row.cy, 34)
        lines = ((self._names[seat], STRONG, None), (figures, SMALL, None), (words, SMALL, color))
        for number, (text, style, ink) in enumerate(lines):
            c.text(text, row.x + 48, row.cy + (number - 1) * 19, style, ink, fit=_SEAT_WIDTH - 52)
        hand = arranged(table.hands[seat] or (), table.view.trump, c.card_order)
        room = row.w - _SEAT_WIDTH - 2 * width - 44
        step = min(width * 0.7, room / max(1, len(hand) - 1))
        for index, card in enumerate(hand):
            c.card(card, row.x + _SEAT_WIDTH + width / 2 + step * index, row.cy, width)

    def _seek(self, step: int) -> None:
        self.step, self._playing = step, False

    def _toggle(self) -> None:
        self._playing = not self._playing
        if self.step == self._last:
            self.step = 0
