"""Along the top of a broadcast: the hand, the bids against the tricks, and the trumps."""

from collections.abc import Sequence

from ohhell.core.cards import suit_name
from ohhell.core.phase import Phase
from ohhell.core.schedule import planned_length
from ohhell.kit.typography import SMALL, TITLE
from ohhell.kit.widgets.buttons import Link, links
from ohhell.kit.widgets.panels import label, top_bar
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.broadcast.layout import BroadcastLayout
from ohhell.text.results import bids_against_tricks
from ohhell.text.rules import hand_title
from ohhell.words import count


def draw_bar(c: CardCanvas, scene: Scene, commands: Sequence[Link]) -> None:
    bar, rules = top_bar(c), scene.rules
    right = bar.right - links(c, commands, bar.right, bar.cy, align="right") - 16
    title = hand_title(max(0, scene.number), planned_length(rules, scene.players))
    x = bar.x + c.text(title, bar.x, bar.cy, TITLE.sized(20)) + 18
    if scene.number >= 0:
        c.text(" · ".join(_facts(scene)), x, bar.cy + 1, SMALL, c.theme.muted, fit=right - x)


def _facts(scene: Scene) -> list[str]:
    if scene.phase is not Phase.PLAY or scene.dealing:
        return [count(scene.cards, "card")]
    facts = [f"Trick {min(scene.cards, sum(scene.tricks) + 1)} of {scene.cards}"]
    if scene.rules.has_bids:
        facts.append(bids_against_tricks(sum(bid or 0 for bid in scene.bids), scene.cards))
    return [*facts, *([f"First to {scene.rules.target}"] if scene.rules.target else [])]


def draw_trump(c: CardCanvas, layout: BroadcastLayout, scene: Scene) -> None:
    if scene.number < 0 or scene.dealing:
        return
    x, y = layout.frame.x + 8, layout.stock.y
    if scene.turned:
        x = layout.frame.right - 150 if layout.top_is_full else layout.turned.x + 52
    label(c, "Trump", x, y - 20)
    if scene.trump is None:
        c.text("To be named", x, y + 8, TITLE.sized(22), c.theme.muted)
    else:
        c.suit_badge(scene.trump, x + 13, y + 8, 26)
        c.text(suit_name(scene.trump).capitalize(), x + 33, y + 8, TITLE.sized(24), fit=116)
