"""What a net is given: the features of some decisions, and of their moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ohhell_ai.learned.policy import house_features
from ohhell_ai.learned.policy.features import Sight, columns
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import Floats, Ints, members


@dataclass(frozen=True)
class Inputs:
    """A list of decisions, each with its own number of moves."""

    suits: Floats  # [decision, suit, feature]
    table: Floats  # [decision, feature]
    moves: Floats  # [move, feature], in order of decision
    widths: Ints  # [decision]: how many moves it has

    @cached_property
    def starts(self) -> Ints:
        """[decision]: its first move."""
        starts: Ints = self.widths.cumsum() - self.widths
        return starts

    @cached_property
    def owners(self) -> Ints:
        """[move]: its decision."""
        return np.repeat(np.arange(len(self.widths)), self.widths)

    def take(self, decisions: Ints) -> Self:
        widths = self.widths[decisions]
        moves = np.repeat(self.starts[decisions] - widths.cumsum() + widths, widths) + np.arange(widths.sum())
        return type(self)(self.suits[decisions], self.table[decisions], self.moves[moves], widths)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(
            np.concatenate([part.suits for part in parts]),
            np.concatenate([part.table for part in parts]),
            np.concatenate([part.moves for part in parts]),
            np.concatenate([part.widths for part in parts]),
        )


def observe(batch: Batch, deals: Ints, options: Ints, *, house: bool = False) -> tuple[Inputs, Ints]:
    """The inputs for choosing among a set of moves in each of some deals, and those moves in order.

    `house` adds the features of the rarer rules, after the others.
    """
    sight = Sight(batch, deals)
    rows, moves = members(options)
    table, described = sight.table(), sight.bids(rows, moves) if batch.bidding else sight.cards(rows, moves)
    if house:
        table = columns(len(deals), [table.T, *house_features.table(sight)])
        blocks = (house_features.bids if batch.bidding else house_features.cards)(sight, rows, moves)
        described = columns(len(rows), [described.T, *blocks])
    return Inputs(sight.suits(), table, described, np.bitwise_count(options).astype(np.int64)), moves
