"""The player's cards under the pointer: hovering, clicking, dragging, and choosing one ahead of the turn."""

from collections.abc import Sequence
from functools import partial
from math import hypot

from ohhell.core.cards import Card, Move
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import STRONG, TAG
from ohhell.kit.widgets.panels import tag
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas, card_ring
from ohhell.screens.shared.roles import draw_roles
from ohhell.screens.table.animation.layout import RISE, Layout
from ohhell.screens.table.drawing.cards import CardLayer, Nudge
from ohhell.screens.table.own_turn.notes import draw_note_panel
from ohhell.screens.table.own_turn.picker import tile_id
from ohhell.screens.table.own_turn.turn import Turn
from ohhell.text.coaching import figures_heading
from ohhell_art.colors import INK
from ohhell_art.deck import ASPECT

_LIFT = 14
_BELOW_THE_INDEX = 104
_DRAG_BEGINS = 12
_DROP_HEIGHT = 70
"""A card that is dragged this far up is played when it is let go."""
_DOUBLE_CLICK = 0.4
"""For this many seconds after a move, a click is taken for the second half of a double click."""


class OwnHand:
    def __init__(self, cards: CardLayer) -> None:
        self._cards = cards
        self._grip: tuple[Card, float, float] | None = None
        self._pulled: tuple[float, float] | None = None
        self._strips: dict[Card, Rect] = {}
        self.ahead: Card | None = None
        """To be played when the turn comes."""
        self.since_move = _DOUBLE_CLICK

    @property
    def dragged(self) -> Card | None:
        return self._grip[0] if self._grip and self._pulled else None

    def nudges(self, turn: Turn | None, pointer: tuple[float, float]) -> dict[Card, Nudge]:
        """Legal cards rise, the focused one highest, and the rest are dimmed."""
        if turn and turn.playing:
            wanted = {
                card: Nudge(dy=-RISE - _LIFT * (card == turn.focus)) if card in turn.legal else Nudge(dim=1)
                for card in turn.view.hand
            }
        else:
            wanted = {card: Nudge(dy=-_LIFT) for card, it in self._strips.items() if it.contains(*pointer)}
        if self.ahead:
            wanted[self.ahead] = Nudge(dy=-RISE)
        if self.dragged:
            wanted[self.dragged] = self._following()
        return wanted

    def point(self, turn: Turn, x: float, y: float, controls: Sequence[Control]) -> bool:
        """The focus follows the pointer, over the cards or the picker's tiles. Says whether it moved."""
        before, tiles = turn.focus, {tile_id(move): move for move in turn.legal}
        places: dict[Move, Rect] = {tiles[each.id]: each.rect for each in controls if each.id in tiles}
        for move, place in (*places.items(), *self._strips.items()):
            if place.contains(x, y) and not self._grip:
                turn.point_at(move)
        return turn.focus != before

    def press_ahead(self, x: float, y: float) -> bool:
        """Before the turn has come. Says whether there was a card there."""
        card = next((card for card, strip in self._strips.items() if strip.contains(x, y)), None)
        if card and self.since_move >= _DOUBLE_CLICK:
            self._grip = card, x, y
        return card is not None

    def pull(self, turn: Turn | None, x: float, y: float) -> bool:
        """Says whether a card follows the pointer."""
        if self._grip and (turn is None or self._grip[0] in turn.legal):
            card, dx, dy = self._grip[0], x - self._grip[1], y - self._grip[2]
            if self._pulled or hypot(dx, dy) > _DRAG_BEGINS:
                self._pulled = dx, dy
                self._cards.nudges[card] = self._following()  # With no easing.
                if turn:
                    turn.point_at(card)
        return self.dragged is not None

    def release(self, turn: Turn | None) -> None:
        """A click or a drag towards the table plays the card. A second click takes back one chosen ahead."""
        grip, pulled, ahead = self._grip, self._pulled, self.ahead
        if grip:
            self.let_go()
        if grip and (pulled is None or pulled[1] < -_DROP_HEIGHT):
            if turn:
                turn.attempt(grip[0])
            elif pulled or grip[0] != ahead:
                self.ahead = grip[0]

    def let_go(self) -> None:
        self._grip = self._pulled = self.ahead = None

    def draw_drop(self, c: CardCanvas, layout: Layout) -> None:
        """Where a dragged card will land. It lights up once letting go would play the card."""
        if self._pulled:
            spot = layout.in_trick(0)
            ink = c.theme.accent if self._pulled[1] < -_DROP_HEIGHT else c.theme.muted
            card_ring(c, spot, ink)
            c.text(tr("Drop here"), spot.x, spot.y, STRONG, ink, align="center", fit=spot.width)

    def draw(self, c: CardCanvas, layout: Layout, hand: tuple[Card, ...], turn: Turn | None) -> None:
        """The cards themselves are drawn with the table's: this adds their controls, and any note."""
        self._strips = dict(zip(hand, _strips(layout, len(hand)), strict=True))
        nudges = self._cards.nudges
        risen = {card: it.moved(0, nudges.get(card, Nudge()).dy) for card, it in self._strips.items()}
        if self.ahead in risen and not self.dragged:
            tag(c, tr("Next"), risen[self.ahead].cx, risen[self.ahead].bottom, c.theme.accent, align="center")
        if turn and turn.hint and not self.dragged:
            draw_roles(c, risen, turn.hint.plan)
        if turn is None or not turn.playing:
            return
        for card, strip in self._strips.items():
            c.add(Control(f"card:{card}", strip, focusable=False, on_drag=partial(self._drag, turn, card)))
        _draw_figures(c, self._strips, turn)
        if turn.note and not self.dragged:
            note = turn.note._replace(text=figures_heading(turn.view)) if turn.figures else turn.note
            draw_note_panel(c, layout.note, note, turn.note_keys())

    def _drag(self, turn: Turn, card: Card, x: float, y: float) -> None:
        self._grip = self._grip or (card, x, y)
        self.pull(turn, x, y)

    def _following(self) -> Nudge:
        dx, dy = self._pulled or (0, 0)
        return Nudge(dx, dy - RISE - _LIFT)


def _draw_figures(c: CardCanvas, strips: dict[Card, Rect], turn: Turn) -> None:
    """What a hint says that each card is worth, on the part of that card that shows."""
    for card, strip in strips.items():
        if figure := turn.figures.get(card):
            fill = c.theme.accent if card == turn.noted else INK
            x = strip.x + min(strip.w, 64) / 2 - 2
            y = strip.y + _BELOW_THE_INDEX - _LIFT * (card == turn.focus)
            tag(c, figure, x, y, fill, style=TAG.sized(12), align="center")


def _strips(layout: Layout, held: int) -> list[Rect]:
    """The part of each card that shows, risen or not."""
    spots = [layout.in_own_hand(index, held) for index in range(held)]
    lefts = [spot.x - spot.width / 2 + spot.angle / 2 for spot in spots]
    strips = []
    for spot, left, next_left in zip(spots, lefts, [*lefts[1:], float("inf")], strict=False):
        top = spot.y - spot.width * ASPECT / 2 - RISE - _LIFT
        strips.append(Rect(left, top, min(spot.width, next_left - left), spot.width * ASPECT + RISE + _LIFT))
    return strips
