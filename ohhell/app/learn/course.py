"""The lessons, read from the TOML files in `lessons/`. docs/programmers/architecture.md has the format."""

from functools import cache
from importlib.resources import files

import msgspec

from ohhell.core.cards import NO_TRUMP, Card, Move, cards
from ohhell.core.rules import Rules


class LessonStep(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One of the learner's turns."""

    say: str
    right: Move | None = None
    """None if any legal move will do."""
    wrong: str = ""


class Exercise(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One set deal for three. The learner has seat 0."""

    hands: tuple[str, str, str]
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

    def rules(self, exercise: Exercise) -> Rules:
        size = len(exercise.held[0])
        return Rules(sequence=(size,), trump="turned" if exercise.turned else (NO_TRUMP,), hook=self.hook)


@cache
def lessons() -> tuple[Lesson, ...]:
    """In the order of their files' names."""
    found = sorted((files(__package__) / "lessons").iterdir(), key=lambda file: file.name)
    return tuple(msgspec.toml.decode(file.read_bytes(), type=Lesson) for file in found)
