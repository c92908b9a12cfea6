"""The bottom rung of the ladder."""

from random import Random

from ohhell import About, Budget, Choice, Explanation, View
from ohhell_ai.ideas.explainer import no_choice


def dice(view: View, budget: Budget) -> Random:
    """Dice that repeat for the same position and seed, and differ from one position to the next."""
    return Random(f"{budget.seed}/{view.seat}/{view.hand}/{view.bids}/{len(view.plays)}")


class RandomBot:
    """Plays any legal card and bids any legal number."""

    def choose(self, view: View, budget: Budget) -> Choice:
        move = dice(view, budget).choice(view.legal)
        why = Explanation(move, None, None, About("random")) if view.legal[1:] else no_choice(view, move)
        return Choice.explained(view, budget, why)
