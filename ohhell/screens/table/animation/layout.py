"""Where things go on a table of 2 to 7. A place counts clockwise from the viewer's, which is 0."""

from dataclasses import dataclass
from functools import cached_property

from ohhell.kit.geometry import DESIGN_HEIGHT, MARGIN, Rect
from ohhell.kit.widgets.panels import BAR_HEIGHT
from ohhell.screens.shared.canvas import Spot
from ohhell.screens.shared.seats import round_the_table
from ohhell_art.deck import ASPECT

PLATE_WIDTH, PLATE_HEIGHT = 264, 116
STOCK_CARD, HIDDEN_CARD, _PILE_CARD = 76, 56, 32
RISE = 30
"""How far a legal card stands out of the hand."""
_WIDEST_TABLE = 1640
_NOTE_WIDTH, _NOTE_HEIGHT, _NOTE_UP = 700, 80, 368
_HAND_SPAN = 620
_LEAST_SHOWN = 0.29
_INDEX_SHOWN = 0.27
_LONGEST_ROW = 13
# How many seats lie up the left, along the top and down the right.
_SIDES = {2: (0, 1), 3: (1, 0), 4: (1, 1), 5: (1, 2), 6: (2, 1), 7: (2, 2)}
# Where each place's card lands, from the middle of the table.
_TRICK = {
    2: ((-70, -20), (70, -40)),
    3: ((0, 62), (-136, -42), (136, -42)),
    4: ((0, 78), (-148, -36), (0, -76), (148, -36)),
    5: ((0, 78), (-196, 26), (-66, -76), (66, -76), (196, 26)),
    6: ((0, 61), (-132, 61), (-132, -84), (0, -84), (132, -84), (132, 61)),
    7: ((0, 61), (-150, 61), (-192, -84), (-64, -84), (64, -84), (192, -84), (150, 61)),
}


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    players: int
    pile_gap = 30
    """From a plate's side to the middle of its pile of tricks."""

    @cached_property
    def frame(self) -> Rect:
        """The part of the window that the table uses: very wide or tall windows get more felt round it."""
        width, height = min(self.width, _WIDEST_TABLE) - 2 * MARGIN, min(self.height, DESIGN_HEIGHT + 160)
        return Rect.around(self.width / 2, self.height / 2, width, height)

    @property
    def middle(self) -> tuple[float, float]:
        return self.frame.cx, self.frame.cy - 12

    @property
    def oval(self) -> Rect:
        return Rect.around(self.frame.cx, self.frame.cy, self.frame.w - 272, self.frame.h - 336)

    @property
    def hand_card(self) -> float:
        return 144

    @property
    def crowded(self) -> bool:
        """Whether the trick reaches down to where a note over the hand would be."""
        return self.players > 4

    @property
    def corner(self) -> Rect:
        """The free area at the bottom right."""
        return Rect(self.frame.right - PLATE_WIDTH, self.frame.bottom - 196, PLATE_WIDTH, 164)

    @property
    def note(self) -> Rect:
        """Where a hint covers no card: between the trick and the hand, or else in the corner."""
        if self.crowded:
            return self.corner
        width = min(_NOTE_WIDTH, self.frame.w - 2 * PLATE_WIDTH - 24)
        return Rect(self.frame.cx - width / 2, self.frame.bottom - _NOTE_UP, width, _NOTE_HEIGHT)

    @property
    def stock(self) -> Spot:
        return Spot(self.frame.x + STOCK_CARD / 2, self.frame.y + 146, STOCK_CARD)

    @property
    def turned(self) -> Spot:
        return Spot(self.stock.x + 38, self.stock.y + 2, STOCK_CARD, 7)

    def trump_at(self, *, turned: bool) -> tuple[float, float]:
        return self.frame.x + (136 if turned else 0), self.stock.y + 8

    @cached_property
    def plates(self) -> tuple[Rect, ...]:
        frame, (up, along) = self.frame, _SIDES[self.players]
        heights = [frame.cy + 68, frame.cy - 124] if up == 2 else [frame.cy - 64] * up
        own = Rect(frame.x, frame.bottom - MARGIN - PLATE_HEIGHT, PLATE_WIDTH, PLATE_HEIGHT)
        return own, *round_the_table(frame, PLATE_WIDTH, PLATE_HEIGHT, heights, frame.y + 108, along, 24)

    def in_trick(self, place: int) -> Spot:
        dx, dy = _TRICK[self.players][place]
        width = 94 if self.players > 5 else 108 if self.players > 3 else 112
        return Spot(self.middle[0] + dx, self.middle[1] + dy, width, dx / 36 * (self.players < 6))

    def in_pile(self, place: int, index: int) -> Spot:
        """Won tricks lie crosswise beside the plate. The viewer's lie above it, clear of the hand."""
        plate, frame, angle = self.plates[place], self.frame, 90 * (index % 2) + index * 7 % 11 - 5
        if place == 0 and self.pile_gap > 0:
            return Spot(plate.right - 30, plate.y - 28 - min(index, 6) * 2, _PILE_CARD, angle)
        on_the_right = plate.x == frame.x or frame.cx < plate.x < frame.right - plate.w - 1
        x = plate.right + self.pile_gap if on_the_right else plate.x - self.pile_gap
        return Spot(x, plate.y + 26 + min(index, 8) * 2.5, _PILE_CARD, angle)

    def tag_side(self, place: int) -> int:
        """Where a tag fits by that place's card in the trick: -1 above it, 1 below it, or 0 on a corner."""
        beside = self.players < 6 and abs(_TRICK[self.players][place][0]) > 100
        return -1 if beside or self.players == 2 else 0

    @property
    def shows_who_played(self) -> bool:
        """Whether where a card lies is too little to tell whose it is."""
        return self.players > 4

    def in_own_hand(self, index: int, held: int) -> Spot:
        gaps, room = max(1, held - 1), self.frame.right - self.plates[0].right - 30
        width = min(self.hand_card, int(room / (1 + _LEAST_SHOWN * gaps)))
        step = min(width + 16, max(width * _LEAST_SHOWN, (_HAND_SPAN - width) / gaps))
        half = step * (held - 1) / 2
        centre = max(self.frame.cx, self.plates[0].right + 30 + width / 2 + half)
        offset = index * step - half
        bend = 0 if step > width else min(1, 250 / half) if half else 0  # Cards that do not touch lie flat.
        bottom = self.frame.bottom - 34
        y = bottom - width * ASPECT / 2 + (offset * bend) ** 2 / 5200
        return Spot(centre + offset, y, width, offset * bend / 46)

    def on_forehead(self, place: int) -> Spot:
        """Held up over the portrait, as high as there is room for."""
        plate, height = self.plates[place], STOCK_CARD * ASPECT
        stock = Rect.around(self.stock.x, self.stock.y, STOCK_CARD, height)
        above = [other.bottom for other in (stock, *self.plates) if other.x == plate.x and other.y < plate.y]
        top = max(plate.y + 14 - height, max([self.frame.y + BAR_HEIGHT, *above]) + 4)
        return Spot(plate.x + 6 + STOCK_CARD / 2, top + height / 2, STOCK_CARD, -3)

    def in_fan(self, place: int, index: int, held: int, dealt: int, *, face_up: bool) -> Spot:
        """A card that peeps over the top of a plate."""
        plate = self.plates[place]
        if not face_up:
            offset = (index - (held - 1) / 2) * min(19, 150 / max(1, held - 1))
            return Spot(plate.cx + offset, plate.y + 6 + offset**2 / 520, HIDDEN_CARD, offset / 4.6)
        row = dealt if dealt <= _LONGEST_ROW else (dealt + 1) // 2
        width = min(STOCK_CARD, int((plate.w - 20) / (1 + _INDEX_SHOWN * (row - 1))))
        upper = max(0, held - row)
        above, index, held = (1, index, upper) if index < upper else (0, index - upper, held - upper)
        step = min(width * 0.6, (plate.w - 20 - width) / max(1, held - 1))
        top = plate.y - (width * 0.52 + 3) * (1 + above)
        return Spot(plate.cx + (index - (held - 1) / 2) * step, top + width * ASPECT / 2, width)
