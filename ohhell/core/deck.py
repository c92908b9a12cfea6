"""The deck that a game is played with."""

from functools import lru_cache

from ohhell.core.cards import DECK, JESTERS, RANKS, WIZARDS, Card, rank
from ohhell.core.rules import Rules

_RANKS_PER_PLAYER = 2
"""With four suits, that is eight cards each."""


def ranks_in_use(rules: Rules, players: int) -> int:
    """How many cards each suit has. A stripped deck keeps the highest."""
    return _RANKS_PER_PLAYER * players if isinstance(rules.ranks, str) else rules.ranks


def deck_size(rules: Rules, players: int) -> int:
    """It also counts the decks that only a real table has, with other numbers of suits."""
    return rules.suits * ranks_in_use(rules, players) + rules.wizards + rules.jesters


@lru_cache(maxsize=64)
def deck_of(rules: Rules, players: int) -> tuple[Card, ...]:
    lowest = len(RANKS) - ranks_in_use(rules, players)
    suited = tuple(card for card in DECK if rank(card) >= lowest)
    return suited + JESTERS[: rules.jesters] + WIZARDS[: rules.wizards]
