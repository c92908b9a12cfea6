"""Three heuristic players. They count alike, and differ in how they bid and in one habit of play each."""

from ohhell_ai.heuristic.player import HeuristicPlayer


class Cautious(HeuristicPlayer):
    """Bids low and sheds danger early."""

    bid_lean = -0.6


class Steady(HeuristicPlayer):
    """Bids what it holds and cashes its winners first."""


class Bold(HeuristicPlayer):
    """Bids high and leads trumps."""

    bid_lean = 0.6
