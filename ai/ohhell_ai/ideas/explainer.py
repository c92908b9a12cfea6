"""Which move a bot's choice is set against, and what is said of the two."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ohhell import SUITS, WIZARD, About, Card, Explanation, Move, View, are_equals, rank, strength, suit
from ohhell_ai.ideas.bids import bid_idea, trump_idea
from ohhell_ai.ideas.cards import card_ideas
from ohhell_ai.ideas.contrast import LEVEL, SHIFT, Contrast, bid_pays, is_lost
from ohhell_ai.ideas.estimate import Estimate
from ohhell_ai.ideas.maxims import maxim
from ohhell_ai.ideas.scores import for_the_game

NEVER_LEVEL = 0.07
"""As a share of the stake. Two moves whose gap is smaller than this are level if the noise is larger."""
_SPOILING, _NO_USE = ("feed", "deny"), ("lost", "nothing-left", "better")


@dataclass(frozen=True)
class Explainer:
    view: View
    best: Move
    estimates: Mapping[Move, Estimate]
    """Of the best move, and of those others that the bot weighed."""
    stake: float
    """What a missed bid costs, in the units of the estimates."""
    bid_in: Callable[[View], Move] | None = None
    """The bid that the bot would make in another position, if it listens to the others' bids."""
    otherwise: str = ""
    """What is said where no idea holds, by a bot whose estimates are not in points."""

    def explain(self) -> Explanation:
        """Against the move that tempts. Among like cards, against one that shows what the seat needs."""
        rivals = self._rivals()
        if not rivals:
            return no_choice(self.view, self.best)
        why = self.against(rivals[0])
        if not (self._looks_safer(rivals[0]) or self._decides_the_trick(rivals[0])):
            told = [why, *map(self.against, rivals[1:])]
            why = min(told, key=lambda each: (each.idea in (None, "spoil"), each.idea in _SPOILING))
        if why.idea == "spoil" and (plain := self._plainly(str(why.against))).case not in _NO_USE:
            # What the card does for its own seat can be seen, and how it hurts somebody cannot.
            return replace(why, idea=None, about=plain)
        return why

    def against(self, other: Move) -> Explanation:
        idea, about = self._idea(other) or (None, self._plainly(other))
        return Explanation(self.best, idea, other, about)

    def _idea(self, other: Move) -> tuple[str, About] | None:
        view, best, estimates = self.view, self.best, self.estimates
        if about := for_the_game(view, estimates[best], estimates[other], self.stake):
            return "for-the-game", about
        if isinstance(best, int) or isinstance(other, int):
            pays = bid_pays(view, int(best))
            return bid_idea(view, int(best), int(other), estimates, self.bid_in) if pays else None
        if view.trump is None:
            return trump_idea(view, best, other) if self._gap(other) > 0 else None
        if are_equals(view, best, other):
            return None
        return next(card_ideas(self._contrast(other)), None)

    def _plainly(self, other: Move) -> About:
        view, good = self.view, self.estimates[self.best]
        if view.bidding:
            return About("odd-scoring")
        if view.trump and are_equals(view, str(self.best), str(other)):
            return About("equals")
        contrast = self._contrast(other) if view.trump else None
        if (
            contrast
            and is_lost(view)
            and all(it.own_points == good.own_points for it in self.estimates.values())
        ):
            return About("nothing-left")
        if contrast and (plain := maxim(contrast)):
            return plain
        if self.otherwise or self._is_level(other):
            return About(self.otherwise or "close")
        return About("better", gap=round(self._gap(other), 2))

    def _contrast(self, other: Move) -> Contrast:
        good, bad = self.estimates[self.best], self.estimates[other]
        return Contrast(self.view, str(self.best), str(other), good, bad, self.stake)

    def _rivals(self) -> list[Move]:
        """The other moves, the most tempting first."""
        view, best, estimates = self.view, self.best, self.estimates
        others = sorted((move for move in estimates if move != best), key=self._gap)
        if view.bidding or view.trump is None:
            return sorted(others, key=self._looks_safer, reverse=True)
        learners = learners_card(view)

        def temptation(move: Move) -> tuple[bool, ...]:
            return (
                self._looks_safer(move),
                suit(str(move)) != WIZARD or self._decides_the_trick(move),
                are_equals(view, str(move), learners),
                self._decides_the_trick(move),
                not self._is_level(move),
            )

        unequal = (move for move in others if not are_equals(view, str(best), str(move)))
        return sorted(unequal, key=temptation, reverse=True)

    def _looks_safer(self, other: Move) -> bool:
        """Whether its figure beats that of the best move, which then needs explaining."""
        return (
            self.view.rules.has_bids and self.estimates[other].made > self.estimates[self.best].made + SHIFT
        )

    def _decides_the_trick(self, other: Move) -> bool:
        """Whether only one of the two goes ahead, so that a player would ask "why not win it?", or "why?"."""
        view = self.view
        if view.bidding or view.trump is None:
            return True
        return view.goes_ahead(str(other)) != view.goes_ahead(str(self.best))

    def _gap(self, move: Move) -> float:
        return self.estimates[self.best].worth - self.estimates[move].worth

    def _is_level(self, move: Move) -> bool:
        noise = max(self.estimates[move].noise, self.estimates[self.best].noise)
        return self._gap(move) < max(LEVEL * self.stake, min(noise, NEVER_LEVEL * self.stake))


def no_choice(view: View, move: Move) -> Explanation:
    """For a move that was forced, or that had only its equals beside it."""
    other = next((other for other in view.legal if other != move), None)
    if other is not None:
        case = "equals" if suit(str(move)) in SUITS else "alike"
    elif isinstance(move, int) or view.trump is None:
        case = "forced"
    elif len(view.hand) == 1:
        case = "last-card"
    elif [suit(card) for card in view.hand].count(suit(move)) > 1 or not view.led:
        case = "forced"
    else:
        case = {view.trump: "must-trump", view.led: "follow"}.get(suit(move), "forced")
    return Explanation(move, None, other, About(case))


def learners_card(view: View) -> Card:
    """What a beginner plays: a card to win the trick while tricks are needed, and otherwise the lowest."""
    legal = sorted(
        (card for card in view.hand if card in view.legal), key=lambda it: strength(it, view.trump)
    )
    wants_trick, best = view.need(view.seat) != 0, view.winning
    if best is None:
        return max(legal, key=rank) if wants_trick else legal[0]
    winners = list(filter(view.goes_ahead, legal))
    if wants_trick and winners and best.seat != view.partner:
        cheaply = len(view.trick) == view.players - 1 or suit(winners[0]) != view.led
        return winners[0 if cheaply else -1]
    return next((card for card in legal if card not in winners), legal[0])
