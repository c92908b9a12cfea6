"""The page that the analysis and the puzzles share: a position as one seat saw it, and room for words."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.cards import NO_TRUMP
from ohhell.core.phase import Phase
from ohhell.core.sides import side_tricks
from ohhell.core.view import View
from ohhell.kit.geometry import MARGIN, Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import HEADING, SMALL, STRONG, TITLE
from ohhell.kit.widgets.buttons import Link, links
from ohhell.kit.widgets.panels import BAR_HEIGHT, label, panel, tag, top_bar
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.seats import dealer_chip, round_the_table
from ohhell.screens.shared.shell import GameScreen
from ohhell.text.moves import trumps_in_words
from ohhell.text.results import own_standing, standing
from ohhell.words import count
from ohhell_art.colors import Color
from ohhell_art.deck import ASPECT

_PLATE_WIDTH, _PLATE_HEIGHT, _GAP = 184, 60, 14
_TRICK_CARD = 92
# By the number of other players: how many sit up each side, and how many along the top.
_SIDES = {1: (0, 1), 2: (1, 0), 3: (1, 1), 4: (1, 2), 5: (2, 1), 6: (2, 2)}
_PANEL_WIDTH, _WIDEST_TABLE, _TALLEST = 480, 960, 800
_HAND_HEIGHT, _FOOT_HEIGHT = 244, 108


class Places(NamedTuple):
    middle: Rect
    hand: Rect
    foot: Rect
    """Under the hand."""
    side: Rect


def study_page(
    c: CardCanvas, screen: GameScreen, title: str, view: View, names: Sequence[str], more: Sequence[Link] = ()
) -> Places:
    c.felt()
    felt, side = Rect(0, BAR_HEIGHT, c.width, c.height - BAR_HEIGHT).cut_left(c.width - _PANEL_WIDTH)
    c.box(side, faded(c.theme.background, 0.86))
    c.box(side._replace(w=1), c.theme.line)
    bar = top_bar(c)
    shell = screen.shell
    tricks = (lambda: shell.push(shell.routes.past_tricks(view, names))) if view.past_tricks else None
    commands = [*more, Link(tr("Tricks"), tricks, "l"), Link(tr("Back"), screen.back, "escape")]
    used = links(c, commands, bar.right, bar.cy, align="right")
    x = bar.x + c.text(title, bar.x, bar.cy, TITLE.sized(22)) + 16
    facts = f"{count(view.cards, 'card')} · {trumps_in_words(view.trump)}"
    c.text(facts, x, bar.cy + 1, SMALL.sized(15), c.theme.muted, fit=bar.right - used - x - 20)
    table = Rect.around(felt.cx, felt.cy, min(felt.w, _WIDEST_TABLE), min(felt.h, _TALLEST)).inset(24, 16)
    board, rest = table.cut_top(table.h - _HAND_HEIGHT - _FOOT_HEIGHT - 12)
    hand, foot = rest.cut_top(_HAND_HEIGHT, 12)
    _draw_position(c, board, view, names)
    words = Rect(side.x + 28, table.y + 4, side.w - 28 - MARGIN, table.h - 4)
    return Places(_middle_of(board), hand, foot, words)


def _draw_position(c: CardCanvas, area: Rect, view: View, names: Sequence[str]) -> None:
    _draw_trump(c, area, view)
    for step, plate in enumerate(_plates(area, view.players - 1), 1):
        seat = (view.seat + step) % view.players
        _draw_plate(c, plate, view, seat, names[seat])
    draw_trick(c, _middle_of(area), view, names)
    trick = tr("Trick {n} of {all}", n=len(view.past_tricks) + 1, all=view.cards)
    words = f"{trick} · {own_standing(view)}" if view.phase is Phase.PLAY else own_standing(view)
    label(c, words, area.cx, area.bottom - 8, align="center")


def _middle_of(area: Rect) -> Rect:
    """The felt between the plates."""
    below = Rect(area.x, area.y + _PLATE_HEIGHT + _GAP, area.w, area.h - _PLATE_HEIGHT - 40)
    return below.inset(_PLATE_WIDTH + _GAP, 0)


def tally(c: CardCanvas, view: View, seat: int) -> tuple[str, str, Color]:
    """A seat's tricks against its bid: in figures, and in words with their colour."""
    bid, taken = view.bids[seat], view.tricks[seat]
    if not view.rules.has_bids:
        words = tr("Partner") if seat == view.partner else "" if seat == view.seat else tr("Opponent")
        return str(side_tricks(view.rules, view.tricks, seat)), words, c.theme.muted
    if bid is None:
        return "", tr("Bid is secret") if view.rules.bidding == "at-once" else tr("Yet to bid"), c.theme.muted
    if view.phase is not Phase.PLAY:
        return "", tr("what somebody has bid|Bid {n}", n=bid), c.theme.text
    left = view.cards - len(view.past_tricks)
    color = c.theme.made if taken == bid else c.theme.muted if 0 < bid - taken <= left else c.theme.too_many
    return f"{taken} / {bid}", standing(bid, taken, left), color


def _plates(area: Rect, others: int) -> list[Rect]:
    up, along = _SIDES[others]
    heights = [area.bottom - 96 - (_PLATE_HEIGHT + 20) * row - 30 * (up == 1) for row in range(up)]
    return round_the_table(area, _PLATE_WIDTH, _PLATE_HEIGHT, heights, area.y, along, _GAP)


def _draw_plate(c: CardCanvas, rect: Rect, view: View, seat: int, name: str) -> None:
    panel(c, rect, radius=14)
    c.portrait(name, rect.x + 29, rect.cy, 42)
    figures, words, color = tally(c, view, seat)
    shown = [card for holder, card in view.showing if holder == seat]
    if shown:
        c.card(shown[0], rect.right - 22, rect.cy, 50, 4)
        words, figures = figures or words, ""
    used = c.text(figures, rect.right - 12, rect.y + 20, HEADING.sized(18), align="right")
    c.text(name, rect.x + 58, rect.y + 20, STRONG, fit=rect.w - 76 - (used or 40 * bool(shown)))
    c.text(words, rect.x + 58, rect.y + 42, SMALL, color)
    if seat == view.dealer:
        dealer_chip(c, rect.x + 8, rect.y + 8, 22)


def _draw_trump(c: CardCanvas, area: Rect, view: View) -> None:
    if view.turned:
        c.card(view.turned, area.x + 36, area.y + 50, 66, -4)
    elif view.trump:
        c.suit_badge(view.trump, area.x + 36, area.y + 34, 48)
    if view.turned or view.trump:
        words = tr("No trumps") if view.trump == NO_TRUMP else tr("Trumps")
        c.text(words, area.x + 80, area.y + 34, SMALL, c.theme.muted)


def draw_trick(c: CardCanvas, area: Rect, view: View, names: Sequence[str]) -> None:
    """In the order of play, each card under its player's name."""
    trick = view.trick
    if not trick and view.phase is Phase.PLAY:
        c.text(tr("your turn to lead|Your lead"), area.cx, area.cy, HEADING, c.theme.muted, align="center")
    step = min(_TRICK_CARD + 18, (area.w - _TRICK_CARD) / max(1, len(trick) - 1))
    for index, play in enumerate(trick):
        spot = Spot(area.cx + (index - (len(trick) - 1) / 2) * step, area.cy + 4, _TRICK_CARD)
        top, middle = spot.y - _TRICK_CARD * ASPECT / 2, spot.x - max(0, _TRICK_CARD - step) / 2
        c.card(play.card, *spot)
        c.text(names[play.seat], middle, top - 17, STRONG.sized(14), align="center", fit=step - 4)
        if play == view.winning:
            card_ring(c, spot, c.theme.text)
    for index, play in enumerate(trick):
        x, y = area.cx + (index - (len(trick) - 1) / 2) * step, area.cy + 10 + _TRICK_CARD * ASPECT / 2
        if play == view.winning and len(trick) > 1:
            tag(c, tr("tag on a card|Winning"), x, y, c.theme.text, align="center")
