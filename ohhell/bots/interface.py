"""What a bot is: one method, from a seat's view and a budget to a move."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from ohhell.core.cards import Card, Move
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
    beliefs: bool = False
    """Whether the caller wants to know who probably holds each unseen card."""
    lines: tuple[Move, ...] = ()
    """Moves that the caller wants to see played to the end of the hand."""
    names: tuple[str, ...] = ()
    """What reasons should call the players, by seat. Empty if they have no names."""
    advice: bool = False
    """Whether reasons should advise the seat ("you need one trick"), not speak for it ("I need")."""


@dataclass(frozen=True)
class Value:
    """What a move is worth."""

    margin: float
    """The hand's expected points above the mean of the opponents'."""
    error: float
    """The standard error of the difference between this margin and the best move's."""
    made: float
    """The chance of making the bid; with no bids, of taking most of the tricks."""
    why: str | None = None
    """A sentence or two: for the best move, against the runner-up; for any other, against the best."""
    tricks: tuple[float, ...] = ()
    """The chance of ending the hand with 0, 1, 2... tricks. Partners' tricks count together."""
    win: float | None = None
    """The chance of winning the game, where the view has the totals."""


@dataclass(frozen=True)
class Choice:
    move: Move
    reason: str | None = None
    values: Mapping[Move, Value] | None = None
    beliefs: Mapping[Card, tuple[float, ...]] | None = None
    """For each unseen card, the chance that each seat holds it. The rest is the chance that nobody does."""
    lines: Mapping[Move, tuple[tuple[int, Move], ...]] | None = None
    """For each move asked about: every bid and card still to be seen, as (seat, move), all on one deal."""


class Bot(Protocol):
    def choose(self, view: View, budget: Budget) -> Choice:
        """Picks one of `view.legal`."""
        ...
