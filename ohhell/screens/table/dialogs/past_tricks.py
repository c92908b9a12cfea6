"""A second look at this hand's tricks, from the last one back."""

from collections.abc import Sequence
from functools import partial

from ohhell.core.cards import Suit, card_name
from ohhell.core.tricks import Play, winning_play
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import STRONG
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, button, close_button
from ohhell.kit.widgets.panels import dialog, tag
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.shell import GameScreen, GameShell

_CARD, _COLUMN = 112, 136


class PastTricks(GameScreen):
    overlay = True

    def __init__(
        self, shell: GameShell, tricks: Sequence[Sequence[Play]], trump: Suit | None, names: Sequence[str]
    ) -> None:
        super().__init__(shell)
        self._tricks, self._trump, self._names = tricks, trump, names
        self._shown = len(self._tricks) - 1

    def key(self, key: str) -> bool:
        if key in ("left", "right"):
            self._step(1 if key == "right" else -1)
        return key in ("left", "right")

    def draw(self, c: CardCanvas) -> None:
        trick, last = self._tricks[self._shown], len(self._tricks) - 1
        winner = winning_play(trick, self._trump)
        area = dialog(
            c,
            "Last trick" if self._shown == last else f"Trick {self._shown + 1} of {last + 1}",
            max(4, len(trick)) * _COLUMN + 56,
            440,
            f"{self._names[winner.seat]} won it with the {card_name(winner.card)}.",
        )
        columns = Rect.around(area.cx, 0, len(trick) * _COLUMN, 0).columns(len(trick))
        for play, column in zip(trick, columns, strict=True):
            spot, y = Spot(column.cx, area.y + 90, _CARD), area.y + 222
            c.card(play.card, *spot)
            c.text(self._names[play.seat], column.cx, area.y + 194, STRONG, align="center", fit=_COLUMN - 8)
            if play == winner:
                card_ring(c, spot, c.theme.text)
                words = "Led, won" if play == trick[0] else "Won"
                tag(c, words, column.cx, y, c.theme.text, icon="crown", align="center")
            elif play == trick[0]:
                tag(c, "Led", column.cx, y, align="center")
        close_button(c, area, self.back, "l")
        for name, words, x, by, able in (
            ("earlier", "Earlier", area.x, -1, self._shown > 0),
            ("later", "Later", area.right - 140, 1, self._shown < last),
        ):
            rect = Rect(x, area.bottom - BUTTON_HEIGHT, 140, BUTTON_HEIGHT)
            step = partial(self._step, by) if able else None
            button(c, name, rect, words, step, key="left" if by < 0 else "right", focusable=False)

    def _step(self, by: int) -> None:
        self._shown = max(0, min(len(self._tricks) - 1, self._shown + by))
