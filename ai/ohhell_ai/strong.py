"""The level that plays the self-play policy's first choice, with no search."""

from ohhell import Budget, Choice, View
from ohhell_ai.learned.glance import first_choice
from ohhell_ai.learned.position import Position
from ohhell_ai.reasons.voice import say
from ohhell_ai.styles import Steady


class Strong:
    """Taught itself over millions of hands."""

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        if not position.trained_for_scoring:
            return Steady().choose(view, budget)
        move, reason = first_choice(position)
        return Choice(move, say(view, budget, reason))
