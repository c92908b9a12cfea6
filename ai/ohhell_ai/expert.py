"""The level that checks the policy's likely moves by search, and values them for the coach."""

from dataclasses import replace

import numpy as np

from ohhell import Budget, Choice, View
from ohhell_ai.learned.glance import first_choice
from ohhell_ai.learned.inference.card_chances import card_chances
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.decision import decide
from ohhell_ai.learned.search.open_play import foresee
from ohhell_ai.reasons.voice import say


class Expert:
    """Reads your bids and plays, and thinks ahead."""

    foresee = staticmethod(foresee)

    def choose(self, view: View, budget: Budget) -> Choice:
        position = Position(view)
        if found := decide(position, budget):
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
        dice = np.random.default_rng(abs(budget.seed))
        return replace(choice, beliefs=card_chances(position, budget.work, dice))
