"""What self-play finds out, and the store of the latest of it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from ohhell_ai.learned.inputs import Inputs
from ohhell_ai.learned.masks import Floats, Ints


class Lessons(NamedTuple):
    """Decisions, each with the move that was made and a rival, which may be the same move."""

    suits: Floats  # [lesson, suit, feature]
    table: Floats  # [lesson, feature]
    moves: Floats  # [lesson, move or rival, feature]
    lanes: Ints  # [lesson, move or rival]
    gaps: Floats  # [lesson]: how much more margin the move led to than its rival
    targets: Floats  # [lesson, MARGIN or MADE]: what the forecast should have been

    @classmethod
    def about(cls, inputs: Inputs, pairs: Ints) -> Self:
        """For pairs of moves, as [lesson, move or rival], whose results are still to come."""
        decisions = inputs.owners[pairs[:, 0]]
        features = inputs.suits[:, decisions].swapaxes(0, 1), inputs.table[decisions], inputs.moves[pairs]
        suits, table, moves = (each.astype(np.float16) for each in features)
        return cls(suits, table, moves, inputs.lanes[pairs], np.zeros(len(pairs)), np.zeros(pairs.shape))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def size(self) -> int:
        return len(self.gaps)


class Memory:
    """Keeps a number of lessons, and forgets the oldest."""

    def __init__(self, example: Lessons, room: int) -> None:
        self._store = Lessons._make(np.zeros((room, *each.shape[1:]), each.dtype) for each in example)
        self._added = 0

    def add(self, lessons: Lessons) -> None:
        places = (self._added + np.arange(lessons.size)) % self._store.size
        for store, new in zip(self._store, lessons, strict=True):
            store[places] = new
        self._added += lessons.size

    def recall(self, size: int, latest: int, rng: np.random.Generator) -> Lessons:
        """A random sample from among the latest."""
        ages = rng.integers(min(latest, self._added, self._store.size), size=size)
        places = (self._added - 1 - ages) % self._store.size
        return Lessons._make(store.take(places, 0) for store in self._store)
