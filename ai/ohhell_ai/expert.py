"""The level that checks the policy's likely moves by search, and values them for the coach."""

import numpy as np

from ohhell import Budget, Choice, Move, Value, View
from ohhell_ai.learned.masks import Ints
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search import Trial, try_moves
from ohhell_ai.reasons import explain

PLAUSIBLE = 4.0  # A move is searched if its log chance is within this of the favourite's.
MOST_CANDIDATES = 3
PULL = 0.1  # points for each unit of log chance, so that noise does not pick the move


class Expert:
    """Reads your bids and plays, and thinks ahead."""

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        moves, log_chances = position.instinct()
        doubts = (log_chances.max() - log_chances) * position.familiar
        order = doubts.argsort(kind="stable")
        if position.familiar and not budget.values:
            order = order[doubts[order] < PLAUSIBLE][:MOST_CANDIDATES]
        moves, doubts = moves[order], doubts[order]
        best, values = 0, None
        if len(moves) > 1 or budget.values:
            trial = try_moves(position, moves, budget.work, np.random.default_rng(abs(budget.seed)))
            best = int((trial.margins - PULL * np.minimum(doubts, PLAUSIBLE)).argmax())
            values = _values(position, moves, trial) if budget.values else None
        move = position.spell(moves[best])
        return Choice(move, explain(view, move), values)


def _values(position: Position, moves: Ints, trial: Trial) -> dict[Move, Value]:
    """A value for every legal move. Equal cards share one."""
    rows = zip(trial.margins, trial.errors(int(trial.margins.argmax())), trial.made, strict=True)
    values = {int(move): Value(*map(float, row)) for move, row in zip(moves, rows, strict=True)}
    return {move: values[position.now.stand_in(position.number(move))[0]] for move in position.view.legal}
