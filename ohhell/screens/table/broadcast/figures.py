"""What only a spectator sees: each seat's chance, what each move is worth, and a caption."""

from collections.abc import Callable, Mapping
from functools import partial
from math import exp

from ohhell.app.watch.broadcast import Broadcast
from ohhell.core.cards import Move
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect, lerp
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, TAG
from ohhell.kit.widgets.captions import caption, caption_height
from ohhell.records.game import Player
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import seat_portrait
from ohhell.screens.table.animation.poses import poses
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.broadcast.layout import OPTION_ROOM, BroadcastLayout
from ohhell.screens.table.drawing.cards import Nudge
from ohhell.screens.table.drawing.plates import Gauge
from ohhell.words import chance_text
from ohhell_art.deck import ASPECT

_RATE = 12
_NEAR_ENOUGH = 0.01
_FULL_TAG = 41
_WIDEST_CAPTION = 500


def nudges(scene: Scene, legal: tuple[Move, ...]) -> dict[str, Nudge]:
    """The nearest hand's legal cards rise. Any other hand slides down, to leave room under its plate."""
    if scene.turn is None:
        return {}
    near = scene.turn == scene.viewer
    return {
        card: Nudge(dy=-OPTION_ROOM * (card in legal) if near else OPTION_ROOM, dim=card not in legal)
        for card in filter(None, scene.hands[scene.turn])
    }


def draw_card_options(
    c: CardCanvas,
    layout: BroadcastLayout,
    scene: Scene,
    options: Mapping[Move, float],
    chosen: Move | None,
    guess: Callable[[Move], object] | None,
) -> None:
    """Over each legal card, the chance of making the bid after it. With `guess`, each may be clicked."""
    moved, lying = nudges(scene, tuple(options)), poses(scene, layout).values()
    # The dealer's last card is also shown by the stock, which comes first.
    hand = {pose.face: pose.spot for pose in lying if pose.face in moved}
    legal = {card: spot for card, spot in hand.items() if card is not None and card in options}
    for card, spot in legal.items():
        gaps = (it.x - spot.x for it in hand.values() if it.y == spot.y and it.x > spot.x)
        shown = min([spot.width, *gaps])
        room = min([_FULL_TAG, *(it.x - spot.x for it in legal.values() if it.y == spot.y and it.x > spot.x)])
        left = spot.x - spot.width / 2 + max(0, shown - room) / 2
        rect = Rect(left, spot.y + moved[card].dy - spot.width * ASPECT / 2 - 26, room - 1, 20)
        # Where the cards lie close, only the last has room for the per cent sign.
        text = chance_text(options[card]).removesuffix("" if room == _FULL_TAG else "%")
        if guess:
            strip = Rect(spot.x - spot.width / 2, rect.y, shown, spot.width * ASPECT + 26)
            c.add(Control(f"guess:{card}", strip, partial(guess, card), focusable=False))
        fill = c.theme.accent if card == chosen or c.hover == f"guess:{card}" else c.theme.panel
        c.box(rect, fill, 8)
        c.text(text, rect.cx, rect.cy, TAG, ink_on(fill), align="center", fit=rect.w)


def draw_caption(
    c: CardCanvas, layout: BroadcastLayout, player: Player, seat: int, words: tuple[str, str], *, lit: bool
) -> None:
    """Under the trick: a lead, and perhaps a line. Long words get smaller type, to cover no card."""
    area, (lead, text) = layout.centre, words
    width = min(area.w, _WIDEST_CAPTION) - 62
    room = area.bottom - layout.middle[1] - 116
    styles = [BODY.sized(size) for size in (16, 15, 14, 13)]
    style = next((it for it in styles if caption_height(lead, text, it, width) <= room), styles[-1])
    width = width if text else min(width, style._replace(face="bold").width(lead) + 4)
    height = max(30, caption_height(lead, text, style, width))
    rect = Rect.around(area.cx, area.bottom - max(height, room) / 2 - 2, width + 62, height + 16)
    c.box(rect, c.theme.panel, 14)
    c.box(rect, c.theme.accent if lit else c.theme.line, 14, stroke=1.5)
    seat_portrait(c, player, seat, rect.x + 26, rect.cy, 32)
    top = rect.cy - caption_height(lead, text, style, width) / 2
    colors = (c.theme.highlight if lit else c.theme.text, c.theme.text)
    caption(c, lead, text, Rect(rect.x + 50, top, width, 0), style, colors)


class Gauges:
    """The bars on the plates, which glide from one card's figures to the next's."""

    def __init__(self) -> None:
        self.by_seat: list[Gauge] = []
        self._step = 0

    def follow(self, broadcast: Broadcast, step: int, seconds: float | None) -> bool:
        """Eases towards a step's figures, or goes there at once for None. Says whether anything changed.

        Figures that come late leave the last card's in place, so that the bars do not blink.
        """
        before, chances = self.by_seat, broadcast.chances(step) if step else None
        if chances is not None:
            share = 1 if seconds is None else 1 - exp(-_RATE * seconds)
            filled = [gauge.filled for gauge in before] or chances
            self.by_seat = [
                Gauge(chance, lerp(old, chance, share) if abs(old - chance) > _NEAR_ENOUGH else chance)
                for old, chance in zip(filled, chances, strict=True)
            ]
            self._step = step
        elif step - self._step not in (0, 1) or step in broadcast.deals:
            self.by_seat = []
        return self.by_seat != before
