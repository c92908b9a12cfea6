"""A seat's plate: who sits there, their mood and score, and their tricks against their bid."""

from math import cos, sin, tau
from typing import NamedTuple

from ohhell.bots.roster import bot_title
from ohhell.core.phase import Phase
from ohhell.core.scoring import BOOK
from ohhell.core.sheet import HandResult
from ohhell.core.sides import side_tricks
from ohhell.kit.geometry import Rect, clamp, ease_out
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import HEADING, LABEL, SMALL, STRONG, TAG, Style
from ohhell.kit.widgets.bars import bar
from ohhell.kit.widgets.panels import BAR_HEIGHT, RADIUS, panel, tag
from ohhell.records.game import Player
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import dealer_chip, seat_portrait, streak_pips
from ohhell.screens.table.animation.layout import PLATE_HEIGHT
from ohhell.screens.table.animation.scene import Scene
from ohhell.text.results import standing
from ohhell.words import chance_text, numeral, signed
from ohhell_art.colors import Color
from ohhell_art.faces import Mood

_NEAR_THE_END = 2
"""With this many tricks left, a player who has just the bid starts to hope that it stays so."""
_STRIP, _LOW_STRIP = 40, 27
_LIKELY, _UNLIKELY = 0.6, 0.4
_SCORE = Style(26, "bold")
_MOST_PIPS_WITH_WORDS, _MOST_FULL_PIPS = 3, 7
_PIP, _PIP_STEP = 18, 23
_SPARKS, _RESULT_ROOM = 10, 46


class Gauge(NamedTuple):
    """A seat's chance of making its bid, and how full its bar is on the way there."""

    chance: float
    filled: float


def draw_plate(
    c: CardCanvas,
    rect: Rect,
    scene: Scene,
    seat: int,
    player: Player,
    total: int,
    you: int | None,
    gauge: Gauge | None,
) -> None:
    """`you` is the person's seat. A spectator has none, and gets lower plates, with a `gauge` on each."""
    on_turn, roomy = scene.turn == seat, rect.h >= PLATE_HEIGHT
    if on_turn and seat == you:
        tab = Rect.around(rect.cx + 24 * scene.on_foreheads, rect.y - 10, 124, 28)
        c.box(tab, c.theme.accent, 10, corners="top")
        c.text("YOUR TURN", tab.cx, tab.cy - 1, LABEL, ink_on(c.theme.accent), align="center")
    panel(c, rect, lifted=True)
    head, strip = rect.inset(1).cut_top(rect.h - 1 - (_STRIP if roomy else _LOW_STRIP))
    c.box(strip, c.theme.raised, RADIUS - 1, corners="bottom")
    if on_turn:
        c.box(rect.inset(-1), c.theme.accent if you in (seat, None) else c.theme.text, RADIUS + 1, stroke=2)
    face, middle, x, apart = (
        (58, head.x + 41, head.x + 81, 13) if roomy else (head.h - 6, head.x + 33, head.x + 66, 11)
    )
    seat_portrait(
        c, player, seat, middle, head.cy, face, mood_of(scene, seat) if scene.shows_bids else "calm"
    )
    right, score = head.right - 15, 0.0
    if scene.shows_bids:
        score = c.text(numeral(total), right, head.cy - 7, _SCORE, align="right", fit=76)
        unit = "point" if total == 1 else "points"
        c.text(unit * roomy, right, head.cy + 16, TAG._replace(face="sans"), c.theme.muted, align="right")
    c.text(player.name, x, head.cy - apart, HEADING if roomy else STRONG, fit=right - x - score - 8)
    partner = you is not None and seat != you and seat in scene.rules.side(you)
    _draw_roles(
        c, x, head.cy + apart, player, partner=partner, dealer=seat == scene.dealer and scene.number >= 0
    )
    if (streak := scene.rules.streak) and scene.runs[seat]:
        streak_pips(c, rect.cx, rect.bottom + 1 if roomy else rect.y, streak, scene.runs[seat])
    if not scene.dealing:
        _draw_strip(
            c, strip.inset(15, 0), scene, seat, c.theme.highlight if seat == you else c.theme.text, gauge
        )


def _draw_strip(c: CardCanvas, rect: Rect, scene: Scene, seat: int, ink: Color, gauge: Gauge | None) -> None:
    on_turn, bid = scene.turn == seat, scene.bids[seat]
    if on_turn and scene.phase is Phase.TRUMP:
        c.text("Naming trumps…", rect.x, rect.cy, STRONG, ink)
    elif not scene.shows_bids:
        c.text(f"Tricks won: {scene.tricks[seat]}", rect.x, rect.cy, STRONG)
    elif scene.rules.has_bids and bid is None and on_turn:
        c.text("Choosing a bid…", rect.x, rect.cy, STRONG, ink)
    elif scene.rules.has_bids and bid is None:
        c.text("Bid is in" if scene.has_bid[seat] else "Yet to bid", rect.x, rect.cy, SMALL, c.theme.muted)
    elif gauge and scene.tricks_left and not scene.is_set(seat):
        _draw_gauge(c, rect, scene, seat, gauge)
    elif bid is None:
        _draw_side(c, rect, scene, seat)
    else:
        _draw_tally(c, rect, bid, scene.tricks[seat], scene.tricks_left, playing=scene.phase is Phase.PLAY)


def draw_result(
    c: CardCanvas, rect: Rect, seat: int, result: HandResult, progress: float, *, moving: bool
) -> None:
    """The hand's points rise from the plate, and a made bid throws sparks."""
    good = result.went_well(seat)
    eased = ease_out(progress) if moving else 1
    fill = c.theme.made if good else c.theme.chip
    under_the_bar = rect.y < BAR_HEIGHT + _RESULT_ROOM  # Then they start from under the plate.
    x, y = rect.right - 44, (rect.bottom + _RESULT_ROOM if under_the_bar else rect.y) + 4 - 26 * eased
    with c.fading(clamp(progress * 6) * clamp((1 - progress) * 6)):
        tag(c, signed(result.points[seat]), x, y, fill, style=HEADING, align="center")
    if good and moving:
        for spark in range(_SPARKS):
            turn, reach = tau * spark / _SPARKS, 26 + (22 + 14 * (spark % 2)) * eased
            color = faded(c.theme.accent if spark % 2 else c.theme.made, 1 - progress**2)
            c.icon(
                "star", x + 1.25 * reach * cos(turn), y + reach * sin(turn), 16, color, grow=1 - progress / 2
            )


def _draw_roles(c: CardCanvas, x: float, y: float, player: Player, *, partner: bool, dealer: bool) -> None:
    start = x
    if partner:
        x += tag(c, "Partner", x, y, c.theme.made) + 6
    elif player.bot:
        x += tag(c, bot_title(player.bot)[:10], x, y, ink=c.theme.muted) + 6
    if dealer:
        dealer_chip(c, x + 11, y, 22)
        c.text("Dealer" if x == start else "", x + 28, y, SMALL)


def _draw_tally(c: CardCanvas, rect: Rect, bid: int, taken: int, left: int, *, playing: bool) -> None:
    """Told by shape as well as colour: rings to fill, ticks when on the bid, and crosses for too many.

    A ring is struck out once there are too few tricks `left` to fill it.
    """
    width = c.text(f"{taken} / {bid}" if playing else f"Bid {bid}", rect.x, rect.cy, HEADING)
    pips, start = max(bid, taken), rect.x + max(66, width + 14)
    step = _PIP_STEP if pips <= _MOST_FULL_PIPS else (rect.right - start) / pips
    size = round(min(_PIP, step - 2))
    for pip in range(pips):
        x = start + pip * step + size / 2
        if pip >= bid:
            c.icon("lozenge", x, rect.cy, size * 1.2, c.theme.too_many)
            c.icon("cross", x, rect.cy, size * 0.7, c.theme.panel)
        elif taken == bid:
            c.dot(x, rect.cy, size, c.theme.made)
            c.icon("check", x, rect.cy, size * 0.75, c.theme.panel)
        elif pip >= taken + left:
            c.icon("forbidden", x, rect.cy, size * 1.2, c.theme.too_many)
        else:
            ink = c.theme.text if taken + left >= bid else c.theme.disabled
            c.dot(x, rect.cy, size, ink, stroke=0 if pip < taken else 2)
    if playing and pips <= _MOST_PIPS_WITH_WORDS:
        color = (
            c.theme.made if taken == bid else c.theme.text if 0 < bid - taken <= left else c.theme.too_many
        )
        c.text(standing(bid, taken, left), rect.right, rect.cy, STRONG, color, align="right")


def _draw_gauge(c: CardCanvas, rect: Rect, scene: Scene, seat: int, gauge: Gauge) -> None:
    bid, taken = scene.bids[seat], side_tricks(scene.rules, scene.tricks, seat)
    tally = f"Side {taken}" if bid is None else f"Bid {bid}" if scene.bidding else f"{taken} / {bid}"
    left = rect.x + max(52, c.text(tally, rect.x, rect.cy, STRONG) + 10)
    doubtful = c.theme.text if gauge.chance >= _UNLIKELY else c.theme.too_many
    color = c.theme.made if gauge.chance >= _LIKELY else doubtful
    words = f"{chance_text(gauge.chance)} to {'score' if bid is None else 'make'}"
    c.text(words, rect.right, rect.cy, STRONG.sized(14), color, align="right")
    bar(c, Rect(left, rect.cy - 4, rect.right - 104 - left, 8), gauge.filled, color)


def _draw_side(c: CardCanvas, rect: Rect, scene: Scene, seat: int) -> None:
    """A side's tricks: six rings for the book, then a star for each odd trick."""
    taken = side_tricks(scene.rules, scene.tricks, seat)
    c.text(f"Side: {taken}", rect.x, rect.cy, STRONG)
    pips = max(BOOK + 1, taken)
    step = min(21, (rect.w - 84) / pips)
    for pip in range(pips):
        x, size = rect.right - (pips - pip - 0.5) * step, round(step * 0.7)
        if pip < BOOK:
            c.dot(x, rect.cy, size, c.theme.text, stroke=0 if pip < taken else 2)
        else:
            c.icon("star", x, rect.cy, size + 4, c.theme.made if pip < taken else c.theme.disabled)


def mood_of(scene: Scene, seat: int) -> Mood:
    """It goes by the bids and the tricks alone, so a face never gives a card away."""
    if scene.dealing:
        return "calm"
    bid, taken, left = scene.bids[seat], scene.tricks[seat], scene.tricks_left
    if not left:
        won = 2 * side_tricks(scene.rules, scene.tricks, seat) > scene.cards if bid is None else bid == taken
        return "celebrating" if won else "wincing"
    if scene.turn == seat:
        return "thinking"
    if scene.is_set(seat):
        return "wincing"
    if bid is None or scene.phase is not Phase.PLAY:
        return "calm"
    return "hoping" if bid - taken == left or (bid == taken and left <= _NEAR_THE_END) else "calm"
