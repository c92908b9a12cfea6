"""What a bot is: one method, from a seat's view and a budget to a move."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from ohhell.core.cards import Move
from ohhell.core.view import View


@dataclass(frozen=True, kw_only=True)
class Budget:
    """How hard to think. It counts work, not time, so the same view and budget give the same move."""

    work: float = 1.0
    """A multiple of the bot's usual effort."""
    seed: int = 0
    """For the bot's own dice. It says nothing about the deal."""
    values: bool = False
    """Whether the caller wants a value for every legal move."""


@dataclass(frozen=True)
class Value:
    """What a move is worth."""

    margin: float
    """The hand's expected points above the mean of the opponents'."""
    error: float
    """The standard error of the difference between this margin and the best move's."""
    made: float
    """The chance of making the bid; with no bids, of taking most of the tricks."""


@dataclass(frozen=True)
class Choice:
    move: Move
    reason: str | None = None
    values: Mapping[Move, Value] | None = None


class Bot(Protocol):
    def choose(self, view: View, budget: Budget) -> Choice:
        """Picks one of `view.legal`."""
        ...
