"""A second look at the last trick."""

from collections.abc import Sequence

from ohhell.core.cards import card_name
from ohhell.core.tricks import winning_play
from ohhell.ui.canvas import Canvas
from ohhell.ui.geometry import Rect
from ohhell.ui.screen import Screen
from ohhell.ui.shell import Shell
from ohhell.ui.table.cards import card_ring
from ohhell.ui.table.layout import Spot
from ohhell.ui.table.scene import Scene
from ohhell.ui.theme import ink_on
from ohhell.ui.typography import STRONG
from ohhell.ui.widgets.buttons import close_button
from ohhell.ui.widgets.panels import dialog, tag

_CARD, _COLUMN = 112, 136


class LastTrick(Screen):
    overlay = True

    def __init__(self, shell: Shell, scene: Scene, names: Sequence[str]) -> None:
        super().__init__(shell)
        self._trick, self._names = scene.last_trick, names
        self._winner = winning_play(self._trick, scene.trump)

    def draw(self, c: Canvas) -> None:
        who, cards = self._names[self._winner.seat], len(self._trick)
        area = dialog(
            c,
            "Last trick",
            max(4, cards) * _COLUMN + 56,
            440,
            f"{who} won it with the {card_name(self._winner.card)}.",
        )
        for play, column in zip(
            self._trick, Rect.around(area.cx, 0, cards * _COLUMN, 0).columns(cards), strict=True
        ):
            spot = Spot(column.cx, area.y + 90, _CARD)
            c.card(play.card, *spot)
            c.text(self._names[play.seat], column.cx, area.y + 194, STRONG, align="center", fit=_COLUMN - 8)
            if play == self._winner:
                card_ring(c, spot, c.theme.text)
                tag(
                    c,
                    "Won",
                    column.cx,
                    area.y + 222,
                    c.theme.text,
                    ink_on(c.theme.text),
                    icon="crown",
                    align="center",
                )
            elif play == self._trick[0]:
                tag(c, "Led", column.cx, area.y + 222, align="center")
        close_button(c, area, self.back, "l")
