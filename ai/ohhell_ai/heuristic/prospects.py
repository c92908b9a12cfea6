from math import exp

from ohhell import Card, suit
from ohhell_ai.heuristic.table import Table


def prospects(table: Table, hand: list[Card]) -> list[tuple[float, float]]:
    """For each card, its chance of winning when that is wanted, and when it is not."""
    share = min(1.0, len(hand) * len(table.others) / max(1, len(table.view.unseen)))
    found = []
    for card in hand:
        top = exp(-0.7 * share * table.above(card))
        can = 0.35 + 0.65 * top if suit(card) == table.view.trump else top * min(0.85, 0.2 + 0.1 * len(hand))
        found.append((can, can * (0.4 + 0.6 * top if suit(card) == table.view.trump else 0.5)))
    return found
