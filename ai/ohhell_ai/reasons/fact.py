"""A claim about a position."""

from enum import IntEnum
from typing import TypeAlias

Detail: TypeAlias = int | str | tuple[str, ...]
"""A number or a seat, a card or a suit, or some cards."""


class Lean(IntEnum):
    """Whether a fact speaks for taking tricks or for losing them. Opposites are joined by "though"."""

    LOSE = -1
    NEITHER = 0
    WIN = 1


class Fact:
    def __init__(self, kind: str, lean: Lean = Lean.NEITHER, **details: Detail) -> None:
        self.kind, self.lean, self.details = kind, lean, details

    def __repr__(self) -> str:
        return f"Fact({self.kind!r}, {self.lean.name}, {self.details})"
