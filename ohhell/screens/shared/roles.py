"""The plan, shown on the cards: each one's role, and a pie of its chance of taking a trick."""

from collections.abc import Mapping

from ohhell.app.play.plan import Plan
from ohhell.core.cards import Card
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import TAG
from ohhell.kit.widgets.panels import panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.text.coaching import ROLE_NAMES

_HEIGHT, _PIE = 24, 14


def draw_roles(c: CardCanvas, strips: Mapping[Card, Rect], plan: Plan) -> None:
    """At the foot of the part of each card that shows. One that would touch its neighbour goes a row up."""
    colors = dict.fromkeys(("trick", "sure", "likely"), c.theme.made) | {"danger": c.theme.too_many}
    pills: list[Rect] = []
    for card, strip in strips.items():
        if card not in plan:
            continue
        role, chance = plan[card]
        name, color = ROLE_NAMES[role], colors.get(role, c.theme.text)
        width = TAG.width(name) + _PIE + 20
        left = max(strip.x, strip.cx - width / 2)
        pill = Rect(left, strip.bottom - _HEIGHT / 2, width, _HEIGHT)
        while other := next(filter(pill.overlaps, pills), None):
            pill = pill._replace(y=other.y - _HEIGHT - 2)
        pills.append(pill)
        panel(c, pill, c.theme.popup, _HEIGHT / 2)
        c.dot(left + _HEIGHT / 2, pill.cy, _PIE, color, stroke=1.5)
        c.icon(f"pie{round(8 * chance)}", left + _HEIGHT / 2, pill.cy, _PIE, color)
        c.text(name, left + _HEIGHT, pill.cy, TAG, color)
