"""The hands that each policy is trained on. A round is one batch of deals for each of a list of rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ohhell_ai.learned.simulator.hand_rules import HandRules, payoff_table
from ohhell_ai.learned.simulator.masks import RANKS, Floats, deck_of

PLAYERS = [2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 7, 7]
HOUSE_BATCHES = 16
USUAL_CARDS = 10
BOOK = 6


class Scoring(NamedTuple):
    """Enough terms to come near any scoring under which an exact bid pays."""

    exact: float = 10
    per_trick: float = 1
    per_trick_squared: float = 0
    missed_per_trick: float = 0
    per_miss: float = 0
    per_miss_squared: float = 0
    too_many: float = 0
    zero: float = 0

    def points(self, bid: int, tricks: int) -> float:
        if miss := abs(bid - tricks):
            cost = self.per_miss * miss + self.per_miss_squared * miss**2 + self.too_many * (tricks > bid)
            return self.missed_per_trick * tricks - cost
        return self.exact + self.per_trick * bid + self.per_trick_squared * bid**2 + self.zero * (bid == 0)


CLASSIC = Scoring(missed_per_trick=1)
WIZARD = Scoring(20, 10, per_miss=10)
COMMON_SCORINGS = [
    *[CLASSIC] * 5,
    WIZARD,
    Scoring(),
    Scoring(zero=-5),
    Scoring(missed_per_trick=1, zero=-5),
    Scoring(missed_per_trick=0.5, too_many=11),
    Scoring(per_trick=0, per_trick_squared=1),
    Scoring(per_miss=1),
    Scoring(5, per_miss=1),
    Scoring(10, 2, per_miss=2),
    Scoring(10, 3, per_miss=3),
]


def classic(_: np.random.Generator) -> list[HandRules]:
    return [HandRules(4, cards, payoff_table(CLASSIC.points, cards)) for cards in range(1, USUAL_CARDS + 1)]


def general(rng: np.random.Generator) -> list[HandRules]:
    return [_general(rng) for _ in range(HOUSE_BATCHES)]


def wizard(rng: np.random.Generator) -> list[HandRules]:
    return [_wizard(rng) for _ in range(HOUSE_BATCHES)]


def whist(_: np.random.Generator) -> list[HandRules]:
    payoff = payoff_table(lambda _, tricks: max(0, tricks - BOOK), RANKS)
    return [HandRules(4, RANKS, payoff, trumps=hand < 3, hook=False, partners=True) for hand in range(4)]


def _general(rng: np.random.Generator) -> HandRules:
    players = int(rng.choice(PLAYERS))
    stripped = rng.random() < 0.2 and 3 <= players <= 6
    deck = deck_of(2 * players if stripped else RANKS)
    most = deck.bit_count() // players
    cards = int(rng.integers(most if rng.random() < 0.35 else min(most, USUAL_CARDS))) + 1
    if stripped and rng.random() < 0.3:
        cards = most
    rules = _house_rules(players, cards, _payoff(cards, rng), rng)
    full = cards * players == deck.bit_count() and rng.random() < 0.7
    return replace(
        rules,
        deck=deck,
        must_trump=rng.random() < (0.8 if stripped else 0.05),
        trumps=rules.trumps and (not full or bool(rules.naming)),
    )


def _wizard(rng: np.random.Generator) -> HandRules:
    players, usual = int(rng.choice(PLAYERS)), rng.random() < 0.75
    deck = deck_of(RANKS, 4, 4) if usual else deck_of(RANKS, *rng.integers(1, 5, 2).tolist())
    cards = int(rng.integers(min(deck.bit_count() // players, 20))) + 1
    if not usual:
        return replace(_house_rules(players, cards, _payoff(cards, rng), rng), deck=deck)
    turned = rng.random()  # a jester, a wizard or an ordinary card
    return HandRules(
        players,
        cards,
        payoff_table(WIZARD.points, cards),
        trumps=turned > 0.12,
        hook=False,
        deck=deck,
        naming="dealer" if turned > 0.92 else None,
    )


def _house_rules(players: int, cards: int, payoff: Floats, rng: np.random.Generator) -> HandRules:
    hidden_bids, trumps, naming = rng.random() < 0.12, rng.random() < 0.8, rng.random()
    return HandRules(
        players,
        cards,
        payoff,
        trumps=trumps,
        hook=not hidden_bids and rng.random() < 0.8,
        hidden_bids=hidden_bids,
        break_trumps=rng.random() < 0.06,
        high_bidder_leads=rng.random() < (0.06 if trumps else 0.5),
        naming=None if not trumps or naming > 0.12 else "dealer" if naming > 0.06 else "high-bidder",
    )


def _payoff(cards: int, rng: np.random.Generator) -> Floats:
    """A common scoring, or else one made up as a player might."""
    if rng.random() < 0.7:
        return payoff_table(COMMON_SCORINGS[rng.integers(len(COMMON_SCORINGS))].points, cards)

    def one_of(*values: int) -> int:
        return int(rng.choice(values))

    scoring = Scoring(
        exact=one_of(2, 2, 5, 10, 10),
        per_trick=one_of(0, 1, 1, 2, 5),
        per_miss=one_of(0, 1, 1, 2, 5),
        per_miss_squared=one_of(0, 0, 0, 1),
        zero=one_of(0, 0, 0, -1, cards),
    )
    return payoff_table(scoring.points, cards)


class Family(NamedTuple):
    round: Callable[[np.random.Generator], list[HandRules]]
    deals: int
    """In each batch."""
    hands: int
    """How many it is trained on."""
    parent: str | None
    """The family whose weights it starts from."""
    house: bool
    """Whether its nets take the features of the rarer rules."""
    rate: float
    """The learning rate at the start."""
    entropy: float
    """The reward for trying unlikely moves at the start, as a share of what a missed bid costs."""


FAMILIES = {
    "basics": Family(classic, 1200, 5_700_000, None, house=False, rate=3e-3, entropy=0.02),
    "classic": Family(classic, 1200, 18_000_000, "basics", house=False, rate=1.2e-3, entropy=0.01),
    "general": Family(general, 600, 2_500_000, "basics", house=True, rate=2e-3, entropy=0.014),
    "wizard": Family(wizard, 500, 4_000_000, "general", house=True, rate=2e-3, entropy=0.012),
    "whist": Family(whist, 800, 600_000, "basics", house=False, rate=3e-3, entropy=0.008),
}
"""In the order of training. `basics` only gives the others their start, and does not ship."""
