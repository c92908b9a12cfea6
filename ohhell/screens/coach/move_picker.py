"""A seat's cards and its legal moves, to choose among, with what the coach makes of each."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from ohhell.app.play.plan import Plan
from ohhell.core.cards import Card, Move, arranged
from ohhell.core.phase import Phase, is_bid
from ohhell.core.view import View
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import mix
from ohhell.kit.typography import BODY, HEADING, SMALL, TAG
from ohhell.kit.widgets.fields import arrow_keys
from ohhell.kit.widgets.panels import panel
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.roles import draw_roles
from ohhell_art.colors import BLACK, INK, PAPER, WHITE, Color
from ohhell_art.deck import ASPECT

_CARD, _COVERED_STEP = 112, 33
_TILE, _TILES_ACROSS = 50, 7
_DIMMED = mix(WHITE, BLACK, 0.22)
NOTE_HEIGHT = 66


class Mark(NamedTuple):
    """What is written over a move."""

    chance: str
    cost: str
    role: str
    """Such as `best`. A move with a role is ringed."""
    color: Color


class MovePicker:
    """Left and right move the selection; Enter or a click chooses."""

    def __init__(self, c: CardCanvas, view: View, selected: Move | None, marks: Mapping[Move, Mark]) -> None:
        self._c, self._view, self._selected, self._marks = c, view, selected, marks
        self._places: dict[Move, Rect] = {}

    def draw(
        self,
        hand_area: Rect,
        middle: Rect,
        select: Callable[[Move], object],
        choose: Callable[[Move], object],
        plan: Plan | None = None,
    ) -> None:
        """Cards are chosen in `hand_area`, and bids or suits in the `middle` of the table."""
        c, playing = self._c, self._view.phase is Phase.PLAY
        if self._selected is None and not self._marks and c.focus == "moves":
            # Enter must never choose a move that is not ringed.
            hand = arranged(self._view.hand, self._view.trump, c.card_order) if playing else self._view.legal
            self._selected = next(move for move in hand if move in self._view.legal)
        self._draw_hand(hand_area, plan or {}, playing=playing)
        if not playing:
            self._draw_tiles(middle)
        moves = list(self._places)
        at = moves.index(self._selected) if self._selected in moves else 0
        step = arrow_keys(lambda by: select(moves[(at + by) % len(moves)]))
        c.add(Control("moves", hand_area if playing else middle, partial(choose, moves[at]), on_key=step))
        for move, place in self._places.items():
            c.add(Control(f"move:{move}", place, partial(choose, move), focusable=False, owner="moves"))

    def _draw_hand(self, area: Rect, plan: Plan, *, playing: bool) -> None:
        c, view = self._c, self._view
        hand = arranged(view.hand, view.trump, c.card_order)
        if not hand:
            words = tr("Your card is on your forehead.")
            c.text(words, area.cx, area.cy, BODY, c.theme.muted, align="center")
            return
        steps = _steps(hand, view.legal if playing else (), area.w)
        lefts = accumulate(steps, initial=area.cx - (sum(steps[:-1]) + _CARD) / 2)
        top = area.bottom - _CARD * ASPECT - 6
        strips = {
            card: Rect(left, top, min(step, _CARD), _CARD * ASPECT)
            for card, left, step in zip(hand, lefts, steps, strict=False)
        }
        for (card, place), step in zip(strips.items(), steps, strict=True):
            usable = card in view.legal
            lift = 8 * (card == self._selected or c.hover == f"move:{card}")
            spot = Spot(place.x + _CARD / 2, area.bottom - _CARD * ASPECT / 2 - 6 - lift, _CARD)
            c.card(card, *spot, tint=_DIMMED if playing and not usable else WHITE)
            if usable:
                self._places[card] = place
                if ring := self._ring(card):
                    card_ring(c, spot, ring)
                self._draw_mark(card, place.cx, top - 12 - NOTE_HEIGHT, step)
        draw_roles(c, {card: it._replace(h=area.bottom - 8 - it.y) for card, it in strips.items()}, plan)

    def _draw_tiles(self, area: Rect) -> None:
        c, moves = self._c, self._view.legal
        rows = 1 if len(moves) <= _TILES_ACROSS else 2 if len(moves) <= 16 else 3
        across = -(-len(moves) // rows)
        step, height = min(_TILE + 22, (area.w - 8) / across), min(_TILE + NOTE_HEIGHT + 8, area.h / rows)
        size = min(_TILE, step - 8, height - 42 if rows < 3 else height - 22)
        for index, move in enumerate(moves):
            row, column = divmod(index, across)
            bottom = area.cy + (row + 1 - rows / 2) * height
            tile = Rect(area.cx + (column - (across - 1) / 2) * step - size / 2, bottom - size, size, size)
            self._places[move] = tile
            panel(c, tile, mix(PAPER, BLACK, 0.1 * (c.hover == f"move:{move}")), 9)
            if is_bid(move):
                c.text(str(move), tile.cx, tile.cy, HEADING.sized(round(size * 0.55)), INK, align="center")
            else:
                c.suit_badge(move, tile.cx, tile.cy, size - 6)
            if ring := self._ring(move):
                c.box(tile.inset(-4), ring, 13, stroke=3)
            self._draw_mark(move, tile.cx, tile.y - 6 - NOTE_HEIGHT, step, lines=4 - rows)

    def _ring(self, move: Move) -> Color | None:
        mark = self._marks.get(move)
        if move == self._selected and (self._c.focus == "moves" or not (mark and mark.role)):
            return self._c.theme.text if self._marks else self._c.theme.accent
        return mark.color if mark and mark.role else None

    def _draw_mark(self, move: Move, x: float, top: float, room: float, lines: int = 3) -> None:
        """As many of its lines as fit, ending just above the move."""
        if not (mark := self._marks.get(move)):
            return
        c, y = self._c, top + NOTE_HEIGHT - 8
        if lines > 1 and room >= 34:
            c.text(mark.cost, x, y, SMALL.sized(13), c.theme.muted, align="center")
            y -= 20
        big = HEADING.sized(22) if room >= 60 and lines > 2 else TAG.sized(15 if room >= 44 else 12)
        c.text(mark.chance if room >= 34 else mark.chance.rstrip("%"), x, y, big, mark.color, align="center")
        if lines > 2:
            c.text(mark.role, x, y - 22, TAG, mark.color, align="center")


def _steps(hand: tuple[Card, ...], legal: tuple[Move, ...], width: float) -> list[float]:
    """How much of each card shows. The legal ones get the room, since their figures stand over them."""
    gaps, wide = hand[:-1], sum(card in legal for card in hand[:-1])
    room = width - _CARD
    narrow = min(_COVERED_STEP if wide else _CARD + 14, room / max(1, len(gaps)))
    step = min(_CARD + 14, (room - narrow * (len(gaps) - wide)) / max(1, wide))
    return [*(step if card in legal else narrow for card in gaps), _CARD]
