"""Messages that appear over any screen, and leave by themselves or at a click."""

from dataclasses import dataclass
from functools import partial

from ohhell.kit.canvas import Canvas, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, LINE_HEIGHT, wrapped

_MOST_SHOWN = 2
_MOST_LINES = 5
_TEXT_WIDTH = 640
_LEAST_SECONDS = 3.0
_LETTERS_A_SECOND = 22


@dataclass
class _Toast:
    message: str
    seconds: float


class Toasts:
    def __init__(self) -> None:
        self._queue: list[_Toast] = []

    @property
    def messages(self) -> list[str]:
        return [toast.message for toast in self._queue]

    def add(self, message: str) -> None:
        if message not in self.messages:
            self._queue.append(_Toast(message, _LEAST_SECONDS + min(len(message), 300) / _LETTERS_A_SECOND))

    def update(self, seconds: float) -> bool:
        for toast in self._queue[:_MOST_SHOWN]:
            toast.seconds -= seconds
        before, self._queue = len(self._queue), [toast for toast in self._queue if toast.seconds > 0]
        return len(self._queue) != before

    def draw(self, c: Canvas) -> None:
        top = 68.0
        for toast in self._queue[:_MOST_SHOWN]:
            lines = wrapped(toast.message, BODY, _TEXT_WIDTH)[:_MOST_LINES]
            w, h = max(map(BODY.width, lines)) + 76, len(lines) * BODY.size * LINE_HEIGHT + 28
            rect = Rect(c.width / 2 - w / 2, top, w, h)
            c.box(rect.moved(0, 6), c.theme.shadow, 14, blur=14)
            c.box(rect, c.theme.popup, 14)
            c.box(rect, c.theme.muted, 14, stroke=1.5)
            c.icon("info", rect.x + 28, rect.cy, 22, c.theme.highlight)
            c.paragraph(toast.message, Rect(rect.x + 52, rect.y + 14, _TEXT_WIDTH, h - 28))
            c.add(Control(f"toast:{id(toast)}", rect, partial(self._queue.remove, toast), focusable=False))
            top = rect.bottom + 8
