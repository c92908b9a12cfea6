"""One costly moment as a card: the position, the move made, the better one, and why."""

from ohhell.app.coach.review import Verdict
from ohhell.core.cards import NO_TRUMP, Card, Move, arranged, suit_name
from ohhell.core.phase import is_bid, turn_order
from ohhell.core.sides import side_tricks
from ohhell.core.view import View
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG, TITLE
from ohhell.kit.widgets.buttons import focus_ring, keycap, keycap_width
from ohhell.kit.widgets.panels import RADIUS, label, panel, tag
from ohhell.screens.coach.parts import PADDING
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.words import count, signed
from ohhell_art.colors import PAPER, Color
from ohhell_art.deck import ASPECT

MOMENT_HEIGHT = 408
"""The least that it needs."""
_CARD = 56
_CARD_HEIGHT = _CARD * ASPECT
_MOVE_WIDTH = 76
_TELLING_GAIN = 0.02


def draw_moment(
    c: CardCanvas, rect: Rect, verdict: Verdict, names: tuple[str, ...], key: str, show: Callback
) -> None:
    """The whole card is a button."""
    name, seen = f"moment:{key}", verdict.decision.view
    panel(c, rect, c.theme.raised if name in (c.hover, c.pressed) else None)
    focus_ring(c, name, rect, RADIUS)
    c.add(Control(name, rect, show, (key,)))
    area, slack = rect.inset(PADDING, 18), (rect.h - MOMENT_HEIGHT) / 4
    loss = f"{signed(-verdict.loss, 1)} points"
    used = tag(c, loss, area.right, area.y + 12, ink=c.theme.too_many, style=STRONG, align="right")
    title = f"Hand {seen.hand_number + 1}, {verdict.decision.stage}"
    c.text(title, area.x, area.y + 12, HEADING, fit=area.w - used - 8)
    c.suit_badge(seen.trump or NO_TRUMP, area.x + 10, area.y + 42, 20)
    c.text(_situation(seen), area.x + 28, area.y + 42, SMALL, c.theme.muted, fit=area.w - 28)

    row = Rect(area.x, area.y + 86 + slack, area.w, _CARD_HEIGHT)
    before, moves = row.cut_left(row.w - 2 * _MOVE_WIDTH - 8, 8)
    _draw_before(c, before, seen, names)
    made, better = moves.moved((_MOVE_WIDTH - _CARD) / 2, 0).columns(2)
    _draw_move(c, made, "Bid" if seen.bidding else "Played", verdict.decision.move, "cross", c.theme.too_many)
    _draw_move(c, better, "Better", verdict.best, "check", c.theme.made)

    hand = row.moved(0, _CARD_HEIGHT + 34 + slack)
    label(c, "Cards held", hand.x, hand.y - 14)
    _draw_cards(c, hand, arranged(seen.hand, seen.trump))
    top = hand.bottom + 10 + slack
    c.paragraph(verdict.why, Rect(area.x, top, area.w, area.bottom - top - 16), SMALL.sized(15))
    y, right = area.bottom - 6, area.right - keycap_width(key)
    keycap(c, key, right, y)
    used = c.text("Open position", right - 8, y, SMALL, align="right")
    c.text(_chances(verdict), area.x, y, SMALL, c.theme.made, fit=right - used - area.x - 20)


def _situation(seen: View) -> str:
    trump = (
        "No trump"
        if seen.trump is None or seen.trump == NO_TRUMP
        else f"{suit_name(seen.trump).capitalize()} are trumps"
    )
    if seen.bidding:
        return f"{trump} · {count(seen.cards, 'card')} each"
    taken = side_tricks(seen.rules, seen.tricks, seen.seat)
    if seen.rules.has_bids:
        return f"{trump} · bid {seen.bids[seen.seat]}, taken {taken}"
    return f"{trump} · tricks won {taken}, lost {sum(seen.tricks) - taken}"


def _chances(verdict: Verdict) -> str:
    """Said only where it is the point: a move can also be better because it spoils a rival's bid."""
    worse, better = (f"{verdict.values[move].made:.0%}" for move in (verdict.decision.move, verdict.best))
    gain = verdict.values[verdict.best].made - verdict.values[verdict.decision.move].made
    telling = verdict.decision.view.rules.has_bids and gain >= _TELLING_GAIN
    return f"Makes the bid {better}, not {worse}" if telling else ""


def _draw_before(c: CardCanvas, area: Rect, seen: View, names: tuple[str, ...]) -> None:
    """What the others had done: their bids, or their cards in this trick."""
    label(c, "Bids so far" if seen.bidding else "The trick", area.x, area.y - 14)
    if seen.trick:
        _draw_cards(c, area, tuple(play.card for play in seen.trick))
        return
    bidders = [seat for seat in turn_order(seen.players, seen.dealer) if seen.bids[seat] is not None]
    if not (seen.bidding and bidders):
        blind = seen.rules.bidding == "at-once"
        words = "To lead" if not seen.bidding else "Hidden" if blind else "First to bid"
        c.text(words, area.x, area.cy, BODY, c.theme.muted)
        return
    step = min(48, area.w / len(bidders))
    for place, seat in enumerate(bidders):
        x = area.x + step * place + (size := min(36, step - 3)) / 2
        c.portrait(names[seat], x, area.y + 24, size)
        c.text(str(seen.bids[seat]), x, area.y + 60, HEADING, align="center")


def _draw_cards(c: CardCanvas, area: Rect, cards: tuple[Card, ...]) -> None:
    step = min(_CARD + 4, (area.w - _CARD) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        c.card(card, area.x + _CARD / 2 + step * place, area.cy, _CARD)


def _draw_move(c: CardCanvas, area: Rect, title: str, move: Move, icon: str, color: Color) -> None:
    label(c, title, area.cx, area.y - 14, align="center")
    face = Rect.around(area.cx, area.cy, _CARD, _CARD_HEIGHT)
    if is_bid(move):
        c.box(face, PAPER, 6)
        c.box(face, c.theme.line, 6, stroke=1)
        c.text(str(move), face.cx, face.cy, TITLE.sized(34), ink_on(PAPER), align="center")
    else:
        c.card(move, face.cx, face.cy, _CARD)
    c.dot(face.right - 4, face.bottom - 4, 26, c.theme.panel)
    c.dot(face.right - 4, face.bottom - 4, 22, color)
    c.icon(icon, face.right - 4, face.bottom - 4, 14, ink_on(color))
