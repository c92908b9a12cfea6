"""Explains a screen's special words where they first appear on it: under the pointer, and by the focus."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.shapes import Shape, Text
from ohhell.kit.theme import faded
from ohhell.kit.typography import LINE_HEIGHT, SMALL, STRONG, Style, wrapped

NEXT_TERM = "ctrl+e"
_TIP_WIDTH = 300
_LABEL_REACH = 560
"""How far to the left of a form's field its label may begin."""


class Term(NamedTuple):
    forms: str
    """The words that stand for it, with commas between them."""
    name: str
    meaning: str
    marked: bool = True
    """False for a word so common that underlining it would only clutter the screen."""


class _Found(NamedTuple):
    term: Term
    rect: Rect
    shape: Text


class Glossary:
    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = terms
        words = ("|".join(re.escape(form.strip()) for form in term.forms.split(",")) for term in terms)
        self._pattern = re.compile(rf"\b(?:{'|'.join(f'({each})' for each in words)})\b", re.IGNORECASE)
        self._found: list[_Found] = []
        self._pointed_at: Term | None = None
        self._chosen: Term | None = None

    def point(self, x: float, y: float) -> bool:
        """Says whether the pointer has come to a term, or left one."""
        before = self._pointed_at
        self._pointed_at = next((each.term for each in self._found if each.rect.contains(x, y)), None)
        return self._pointed_at != before

    def key(self, key: str) -> bool:
        """One key goes from term to term, and any other puts the explanation away."""
        terms = [None, *(each.term for each in self._found)]
        at = terms.index(self._chosen) if self._chosen in terms else 0
        self._chosen = terms[(at + 1) % len(terms)] if key == NEXT_TERM else None
        return key == NEXT_TERM

    def let_go(self) -> None:
        self._pointed_at = self._chosen = None

    def draw(self, c: Canvas, shapes: Sequence[Shape], pointer: tuple[float, float]) -> None:
        found: dict[Term, _Found] = {}
        for each in self._search(shapes):
            found.setdefault(each.term, each)
        self._found = list(found.values())
        for term, rect, shape in self._found:
            if term.marked:
                c.box(Rect(rect.x, shape.y + shape.style.size * 0.6, rect.w, 1), faded(shape.color, 0.45))
        wanted = self._chosen or self._pointed_at
        if wanted in found and (self._chosen or found[wanted].rect.contains(*pointer)):
            _draw_tip(c, found[wanted])
        elif beside := self._beside_focus(c):
            _draw_footnote(c, beside)

    def _search(self, shapes: Sequence[Shape]) -> Iterator[_Found]:
        for shape in shapes if self._terms else ():
            if isinstance(shape, Text):
                for index, left, width in _places(self._pattern, shape.text, shape.style):
                    height = shape.style.size * LINE_HEIGHT
                    place = Rect(shape.x + left, shape.y - height / 2, width, height)
                    yield _Found(self._terms[index], place, shape)

    def _beside_focus(self, c: Canvas) -> Term | None:
        focused = next((it.rect for it in c.controls if it.id == c.focus and it.on_key), None)
        if focused is None:
            return None
        row = Rect(focused.x - _LABEL_REACH, focused.y - 10, focused.w + _LABEL_REACH, focused.h + 20)
        return next(
            (it.term for it in self._found if it.term.marked and row.contains(it.rect.x, it.rect.cy)), None
        )


@lru_cache(maxsize=1024)
def _places(pattern: re.Pattern[str], text: str, style: Style) -> tuple[tuple[int, float, float], ...]:
    """For each term in a line of text: which it is, where it starts, and how wide it is."""
    return tuple(
        ((match.lastindex or 1) - 1, style.width(text[: match.start()]), style.width(match[0]))
        for match in pattern.finditer(text)
    )


def _draw_tip(c: Canvas, found: _Found) -> None:
    term, word = found.term, found.rect
    height = 44 + len(wrapped(term.meaning, SMALL, _TIP_WIDTH - 28)) * SMALL.size * LINE_HEIGHT
    top = word.bottom + 6 if word.bottom + height + 12 < c.height else word.y - height - 6
    rect = Rect(clamp(word.x - 14, 8, c.width - _TIP_WIDTH - 8), top, _TIP_WIDTH, height)
    c.box(word.inset(-3, 0), c.theme.accent, 5, stroke=1.5)
    c.box(rect.moved(0, 4), c.theme.shadow, 12, blur=8)
    c.box(rect, c.theme.popup, 12)
    c.box(rect, c.theme.muted, 12, stroke=1)
    c.text(term.name, rect.x + 14, rect.y + 20, STRONG)
    c.paragraph(term.meaning, Rect(rect.x + 14, rect.y + 33, rect.w - 28, height), SMALL)


def _draw_footnote(c: Canvas, term: Term) -> None:
    words = f"{term.name}: {term.meaning}"
    rect = Rect.around(c.width / 2, c.height - 16, min(c.width - 16, SMALL.width(words) + 28), 26)
    c.box(rect, c.theme.popup, 13)
    c.text(words, rect.cx, rect.cy, SMALL, align="center", fit=rect.w - 20)
