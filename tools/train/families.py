"""The hands that each policy is trained on. A round is one batch of deals for each of a list of rules."""

from collections.abc import Callable

import numpy as np

from ohhell import CLASSIC, DECK, WHIST, Rules
from ohhell_ai.learned.policy import TRAINED_SCORINGS
from ohhell_ai.learned.simulator import HandRules, payoff_table

SCORINGS = [name for name, times in TRAINED_SCORINGS.items() for _ in range(times)]
PLAYERS = [3, 3, 4, 4, 4, 5, 5, 6, 7, 7]
GENERAL_BATCHES = 24


def classic(_: np.random.Generator) -> list[HandRules]:
    return [HandRules(4, cards, payoff_table(CLASSIC)) for cards in range(1, 11)]


def general(rng: np.random.Generator) -> list[HandRules]:
    return [_house_rules(rng) for _ in range(GENERAL_BATCHES)]


def whist(_: np.random.Generator) -> list[HandRules]:
    return [
        HandRules(4, 13, payoff_table(WHIST), trumps=hand < 3, hook=False, partners=True) for hand in range(4)
    ]


def _house_rules(rng: np.random.Generator) -> HandRules:
    players = int(rng.choice(PLAYERS))
    most = len(DECK) // players if rng.random() < 0.3 else min((len(DECK) - 1) // players, 10)
    hidden_bids = rng.random() < 0.1
    return HandRules(
        players,
        int(rng.integers(most)) + 1,
        payoff_table(Rules(scoring=SCORINGS[rng.integers(len(SCORINGS))])),
        trumps=rng.random() < 0.85,
        hook=not hidden_bids and rng.random() < 0.8,
        hidden_bids=hidden_bids,
        break_trumps=rng.random() < 0.1,
    )


# For each family: a round's rules, the deals in a batch, and the minutes that it trains for.
FAMILIES: dict[str, tuple[Callable[[np.random.Generator], list[HandRules]], int, float]] = {
    "classic": (classic, 1000, 60),
    "general": (general, 400, 25),
    "whist": (whist, 800, 10),
}
