"""The keys that work just now, in the corner of the table."""

from ohhell.core.phase import Phase
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL
from ohhell.kit.widgets.buttons import keycap, keycap_width
from ohhell.language import Messages, tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.own_turn.turn import Turn

_CHOOSE = Messages({Phase.TRUMP: "Choose a suit", Phase.BID: "Choose a bid", Phase.PLAY: "Choose a card"})
_LINE = 30
_ABOVE_THE_HAND = 242


def draw_reminders(c: CardCanvas, layout: Layout, turn: Turn, stop_tips: Callback) -> None:
    playing, held, note = turn.playing, len(turn.view.hand), turn.note
    x, y = layout.frame.right - 100, layout.frame.bottom - 42
    if note and layout.crowded and playing:  # The note itself is in the corner.
        x, y = x - 12, y - 8
    elif layout.in_own_hand(held - 1, held).x + layout.hand_card * 0.6 > x - 60:
        y -= _ABOVE_THE_HAND
    else:
        _draw_line(c, x, y - _LINE, ["left", "right"], _CHOOSE[turn.view.phase])
        _draw_line(c, x, y, ["enter"], tr("Play it") if playing else tr("Confirm"))
        y -= 2 * _LINE
    if note and note.kind == "tip":
        c.add(Control("tips:off", Rect(x - 30, y - 14, 130, 28), stop_tips, ("t",), focusable=False))
        _draw_line(c, x, y, ["t"], tr("No more tips"))


def _draw_line(c: CardCanvas, x: float, y: float, keys: list[str], words: str) -> None:
    c.text(words, x + 8, y, SMALL, c.theme.muted)
    for key in reversed(keys):
        x -= keycap_width(key) + 4
        keycap(c, key, x + 4, y)
