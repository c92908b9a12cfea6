"""The pieces of the analysis's side panel. Each is drawn at the top of an area, and returns the rest."""

from collections.abc import Sequence

from ohhell.app.coach.review import Verdict
from ohhell.app.coach.study import LikelyHand
from ohhell.core.cards import SUITS, Move, arranged, rank, suit
from ohhell.core.phase import is_bid
from ohhell.core.view import View
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on, mix
from ohhell.kit.typography import BODY, SMALL, STRONG, TAG, TITLE
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.panels import label, tag
from ohhell.language import tr
from ohhell.screens.coach.parts import move_chip
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.text.coaching import close_enough, instead
from ohhell.text.ideas import IDEA_WORDS
from ohhell.text.moves import card_chip
from ohhell.text.reasons import move_advice
from ohhell.words import chance_text, numeral, signed

_LEAST_SHARE = 0.005
_SURE_LENGTH = 3
"""A cell is fully lit when a seat is expected to hold this many cards of the suit."""


def draw_words(c: CardCanvas, area: Rect, headline: str, words: str) -> Rect:
    c.text(headline, area.x, area.y + 16, TITLE, fit=area.w)
    rest = area.cut_top(38)[1]
    return rest.cut_top(c.paragraph(words, rest, BODY.sized(15)), 18)[1]


def draw_attempt(c: CardCanvas, area: Rect, right: bool | None, headline: str, words: str) -> Rect:
    """Under a tick or a cross, once a move has been tried."""
    if right is not None:
        icon, color = ("check", c.theme.made) if right else ("cross", c.theme.too_many)
        c.icon(icon, area.x + 12, area.y + 12, 26, color)
    return draw_words(c, area.cut_top(32)[1], headline, words)


def draw_judgement(c: CardCanvas, area: Rect, verdict: Verdict, move: Move) -> Rect:
    """Of the move that was made, or of any other that is being looked at."""
    best, loss = verdict.hint.move, verdict.loss_of(move)
    mistake = tr("n is the points lost|Mistake {n}", n=signed(-loss, 1))
    words = tr("Best move") if move == best else mistake if loss else tr("a move that is no mistake|Sound")
    used = tag(c, words, area.x, area.y + 12, c.theme.too_many if loss else c.theme.made)
    if move != verdict.decision.move:
        note = tr("If this had been chosen")
    else:
        note = "" if move == best or loss else tr("Too close to call a mistake")
    c.text(note, area.x + used + 12, area.y + 12, SMALL.sized(15), c.theme.muted)
    headline = instead(best, move) if loss else move_advice(move) if move == best else close_enough(move)
    return draw_words(c, area.cut_top(32)[1], headline, str(verdict.hint.words(move)))


def draw_spreads(c: CardCanvas, area: Rect, verdict: Verdict, moves: Sequence[Move]) -> Rect:
    """For each move, how the chances divide among the numbers of tricks. The wanted ones are lit."""
    view = verdict.decision.view
    heading = tr("Tricks your side ends with") if view.rules.partners else tr("Tricks you end with")
    label(c, heading, area.x, area.y + 8)
    area = area.cut_top(24)[1]
    for move in moves:
        row, area = area.cut_top(28, 6)
        move_chip(c, move, row.x, row.cy)
        x, track = row.x + 62, row.w - 62
        for tricks, share in enumerate(verdict.values[move].tricks):
            if share < _LEAST_SHARE:
                continue
            part = Rect(x, row.y, max(2, track * share - 2), row.h)
            fill = c.theme.made if _wanted(view, move, tricks) else mix(c.theme.panel, c.theme.muted, 0.35)
            c.box(part, fill, min(5, part.w / 2))
            captions = (f"{tricks} · {chance_text(share)}", str(tricks))
            fitting = (words for words in captions if TAG.width(words) + 8 <= part.w)
            c.text(next(fitting, ""), part.cx, part.cy, TAG, ink_on(fill), align="center")
            x += track * share
    return area.cut_top(12)[1]


def draw_holdings(
    c: CardCanvas, area: Rect, view: View, holdings: Sequence[LikelyHand], names: Sequence[str]
) -> Rect:
    """How many cards of each suit the others probably hold, once their bids or cards have told something."""
    if not (view.plays or any(view.bids[seat] is not None for seat in view.others)) or view.cards == 1:
        return area
    label(c, tr("What you could know"), area.x, area.y + 8)
    height = 30 if view.players <= 4 else 21
    suits = list(dict.fromkeys(suit(card) for card in arranged(view.deck, view.trump) if suit(card) in SUITS))
    heading, area = area.cut_top(44)
    for letter, cell in zip(suits, _cells(heading), strict=True):
        c.suit_badge(letter, cell.cx, cell.bottom - 13, 20)
    rows, area = area.cut_top(height * (view.players - 1), 6)
    if not holdings:
        c.text(tr("Reading the table…"), rows.cx, rows.cy, SMALL, c.theme.muted, align="center")
    for holding, row in zip(holdings, rows.rows(view.players - 1), strict=False):
        c.portrait(names[holding.seat], row.x + 11, row.cy, min(24, height - 2))
        c.text(names[holding.seat], row.x + 30, row.cy, SMALL, fit=68)
        for letter, cell in zip(suits, _cells(row.inset(0, 1.5)), strict=True):
            length = holding.lengths.get(letter, 0)
            c.box(cell, mix(c.theme.raised, c.theme.made, 0.4 * min(1, length / _SURE_LENGTH)), 5)
            words, ink = numeral(length, ".1f"), c.theme.text
            if letter in holding.voids:
                words, ink = tr("cards of a suit|none"), c.theme.too_many
            c.text(words, cell.cx, cell.cy, TAG, ink, align="center")
    guesses = [(chance, card, h.seat) for h in holdings for card, chance in h.likely if chance < 1]
    words = tr("Cards probably held.")
    if guesses:
        chance, card, seat = max(guesses, key=lambda guess: rank(guess[1]))
        name, chip, share = names[seat], card_chip(card), chance_text(chance)
        words += " " + tr("{name} probably has {card} ({chance}).", name=name, card=chip, chance=share)
    used = c.paragraph(words, area._replace(h=60), SMALL, c.theme.muted)
    return area.cut_top(used, 12)[1]


def draw_idea(c: CardCanvas, area: Rect, idea: str, open_page: Callback) -> Rect:
    row, rest = area.cut_top(34, 12)
    words = tr("In the book: {idea}", idea=IDEA_WORDS[idea].name)
    button(c, "book", row, words, open_page, key="i", style=STRONG.sized(15))
    return rest


def _cells(row: Rect) -> list[Rect]:
    return row.cut_left(104)[1].columns(len(SUITS), 6)


def _wanted(view: View, move: Move, tricks: int) -> bool:
    if not view.rules.has_bids:
        return 2 * tricks > view.cards
    return tricks == (move if is_bid(move) else view.bids[view.seat])
