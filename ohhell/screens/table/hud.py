"""What is read at a glance: the hand's place in the game, trumps, and the bids against the tricks."""

from collections.abc import Sequence

from ohhell.core.cards import suit_name
from ohhell.core.schedule import listed_trump, schedule
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import BODY, SMALL, STRONG, TAG, TITLE
from ohhell.kit.widgets.buttons import Link, links
from ohhell.kit.widgets.panels import label, top_bar
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.layout import Layout
from ohhell.screens.table.scene import Scene
from ohhell.text.results import side_name

_CELL = 25
_METER_WIDTH = 210
_LONGEST_RACE = 13


def draw_bar(c: CardCanvas, scene: Scene, commands: Sequence[Link]) -> None:
    bar = top_bar(c)
    right = bar.right - links(c, commands, bar.right, bar.cy, align="right") - 20
    rules, number = scene.rules, max(0, scene.number)
    sizes = schedule(rules, scene.players)
    title = f"Hand {number + 1} of {len(sizes)}" if rules.target is None else f"Hand {number + 1}"
    x = bar.x + max(c.text(title, bar.x, bar.cy, TITLE.sized(20)), 124 * (rules.target is None)) + 20
    if rules.target is not None:
        x += c.text(f"First to {rules.target}", x, bar.cy + 1, SMALL, c.theme.muted) + 20
    if len(sizes) > 1:
        _draw_schedule(c, Rect(x, bar.y, right - x, bar.h), sizes, number % len(sizes))


def draw_trump(c: CardCanvas, layout: Layout, scene: Scene) -> None:
    if scene.number < 0 or (scene.dealing and scene.turned):
        return
    x, y = layout.frame.x + (136 if scene.turned else 0), layout.stock.y + 8
    label(c, "Trump", x, y - 32)
    c.suit_badge(scene.trump, x + 16, y, 32)
    c.text(suit_name(scene.trump).capitalize(), x + 40, y, TITLE, fit=124)
    upcoming = listed_trump(scene.rules, scene.number + 1)
    if upcoming and len(set(scene.rules.trump)) > 1:
        c.text(f"Next: {suit_name(upcoming)}", x, y + 36, BODY, c.theme.muted)


def draw_status(c: CardCanvas, layout: Layout, scene: Scene, names: Sequence[str], *, playing: bool) -> None:
    right, y = layout.frame.right, layout.frame.y + 104
    if scene.number < 0:
        return
    if scene.rules.has_bids:
        _draw_bids(c, right, y, scene, you_deal=playing and scene.dealer == scene.viewer)
    else:
        _draw_race(c, right, y - 8, scene, names, playing=playing)
    if not (scene.bidding or scene.dealing):
        trick = min(scene.cards, sum(scene.tricks) + 1)
        label(c, f"Trick {trick} of {scene.cards}", right, y + 84, align="right")


def _draw_schedule(c: CardCanvas, area: Rect, sizes: Sequence[int], now: int) -> None:
    """As many hands as fit, round the present one."""
    cell = max(_CELL - 4, min(_CELL, area.w / len(sizes)))
    room = int(area.w / cell + 0.01)
    first = max(0, min(now - room // 2, len(sizes) - room))
    for index in range(first, min(len(sizes), first + room)):
        x, size = area.x + (index - first + 0.5) * cell, str(sizes[index])
        if index == now:
            c.box(Rect.around(x, area.cy, cell - 2, 28), c.theme.accent, 7)
            c.text(size, x, area.cy, TAG, ink_on(c.theme.accent), align="center")
        else:
            done = index < now
            style, ink = (TAG, c.theme.text) if done else (TAG._replace(face="sans"), c.theme.muted)
            c.text(size, x, area.cy - 3, style, ink, align="center")
            c.box(Rect.around(x, area.cy + 10, cell - 6, 3), ink if done else c.theme.line, 1.5)


def _draw_bids(c: CardCanvas, right: float, y: float, scene: Scene, *, you_deal: bool) -> None:
    if scene.rules.bidding == "at-once" and None in scene.bids:
        c.text("Sealed bids", right, y, TITLE, align="right")
        c.text(
            f"{sum(scene.has_bid)} of {scene.players} are in",
            right,
            y + 32,
            BODY,
            c.theme.muted,
            align="right",
        )
        return
    total = sum(bid or 0 for bid in scene.bids)
    c.text(f"Bids {total} of {scene.cards}", right, y, TITLE, align="right")
    _draw_meter(c, right, y + 28, total, scene.cards)
    if scene.bidding:
        words = "You bid last" if you_deal else f"{scene.has_bid.count(False)} still to bid"
    elif total == scene.cards:
        words = "Table is even"
    elif total > scene.cards:
        words = f"Table is {total - scene.cards} over"
    else:
        words = f"Table is {scene.cards - total} under"
    c.text(words, right, y + 54, BODY, c.theme.muted, align="right")


def _draw_meter(c: CardCanvas, right: float, y: float, filled: int, length: int) -> None:
    """A cell for each of `length`, and a lozenge for each one past it."""
    cells = min(max(filled, length), 2 * length + 4)
    step = min(24, _METER_WIDTH / cells)
    for cell in range(cells):
        rect = Rect(right - (cells - cell) * step + step / 6, y - 5, step * 5 / 6, 10)
        if cell >= length:
            c.icon("lozenge", rect.cx, y, min(14, round(step)), c.theme.too_many)
        else:
            c.box(
                rect,
                c.theme.text if cell < filled else faded(c.theme.text, 0.7),
                5,
                stroke=1.5 * (cell >= filled),
            )


def _draw_race(
    c: CardCanvas, right: float, y: float, scene: Scene, names: Sequence[str], *, playing: bool
) -> None:
    target = scene.rules.target
    for row, seat in enumerate((scene.viewer, (scene.viewer + 1) % scene.players)):
        side = side_name(scene.rules, names, seat)
        top, points = y + 40 * row, scene.totals[seat]
        meter = min(24 * target, _METER_WIDTH) + 12 if target and target <= _LONGEST_RACE else 0
        if target and meter:
            _draw_meter(c, right, top, min(points, target), target)
        width = c.text(str(points), right - meter, top, TITLE, align="right")
        who = ("Us", "Them")[row] if playing else side
        c.text(
            who, right - meter - max(width, 14) - 12, top + 1, STRONG, c.theme.muted, align="right", fit=200
        )
