"""What is read at a glance: the hand's place in the game, trumps, and the bids against the tricks."""

from collections.abc import Iterator, Sequence

from ohhell.core.cards import NO_TRUMP
from ohhell.core.phase import Phase
from ohhell.core.schedule import has_run_its_course, planned_length, schedule
from ohhell.core.sides import side_tricks
from ohhell.core.tricks import trumps_broken
from ohhell.core.trumps import fixed_trump, trump_rule, trump_rules
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import BODY, SMALL, STRONG, TAG, TITLE
from ohhell.kit.widgets.buttons import Link, links, links_width
from ohhell.kit.widgets.panels import label, top_bar
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.animation.scene import Scene
from ohhell.text.moves import suit_title, suit_word
from ohhell.text.results import bids_against_tricks
from ohhell.text.rules import hand_title

_CELL, _LEAST_CELL = 25, 21
_METER_WIDTH = 210
_LONGEST_RACE = 13


def draw_title(c: CardCanvas, bar: Rect, scene: Scene, game: str, heading: str = "") -> float:
    """The game's name, over the hand's number or a `heading`. Returns their width."""
    title = heading or hand_title(max(0, scene.number), planned_length(scene.rules, scene.players))
    width = c.text(game, bar.x, bar.cy - 13, SMALL.sized(13), c.theme.muted, fit=220)
    return max(width, c.text(title, bar.x, bar.cy + 8, TITLE.sized(20)))


def draw_bar(c: CardCanvas, scene: Scene, commands: Sequence[Link], game: str, heading: str = "") -> None:
    bar = top_bar(c)
    rules, number = scene.rules, max(0, scene.number)
    sizes = schedule(rules, scene.players)
    x = bar.x + max(draw_title(c, bar, scene, game, heading), 124 * (rules.target is None)) + 20
    if rules.target is not None:
        x += c.text(tr("First to {n}", n=rules.target), x, bar.cy + 1, SMALL, c.theme.muted) + 20
    if bar.right - links_width(commands) - 20 - x < _LEAST_CELL * len(sizes):
        commands = [command._replace(icon=None) for command in commands]
    right = bar.right - links(c, commands, bar.right, bar.cy, align="right") - 20
    if len(sizes) > 1:
        now = number % len(sizes) if rules.target else number
        _draw_schedule(c, Rect(x, bar.y, right - x, bar.h), sizes, now)


def draw_trump(c: CardCanvas, layout: Layout, scene: Scene, most_notes: int = 3) -> None:
    if scene.number < 0 or (scene.dealing and scene.turned) or not (scene.shows_bids or scene.turned):
        return
    x, y = layout.trump_at(turned=bool(scene.turned))
    notes = list(_trump_notes(scene))[:most_notes]
    y -= 10 * max(0, len(notes) - 1)
    label(c, tr("Trump"), x, y - 32)
    if scene.trump is None:
        c.icon("help", x + 16, y, 34, c.theme.muted)
    else:
        c.suit_badge(scene.trump, x + 16, y, 32)
    c.text(suit_title(scene.trump) if scene.trump else tr("Not yet"), x + 40, y, TITLE, fit=124)
    for line, (words, striking) in enumerate(notes):
        c.text(words, x, y + 36 + 22 * line, BODY, c.theme.highlight if striking else c.theme.muted, fit=176)


def _trump_notes(scene: Scene) -> Iterator[tuple[str, bool]]:
    """Each with whether it should catch the eye."""
    rules, trump = scene.rules, scene.trump
    if trump is None:
        yield tr("High bidder names it") if rules.trump == "high-bidder" else tr("The dealer names it"), False
    if trump in rules.double:
        yield tr("Points count twice"), True
    if rules.break_trumps and trump not in (None, NO_TRUMP):
        broken = trumps_broken(scene.progress.plays, trump)
        yield tr("Broken: may be led") if broken else tr("Not yet broken"), False
    if scene.shows_dealers_card and all(card != scene.turned for _, card in scene.progress.plays):
        yield tr("The dealer holds it"), False
    last = has_run_its_course(rules, scene.players, scene.number + 1, scene.totals)
    upcoming = fixed_trump(trump_rule(rules, scene.number + 1))
    if upcoming and len(trump_rules(rules)) > 1 and not last:
        yield tr("Next: {suit}", suit=suit_word(upcoming)), False


def draw_status(c: CardCanvas, layout: Layout, scene: Scene) -> None:
    right, y = layout.frame.right, layout.frame.y + 104
    if scene.number < 0 or not scene.shows_bids:
        return
    if scene.rules.has_bids:
        _draw_bids(c, right, y, scene, you_are_last=scene.progress.bidders[-1] == scene.viewer)
    else:
        _draw_race(c, right, y - 12, scene)
        us, them = (side_tricks(scene.rules, scene.tricks, (scene.viewer + step) % 4) for step in (0, 1))
        words = tr("Tricks: {us} to us, {them} to them", us=us, them=them)
        c.text(words, right, y + 57, STRONG, align="right")
    if scene.phase is Phase.PLAY and not scene.dealing:
        trick = min(scene.cards, sum(scene.tricks) + 1)
        label(c, tr("Trick {n} of {all}", n=trick, all=scene.cards), right, y + 84, align="right")


def _draw_schedule(c: CardCanvas, area: Rect, sizes: Sequence[int], now: int) -> None:
    """As many hands as fit, round the present one."""
    cell = max(_LEAST_CELL, min(_CELL, area.w / len(sizes)))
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


def _draw_bids(c: CardCanvas, right: float, y: float, scene: Scene, *, you_are_last: bool) -> None:
    if scene.rules.bidding == "at-once" and None in scene.bids:
        c.text(tr("Sealed bids"), right, y, TITLE, align="right")
        words = tr("{n} of {all} are in", n=sum(scene.has_bid), all=scene.players)
        c.text(words, right, y + 32, BODY, c.theme.muted, align="right")
        return
    total = sum(bid or 0 for bid in scene.bids)
    words = tr("Tricks bid: {total} of {cards}", total=total, cards=scene.cards)
    c.text(words, right, y, TITLE, align="right")
    _draw_meter(c, right, y + 28, total, scene.cards)
    if not all(scene.has_bid):
        words = tr("You bid last") if you_are_last else tr("{n} still to bid", n=scene.has_bid.count(False))
    else:
        words = bids_against_tricks(total, scene.cards)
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
            color = c.theme.text if cell < filled else faded(c.theme.text, 0.7)
            c.box(rect, color, 5, stroke=1.5 * (cell >= filled))


def _draw_race(c: CardCanvas, right: float, y: float, scene: Scene) -> None:
    target = scene.rules.target
    for row, seat in enumerate((scene.viewer, (scene.viewer + 1) % scene.players)):
        top, points = y + 34 * row, scene.totals[seat]
        meter = min(24 * target, _METER_WIDTH) + 12 if target and target <= _LONGEST_RACE else 0
        if target and meter:
            _draw_meter(c, right, top, min(points, target), target)
        width = c.text(str(points), right - meter, top, TITLE, align="right")
        who, x = (tr("Us"), tr("Them"))[row], right - meter - max(width, 14) - 12
        c.text(who, x, top + 1, STRONG, c.theme.muted, align="right", fit=200)
