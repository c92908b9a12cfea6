"""Three heuristic players. They count alike, and differ in how they bid and in one habit of play each."""

from ohhell_ai.heuristic import habits
from ohhell_ai.heuristic_bot import HeuristicPlayer, Temperament


class Cautious(HeuristicPlayer):
    """Bids low and sheds danger early."""

    style = Temperament(daring=-1.0, habit=habits.sheds_danger, pull=0.6, distaste=0.5, long_trumps=6)


class Steady(HeuristicPlayer):
    """Bids what it holds and cashes its winners first."""

    style = Temperament(daring=0.0, habit=habits.cashes_winners, pull=0.7, distaste=0.2, long_trumps=5)


class Bold(HeuristicPlayer):
    """Bids high and leads trumps."""

    style = Temperament(daring=0.7, habit=habits.leads_trumps, pull=1.3, distaste=0.6, long_trumps=4)
