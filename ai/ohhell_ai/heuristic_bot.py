"""A heuristic bot: the move worth the most points, tilted by a temperament."""

from collections.abc import Mapping
from dataclasses import dataclass

from ohhell import Budget, Choice, Move, View
from ohhell_ai.heuristic import whist
from ohhell_ai.heuristic.habits import HABITS, Habit
from ohhell_ai.heuristic.moves import outlooks
from ohhell_ai.heuristic.scores import point_scale
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.whist import suits_by_length
from ohhell_ai.heuristic.worth import Outlook
from ohhell_ai.heuristic_reasons import Leanings, for_count, for_maxim
from ohhell_ai.reasons.compare import forced, no_choice
from ohhell_ai.reasons.facts import Fact, Reason
from ohhell_ai.reasons.trumps import holding
from ohhell_ai.reasons.voice import say

LONG_SHOT = 0.2
"""No bid is made that has under this share of the likeliest one's chance: the count is poor so far out."""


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
        if len(view.legal) == 1:
            move = view.legal[0]
            return Choice(move, say(view, budget, forced(view, move)))
        table = Table(view)
        move, reason = self._whist(table) if view.rules.partners else self._weigh(table)
        return Choice(move, say(view, budget, reason))

    def _whist(self, table: Table) -> tuple[Move, Reason]:
        if table.view.trump is None:
            best, second, *_ = suits_by_length(table.view)
            return best, Reason(Fact("better", better=best, worse=second), holding(table.view, best, second))
        card, maxim, passed_over = whist.choose(table, self.style.long_trumps)
        return card, for_maxim(table.view, card, maxim, passed_over)

    def _weigh(self, table: Table) -> tuple[Move, Reason]:
        if len(table.distinct) == 1 and (obvious := no_choice(table.view, table.distinct[0])):
            return table.distinct[0], obvious
        found = outlooks(table, LONG_SHOT)
        worths = {move: outlook.worth for move, outlook in found.items()}
        leanings = self._bid_leanings(table, found) if table.view.bidding else self._card_leanings(table)
        scale = point_scale(table.view)
        appeal = {move: worths[move] + scale * sum(leaning.values()) for move, leaning in leanings.items()}
        move = max(appeal, key=appeal.__getitem__)
        return move, for_count(table.view, move, found, leanings)

    def _bid_leanings(self, table: Table, found: Mapping[Move, Outlook]) -> Leanings:
        # A bid below its sure cards is lost before a card is played.
        bids = [bid for bid in map(int, found) if bid >= len(table.sure)] or list(map(int, found))
        likeliest = max(found[bid].made for bid in bids)
        bids = [bid for bid in bids if found[bid].made >= LONG_SHOT * likeliest] or bids
        honest = max(bids, key=lambda bid: found[bid].worth)
        name = "daring" if self.style.daring > 0 else "wary"
        return {bid: {name: self.style.daring * ((bid > honest) - (bid < honest))} for bid in bids}

    def _card_leanings(self, table: Table) -> Leanings:
        if table.view.trump is None:
            return {each: {} for each in table.view.legal}
        leanings: Leanings = {card: {} for card in table.distinct}
        for habit in HABITS:
            own = habit is self.style.habit
            for card in habit(table):
                name = f"{'likes' if own else 'shuns'}_{habit.__name__}"
                leanings[card][name] = self.style.pull if own else -self.style.distaste
        return leanings
