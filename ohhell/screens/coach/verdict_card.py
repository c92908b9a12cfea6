"""One decision of a review as a card: what was done, what was better, and why."""

from collections.abc import Callable
from functools import partial

from ohhell.app.coach.review import Verdict
from ohhell.core.cards import arranged
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, STRONG, TAG, TITLE
from ohhell.kit.widgets.buttons import button, keycap, keycap_width
from ohhell.kit.widgets.panels import label, tag, tile_button
from ohhell.language import tr
from ohhell.screens.coach.parts import PADDING
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.text.moves import trumps_in_words
from ohhell.text.results import own_standing
from ohhell.text.rules import hand_title
from ohhell.words import signed
from ohhell_art.deck import ASPECT

VERDICT_CARD_HEIGHT = 408
"""The least that it needs."""
_CARD, _RISE = 68, 12


def draw_verdict_card(
    c: CardCanvas, rect: Rect, verdict: Verdict, key: str, show: Callback, open_page: Callable[[str], object]
) -> None:
    """The whole card is a button, with a smaller one for its idea's page in the book."""
    name, seen = f"moment:{key}", verdict.decision.view
    tile_button(c, Control(name, rect, show, (key,)), c.theme.raised, lifted=False)
    area = rect.inset(PADDING, 18)
    words, ink = tr("Well played"), c.theme.made
    if verdict.mistake:
        words, ink = tr("n is such as −1.5|{n} points", n=signed(-verdict.loss, 1)), c.theme.too_many
    used = tag(c, words, area.right, area.y + 12, ink=ink, style=STRONG.sized(15), align="right")
    when = f"{hand_title(seen.hand_number, None)} · {verdict.decision.stage}"
    label(c, when, area.x, area.y + 12, fit=area.w - used - 8)
    c.text(verdict.headline, area.x, area.y + 48, TITLE.sized(22), fit=area.w)
    facts = f"{trumps_in_words(seen.trump)} · {own_standing(seen)}"
    c.text(facts, area.x, area.y + 75, SMALL, c.theme.muted, fit=area.w)
    hand = Rect(area.x, area.y + 96 + _RISE, area.w, _CARD * ASPECT)
    _draw_hand(c, hand, verdict)
    under = Rect(area.x, hand.bottom + 14, area.w, area.bottom - hand.bottom - 38)
    c.paragraph(verdict.why, under, SMALL.sized(15))
    y, right = area.bottom - 6, area.right - keycap_width(key)
    keycap(c, key, right, y)
    c.text(tr("Analyse"), right - 8, y, SMALL, align="right")
    if verdict.idea:
        place = Rect(area.x, y - 15, 150, 30)
        button(c, f"book:{key}", place, tr("In the book"), partial(open_page, verdict.idea), style=TAG)


def _draw_hand(c: CardCanvas, area: Rect, verdict: Verdict) -> None:
    """The card that was played stands out, and so does a better one."""
    seen = verdict.decision.view
    hand = arranged(seen.hand, seen.trump, c.card_order) or (None,)
    rings = {verdict.decision.move: c.theme.too_many, verdict.best: c.theme.made}
    step = min(_CARD + 10, (area.w - _CARD) / max(1, len(hand) - 1))
    for place, card in enumerate(hand):
        spot = Spot(area.x + _CARD / 2 + step * place, area.cy - _RISE * (card in rings), _CARD)
        c.card(card, *spot)
        if card in rings:
            card_ring(c, spot, rings[card])
