"""A seat's plate in a broadcast: who sits there, their score, and their chance of making the bid."""

from typing import NamedTuple

from ohhell.bots.roster import bot_title
from ohhell.core.phase import Phase
from ohhell.core.sides import side_tricks
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import HEADING, SMALL, STRONG, Style
from ohhell.kit.widgets.bars import bar
from ohhell.kit.widgets.panels import RADIUS, panel
from ohhell.records.game import Player
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import dealer_chip, seat_portrait, streak_pips
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.drawing.plates import mood_of, standing_color
from ohhell.text.odds import chance_text
from ohhell.text.results import standing
from ohhell.words import numeral
from ohhell_art.colors import Color

_SCORE, _FIGURE = Style(24, "bold"), Style(14, "bold")
_LIKELY, _UNLIKELY = 0.6, 0.4


class Gauge(NamedTuple):
    """A seat's chance of making its bid, and how full its bar is on the way there."""

    chance: float
    filled: float


def draw_plate(
    c: CardCanvas, rect: Rect, scene: Scene, seat: int, player: Player, total: int, gauge: Gauge | None
) -> None:
    panel(c, rect)
    if scene.turn == seat:
        c.box(rect.inset(-1), c.theme.accent, RADIUS + 1, stroke=2)
    y = rect.y + (rect.h - 24) / 2
    seat_portrait(c, player, seat, rect.x + 35, y + 1, rect.h - 32, mood_of(scene, seat))
    score = c.text(numeral(total), rect.right - 14, y - 3, _SCORE, align="right", fit=72)
    c.text(player.name, rect.x + 68, y - 8, HEADING.sized(17), fit=rect.w - 90 - score)
    role = c.text(
        bot_title(player.bot) if player.bot else "",
        rect.x + 68,
        y + 11,
        SMALL.sized(13),
        c.theme.muted,
        fit=84,
    )
    if seat == scene.dealer and scene.number >= 0:
        dealer_chip(c, rect.x + 77 + role + 6 * bool(role), y + 11, 18)
    if (streak := scene.rules.streak) and scene.runs[seat]:
        streak_pips(c, rect.cx, rect.y, streak, scene.runs[seat])
    if not scene.dealing:
        _draw_strip(c, Rect(rect.x + 14, rect.bottom - 26, rect.w - 28, 22), scene, seat, gauge)


def _draw_strip(c: CardCanvas, strip: Rect, scene: Scene, seat: int, gauge: Gauge | None) -> None:
    bid, taken = scene.bids[seat], side_tricks(scene.rules, scene.tricks, seat)
    if scene.phase is Phase.TRUMP and scene.turn == seat:
        c.text("Naming trumps…", strip.x, strip.cy, SMALL)
        return
    if scene.rules.has_bids and bid is None:
        words = "Bid is in" if scene.has_bid[seat] else "Yet to bid"
        c.text(words, strip.x, strip.cy, SMALL, c.theme.muted)
        return
    tally = f"Side {taken}" if bid is None else f"Bid {bid}" if scene.bidding else f"{taken} / {bid}"
    left = strip.x + max(52, c.text(tally, strip.x, strip.cy, STRONG) + 10)
    words, color = _verdict(c, scene, seat, gauge)
    c.text(words, strip.right, strip.cy, _FIGURE, color, align="right")
    if gauge and "%" in words:
        bar(c, Rect(left, strip.cy - 4, strip.right - 104 - left, 8), gauge.filled, color)


def _verdict(c: CardCanvas, scene: Scene, seat: int, gauge: Gauge | None) -> tuple[str, Color]:
    bid, taken, left = scene.bids[seat], scene.tricks[seat], scene.tricks_left
    if gauge and left and not scene.is_set(seat):
        color = c.theme.text if _UNLIKELY <= gauge.chance < _LIKELY else c.theme.too_many
        words = f"{chance_text(gauge.chance)} to {'score' if bid is None else 'make'}"
        return words, c.theme.made if gauge.chance >= _LIKELY else color
    if bid is None or scene.phase is not Phase.PLAY:
        return "", c.theme.text
    return standing(bid, taken, left) if left or taken != bid else "Made it", standing_color(
        c, bid, taken, left
    )
