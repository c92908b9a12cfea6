"""The level that checks the policy's likely moves by search, and values them for the coach."""

import numpy as np

from ohhell import Budget, Choice, Move, Value, View
from ohhell_ai.learned.masks import Ints
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search import Trial, try_moves
from ohhell_ai.reasons import explain

# A move's "doubt" is how much less the policy likes it than its first choice: 0 for that choice, and 2.3 more
# for each tenfold drop in the chance that the policy would make the move.
REACH = 70.0
"""A move is searched only if its doubt, multiplied by the tricks left, is below this. So more moves are
searched late in a hand, when the cards that others have played often prove the policy wrong."""
MOST_CANDIDATES = 4
PULL, MOST_PULL = 0.02, 0.05
"""A move's result is marked down by PULL for each unit of doubt, and by MOST_PULL at most, both as shares of
what a missed bid costs. A move that the policy dislikes must then win by more than the luck of the deals."""


class Expert:
    """Reads your bids and plays, and thinks ahead."""

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        moves, log_chances = position.policy_chances()
        doubts = (log_chances.max() - log_chances) * position.trained_for_scoring
        order = doubts.argsort(kind="stable")
        if position.trained_for_scoring and not budget.values:
            order = order[doubts[order] * len(view.hand) < REACH][:MOST_CANDIDATES]
        moves, doubts = moves[order], doubts[order]
        best, values = 0, None
        if len(moves) > 1 or budget.values:
            trial = try_moves(position, moves, budget.work, np.random.default_rng(abs(budget.seed)))
            handicaps = np.minimum(PULL * doubts, MOST_PULL) * position.rules.unit
            best = int((trial.margins - handicaps).argmax())
            values = _values(position, moves, trial) if budget.values else None
        move = position.spell(moves[best])
        return Choice(move, explain(view, move), values)


def _values(position: Position, moves: Ints, trial: Trial) -> dict[Move, Value]:
    """A value for every legal move. Equal cards share one."""
    rows = zip(trial.margins, trial.errors(int(trial.margins.argmax())), trial.made, strict=True)
    values = {int(move): Value(*map(float, row)) for move, row in zip(moves, rows, strict=True)}
    return {move: values[position.now.stand_in(position.number(move))[0]] for move in position.view.legal}
