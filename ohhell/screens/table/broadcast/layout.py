"""Where things go in a broadcast: every hand lies open under its plate, and a sidebar takes the right."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from ohhell.kit.geometry import DESIGN_HEIGHT, Rect
from ohhell.kit.widgets.panels import BAR_HEIGHT
from ohhell.screens.shared.canvas import Spot
from ohhell.screens.shared.seats import round_the_table
from ohhell.screens.table.animation.layout import Layout
from ohhell_art.deck import ASPECT

SIDEBAR = 340
OPTION_ROOM = 22
"""How far the mover's cards move aside for their figures."""
_PLATE_WIDTH, _EDGE, _WIDEST, _TALLEST = 256, 24, 1240, 880
_INDEX_WIDTH, _INDEX_HEIGHT = 0.275, 0.55
"""How much of a card must show for its index to be read, in card widths."""
_SMALLEST_CARD, _STOCK_CARD = 68, 66
# For each table: how far down the side plates lie, and how many plates go along the top.
_SEATS = {2: ((), 1), 3: ((236,), 0), 4: ((284,), 1), 5: ((298,), 2), 6: ((476, 270), 1), 7: ((476, 270), 2)}
# For each table: the width of a card in the trick, and where each place's card lands.
_TRICK = {
    2: (76, ((46, 30), (-46, 30))),
    3: (96, ((0, 0), (-112, -60), (112, -60))),
    4: (80, ((44, 28), (-132, 0), (-44, -28), (132, 0))),
    5: (72, ((0, 48), (-132, 30), (-48, -58), (48, -58), (132, 30))),
    6: (68, ((0, 48), (-100, 48), (-100, -62), (0, -62), (100, -62), (100, 48))),
    7: (68, ((0, 48), (-100, 48), (-129, -62), (-43, -62), (43, -62), (129, -62), (100, 48))),
}


@dataclass(frozen=True)
class BroadcastLayout(Layout):
    pile_gap = -10

    @cached_property
    def frame(self) -> Rect:
        felt, height = self.width - SIDEBAR, min(self.height, _TALLEST)
        return Rect.around(felt / 2, self.height / 2, min(felt, _WIDEST) - 2 * _EDGE, height)

    @property
    def sidebar(self) -> Rect:
        return Rect(self.width - SIDEBAR, BAR_HEIGHT + 1, SIDEBAR, self.height - BAR_HEIGHT - 1)

    @property
    def middle(self) -> tuple[float, float]:
        return self.frame.cx, self.frame.cy - 8

    @property
    def oval(self) -> Rect:
        return Rect.around(self.frame.cx, self.frame.cy + 15, self.frame.w - 260, self.frame.h - 350)

    @property
    def centre(self) -> Rect:
        """Between the side hands, and above the nearest one: for the trick or the bids, and the reason."""
        inner = self.frame.inset(_PLATE_WIDTH + 14, 0)
        return Rect(inner.x, self.frame.cy - 100, inner.w, self.frame.h / 2 - 110)

    @property
    def hand_card(self) -> float:
        return 96 if self.players < 6 else 84

    @property
    def stock(self) -> Spot:
        return Spot(self.frame.x + 8 + _STOCK_CARD / 2, self.frame.y + 128, _STOCK_CARD)

    @property
    def turned(self) -> Spot:
        return Spot(self.stock.x + 28, self.stock.y + 1, _STOCK_CARD, 7)

    def trump_at(self, *, turned: bool) -> tuple[float, float]:
        """Two plates along the top leave no room beside the stock."""
        beside = self.frame.right - 160 if _SEATS[self.players][1] == 2 else self.turned.x + 50
        return beside if turned else self.frame.x + 8, self.stock.y + 10

    @cached_property
    def plates(self) -> tuple[Rect, ...]:
        frame, (downs, along) = self.frame, _SEATS[self.players]
        height = 84 if self.players < 5 else 76
        heights = [frame.cy + down - DESIGN_HEIGHT / 2 for down in downs]
        top = frame.y + (70 if self.players < 6 else 66)
        own = Rect(frame.x, frame.bottom - 20 - height, _PLATE_WIDTH, height)
        return own, *round_the_table(frame, _PLATE_WIDTH, height, heights, top, along, 24)

    def in_trick(self, place: int) -> Spot:
        width, offsets = _TRICK[self.players]
        dx, dy = offsets[place]
        return Spot(self.middle[0] + dx, self.middle[1] + dy, width, dx / 44 * (self.players < 5))

    @property
    def shows_who_played(self) -> bool:
        return True

    def tag_side(self, place: int) -> int:
        if self.players > 4 or (self.players, place) == (4, 2):
            return 0
        return 1 if place == 0 or self.players == 2 else -1

    def in_own_hand(self, index: int, held: int) -> Spot:
        """Under the middle of the table while it fits, and then as far to the right as it needs."""
        room = Rect(self.plates[0].right + 16, 0, self.frame.w - _PLATE_WIDTH - 16, 0)
        if self.players > 5:
            room = self.centre
        width = min(self.hand_card, _widest(room.w, held))
        step = min(width + 8, (room.w - width) / max(1, held - 1))
        left = max(room.x + width / 2, self.frame.cx - step * (held - 1) / 2)
        return Spot(left + index * step, self.frame.bottom - 18 - width * ASPECT / 2, width)

    def on_forehead(self, place: int) -> Spot:
        """A spectator sees it like any other card."""
        return self.in_fan(place, 0, 1, 1, face_up=True) if place else self.in_own_hand(0, 1)

    def in_fan(self, place: int, index: int, held: int, dealt: int, *, face_up: bool) -> Spot:
        """A long hand takes two rows, until it is short enough for one."""
        plate = self.plates[place]
        room = {2: 500, 4: 356}.get(self.players, 264) if plate.cx == self.frame.cx else 264
        room = 232 if self.players == 7 else room
        longest = int((room / _SMALLEST_CARD - 1) / _INDEX_WIDTH) + 1
        row = dealt if dealt <= longest else max(longest, ceil(dealt / 2))
        width = min(84 if self.players < 5 else 74 if self.players == 5 else 68, _widest(room, row))
        first = held if held <= row else ceil(held / 2)
        lower, index, held = (0, index, first) if index < first else (1, index - first, held - first)
        step = min(width * 0.5, (room - width) / max(1, held - 1))
        top = plate.bottom + 8 + lower * (width * _INDEX_HEIGHT + OPTION_ROOM)
        return Spot(plate.cx + (index - (held - 1) / 2) * step, top + width * ASPECT / 2, width)


def _widest(room: float, cards: int) -> int:
    """The widest card of which that many fit in a row."""
    return int(room / (1 + _INDEX_WIDTH * (cards - 1)))
