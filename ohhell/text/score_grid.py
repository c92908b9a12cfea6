"""The score grid, as the card table, the scoreboard and the terminal all fill it in."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.rules import Rules
from ohhell.core.sheet import HandResult
from ohhell.language import tr
from ohhell.words import NOTHING


class Cell(NamedTuple):
    """One hand of one player, or of two partners."""

    counts: tuple[str, ...]
    """The bid, if there is bidding, and the tricks. Empty for a player who sat out."""
    points: int
    made: bool


def headings(rules: Rules) -> tuple[str, ...]:
    return (tr("noun|Bid"),) * rules.has_bids + (tr("column: tricks taken|Took"), tr("Pts"))


def cell(hand: HandResult, seats: Sequence[int]) -> Cell:
    seat = seats[0]
    bid = () if hand.bids is None else (NOTHING if hand.bids[seat] is None else str(hand.bids[seat]),)
    taken = str(sum(hand.tricks[member] or 0 for member in seats))
    return Cell(() if hand.tricks[seat] is None else (*bid, taken), hand.points[seat], hand.made(seat))
