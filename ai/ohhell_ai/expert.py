"""The level that checks the policy's likely moves by search, and values them for the coach."""

from dataclasses import replace

import numpy as np

from ohhell import Budget, Choice, Move, Value, View
from ohhell_ai.ideas.explainer import Explainer
from ohhell_ai.learned.first_choice import first_choice
from ohhell_ai.learned.inference.card_chances import card_chances
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.decision import decide
from ohhell_ai.learned.search.endings import Endings
from ohhell_ai.learned.search.open_play import foresee
from ohhell_ai.learned.search.prospect import prospect


class Expert:
    """Reads your bids and plays, and thinks ahead."""

    foresee = staticmethod(foresee)
    prospect = staticmethod(prospect)

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        if found := decide(position, budget):
            endings, explainer = found
            choice = Choice.explained(view, budget, explainer.explain())
            choice = replace(choice, lines=endings.typical_lines(budget.lines) or None)
            if budget.values:
                values = {move: _value(endings, explainer, choice, move, budget) for move in view.legal}
                choice = replace(choice, values=values, plan=values[choice.move].plan)
        else:
            choice = Choice.explained(view, budget, first_choice(position))
        if not budget.beliefs:
            return choice
        dice = np.random.default_rng(abs(budget.seed))
        return replace(choice, beliefs=card_chances(position, budget.work, dice))


def _value(endings: Endings, explainer: Explainer, choice: Choice, move: Move, budget: Budget) -> Value:
    value = endings.value(move)
    if move == choice.move:
        return replace(value, why=choice.reason)
    missed = Choice.explained(explainer.view, budget, explainer.against(move))
    return replace(value, why=missed.reason, idea=missed.idea, about=missed.about)
