"""A heuristic bot: the move worth the most points, tilted by a temperament."""

from dataclasses import dataclass

from ohhell import Budget, Card, Choice, Move, View
from ohhell_ai.heuristic import whist
from ohhell_ai.heuristic.habits import HABITS, Habit
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.worth import bid_outlooks, card_outlooks, point_scale
from ohhell_ai.reasons import explain


@dataclass(frozen=True, kw_only=True)
class Temperament:
    """How a character leans. Each float is the classic points that it would give up to have its way."""

    daring: float
    """To bid above its honest count; below it, if negative."""
    habit: Habit
    pull: float
    """To play a card that shows its habit."""
    distaste: float
    """To avoid a card that shows another character's habit."""
    long_trumps: int
    """At Whist, how many trumps it must be dealt to draw the others'."""


class HeuristicPlayer:
    style: Temperament

    def choose(self, view: View, budget: Budget) -> Choice:
        move = view.legal[0] if len(view.legal) == 1 else self._move(Table(view))
        return Choice(move, explain(view, move))

    def _move(self, table: Table) -> Move:
        if table.view.rules.partners:
            return whist.choose(table, self.style.long_trumps)
        return self._bid(table) if table.view.bidding else self._card(table)

    def _bid(self, table: Table) -> int:
        worths = {bid: outlook.worth for bid, outlook in bid_outlooks(table).items()}
        # A bid below its unbeatable trumps is lost before a card is played.
        bids = [bid for bid in worths if bid >= len(table.sure)] or list(worths)
        honest = max(bids, key=worths.__getitem__)
        daring = self.style.daring * point_scale(table.view.rules)
        return max(bids, key=lambda bid: worths[bid] + daring * ((bid > honest) - (bid < honest)))

    def _card(self, table: Table) -> Card:
        appeal = {card: outlook.worth for card, outlook in card_outlooks(table).items()}
        for habit in HABITS:
            taste = self.style.pull if habit is self.style.habit else -self.style.distaste
            for card in habit(table):
                appeal[card] += taste * point_scale(table.view.rules)
        return max(appeal, key=appeal.__getitem__)
