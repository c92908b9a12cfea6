"""The count that a good player keeps: which cards have gone, and who has shown out of which suit."""

from collections.abc import Sequence

from ohhell.core.cards import SUITS, Card, arranged, suit
from ohhell.core.view import View
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, STRONG
from ohhell.kit.widgets.buttons import close_button
from ohhell.kit.widgets.panels import dialog, label
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.moves import index_of
from ohhell.words import NOTHING, listing
from ohhell_art.colors import PAPER, Color, from_hex
from ohhell_art.deck import suit_ink

_ROW, _STEP = 58, 44
_KEY = {"out": "Not yet seen", "yours": "In your hand", "gone": "Played or turned"}


class PlayedCards(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, view: View, names: Sequence[str]) -> None:
        super().__init__(shell)
        self._view, self._names = view, names
        self._deck = arranged(view.deck, view.trump)
        self._out = {*view.unseen, *(card for _, card in view.showing)}

    def draw(self, c: CardCanvas) -> None:
        suits = list(dict.fromkeys(map(suit, self._deck)))
        area = dialog(c, "Cards played", 960, 290 + len(suits) * _ROW, "Looking at this counts as help.")
        voids_x = area.x + 60 + 13 * _STEP + 20
        label(c, "Shown to have none", voids_x, area.y + 6)
        for index, letter in enumerate(suits):
            row = Rect(area.x, area.y + 24 + index * _ROW, area.w, _ROW - 6)
            c.box(row, c.theme.raised, 12)
            c.suit_badge(letter, row.x + 28, row.cy, 30)
            for place, card in enumerate(card for card in self._deck if suit(card) == letter):
                chip = Rect(row.x + 60 + place * _STEP, row.y + 7, _STEP - 6, row.h - 14)
                _draw_chip(c, chip, index_of(card), letter, self._whereabouts(card))
            if letter in SUITS:
                view = self._view
                lacking = [n for s, n in enumerate(self._names) if letter in view.voids[s] and s != view.seat]
                ink = c.theme.text if lacking else c.theme.disabled
                c.text(
                    listing(lacking) or NOTHING, voids_x, row.cy, STRONG, ink, fit=row.right - voids_x - 12
                )
        x, y = area.x + 60, area.y + 48 + len(suits) * _ROW
        for whereabouts, words in _KEY.items():
            _draw_chip(c, Rect(x, y - 11, 22, 22), "", "S", whereabouts)
            x += 60 + c.text(words, x + 30, y, SMALL, c.theme.muted)
        close_button(c, area, self.back, "c")

    def _whereabouts(self, card: Card) -> str:
        return "yours" if card in self._view.hand else "out" if card in self._out else "gone"


def _draw_chip(c: CardCanvas, rect: Rect, index: str, letter: str, whereabouts: str) -> None:
    ink: Color
    if whereabouts == "out":
        c.box(rect, PAPER, 6)
        ink = from_hex(suit_ink(letter, c.four_colour))
    elif whereabouts == "yours":
        c.box(rect, ink := c.theme.accent, 6, stroke=2)
    else:
        ink = c.theme.disabled
        c.line((rect.x + 5, rect.bottom - 5), (rect.right - 5, rect.y + 5), ink, 1.5)
    c.text(index, rect.cx, rect.cy, STRONG.sized(18), ink, align="center")
