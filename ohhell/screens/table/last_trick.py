"""A second look at the last trick."""

from collections.abc import Sequence

from ohhell.core.cards import card_name
from ohhell.core.tricks import winning_play
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import STRONG
from ohhell.kit.widgets.buttons import close_button
from ohhell.kit.widgets.panels import dialog, tag
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.cards import Spot, card_ring
from ohhell.screens.shared.screen import GameScreen
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.scene import Scene

_CARD, _COLUMN = 112, 136


class LastTrick(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, scene: Scene, names: Sequence[str]) -> None:
        super().__init__(shell)
        self._trick, self._names = scene.last_trick, names
        self._winner = winning_play(self._trick, scene.trump)

    def draw(self, c: CardCanvas) -> None:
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
