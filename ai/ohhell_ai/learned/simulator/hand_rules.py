"""What the simulator needs to know of the rules, for one hand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from ohhell_ai.learned.simulator.masks import DECK, SPECIALS, Floats

_WHIST_UNIT = 4.0


def payoff_table(points: Callable[[int, int], float], cards: int) -> Floats:
    """[bid, tricks]. It goes up to 2 even in a one-card hand, since the nets read a scoring from those."""
    counts = range(max(cards, 2) + 1)
    return np.array([[points(bid, tricks) for tricks in counts] for bid in counts], np.float32)


@dataclass(frozen=True, eq=False)
class HandRules:
    """Seat 0 bids first."""

    players: int
    cards: int
    payoff: Floats  # [bid, tricks]
    trumps: bool = True
    hook: bool = True
    hidden_bids: bool = False
    break_trumps: bool = False
    partners: bool = False  # Nobody bids, and the odd trick stands in for each side's bid.
    deck: int = DECK
    must_trump: bool = False
    high_bidder_leads: bool = False
    dealer_first: bool = False
    naming: Literal["dealer", "high-bidder"] | None = None  # who names trumps
    forehead: bool = False
    doubled: tuple[bool, ...] = (False,) * 4  # [suit]: whether naming it would double the payoff
    streaks: Floats | None = None  # [seat, missed or made]: what the end of a streak would add to its points

    @property
    def dealer(self) -> int:
        return 0 if self.dealer_first else self.players - 1

    @cached_property
    def specials(self) -> bool:
        """Whether the deck has wizards or jesters."""
        return bool(self.deck & SPECIALS)

    @cached_property
    def unit(self) -> float:
        """What a typical miss by one trick costs: the unit in which a net counts points."""
        if self.partners:
            return _WHIST_UNIT
        table = self.payoff
        misses = [table[0, 0] - table[0, 1], table[1, 1] - table[1, 0], table[1, 1] - table[1, 2]]
        return max(float(np.abs(misses).mean()), 1.0)

    @cached_property
    def exact_pays(self) -> bool:
        """Whether a bid scores more when it is made than when it is missed by a trick, as the nets assume."""
        exact, table = self.payoff.diagonal(), self.payoff
        return bool((exact[:-1] > table.diagonal(1)).all() and (exact[1:] > table.diagonal(-1)).all())
