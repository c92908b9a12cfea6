"""The level that plays the self-play policy's first choice."""

from dataclasses import replace

from ohhell import Budget, Choice, View
from ohhell_ai.expert import Expert
from ohhell_ai.learned.first_choice import first_choice
from ohhell_ai.learned.position import Position
from ohhell_ai.sense import settles_the_game

GLIMPSE = 0.25
"""The work of the short search that it makes where the policy has nothing to go on."""


class Strong:
    """Taught itself over millions of hands."""

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        if position.needs_search:
            return Expert().choose(view, replace(budget, work=GLIMPSE * budget.work))
        if settles_the_game(view):  # The policy knows nothing of the totals.
            return Expert().choose(view, budget)
        return Choice.explained(view, budget, first_choice(position))
