"""One line of editable text."""

from collections.abc import Callable

from ohhell.kit.canvas import Canvas, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import BODY
from ohhell.kit.widgets.buttons import focus_ring

_PADDING = 12
_RADIUS = 10


class TextField:
    """A screen keeps one for each field. It is all selected when the focus arrives, so typing replaces it."""

    def __init__(
        self,
        text: str = "",
        placeholder: str = "",
        *,
        most: int,
        accepts: Callable[[str], bool] = str.isprintable,
        changed: Callable[[str], object] | None = None,
    ) -> None:
        self.text, self.placeholder = text, placeholder
        self._most, self._accepts, self._changed = most, accepts, changed
        self._caret = len(text)
        self._selected = True

    def draw(self, c: Canvas, name: str, rect: Rect) -> None:
        focused, inner = c.focus == name, rect.inset(_PADDING, 0)
        if not focused:
            self._caret, self._selected = len(self.text), True
        self._caret = min(self._caret, len(self.text))
        first = 0
        while focused and BODY.width(self.text[first : self._caret]) > inner.w:
            first += 1
        shown = self.text[first:]
        while focused and BODY.width(shown) > inner.w:
            shown = shown[:-1]

        def click(x: float, _: float) -> None:
            if focused and c.pressed != name:  # The click that brings the focus leaves it all selected.
                nearest = min(range(len(shown) + 1), key=lambda n: abs(inner.x + BODY.width(shown[:n]) - x))
                self._caret, self._selected = first + nearest, False

        c.box(rect, c.theme.background, _RADIUS)
        c.box(rect, c.theme.muted if c.hover == name else c.theme.line, _RADIUS, stroke=1)
        if focused and self._selected and shown:
            c.box(Rect(inner.x - 2, rect.cy - 11, BODY.width(shown) + 4, 22), faded(c.theme.accent, 0.3), 3)
        elif focused:
            caret = inner.x + BODY.width(self.text[first : self._caret])
            c.box(Rect(caret, rect.cy - 10, 1.5, 20), c.theme.text)
        ink = c.theme.text if shown else c.theme.disabled
        c.text(shown or self.placeholder, inner.x, rect.cy, BODY, ink, fit=inner.w)
        focus_ring(c, name, rect, _RADIUS)
        c.add(Control(name, rect, on_key=self._key, on_text=self._insert, on_drag=click))

    def _insert(self, typed: str) -> None:
        typed = "".join(filter(self._accepts, typed[: 10 * self._most].replace("\t", " ")))
        if typed:
            self._splice(self._caret, self._caret, typed)

    def _key(self, key: str) -> bool:
        moves = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self.text)}
        if key == "backspace":
            self._splice(max(0, self._caret - 1), self._caret, "")
        elif key == "delete":
            self._splice(self._caret, self._caret + 1, "")
        elif key == "ctrl+a":
            self._caret, self._selected = len(self.text), True
        elif key in moves and (0 <= moves[key] <= len(self.text) or (self._selected and self.text)):
            self._caret, self._selected = min(moves[key], len(self.text)), False
        else:
            return False
        return True

    def _splice(self, start: int, end: int, typed: str) -> None:
        before, after = ("", "") if self._selected else (self.text[:start], self.text[end:])
        before += typed[: max(0, self._most - len(before) - len(after))]
        self.text, self._caret, self._selected = before + after, len(before), False
        if self._changed:
            self._changed(self.text)
