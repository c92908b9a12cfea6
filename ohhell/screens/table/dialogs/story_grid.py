"""A finished hand as a table: a row for each seat, a column for each trick, and the chance underneath."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from ohhell.app.coach.story import Story
from ohhell.app.play.session import PERSON
from ohhell.core.cards import Card, suit
from ohhell.core.tricks import Play, winning_play
from ohhell.core.view import View
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG, TAG
from ohhell.kit.widgets.panels import label, tag
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import seat_portrait, streak_pips
from ohhell.text.moves import index_of
from ohhell.words import chance_text, numeral, quoted, signed
from ohhell_art.colors import WHITE, Color, from_hex
from ohhell_art.deck import ASPECT, suit_ink

_NAMES, _BIDS, _SCORES = 142, 88, 196
"""The widths of the columns beside the tricks."""
_HEADING, _CHART, _TALLEST_ROW, _WIDEST_TRICK = 30, 80, 112, 124
_LEAST_FACE = 52
"""A narrower card would be hard to read, so only its rank and suit are drawn."""
_LOSING = (196, 194, 188)
"""The tint of a card that did not win its trick."""


class StoryGrid:
    def __init__(self, c: CardCanvas, area: Rect, record: GameRecord, hand: View, *, chart: bool) -> None:
        self._c, self._record, self._hand = c, record, hand
        seats = len(record.players)
        height = min(area.h - _HEADING - _CHART * chart, _TALLEST_ROW * seats)
        self.rows = Rect(area.x, area.y + _HEADING, area.w, height).rows(seats)
        self._area = area._replace(h=_HEADING + height + _CHART * chart)
        room = area.w - _NAMES - _BIDS - _SCORES
        self._step = min(_WIDEST_TRICK, room / self._hand.cards)
        self._left = area.x + _NAMES + _BIDS + (room - self._step * self._hand.cards) / 2

    def draw_turning_point(self, trick: int | None) -> None:
        frame = Rect(self._x(trick) - self._step / 2, self._area.y - 4, self._step, self._area.h + 8)
        frame = Rect.around(frame.cx, frame.cy, _BIDS, frame.h) if trick is None else frame
        self._c.box(frame, self._c.theme.raised, 12)
        self._c.box(frame, self._c.theme.accent, 12, stroke=1.5)

    def draw_seats(self) -> None:
        """Each one's name, bid and score."""
        c, hand, sheet, right = self._c, self._hand, self._record.sheet, self._area.right
        result, top = sheet.hands[-1], self._area.y + 12
        label(c, tr("noun|Bid") if result.bids else "", self._x(None), top, align="center")
        insets = {166: tr("column: tricks taken|Took"), 100: tr("Points"), 26: tr("Total")}
        for inset, heading in insets.items():
            label(c, heading, right - inset, top, align="center", fit=70)
        for seat, (player, row) in enumerate(zip(self._record.players, self.rows, strict=True)):
            seat_portrait(c, player, seat, row.x + 24, row.cy, min(48, row.h - 6))
            streak, run = sheet.rules.streak, result.runs[seat] if result.runs else 0
            c.text(player.shown, row.x + 58, row.cy - 9 * bool(run), STRONG.sized(17), fit=_NAMES - 62)
            if streak and run:
                streak_pips(c, row.x + 96, row.cy + 12, streak, run, 76)
            if result.bids:
                c.text(str(hand.bids[seat]), self._x(None), row.cy, HEADING, align="center")
            good = result.went_well(seat)
            icon = ("check" if good else "cross") if result.bids else None
            fill, took = c.theme.made if good else None, str(hand.tricks[seat])
            tag(c, took, right - 166, row.cy, fill, icon=icon, style=STRONG, align="center")
            c.text(signed(result.points[seat]), right - 100, row.cy, BODY, c.theme.muted, align="center")
            used = c.text(numeral(sheet.totals[seat]), right - 26, row.cy, HEADING, align="center", fit=52)
            if seat in sheet.winners:
                c.icon("crown", right - 38 - used / 2, row.cy - 1, 15, c.theme.accent)

    def draw_cards(self, story: Story | None, analyse: Callable[[Play], object]) -> None:
        """The winner of each trick is bright and ringed, and a pointer marks the lead."""
        c, hand = self._c, self._hand
        room = Rect(0, 0, self._step - 13, self.rows[0].h - 13)
        width = min(room.w, room.h / ASPECT) // 4 * 4
        size = (width, width * ASPECT) if width >= _LEAST_FACE else (min(room.w, 64), min(room.h, 64))
        for number, trick in enumerate(hand.past_tricks):
            x, best = self._x(number), winning_play(trick, hand.trump)
            heading = tr("Trick {n}", n=number + 1) if self._step > 90 else str(number + 1)
            label(c, heading, x, self._area.y + 12, align="center")
            for play in trick:
                place, name = Rect.around(x, self.rows[play.seat].cy, *size), f"played:{play.card}"
                tint = WHITE if play == best else _LOSING
                if width >= _LEAST_FACE:
                    c.card(play.card, place.cx, place.cy, width, tint=tint)
                else:
                    _draw_index(c, place, play.card, tint)
                c.add(Control(name, place, partial(analyse, play), focusable=False))
                if play == best or c.hover == name:
                    c.box(place.inset(-4), c.theme.text if play == best else c.theme.accent, 9, stroke=2)
                if play == trick[0]:
                    c.icon("play", place.x - 8, place.cy, 8, c.theme.text)
        for at in story.mistakes if story else ():
            x, y = self._x(at) + (16 if at is None else size[0] / 2), self.rows[PERSON].cy
            tag(c, "?", x, y - (22 if at is None else size[1] / 2), c.theme.too_many, align="center")

    def draw_reasons(self, reasons: Mapping[int, str]) -> None:
        """In place of the cards."""
        x, room = self._area.x + _NAMES + _BIDS + 12, self._area.w - _NAMES - _BIDS - _SCORES - 24
        label(self._c, tr("Why"), x, self._area.y + 12)
        for seat, reason in reasons.items():
            self._c.text(quoted(reason), x, self.rows[seat].cy, BODY, fit=room)

    def draw_chances(self, story: Story) -> None:
        c, top, bids = self._c, self.rows[-1].bottom + 28, self._hand.rules.has_bids
        words = tr("Your chance of making the bid") if bids else tr("Your side’s chance of most tricks")
        c.paragraph(words, Rect(self._area.x, top - 4, _NAMES - 24, 60), SMALL, c.theme.muted)
        points = [
            (self._x(at - 1 if at else None), top + (_CHART - 34) * (1 - chance))
            for at, chance in enumerate(story.chances)
        ]
        axis = Rect(points[0][0], top + _CHART - 34, points[-1][0] - points[0][0], 1)
        c.box(axis, faded(c.theme.line, 0.8))
        for start, end in pairwise(points):
            c.line(start, end, c.theme.text, 2.5)
        turned = story.turn and (0 if story.turn.trick is None else story.turn.trick + 1)
        for at, ((x, y), chance) in enumerate(zip(points, story.chances, strict=True)):
            c.dot(x, y, 9, c.theme.accent if at == turned else c.theme.text)
            if at in (0, turned) or self._step > 42:
                ink, style = (c.theme.highlight, TAG) if at == turned else (c.theme.muted, SMALL.sized(13))
                c.text(chance_text(chance), x, y - 16, style, ink, align="center")

    def _x(self, trick: int | None) -> float:
        """The middle of a trick's column, or of the bids'."""
        return self._area.x + _NAMES + _BIDS / 2 if trick is None else self._left + self._step * (trick + 0.5)


def _draw_index(c: CardCanvas, place: Rect, card: Card, paper: Color) -> None:
    ink, size = from_hex(suit_ink(suit(card), c.four_colour)), min(20, round(place.w * 0.7))
    dx, dy = (0, 13) if place.h > place.w else (12, 0)
    c.box(place, paper, 6)
    c.text(index_of(card), place.cx - dx, place.cy - dy, HEADING.sized(size), ink, align="center")
    c.icon(suit(card), place.cx + dx, place.cy + dy, size, ink)
