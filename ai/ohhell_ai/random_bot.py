"""The bottom rung of the ladder."""

from random import Random

from ohhell import Budget, Choice, View


def dice(view: View, budget: Budget) -> Random:
    """Dice that repeat for the same position and seed, and differ from one position to the next."""
    return Random(f"{budget.seed}/{view.seat}/{view.hand}/{view.bids}/{len(view.plays)}")


class RandomBot:
    """Plays any legal card and bids any legal number."""

    def choose(self, view: View, budget: Budget) -> Choice:
        reason = "I picked it at random." if len(view.legal) > 1 else "I have no other choice."
        return Choice(dice(view, budget).choice(view.legal), reason)
