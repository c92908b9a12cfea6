"""Messages that appear over the top bar, where no card or score is. They go by themselves, or at a click."""

from dataclasses import dataclass
from functools import partial

from ohhell.kit.canvas import Canvas, Control
from ohhell.kit.geometry import MARGIN, Rect
from ohhell.kit.typography import BODY, LINE_HEIGHT, wrapped
from ohhell.kit.widgets.panels import BAR_HEIGHT

_MOST_SHOWN = 2
_MOST_LINES = 5
_STYLE = BODY.sized(15)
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
        width, step = c.width - 2 * MARGIN - 44, _STYLE.size * LINE_HEIGHT
        shown = [(it, wrapped(it.message, _STYLE, width)[:_MOST_LINES]) for it in self._queue[:_MOST_SHOWN]]
        padding = 18 if sum(len(lines) for _, lines in shown) == 1 else 5
        top = max(1, (BAR_HEIGHT - sum(len(lines) * step + padding + 1 for _, lines in shown)) / 2)
        for toast, lines in shown:
            rect = Rect(MARGIN - 8, top, max(map(_STYLE.width, lines)) + 60, len(lines) * step + padding)
            c.box(rect, c.theme.popup, 12)
            c.box(rect, c.theme.highlight, 12, stroke=1.5)
            c.icon("info", rect.x + 22, rect.cy, 20, c.theme.highlight)
            c.paragraph(toast.message, Rect(rect.x + 42, top + padding / 2, width, len(lines) * step), _STYLE)
            c.add(Control(f"toast:{id(toast)}", rect, partial(self._queue.remove, toast), focusable=False))
            top = rect.bottom + 1
