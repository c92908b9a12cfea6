"""The lessons, read from the TOML files in `lessons/`. docs/programmers/architecture.md has the format."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from importlib.resources import files

import msgspec

from ohhell.core.cards import NO_TRUMP, Card, Move, cards
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules

_SETTLED_IN = 3
"""After this many games, a player who began the lessons is no longer sent back to them."""


class LessonStep(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One of the learner's turns."""

    say: str
    right: Move | None = None
    """None if any legal move will do."""
    wrong: str = ""


class Exercise(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One set deal. The learner has seat 0."""

    hands: tuple[str, ...]
    """Each of the others plays the first legal card of its list."""
    steps: tuple[LessonStep, ...]
    end: str
    dealer: int = 0
    turned: Card | None = None
    bids: tuple[int, int, int] | None = None
    """None before bids have been taught. The learner makes their own if the first step is a bid."""

    @property
    def held(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(cards, self.hands))

    @property
    def learner_bids(self) -> bool:
        return isinstance(self.steps[0].right, int)


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    title: str
    summary: str
    exercises: tuple[Exercise, ...]
    hook: bool = True
    game: str = "classic"
    """The preset that it teaches."""

    def rules(self, exercise: Exercise) -> Rules:
        game, sizes = PRESETS[self.game], (len(exercise.held[0]),)
        rules = replace(game, sequence=sizes, hook=game.hook and self.hook, target=None)
        return replace(rules, trump="turned" if exercise.turned else (NO_TRUMP,))


def next_lesson(done: Collection[str], games: int) -> Lesson | None:
    """The first of the classic game's that is still to do, unless the player has taken to playing instead."""
    left = (lesson for lesson in lessons() if lesson.game == "classic" and lesson.key not in done)
    return next(left, None) if games < (_SETTLED_IN if done else 1) else None


@cache
def lessons() -> tuple[Lesson, ...]:
    """In the order of their files' names."""
    found = sorted((files(__package__) / "lessons").iterdir(), key=lambda file: file.name)
    return tuple(msgspec.toml.decode(file.read_bytes(), type=Lesson) for file in found)
