"""Which two moves a reason is about, and whether anything separates them."""

from collections.abc import Mapping
from typing import Any

from ohhell import SUITS, WIZARD, Move, View, suit
from ohhell_ai.reasons import bids, cards, game, plans, trumps
from ohhell_ai.reasons.certain import are_equals, is_beaten, is_sure, last_two_lose
from ohhell_ai.reasons.facts import Estimate, Fact, Reason
from ohhell_ai.reasons.phrases import PHRASES

LEVEL, NEVER_LEVEL = 0.015, 0.07
"""As shares of the stake. Two moves are level if their gap is below the first, or is below both the
second and the noise."""
NEAR = 0.06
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
        if self._is_level(move) and not self._is_for_the_game(move):
            return self._level(move, self.best)
        facts = self._difference(move)
        names_best = any("{better" in PHRASES[fact.kind] for fact in facts if fact)
        kind = "bit_worse" if self._is_near(move) else "worse" if names_best else "worse_than"
        return Reason(Fact(kind, better=self.best, worse=move), *facts)

    def _for_best(self) -> Reason:
        if obvious := no_choice(self.view, self.best):
            return obvious
        if tempting := [move for move in self.others if self._is_for_the_game(move)]:
            return Reason(Fact("better", better=self.best, worse=tempting[0]), *self._difference(tempting[0]))
        level = [move for move in self.others if self._is_level(move)]
        if breaches := [move for move in level if self._breaks_convention(move)]:
            return plans.for_convention(self.view, str(self.best), str(breaches[0]))
        worse = self.others[0] if self.view.bidding else self._runner_up(level)
        if worse is None or (worse in level and self.view.on_foreheads):
            return self._level(self.best, self._least_like_best(level))
        # Between cards, a small gap need not be a hard choice: keeping the higher loser gains little.
        kind = "just" if self.view.bidding and self._is_near(worse) else "better"
        return Reason(Fact(kind, better=self.best, worse=worse), *self._difference(worse))

    def _runner_up(self, level: list[Move]) -> Move | None:
        """The best move that is clearly worse or, failing that, one that any player would pass over."""
        worse: list[Move] = [move for move in self.others if move not in level]
        if worse:
            return worse[0]
        view, best = self.view, str(self.best)
        unequal = [str(move) for move in level if view.trump and not are_equals(view, best, str(move))]
        return next(
            (card for card in unequal[::-1] if cards.is_plain(view, best, card, self.estimates)), None
        )

    def _least_like_best(self, level: list[Move]) -> Move:
        """To call two equal cards a choice would pass over the real one."""
        view, best = self.view, str(self.best)
        if view.bidding or view.trump is None:
            return level[0]
        return max(
            level,
            key=lambda card: (
                bool(cards.now_or_later(view, best, str(card), self.estimates)),
                not are_equals(view, best, str(card)),
            ),
        )

    def _is_level(self, move: Move) -> bool:
        noise = max(self.estimates[move].noise, self.estimates[self.best].noise)
        return self.gap(move) < max(LEVEL * self.stake, min(noise, NEVER_LEVEL * self.stake))

    def _is_for_the_game(self, move: Move) -> bool:
        return game.is_for_the_game(self.estimates[self.best], self.estimates[move])

    def _breaks_convention(self, move: Move) -> bool:
        return self.estimates[self.best].conventional and not self.estimates[move].conventional

    def _is_near(self, move: Move) -> bool:
        noise = max(self.estimates[move].noise, self.estimates[self.best].noise)
        return self.gap(move) < max(NEAR * self.stake, noise)

    def _level(self, one: Move, other: Move) -> Reason:
        view, estimates = self.view, self.estimates
        if isinstance(one, int) or isinstance(other, int):
            return Reason(Fact("either", one=one, other=other), *bids.close(view, one, other, estimates))
        if view.trump is None:
            return Reason(Fact("either", one=one, other=other), Fact("level"))
        if are_equals(view, one, other) or (is_sure(view, one) and is_sure(view, other)):
            return equals(view, one, other)
        standing = cards.now_or_later(view, one, other, estimates) or plans.standing(
            view, estimates[one].made
        )
        return Reason(Fact("either", one=one, other=other), Fact("level"), standing)

    def _difference(self, worse: Move) -> tuple[Fact, Fact | None]:
        if self._is_for_the_game(worse):
            return game.difference(self.view, worse, self.estimates[self.best], self.estimates[worse])
        if isinstance(self.best, int) or isinstance(worse, int):
            return bids.difference(self.view, self.best, worse, self.estimates)
        kind = trumps if self.view.trump is None else cards
        found: tuple[Fact, Fact] = kind.difference(self.view, self.best, worse, self.estimates)
        return found


def no_choice(view: View, move: Move) -> Reason | None:
    """The reason for a move that was forced, or that had only its equals beside it."""
    others = [other for other in view.legal if other != move]
    if not others:
        return forced(view, move)
    if last_two_lose(view):
        return Reason(Fact("either", one=move, other=others[0]), Fact("both_dead"))
    if (
        isinstance(move, int)
        or view.trump is None
        or not all(are_equals(view, move, str(other)) for other in others)
    ):
        return None
    if len(others) > 1 and suit(move) in SUITS and not is_sure(view, move):
        return Reason(None, Fact("all_equals", cards=view.legal))
    return equals(view, move, str(others[0]))


def forced(view: View, move: Move) -> Reason:
    if isinstance(move, int):
        return Reason(None, Fact("only_bid", bid=move))
    if view.trump is None:
        return Reason(None, Fact("only_suit"))
    if len(view.hand) == 1:
        return Reason(None, Fact("last_card"))
    if [suit(card) for card in view.hand].count(suit(move)) == 1:
        if suit(move) == view.led:
            return Reason(None, Fact("must_follow", suit=suit(move)))
        if view.led and view.rules.must_trump and suit(move) == view.trump:
            return Reason(None, Fact("must_trump", suit=view.led))
    unbroken = view.rules.break_trumps and not view.trick
    return Reason(None, Fact("trumps_unbroken" if unbroken else "only_card"))


def equals(view: View, one: str, other: str) -> Reason:
    if suit(one) == suit(other) not in SUITS:
        return Reason(None, Fact("wizards_alike" if suit(one) == WIZARD else "jesters_alike"))
    sure = all(is_sure(view, card) and not is_beaten(view, card) for card in (one, other))
    return Reason(Fact("either", one=one, other=other), Fact("both_sure" if sure else "equals"))
