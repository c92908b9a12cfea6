"""A seat's plate: who sits there, their score, and their tricks against their bid."""

from math import cos, sin, tau

from ohhell.bots.roster import bot_title
from ohhell.core.phase import Phase
from ohhell.core.scoring import BOOK
from ohhell.core.sheet import HandResult
from ohhell.core.sides import side_tricks
from ohhell.kit.geometry import Rect, clamp, ease_out
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import HEADING, LABEL, SMALL, STRONG, TAG, Style
from ohhell.kit.widgets.panels import RADIUS, panel, tag
from ohhell.records.game import Player
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import dealer_chip, streak_pips
from ohhell.screens.table.animation.scene import Scene
from ohhell.text.results import standing
from ohhell.words import numeral, signed
from ohhell_art.colors import Color
from ohhell_art.faces import Mood

_NEAR_THE_END = 2
"""With this many tricks left, a player who has just the bid starts to hope that it stays so."""
_STRIP = 40
_SCORE = Style(26, "bold")
_MOST_PIPS_WITH_WORDS, _MOST_FULL_PIPS = 3, 7
_PIP, _PIP_STEP = 18, 23
_SPARKS = 10


def draw_plate(
    c: CardCanvas, rect: Rect, scene: Scene, seat: int, player: Player, total: int, *, yours: bool
) -> None:
    on_turn = scene.turn == seat
    if on_turn and yours:
        tab = Rect.around(rect.cx + 24 * scene.on_foreheads, rect.y - 10, 124, 28)
        c.box(tab, c.theme.accent, 10, corners="top")
        c.text("YOUR TURN", tab.cx, tab.cy - 1, LABEL, ink_on(c.theme.accent), align="center")
    panel(c, rect, lifted=True)
    strip = Rect(rect.x + 1, rect.bottom - _STRIP, rect.w - 2, _STRIP - 1)
    c.box(strip, c.theme.raised, RADIUS - 1, corners="bottom")
    if on_turn:
        c.box(rect.inset(-1), c.theme.accent if yours else c.theme.text, RADIUS + 1, stroke=2)

    mood = mood_of(scene, seat) if scene.shows_bids else "calm"
    c.portrait(player.name if player.bot else "you", rect.x + 42, rect.y + 39, 56, mood)
    score = _draw_score(c, rect, total) if scene.shows_bids else 0
    c.text(player.name, rect.x + 82, rect.y + 27, HEADING, fit=rect.w - 106 - score)
    _draw_roles(c, rect.x + 82, rect.y + 54, scene, seat, player)

    if (streak := scene.rules.streak) and scene.runs[seat]:
        streak_pips(c, rect.cx, rect.bottom + 1, streak, scene.runs[seat])

    inner = strip.inset(15, 0)
    if scene.dealing:
        return
    if on_turn and scene.phase is Phase.TRUMP:
        c.text("Naming trumps…", inner.x, inner.cy, STRONG, c.theme.highlight if yours else c.theme.text)
    elif not scene.shows_bids:
        c.text(f"Tricks won: {scene.tricks[seat]}", inner.x, inner.cy, STRONG)
    elif not scene.rules.has_bids:
        _draw_side(c, inner, scene, seat)
    elif (bid := scene.bids[seat]) is not None:
        _draw_tally(c, inner, bid, scene.tricks[seat], scene.tricks_left, playing=scene.phase is Phase.PLAY)
    elif on_turn:
        c.text("Choosing a bid…", inner.x, inner.cy, STRONG, c.theme.highlight if yours else c.theme.text)
    else:
        c.text("Bid is in" if scene.has_bid[seat] else "Yet to bid", inner.x, inner.cy, SMALL, c.theme.muted)


def draw_result(
    c: CardCanvas, rect: Rect, seat: int, result: HandResult, progress: float, *, moving: bool
) -> None:
    """The hand's points rise from the plate, and a made bid throws sparks."""
    good = result.went_well(seat)
    eased = ease_out(progress) if moving else 1
    fill = c.theme.made if good else c.theme.chip
    x, y = rect.right - 44, rect.y + 4 - 26 * eased
    with c.fading(clamp(progress * 6) * clamp((1 - progress) * 6)):
        tag(c, signed(result.points[seat]), x, y, fill, ink_on(fill), style=HEADING, align="center")
    if good and moving:
        for spark in range(_SPARKS):
            turn, reach = tau * spark / _SPARKS, 26 + (22 + 14 * (spark % 2)) * eased
            color = faded(c.theme.accent if spark % 2 else c.theme.made, 1 - progress**2)
            c.icon(
                "star", x + 1.25 * reach * cos(turn), y + reach * sin(turn), 16, color, grow=1 - progress / 2
            )


def _draw_score(c: CardCanvas, rect: Rect, total: int) -> float:
    """Returns its width."""
    unit = "point" if total == 1 else "points"
    c.text(unit, rect.right - 16, rect.y + 54, TAG._replace(face="sans"), c.theme.muted, align="right")
    return c.text(numeral(total), rect.right - 16, rect.y + 31, _SCORE, align="right", fit=76)


def _draw_roles(c: CardCanvas, x: float, y: float, scene: Scene, seat: int, player: Player) -> None:
    partner = seat != scene.viewer and seat in scene.rules.side(scene.viewer)
    role = "Partner" if partner else bot_title(player.bot)[:10] if player.bot else ""
    if role:
        x += (
            tag(
                c,
                role,
                x,
                y,
                c.theme.made if partner else None,
                ink_on(c.theme.made) if partner else c.theme.muted,
            )
            + 6
        )
    if seat == scene.dealer and scene.number >= 0:
        dealer_chip(c, x + 13, y)
        if not role:
            c.text("Dealer", x + 32, y, SMALL)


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
        words, color = standing(bid, taken, left), standing_color(c, bid, taken, left)
        c.text(words, rect.right, rect.cy, STRONG, color, align="right")


def standing_color(c: CardCanvas, bid: int, taken: int, left: int) -> Color:
    return c.theme.made if taken == bid else c.theme.text if 0 < bid - taken <= left else c.theme.too_many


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
