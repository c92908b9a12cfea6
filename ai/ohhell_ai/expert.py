"""The level that checks the policy's likely moves by search, and values them for the coach."""

from dataclasses import replace

import numpy as np

from ohhell import Budget, Choice, View
from ohhell_ai.learned.chances import card_chances
from ohhell_ai.learned.endings import Endings
from ohhell_ai.learned.glance import first_choice
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search import try_moves
from ohhell_ai.reasons.compare import Comparison
from ohhell_ai.reasons.voice import say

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
        if found := search(position, budget):
            endings, comparison = found
            moves = view.legal if budget.values else [comparison.best]
            whys = {move: say(view, budget, comparison.reason(move)) for move in moves}
            choice = Choice(
                comparison.best,
                whys[comparison.best],
                {move: endings.value(move, why) for move, why in whys.items()} if budget.values else None,
                lines=endings.typical_lines(budget.lines) or None,
            )
        else:
            move, reason = first_choice(position)
            choice = Choice(move, say(view, budget, reason))
        if not budget.beliefs:
            return choice
        return replace(choice, beliefs=card_chances(position, budget.work, _dice(budget)))


def search(position: Position, budget: Budget) -> tuple[Endings, Comparison] | None:
    """None if the policy's first choice has no rival, and nobody asks about the other moves."""
    view, every_move = position.view, budget.values or bool(budget.lines)
    moves, log_chances = position.policy_chances()
    doubts = (log_chances.max() - log_chances) * position.trained_for_scoring
    order = doubts.argsort(kind="stable")
    if position.trained_for_scoring and not every_move:
        order = order[doubts[order] * len(view.hand) < REACH][:MOST_CANDIDATES]
    if len(order) == 1 and not every_move:
        return None
    trial = try_moves(position, moves[order], budget.work, _dice(budget))
    handicaps = np.minimum(PULL * doubts[order], MOST_PULL) * position.rules.unit
    best = position.spell(trial.moves[(trial.margins - handicaps).argmax()])
    endings = Endings(position, trial)
    return endings, Comparison(view, endings.estimates(), best, position.rules.unit)


def _dice(budget: Budget) -> np.random.Generator:
    return np.random.default_rng(abs(budget.seed))
