"""What a first start offers."""

from functools import partial

from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, TITLE
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.panels import panel
from ohhell.screens.menu.card import HomeCard
from ohhell.screens.menu.learn import play_with_coach
from ohhell.screens.shared.canvas import CardCanvas


class WelcomeCard(HomeCard):
    def draw(self, c: CardCanvas, rect: Rect) -> None:
        panel(c, rect)
        c.portrait("Ingrid", rect.x + 68, rect.cy, 84)
        c.text("New to Oh Hell?", rect.x + 130, rect.y + 38, TITLE)
        words = "Start with the eight short lessons. Or play three hands now, and I’ll suggest every move."
        c.paragraph(words, Rect(rect.x + 130, rect.y + 58, rect.w - 384, 66), SMALL.sized(15), c.theme.muted)
        place = Rect(rect.right - 234, rect.cy - 22, 210, 44)
        button(c, "coached", place, "Play with the coach", partial(play_with_coach, self.shell))
