"""Which two moves a reason is about, and whether anything separates them."""

from collections.abc import Mapping
from typing import Any

from ohhell import Move, View, suit
from ohhell_ai.reasons import bids, cards, plans
from ohhell_ai.reasons.certain import are_equals, is_sure
from ohhell_ai.reasons.facts import Estimate, Fact, Reason

LEVEL, NEVER_LEVEL = 0.015, 0.07
"""As shares of the stake. Two moves are level if their gap is below the first, or is below both the
second and the noise."""
NEAR = 0.045
"""A gap below this share of the stake is a small one."""


class Comparison:
    """A bot's estimates of some moves, and the one that it chose. `stake` is what a missed bid costs."""

    def __init__(self, view: View, estimates: Mapping[Any, Estimate], best: Move, stake: float) -> None:
        self.view, self.estimates, self.best, self.stake = view, estimates, best, stake
        self.others = sorted((move for move in estimates if move != best), key=self.gap)

    def gap(self, move: Move) -> float:
        return self.estimates[self.best].worth - self.estimates[move].worth

    def reason(self, move: Move) -> Reason:
        """The best move against the runner-up, and any other against the best."""
        if move == self.best:
            return self._for_best()
        if self._is_level(move):
            return self._level(move, self.best)
        return Reason(
            Fact("bit_worse" if self._is_near(move) else "worse", better=self.best, worse=move),
            *self._difference(move),
        )

    def _for_best(self) -> Reason:
        if obvious := no_choice(self.view, self.best):
            return obvious
        level = [move for move in self.others if self._is_level(move)]
        worse = next((move for move in self.others if move not in level), None)
        # A bid is a count, which is worth giving even when it comes out between two numbers.
        if worse is None or (level and self.view.bidding):
            return self._level(self.best, level[0])
        verdict = Fact("just" if self._is_near(worse) else "better", better=self.best, worse=worse)
        if level:
            verdict = Fact("either_better", better=self.best, level=level[0], worse=worse)
        return Reason(verdict, *self._difference(worse))

    def _is_level(self, move: Move) -> bool:
        noise = max(self.estimates[move].noise, self.estimates[self.best].noise)
        return self.gap(move) < max(LEVEL * self.stake, min(noise, NEVER_LEVEL * self.stake))

    def _is_near(self, move: Move) -> bool:
        return self.gap(move) < NEAR * self.stake

    def _level(self, one: Move, other: Move) -> Reason:
        view, estimates = self.view, self.estimates
        if isinstance(one, int) or isinstance(other, int):
            return Reason(Fact("either", one=one, other=other), *bids.close(view, one, other, estimates))
        if are_equals(view, one, other) or (is_sure(view, one) and is_sure(view, other)):
            return equals(view, one, other)
        standing = plans.standing(view, estimates[one].made)
        return Reason(Fact("either", one=one, other=other), Fact("level"), standing)

    def _difference(self, worse: Move) -> tuple[Fact, Fact]:
        if isinstance(self.best, int) or isinstance(worse, int):
            return bids.difference(self.view, self.best, worse, self.estimates)
        return cards.difference(self.view, self.best, worse, self.estimates)


def no_choice(view: View, move: Move) -> Reason | None:
    """The reason for a move that was forced, or that had only its equals beside it."""
    others = [other for other in view.legal if other != move]
    if not others:
        return forced(view, move)
    if isinstance(move, int) or not all(are_equals(view, move, str(other)) for other in others):
        return None
    if len(others) > 1 and not is_sure(view, move):
        return Reason(None, Fact("all_equals", cards=view.legal))
    return equals(view, move, str(others[0]))


def forced(view: View, move: Move) -> Reason:
    if isinstance(move, int):
        return Reason(None, Fact("only_bid", bid=move))
    if len(view.hand) == 1:
        return Reason(None, Fact("last_card"))
    if view.trick and [suit(card) for card in view.hand].count(suit(view.trick[0].card)) == 1:
        return Reason(None, Fact("must_follow", suit=suit(move)))
    unbroken = view.rules.break_trumps and not view.trick
    return Reason(None, Fact("trumps_unbroken" if unbroken else "only_card"))


def equals(view: View, one: str, other: str) -> Reason:
    sure = is_sure(view, one) and is_sure(view, other)
    return Reason(Fact("either", one=one, other=other), Fact("both_sure" if sure else "equals"))
