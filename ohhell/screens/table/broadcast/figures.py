"""What only a spectator sees: each seat's chance, what each move is worth, and the mover's reason."""

from collections.abc import Mapping
from math import exp

from ohhell.app.watch.broadcast import Broadcast
from ohhell.core.cards import Move
from ohhell.core.phase import is_suit
from ohhell.kit.geometry import Rect, lerp
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, HEADING, TAG
from ohhell.kit.widgets.captions import caption, caption_height
from ohhell.kit.widgets.panels import label, panel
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
_FULL_TAG, _MOST_BIDS, _BID_COLUMN = 41, 6, 54
_WIDEST_REASON = 500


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
    c: CardCanvas, layout: BroadcastLayout, scene: Scene, options: Mapping[Move, float], chosen: Move | None
) -> None:
    """Over each legal card, the chance of making the bid after it."""
    moved, lying = nudges(scene, tuple(options)), poses(scene, layout).values()
    # The dealer's last card is also shown by the stock, which comes first.
    hand = {pose.face: pose.spot for pose in lying if pose.face in moved}
    legal = {card: spot for card, spot in hand.items() if card is not None and card in options}
    for card, spot in legal.items():
        shown = min(
            [spot.width, *(it.x - spot.x for it in hand.values() if it.y == spot.y and it.x > spot.x)]
        )
        room = min([_FULL_TAG, *(it.x - spot.x for it in legal.values() if it.y == spot.y and it.x > spot.x)])
        left = spot.x - spot.width / 2 + max(0, shown - room) / 2
        rect = Rect(left, spot.y + moved[card].dy - spot.width * ASPECT / 2 - 26, room - 1, 20)
        # Where the cards lie close, only the last has room for the per cent sign.
        text = chance_text(options[card]).removesuffix("" if room == _FULL_TAG else "%")
        fill = c.theme.accent if card == chosen else c.theme.panel
        c.box(rect, fill, 8)
        c.text(text, rect.cx, rect.cy, TAG, ink_on(fill), align="center", fit=rect.w)


def draw_calls(
    c: CardCanvas, layout: BroadcastLayout, options: Mapping[Move, float], chosen: Move | None
) -> None:
    """In the empty middle of the table: the likeliest bids, or the suits to name, each with its chance."""
    likeliest = sorted(options, key=lambda call: (call != chosen, -options[call]))[:_MOST_BIDS]
    rect = Rect.around(
        layout.middle[0],
        layout.middle[1] + (18 if layout.players == 2 else -6),
        max(5, len(likeliest)) * _BID_COLUMN + 20,
        164,
    )
    panel(c, rect)
    label(c, "With every card in view", rect.cx, rect.y + 20, align="center")
    for index, call in enumerate(move for move in options if move in likeliest):
        x, lit = rect.cx + (index - (len(likeliest) - 1) / 2) * _BID_COLUMN, call == chosen
        height = max(3, 70 * options[call])
        c.box(
            Rect(x - 15, rect.bottom - 38 - height, 30, height),
            c.theme.accent if lit else c.theme.disabled,
            1.5,
        )
        ink = c.theme.highlight if lit else c.theme.text
        c.text(chance_text(options[call]), x, rect.bottom - 49 - height, TAG, ink, align="center")
        if is_suit(call):
            c.suit_badge(call, x, rect.bottom - 20, 24)
        else:
            c.text(str(call), x, rect.bottom - 20, HEADING.sized(18), ink, align="center")


def draw_reason(
    c: CardCanvas, layout: BroadcastLayout, player: Player, seat: int, lead: str, text: str
) -> None:
    """Under the trick. Long words get smaller type, so that they cover no card."""
    area = layout.centre
    width = min(area.w, _WIDEST_REASON) - 62
    room = area.bottom - layout.middle[1] - 116
    styles = [BODY.sized(size) for size in (15, 14, 13, 12)]
    style = next((it for it in styles if caption_height(lead, text, it, width) <= room), styles[-1])
    height = max(30, caption_height(lead, text, style, width))
    rect = Rect(
        area.cx - width / 2 - 31,
        area.bottom - max(height, room / 2 + height / 2) - 10,
        width + 62,
        height + 16,
    )
    c.box(rect, c.theme.panel, 14)
    c.box(rect, c.theme.accent, 14, stroke=1.5)
    seat_portrait(c, player, seat, rect.x + 26, rect.cy, 32)
    top = rect.cy - caption_height(lead, text, style, width) / 2
    caption(c, lead, text, Rect(rect.x + 50, top, width, 0), style, (c.theme.highlight, c.theme.text))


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
