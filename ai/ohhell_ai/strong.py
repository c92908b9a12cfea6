"""The level that plays the self-play policy's first choice, with no search."""

from ohhell import Budget, Choice, View
from ohhell_ai.learned.position import Position
from ohhell_ai.reasons import explain
from ohhell_ai.styles import Steady


class Strong:
    """Taught itself over millions of hands."""

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        if not position.trained_for_scoring:
            return Steady().choose(view, budget)
        moves, log_chances = position.policy_chances()
        move = position.spell(moves[log_chances.argmax()])
        return Choice(move, explain(view, move))
