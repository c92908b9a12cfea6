"""A heuristic bot: the move worth the most points, tilted by its style."""

from ohhell import Budget, Choice, Move, View
from ohhell_ai.heuristic import whist
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.worth import bid_worths, card_worths
from ohhell_ai.reasons import explain


class HeuristicPlayer:
    bid_lean = 0.0

    def choose(self, view: View, budget: Budget) -> Choice:
        move = view.legal[0] if len(view.legal) == 1 else self._move(Table(view))
        return Choice(move, explain(view, move))

    def _move(self, table: Table) -> Move:
        if table.view.rules.partners:
            return whist.choose(table)
        if table.view.bidding:
            bids = bid_worths(table)
            return max(bids, key=lambda bid: bids[bid] + self.bid_lean * bid)
        worths = card_worths(table)
        return max(worths, key=worths.__getitem__)
