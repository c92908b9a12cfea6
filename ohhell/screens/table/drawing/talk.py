"""A character's line of table talk, in a bubble on its own plate, clear of its name and its score."""

from ohhell.app.play.talk import Quip, table_talk
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import SMALL, wrapped
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.animation.scene import Scene

_SECONDS = 3.6
_STYLES = (SMALL._replace(face="bold"), SMALL, SMALL.sized(13), SMALL.sized(11))
_LEADING = 1.15


def said_by(scene: Scene, record: GameRecord) -> tuple[Quip, ...]:
    """All the talk up to this scene, from its public side alone. Sealed bids wait until they are shown."""
    bids = [(seat, bid) for seat in scene.progress.bidders if (bid := scene.bids[seat]) is not None]
    sealed = None in scene.bids and scene.rules.bidding == "at-once"
    return table_talk(record, scene.number, () if sealed else tuple(bids), scene.swept)


class TalkBubble:
    def __init__(self) -> None:
        self.line: Quip | None = None
        self._left = 0.0
        self._moment: object = None
        self._said: tuple[Quip, ...] = ()

    def listen(self, scene: Scene, record: GameRecord, seconds: float) -> bool:
        """Says whether a bubble has come or gone."""
        before, self._left = self.line, self._left - seconds
        if self._left <= 0:
            self.line = None
        undone = scene.number >= record.hands_dealt  # Its cards are still on their way off the table.
        moment = scene.number, scene.bids, scene.tricks
        if moment != self._moment and not scene.dealing and not undone:
            said = said_by(scene, record)
            if self._moment and said and said[-1] not in self._said:  # Not what was said before it opened.
                self.line, self._left = said[-1], _SECONDS
            self._moment, self._said = moment, said
        return self.line != before


def draw_bubble(c: CardCanvas, rect: Rect, words: str) -> None:
    heights = {it: len(wrapped(words, it, rect.w - 12)) * it.size * _LEADING for it in _STYLES}
    style = next((it for it in _STYLES if heights[it] <= rect.h - 4), _STYLES[-1])
    c.icon("lozenge", rect.x + 2, rect.y + 13, 18, c.theme.text)
    c.box(rect, c.theme.text, 12)
    lines = wrapped(words, style, rect.w - 12)
    for number, line in enumerate(lines):
        y = rect.cy + (number - (len(lines) - 1) / 2) * style.size * _LEADING
        c.text(line, rect.cx, y, style, ink_on(c.theme.text), align="center")
