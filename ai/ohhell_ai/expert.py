"""The level that checks the policy's likely moves by search, and values them for the coach."""

import numpy as np

from ohhell import Budget, Choice, Move, Value, View
from ohhell_ai.learned.masks import Ints
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search import Trial, try_moves
from ohhell_ai.reasons import explain

# A move's doubt is how far its log chance is below the favourite's. It is searched if that, times the tricks
# left, is under REACH: late in a hand, what the others have shown often overturns the policy.
REACH = 70.0
MOST_CANDIDATES = 4
# A handicap in stakes, for each unit of doubt and at most, so that noise does not pick the move.
PULL, MOST_PULL = 0.02, 0.05


class Expert:
    """Reads your bids and plays, and thinks ahead."""

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        moves, log_chances = position.instinct()
        doubts = (log_chances.max() - log_chances) * position.familiar
        order = doubts.argsort(kind="stable")
        if position.familiar and not budget.values:
            order = order[doubts[order] * len(view.hand) < REACH][:MOST_CANDIDATES]
        moves, doubts = moves[order], doubts[order]
        best, values = 0, None
        if len(moves) > 1 or budget.values:
            trial = try_moves(position, moves, budget.work, np.random.default_rng(abs(budget.seed)))
            handicaps = np.minimum(PULL * doubts, MOST_PULL) * position.terms.stake
            best = int((trial.margins - handicaps).argmax())
            values = _values(position, moves, trial) if budget.values else None
        move = position.spell(moves[best])
        return Choice(move, explain(view, move), values)


def _values(position: Position, moves: Ints, trial: Trial) -> dict[Move, Value]:
    """A value for every legal move. Equal cards share one."""
    rows = zip(trial.margins, trial.errors(int(trial.margins.argmax())), trial.made, strict=True)
    values = {int(move): Value(*map(float, row)) for move, row in zip(moves, rows, strict=True)}
    return {move: values[position.now.stand_in(position.number(move))[0]] for move in position.view.legal}
