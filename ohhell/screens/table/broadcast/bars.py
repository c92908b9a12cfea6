"""Round a broadcast: the top bar, and the sidebar with the chances of winning and the story so far."""

from collections.abc import Callable, Sequence
from functools import partial

from ohhell.app.watch.broadcast import StoryEntry
from ohhell.app.watch.recap import GameSeries
from ohhell.core.phase import Phase
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL, STRONG, TAG
from ohhell.kit.widgets.buttons import Link, links
from ohhell.kit.widgets.captions import caption, caption_height
from ohhell.kit.widgets.charts import bar
from ohhell.kit.widgets.panels import label, top_bar
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import side_chances
from ohhell.screens.shared.seats import seat_portrait
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.drawing.status import draw_title
from ohhell.text.commentary import commentary
from ohhell.text.results import bids_against_tricks, side_name
from ohhell.text.rules import hand_title
from ohhell.words import chance_text, count

_PORTRAIT, _PADDING = 30, 11


def draw_odds(
    c: CardCanvas, area: Rect, record: GameRecord, wins: Sequence[float], series: GameSeries | None, game: int
) -> float:
    """`wins` is by seat. Returns how far down it went."""
    rules, lines = record.rules, side_chances(record.rules, [tuple(wins)])
    label(c, tr("Chance to win"), area.x, area.y + 27)
    if series and series.length != 1:
        length = series.length
        words = tr("Game {n} of {all}", n=game, all=length) if length else tr("Game {n}", n=game)
        c.text(words, area.right, area.y + 27, SMALL.sized(13), c.theme.muted, align="right")
    y, step = area.y + 62, 26 if len(lines) > 5 else 32
    for seat, (chance,) in lines.items():
        named = 116 if rules.partners else 62
        seat_portrait(c, record.players[seat], seat, area.x + 12, y, step - 3)
        c.text(side_name(rules, record.names, seat), area.x + 32, y, BODY.sized(15), fit=named)
        track = Rect(area.x + 38 + named, y - 4, area.w - 90 - named, 8)
        if series and series.sheets:
            track = track._replace(w=track.w - 38)
            crown = c.theme.accent if series.wins(seat) else c.theme.disabled
            c.icon("crown", track.right + 15, y - 1, 13, crown)
            c.text(str(series.wins(seat)), track.right + 25, y, TAG, c.theme.muted, fit=20)
        bar(c, track, chance, c.theme.players[seat])
        c.text(chance_text(chance), area.right, y, STRONG.sized(15), align="right")
        y += step
    return y


def draw_story(
    c: CardCanvas,
    area: Rect,
    record: GameRecord,
    story: Sequence[StoryEntry],
    hand: int,
    watch: Callable[[int], object],
) -> None:
    """The newest first, for as many as fit. Those from hands before `hand` say so."""
    label(c, tr("The story so far"), area.x, area.y + 26)
    y, width = area.y + 46, area.w - _PORTRAIT - 12
    if not story:
        words = tr("It begins once the bids are in.")
        c.paragraph(words, Rect(area.x, y + 4, area.w, 80), SMALL, c.theme.muted)
    for index, (step, number, remark) in enumerate(reversed(story)):
        headline, sentence = commentary(remark, record.rules, record.names)
        lead = headline if number == hand else f"{hand_title(number, None)}: {headline}"
        row = Rect(area.x - 8, y, area.w + 16, caption_height(lead, sentence, SMALL, width) + 2 * _PADDING)
        if row.bottom > area.bottom:
            break
        name, fresh = f"moment:{index}", index == 0 and number == hand
        c.add(Control(name, row, partial(watch, step), focusable=False))
        if fresh or c.hover == name:
            c.box(row, c.theme.raised, 12)
        if fresh:
            c.box(row, c.theme.accent, 12, stroke=1)
        seat_portrait(c, record.players[remark.seat], remark.seat, area.x + 16, y + _PADDING + 14, _PORTRAIT)
        colors = (c.theme.highlight, c.theme.text) if fresh else (c.theme.text, c.theme.muted)
        caption(c, lead, sentence, Rect(area.right - width, y + _PADDING, width, 0), SMALL, colors)
        y = row.bottom + 2


def draw_top_bar(c: CardCanvas, scene: Scene, commands: Sequence[Link], game: str) -> None:
    bar = top_bar(c)
    right = bar.right - links(c, commands, bar.right, bar.cy, align="right") - 16
    x = bar.x + draw_title(c, bar, scene, game) + 18
    if scene.number >= 0:
        facts = _facts(scene)
        while facts[1:] and SMALL.width(" · ".join(facts)) > 1.3 * (right - x):
            facts.pop()
        c.text(" · ".join(facts), x, bar.cy + 1, SMALL, c.theme.muted, fit=right - x)


def _facts(scene: Scene) -> list[str]:
    if scene.phase is not Phase.PLAY or scene.dealing:
        return [count(scene.cards, "card")]
    facts = [tr("Trick {n} of {all}", n=min(scene.cards, sum(scene.tricks) + 1), all=scene.cards)]
    if scene.rules.has_bids:
        facts.append(bids_against_tricks(sum(bid or 0 for bid in scene.bids), scene.cards))
    return [*facts, *([tr("First to {n}", n=scene.rules.target)] if scene.rules.target else [])]
