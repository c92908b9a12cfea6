"""A heuristic bot: the move worth the most points, tilted by a temperament."""

from collections.abc import Mapping
from dataclasses import dataclass

from ohhell import About, Budget, Choice, Explanation, Move, View
from ohhell_ai.heuristic import whist
from ohhell_ai.heuristic.habits import HABITS, Habit
from ohhell_ai.heuristic.moves import outlooks
from ohhell_ai.heuristic.scores import point_scale
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.worth import Outlook
from ohhell_ai.ideas.estimate import Estimate
from ohhell_ai.ideas.explainer import Explainer, no_choice
from ohhell_ai.sense import plainest, sensible, settles_the_game

LONG_SHOT = 0.2
"""No bid is made that has under this share of the likeliest one's chance: the count is poor so far out."""
LEVEL = 0.1
"""In classic points: a gap between two cards that is too small for the count to be trusted."""
GAME = 60.0
"""What winning the game counts for in its last hand, in classic points."""
TASTE_WITH_WIZARDS = 0.4
"""A habit counts for this share where a wizard may fall on any card, since it costs more there."""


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
        return Choice.explained(view, budget, self._decide(view))

    def _decide(self, view: View) -> Explanation:
        if len(view.legal) == 1:
            return no_choice(view, view.legal[0])
        table = Table(view)
        if view.rules.partners:
            return whist.by_maxim(table, self.style.long_trumps) if view.trump else whist.by_length(view)
        if len(table.distinct) == 1:
            return no_choice(view, table.distinct[0])
        found = outlooks(table, LONG_SHOT)
        wins = {move: it.win(table) for move, it in found.items()} if settles_the_game(view) else {}
        # In classic points.
        worths = {move: it.worth / point_scale(view) + GAME * wins.get(move, 0) for move, it in found.items()}
        leanings = self._bid_leanings(table, found) if view.bidding else self._card_leanings(table)
        move = _best(view, {each: worths[each] + leaning for each, leaning in leanings.items()})
        honest = _best(view, {each: worths[each] for each in leanings})
        if worths[honest] > worths[move] and leanings[move] > leanings[honest]:
            case = "taste" if not view.bidding else "daring" if int(move) > int(honest) else "wary"
            return Explanation(move, None, honest, About(case))
        estimates = {
            each: _estimate(it, worths[each] * point_scale(view), wins.get(each))
            for each, it in found.items()
        }
        return Explainer(view, move, estimates, max(view.rules.stake, 1), _honest_bid).explain()

    def _bid_leanings(self, table: Table, found: Mapping[Move, Outlook]) -> dict[Move, float]:
        """For each bid that it would consider, what its temperament adds."""
        allowed = sensible(table.view)
        bids = [bid for bid in map(int, found) if bid in allowed] or list(map(int, found))
        likeliest = max(found[bid].made for bid in bids)
        bids = [bid for bid in bids if found[bid].made >= LONG_SHOT * likeliest] or bids
        honest = max(bids, key=lambda bid: found[bid].worth)
        return {bid: self.style.daring * ((bid > honest) - (bid < honest)) for bid in bids}

    def _card_leanings(self, table: Table) -> dict[Move, float]:
        if table.view.trump is None:
            return dict.fromkeys(table.view.legal, 0.0)
        leanings: dict[Move, float] = dict.fromkeys(table.distinct, 0.0)
        for habit in HABITS:
            for card in habit(table):
                leanings[card] += self.style.pull if habit is self.style.habit else -self.style.distaste
        taste = TASTE_WITH_WIZARDS if table.view.rules.wizards else 1.0
        return {card: taste * leaning for card, leaning in leanings.items()}


def _best(view: View, worths: Mapping[Move, float]) -> Move:
    top = max(worths, key=worths.__getitem__)
    return plainest(view, top, [move for move, worth in worths.items() if worths[top] - worth < LEVEL])


def _honest_bid(view: View) -> Move:
    found = outlooks(Table(view), LONG_SHOT)
    return max(found, key=lambda bid: found[bid].worth)


def _estimate(outlook: Outlook, worth: float, win: float | None) -> Estimate:
    bid, tricks, prospects = outlook.bid, outlook.tricks, outlook.prospects
    harms = {seat: outlook.takers.get(seat, 0.0) * harm for seat, harm in outlook.harms.items()}
    return Estimate(
        worth=worth,
        margin=outlook.worth,
        win=win,
        own_points=outlook.worth - outlook.spoiling if harms else outlook.points,
        short=sum(tricks[:bid]),
        over=sum(tricks[bid + 1 :]),
        tricks=sum(count * chance for count, chance in enumerate(tricks)),
        can={card: prospect.can for card, prospect in prospects.items()},
        must={card: prospect.must for card, prospect in prospects.items()},
        takers=outlook.takers,
        harm=harms,
    )
