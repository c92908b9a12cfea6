"""A character's line of table talk, in a bubble over its own plate, where it can cover no card."""

from ohhell.app.play.talk import Quip, Seen, table_talk
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, wrapped
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.animation.layout import PLATE_HEIGHT
from ohhell.screens.table.animation.scene import Scene
from ohhell_art.colors import INK, PAPER

_SECONDS = 3.2
_STYLE = SMALL._replace(face="bold")


def line_in(scene: Scene, record: GameRecord) -> Quip | None:
    """Only the scene's public side is passed on. Sealed bids are not talked about."""
    bidders = scene.progress.bidders if None not in scene.bids or scene.rules.bidding != "at-once" else ()
    bids = [(seat, bid) for seat in bidders if (bid := scene.bids[seat]) is not None]
    last_hand = record.sheet.hands[scene.number - 1] if scene.number > 0 else None
    seen = Seen(scene.number, scene.cards, scene.trump, bids, scene.swept, last_hand)
    return table_talk(seen, record.players, record.started or "")


class TalkBubble:
    def __init__(self) -> None:
        self.line: Quip | None = None
        self._left = 0.0
        self._scene: Scene | None = None
        self._said: set[Quip | None] = set()

    def listen(self, scene: Scene, record: GameRecord, seconds: float) -> bool:
        """Says whether a bubble has come or gone."""
        before, self._left = self.line, self._left - seconds
        if self._left <= 0:
            self.line = None
        undone = scene.number > len(record.sheet.hands)  # Its cards are still on their way off the table.
        if scene is not self._scene and not scene.dealing and not undone:
            # What was said before this screen opened, or before an undo, is not said again.
            if (line := line_in(scene, record)) and line not in self._said and self._scene:
                self.line, self._left = line, _SECONDS
            self._said.add(line)
            self._scene = scene
        return self.line != before

    def draw(self, c: CardCanvas, plate: Rect, seat: int) -> None:
        if self.line is None or self.line.seat != seat:
            return
        beside_the_face, height = (78, 66) if plate.h == PLATE_HEIGHT else (65, 45)
        rect = Rect(plate.x + beside_the_face, plate.y + 5, plate.w - beside_the_face - 5, height)
        c.icon("lozenge", rect.x + 2, rect.cy + 6, 20, PAPER)
        c.box(rect, PAPER, 12)
        lines = wrapped(self.line.text, _STYLE, rect.w - 14)
        for number, words in enumerate(lines):
            y = rect.cy + (number - (len(lines) - 1) / 2) * _STYLE.size * 1.25
            c.text(words, rect.cx, y, _STYLE, INK, align="center")
