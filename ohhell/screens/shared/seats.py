"""A player’s name, colour, portrait and streak, and the dealer’s chip."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from ohhell.core.scoring import Streak
from ohhell.kit.canvas import SHIFT, Align
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded, ink_on
from ohhell.kit.typography import STRONG, Style, wrapped
from ohhell.kit.widgets.panels import panel, tag
from ohhell.kit.widgets.text_field import TextField
from ohhell.language import tr
from ohhell.records.game import GameRecord, Player
from ohhell.records.reading import MAX_NAME
from ohhell.screens.shared.canvas import CardCanvas
from ohhell_art.colors import Color
from ohhell_art.faces import Mood

_STEP, _WIDEST = 18, 110
_LEAST_TYPE = 13
_SMALL_TYPE = 11
_LEADING = 1.15


def name_plate(c: CardCanvas, rect: Rect, name: str, colour: int, size: int, radius: float) -> None:
    """A name on one of the theme's player colours."""
    fill = c.theme.players[colour]
    c.box(rect, fill, radius, corners="top")
    player_name(c, rect.inset(rect.w * 0.04, 4), name, size, ink_on(fill), "center")


def player_name(c: CardCanvas, rect: Rect, name: str, size: int, ink: Color, align: Align = "left") -> None:
    """As big as fits, up to `size`, and over several lines if need be. It is never cut short."""
    lines, style = _name_lines(name, rect.w, size, min(size - 3, int(rect.h / 2.3)))
    if max(map(style.width, lines)) > rect.w or len(lines) * style.size > rect.h:
        lines, style = _squeezed(name, rect.w, rect.h)
    for number, line in enumerate(lines):
        y = rect.cy + (number - (len(lines) - 1) / 2) * style.size * _LEADING
        c.text(line, rect.x + rect.w * SHIFT[align], y, style, ink, align=align)


@lru_cache(maxsize=128)
def _name_lines(name: str, room: float, size: int, size_in_two: int) -> tuple[tuple[str, ...], Style]:
    def widest(lines: tuple[str, ...]) -> float:
        return max(0.01, *(Style(1, "bold").width(line) for line in lines))

    def biggest(lines: tuple[str, ...]) -> int:
        return min(size if len(lines) == 1 else size_in_two, int(room / widest(lines)))

    breaks = [at + 1 for at in range(1, len(name) - 1) if name[at] in " -"]
    halves = [(name[:at].strip(), name[at:].strip()) for at in breaks]
    if not halves and biggest((name,)) < _LEAST_TYPE:
        halves = [(name[: len(name) // 2] + "-", name[len(name) // 2 :])]
    ways: list[tuple[str, ...]] = [(name,), *sorted(halves, key=widest)]
    lines = max(ways, key=biggest)
    return lines, Style(max(_LEAST_TYPE, biggest(lines)), "bold")


def _squeezed(name: str, width: float, height: float) -> tuple[tuple[str, ...], Style]:
    """On as many lines as it takes. A word is broken only if smaller type would be too small to read."""
    words = name.replace("-", "- ")
    for size in range(_LEAST_TYPE, 0, -1):
        lines = wrapped(words, style := Style(size, "bold"), width)
        unbroken = size <= _SMALL_TYPE or max(map(style.width, words.split())) <= width
        if unbroken and len(lines) * size * _LEADING <= height:
            break
    return tuple(line.replace("- ", "-") for line in lines), style


def seat_dot(c: CardCanvas, seat: int, x: float, y: float, colour: int | None = None) -> None:
    """A seat's number, on its own colour unless another is given."""
    fill = c.theme.players[seat if colour is None else colour]
    c.dot(x, y, 28, fill)
    c.text(str(seat + 1), x, y, STRONG.sized(15), ink_on(fill), align="center")


def dealer_chip(c: CardCanvas, x: float, y: float, size: float = 26) -> None:
    ink = ink_on(c.theme.text)
    c.dot(x, y, size, c.theme.text)
    c.dot(x, y, size - 4, faded(ink, 0.5), stroke=1)
    c.text(tr("the dealer’s chip|D"), x, y, Style(round(size * 0.55), "serif"), ink, align="center")


def leader_tag(c: CardCanvas, text: str, x: float, y: float, style: Style) -> None:
    tag(c, text, x, y, c.theme.accent, icon="crown", style=style, align="center")


def name_field(name: str, placeholder: str = "", changed: Callable[[str], object] | None = None) -> TextField:
    return TextField(name, placeholder, most=MAX_NAME, changed=changed)


def seat_portrait(
    c: CardCanvas, player: Player, seat: int, x: float, y: float, size: float, mood: Mood = "calm"
) -> None:
    """A player's face, ringed with the colour that the seat has in charts."""
    c.dot(x, y, size, c.theme.players[seat])
    c.portrait(player.name if player.bot else "you", x, y, size - (6 if size > 40 else 4), mood)


def side_portraits(
    c: CardCanvas, record: GameRecord, seat: int, x: float, y: float, size: float, mood: Mood = "calm"
) -> float:
    """The faces of a player and any partner, from `x`. Returns their width."""
    side = record.rules.side(seat)
    for index, member in enumerate(side):
        seat_portrait(c, record.players[member], member, x + size * (0.5 + 0.75 * index), y, size, mood)
    return size * (0.25 + 0.75 * len(side))


def round_the_table(
    area: Rect, width: float, height: float, sides: Sequence[float], top: float, along: int, gap: float
) -> list[Rect]:
    """Plates, clockwise: up the left at the heights `sides`, along the top, and down the right."""
    across = [area.cx - width / 2 + (n - (along - 1) / 2) * (width + gap) for n in range(along)]
    left, right = [(area.x, y) for y in sides], [(area.right - width, y) for y in reversed(sides)]
    return [Rect(x, y, width, height) for x, y in (*left, *((x, top) for x in across), *right)]


def streak_pips(c: CardCanvas, x: float, y: float, streak: Streak, run: int, widest: float = _WIDEST) -> None:
    """A pip for each hand that the streak needs: ticked for bids made, crossed for bids missed."""
    step = min(_STEP, (widest - 10) / streak.length)
    track = Rect.around(x, y, step * streak.length + 10, step + 4)
    panel(c, track, c.theme.popup, track.h / 2)
    icon, color = ("check", c.theme.made) if run > 0 else ("cross", c.theme.too_many)
    for pip in range(streak.length):
        middle = track.x + 5 + step * (pip + 0.5)
        if pip < abs(run):
            c.icon(icon, middle, y, round(step), color)
        else:
            c.dot(middle, y, round(step / 2), c.theme.muted, stroke=1.5)
