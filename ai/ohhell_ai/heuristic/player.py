"""A heuristic bot: the move worth the most points, tilted by a style."""

from dataclasses import dataclass

from ohhell import Budget, Choice, Move, View
from ohhell_ai.heuristic import whist
from ohhell_ai.heuristic.habits import Habit
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.worth import options, stake, worth
from ohhell_ai.reasons import explain


@dataclass(frozen=True, kw_only=True)
class Style:
    """A temperament. Its numbers are the points, under classic scoring, that it would give up to indulge it."""

    daring: float
    """For each trick more that it bids."""
    habit: Habit
    pull: float
    """For playing a card that shows its habit."""
    long_trumps: int
    """At Whist, how many trumps it must be dealt to draw the others'."""


class HeuristicPlayer:
    style: Style

    def choose(self, view: View, budget: Budget) -> Choice:
        move = view.legal[0] if len(view.legal) == 1 else self._move(Table(view))
        return Choice(move, explain(view, move))

    def _move(self, table: Table) -> Move:
        style, rules = self.style, table.view.rules
        if rules.partners:
            return whist.choose(table, style.long_trumps)
        habitual, scale = style.habit(table), stake(rules)

        def liking(move: Move) -> float:
            return scale * (style.daring * move if isinstance(move, int) else style.pull * (move in habitual))

        appeal = {move: worth(option) + liking(move) for move, option in options(table).items()}
        return max(appeal, key=appeal.__getitem__)
