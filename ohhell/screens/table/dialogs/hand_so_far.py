"""The hand so far: its tricks, from the last one back, and on request the count that a good player keeps."""

from collections.abc import Callable, Sequence
from functools import partial

from ohhell.core.cards import SUITS, Suit, arranged, suit
from ohhell.core.tricks import Play, winning_play
from ohhell.core.view import View
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL, STRONG
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, button, close_button
from ohhell.kit.widgets.panels import dialog, label, panel, tag
from ohhell.language import Messages, tr
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.moves import index_of
from ohhell.words import NOTHING, listing
from ohhell_art.colors import PAPER, from_hex
from ohhell_art.deck import suit_ink

_CARD, _COLUMN, _TRICK_HEIGHT = 76, 124, 190
_ROW, _STEP = 46, 44
_KEY = Messages({"out": "Not yet seen", "yours": "In your hand", "gone": "Played or turned"})


class HandSoFar(GameScreen):
    overlay = True

    def __init__(
        self,
        shell: GameShell,
        tricks: Sequence[Sequence[Play]],
        trump: Suit | None,
        names: Sequence[str],
        count: Callable[[], View] | None = None,
    ) -> None:
        """`count` gives the person's view, for the count of cards, and notes that they had help."""
        super().__init__(shell)
        self._tricks, self._trump, self._names, self._count = tricks, trump, names, count
        self._shown = len(tricks) - 1
        self._view: View | None = None

    def key(self, key: str) -> bool:
        if key in ("left", "right"):
            self._step(1 if key == "right" else -1)
        elif key == "c" and self._view:
            self.back()
        elif key == "c" and self._count:
            self._view = self._count()
        return key in ("left", "right", "c")

    def draw(self, c: CardCanvas) -> None:
        view, last = self._view, len(self._tricks) - 1
        lower = 64 + _ROW * len({*map(suit, view.deck)}) if view else 64 * bool(self._count)
        which = tr("Trick {n} of {all}", n=self._shown + 1, all=last + 1)
        subtitle = which if self._tricks else tr("No trick is over yet.")
        area = dialog(c, tr("The hand so far"), 960, 190 + _TRICK_HEIGHT + lower, subtitle)
        top, rest = area.cut_top(_TRICK_HEIGHT)
        if self._tricks:
            self._draw_trick(c, top, self._tricks[self._shown])
        if view:
            self._draw_count(c, rest, view)
        elif self._count:
            place = Rect(area.cx - 250, rest.y, 250, BUTTON_HEIGHT)
            button(c, "count", place, tr("Count the cards"), partial(self.key, "c"), key="c", focusable=False)
            c.text(tr("Looking at this counts as help."), place.right + 16, place.cy, BODY, c.theme.muted)
        close_button(c, area, self.back, "l")
        for name, words, x, by, able in (
            ("earlier", tr("Earlier"), area.x, -1, self._shown > 0),
            ("later", tr("Later"), area.right - 140, 1, self._shown < last),
        ):
            rect = Rect(x, area.bottom - BUTTON_HEIGHT, 140, BUTTON_HEIGHT)
            step = partial(self._step, by) if able else None
            button(c, name, rect, words, step, key="left" if by < 0 else "right", focusable=False)

    def _step(self, by: int) -> None:
        self._shown = min(len(self._tricks) - 1, max(0, self._shown + by))

    def _draw_trick(self, c: CardCanvas, area: Rect, trick: Sequence[Play]) -> None:
        columns = Rect.around(area.cx, 0, len(trick) * _COLUMN, 0).columns(len(trick))
        for play, column in zip(trick, columns, strict=True):
            spot, y = Spot(column.cx, area.y + 56, _CARD), area.y + 156
            c.card(play.card, *spot)
            c.text(self._names[play.seat], column.cx, area.y + 130, STRONG, align="center", fit=_COLUMN - 8)
            if play == winning_play(trick, self._trump):
                card_ring(c, spot, c.theme.text)
                words = tr("Led, won") if play == trick[0] else tr("tag: won the trick|Won")
                tag(c, words, column.cx, y, c.theme.text, icon="crown", align="center")
            elif play == trick[0]:
                tag(c, tr("tag on a card|Led"), column.cx, y, align="center")

    def _draw_count(self, c: CardCanvas, area: Rect, view: View) -> None:
        deck, out = arranged(view.deck, view.trump), {*view.unseen, *(card for _, card in view.showing)}
        voids_x, y = area.x + 80 + 13 * _STEP, area.y + 18
        label(c, tr("Shown to have none"), voids_x, area.y + 4)
        for letter in dict.fromkeys(map(suit, deck)):
            row, y = Rect(area.x, y, area.w, _ROW - 4), y + _ROW
            c.box(row, c.theme.raised, 12)
            c.suit_badge(letter, row.x + 28, row.cy, 30)
            for place, card in enumerate(card for card in deck if suit(card) == letter):
                chip = Rect(row.x + 60 + place * _STEP, row.y + 5, _STEP - 6, row.h - 10)
                whereabouts = "yours" if card in view.hand else "out" if card in out else "gone"
                _draw_chip(c, chip, index_of(card), letter, whereabouts)
            if letter in SUITS:
                lacking = [n for s, n in enumerate(self._names) if letter in view.voids[s] and s != view.seat]
                c.text(listing(lacking) or NOTHING, voids_x, row.cy, STRONG, fit=row.right - voids_x - 12)
        x = area.x + 60
        for whereabouts, words in _KEY.items():
            _draw_chip(c, Rect(x, y + 7, 22, 22), "", "S", whereabouts)
            x += 60 + c.text(words, x + 30, y + 18, SMALL, c.theme.muted)


def _draw_chip(c: CardCanvas, rect: Rect, index: str, letter: str, whereabouts: str) -> None:
    ink = c.theme.accent if whereabouts == "yours" else c.theme.disabled
    if whereabouts == "gone":
        c.line((rect.x + 5, rect.bottom - 5), (rect.right - 5, rect.y + 5), ink, 1.5)
    elif whereabouts == "out":
        panel(c, rect, PAPER, 6)
        ink = from_hex(suit_ink(letter, c.four_colour))
    else:
        c.box(rect, ink, 6, stroke=2)
    c.text(index, rect.cx, rect.cy, STRONG.sized(18), ink, align="center")
