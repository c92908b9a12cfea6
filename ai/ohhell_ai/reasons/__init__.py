"""One true sentence about any legal move, whoever chose it.

A reason is a fact about the move and, where one fits, a fact about why that matters. Facts are data, so a
test can check each against the view; `wording` alone turns them into English.
"""

from ohhell import Move, View
from ohhell_ai.heuristic.table import Table
from ohhell_ai.reasons import bids, motives, plays
from ohhell_ai.reasons.fact import Fact
from ohhell_ai.reasons.wording import sentence

__all__ = ["Fact", "explain", "facts"]


def facts(view: View, move: Move) -> tuple[Fact, Fact | None]:
    """The most telling fact about a move, and its background."""
    table = Table(view)
    if isinstance(move, int):
        return bids.holding(table, move), bids.background(table, move)
    deed = plays.deed(table, move)
    return deed, motives.motive(table, move, deed)


def explain(view: View, move: Move) -> str:
    """A sentence in the first person, to follow "Bid 2:" or "Play the king:"."""
    return sentence(view, *facts(view, move))
