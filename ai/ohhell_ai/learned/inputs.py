"""What a net is given: the features of some decisions, and of their moves."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ohhell_ai.learned import house_features
from ohhell_ai.learned.features import Blocks, Sight
from ohhell_ai.learned.masks import BIT, DECK, LANE, Floats, Ints, members
from ohhell_ai.learned.simulator import Batch


@dataclass(frozen=True)
class Inputs:
    """A list of decisions, each with its own number of moves."""

    suits: Floats  # [suit, decision, feature]
    table: Floats  # [decision, feature]
    moves: Floats  # [move, feature], in order of decision
    lanes: Ints  # [move]: its suit. A bid, a wizard and a jester go with suit 0.
    owners: Ints  # [move]: its decision

    @cached_property
    def starts(self) -> Ints:
        """[decision]: its first move."""
        return np.flatnonzero(np.diff(self.owners, prepend=-1))


def observe(batch: Batch, deals: Ints, options: Ints, *, house: bool = False) -> tuple[Inputs, Ints]:
    """The inputs for choosing among a set of moves in each of some deals, and those moves in order.

    `house` adds the features of the rarer rules, after the others.
    """
    sight = Sight(batch, deals)
    rows, moves = members(options)
    table, described = sight.table(), sight.bids(rows, moves) if batch.bidding else sight.cards(rows, moves)
    if house:
        table += house_features.table(sight)
        described += (house_features.bids if batch.bidding else house_features.cards)(sight, rows, moves)
    lanes = moves // LANE * (BIT[moves] & DECK > 0) * batch.playing
    size = len(deals)
    return Inputs(
        _stack(sight.suits(), 4, size), _stack(table, size), _stack(described, len(rows)), lanes, rows
    ), moves


def _stack(blocks: Blocks, *shape: int) -> Floats:
    """[*shape, feature]. Each feature stays in one piece of memory, which is quicker to fill."""
    heights = [
        len(block) if isinstance(block, np.ndarray) and block.ndim > len(shape) else 1 for block in blocks
    ]
    stacked, at = np.empty((sum(heights), *shape), np.float32), 0
    for block, height in zip(blocks, heights, strict=True):
        stacked[at : at + height] = block
        at += height
    return np.moveaxis(stacked, 0, -1)
