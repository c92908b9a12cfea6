"""A seat's plate: who sits there, their mood and score, and their tricks against their bid."""

from math import cos, sin, tau
from typing import NamedTuple

from ohhell.bots.roster import bot_title
from ohhell.core.phase import Phase
from ohhell.core.sheet import HandResult
from ohhell.core.sides import side_tricks
from ohhell.kit.geometry import Rect, clamp, ease_out
from ohhell.kit.theme import faded, ink_on, mix
from ohhell.kit.typography import HEADING, LABEL, SMALL, STRONG, TAG, Style
from ohhell.kit.widgets.charts import bar
from ohhell.kit.widgets.panels import BAR_HEIGHT, RADIUS, panel, tag
from ohhell.language import tr, trn
from ohhell.records.game import Player
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import dealer_chip, seat_portrait
from ohhell.screens.table.animation.layout import PLATE_HEIGHT
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.drawing.talk import draw_bubble
from ohhell.text.results import standing
from ohhell.words import chance_text, numeral, signed
from ohhell_art.colors import Color
from ohhell_art.faces import Mood

_NEAR_THE_END = 2
"""With this many tricks left, a player who has just the bid starts to hope that it stays so."""
_STRIP, _LOW_STRIP = 40, 27
_LIKELY, _UNLIKELY = 0.6, 0.4
_SCORE = Style(26, "bold")
_PIP, _PIP_STEP, _LEAST_PIP_STEP = 18, 23, 9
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
    says: str = "",
) -> None:
    """`you` is the person's seat. A spectator has none, and gets lower plates, with a `gauge` on each."""
    on_turn, roomy = scene.turn == seat, rect.h >= PLATE_HEIGHT
    if on_turn and seat == you:
        tab = Rect.around(rect.cx + 24 * scene.on_foreheads, rect.y - 10, 124, 28)
        c.box(tab, c.theme.accent, 10, corners="top")
        c.text(tr("YOUR TURN"), tab.cx, tab.cy - 1, LABEL, ink_on(c.theme.accent), align="center")
    panel(c, rect, lifted=True)
    head, strip = rect.inset(1).cut_top(rect.h - 1 - (_STRIP if roomy else _LOW_STRIP))
    fill = mix(c.theme.panel, c.theme.too_many, 0.2) if scene.is_set(seat) else c.theme.raised
    c.box(strip, fill, RADIUS - 1, corners="bottom")
    if on_turn:
        c.box(rect.inset(-1), c.theme.accent if you in (seat, None) else c.theme.text, RADIUS + 1, stroke=2)
    face, middle, left, apart = (58, 41, 81, 13) if roomy else (head.h - 6, 33, 66, 11)
    x, mood = head.x + left, mood_of(scene, seat) if scene.shows_bids else "calm"
    seat_portrait(c, player, seat, head.x + middle, head.cy, face, mood)
    right, score = head.right - 15, 0.0
    if scene.shows_bids and not (scene.rules.partners and roomy):  # A side's score is in the corner.
        score = c.text(numeral(total), right, head.cy - 7, _SCORE, align="right", fit=76)
        unit = trn("point", "points", total)
        c.text(unit * roomy, right, head.cy + 16, TAG._replace(face="sans"), c.theme.muted, align="right")
    c.text(player.shown, x, head.cy - apart, HEADING if roomy else STRONG, fit=right - x - score - 8)
    partner = you is not None and seat != you and seat in scene.rules.side(you)
    if roomy or not says:
        dealer = seat == scene.dealer and scene.number >= 0
        _draw_roles(c, x, head.cy + apart, player, partner=partner, dealer=dealer)
    if (streak := scene.rules.streak) and (run := scene.runs[seat]):
        words, fill = tr("Missed in a row: {run} of {length}"), c.theme.too_many
        if run > 0:
            words, fill = tr("Made in a row: {run} of {length}"), c.theme.made
        words, y = words.format(run=abs(run), length=streak.length), rect.bottom + 1 if roomy else rect.y - 4
        tag(c, words, rect.cx, y, fill, style=TAG.sized(12), align="center")
    if says:  # The tricks and the bid stay in sight beside it.
        bid, taken, top = scene.bids[seat], scene.tricks[seat], head.cy + (27 if roomy else 8)
        c.text(str(taken) if bid is None else f"{taken} / {bid}", strip.x + 15, strip.cy, STRONG, fit=46)
        draw_bubble(c, Rect(rect.x + 72, top, rect.w - 75, rect.bottom - 3 - top), says)
    elif not scene.dealing:
        ink = c.theme.highlight if seat == you else c.theme.text
        _draw_strip(c, strip.inset(15, 0), scene, seat, ink, gauge)


def _draw_strip(c: CardCanvas, rect: Rect, scene: Scene, seat: int, ink: Color, gauge: Gauge | None) -> None:
    on_turn, bid = scene.turn == seat, scene.bids[seat]
    if on_turn and scene.phase is Phase.TRUMP:
        c.text(tr("Naming trumps…"), rect.x, rect.cy, STRONG, ink)
    elif not scene.shows_bids or not (scene.rules.has_bids or (gauge and scene.tricks_left)):
        c.text(tr("Tricks won: {n}", n=scene.tricks[seat]), rect.x, rect.cy, STRONG)
    elif scene.rules.has_bids and bid is None and on_turn:
        c.text(tr("Choosing a bid…"), rect.x, rect.cy, STRONG, ink)
    elif scene.rules.has_bids and bid is None:
        words = tr("Bid is in") if scene.has_bid[seat] else tr("Yet to bid")
        c.text(words, rect.x, rect.cy, SMALL, c.theme.muted)
    elif gauge and scene.tricks_left and not scene.is_set(seat):
        _draw_gauge(c, rect, scene, seat, gauge)
    elif bid is not None:
        _draw_tally(c, rect, bid, scene.tricks[seat], scene.tricks_left, playing=scene.phase is Phase.PLAY)


def draw_result(
    c: CardCanvas, rect: Rect, seat: int, result: HandResult, progress: float, *, moving: bool
) -> None:
    """The hand's points rise from the plate, and a made bid throws sparks."""
    good = result.went_well(seat)
    eased = ease_out(progress) if moving else 1
    fill = c.theme.made if good else c.theme.too_many if result.bids else c.theme.chip
    under_the_bar = rect.y < BAR_HEIGHT + _RESULT_ROOM  # Then they start from under the plate.
    x, y = rect.right - 56, (rect.bottom + _RESULT_ROOM if under_the_bar else rect.y) - 4 - 18 * eased
    with c.fading(clamp(progress * 6) * clamp((1 - progress) * 6)):
        icon = "check" if good else "cross"
        tag(c, signed(result.points[seat]), x, y, fill, icon=icon, style=HEADING, align="center")
    if good and moving:
        draw_burst(c, "star", x, y, 26, c.theme.made, progress)


def draw_burst(
    c: CardCanvas, icon: str, x: float, y: float, start: float, color: Color, progress: float
) -> None:
    """Sparks that fly out from a ring of radius `start`, and fade."""
    for spark in range(_SPARKS):
        turn, reach = tau * spark / _SPARKS, start + (22 + 14 * (spark % 2)) * ease_out(progress)
        x_out, y_out = 1.25 * reach * cos(turn), reach * sin(turn)
        c.icon(icon, x + x_out, y + y_out, 18, faded(color, 1 - progress**2), grow=1 - progress / 2)


def _draw_roles(c: CardCanvas, x: float, y: float, player: Player, *, partner: bool, dealer: bool) -> None:
    start = x
    if partner:
        x += tag(c, tr("Partner"), x, y, c.theme.made) + 6
    elif player.bot:
        x += tag(c, bot_title(player.bot)[:10], x, y, ink=c.theme.muted) + 6
    if dealer:
        dealer_chip(c, x + 11, y, 22)
        c.text(tr("Dealer") if x == start else "", x + 28, y, SMALL)


def _draw_tally(c: CardCanvas, rect: Rect, bid: int, taken: int, left: int, *, playing: bool) -> None:
    """Told by shape as well as colour: rings to fill, ticks when on the bid, and crosses for too many.

    A ring is struck out once there are too few tricks `left` to fill it.
    """
    words = f"{taken} / {bid}" if playing else tr("what somebody has bid|Bid {n}", n=bid)
    width = c.text(words, rect.x, rect.cy, HEADING)
    pips, start, end = max(bid, taken), rect.x + max(62, width + 10), rect.right
    if playing:
        off_bid = c.theme.text if 0 < bid - taken <= left else c.theme.too_many
        color = c.theme.made if taken == bid else off_bid
        end -= 6 + c.text(standing(bid, taken, left), end, rect.cy, STRONG, color, align="right")
    step = min(_PIP_STEP, (end - start) / max(1, pips))
    size = round(min(_PIP, step - 2))
    for pip in range(pips if step >= _LEAST_PIP_STEP else 0):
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


def _draw_gauge(c: CardCanvas, rect: Rect, scene: Scene, seat: int, gauge: Gauge) -> None:
    bid, taken = scene.bids[seat], side_tricks(scene.rules, scene.tricks, seat)
    if bid is None:
        tally = tr("a partnership’s tricks|Side {n}", n=taken)
    else:
        tally = tr("what somebody has bid|Bid {n}", n=bid) if scene.bidding else f"{taken} / {bid}"
    left = rect.x + max(52, c.text(tally, rect.x, rect.cy, STRONG) + 10)
    doubtful = c.theme.text if gauge.chance >= _UNLIKELY else c.theme.too_many
    color = c.theme.made if gauge.chance >= _LIKELY else doubtful
    chance = chance_text(gauge.chance)
    words = tr("{chance} to score", chance=chance) if bid is None else tr("{chance} to make", chance=chance)
    c.text(words, rect.right, rect.cy, STRONG.sized(14), color, align="right", fit=100)
    bar(c, Rect(left, rect.cy - 4, rect.right - 104 - left, 8), gauge.filled, color)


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
