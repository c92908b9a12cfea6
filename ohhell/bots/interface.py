"""What a bot is: one method, from a seat's view and a budget to a move."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, Self

from ohhell.core.cards import Card, Move
from ohhell.core.ideas import About, Explanation
from ohhell.core.view import View
from ohhell.language import ENGLISH, speaking
from ohhell.text.reasons import reason_text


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
    """Whether a reason is advice to the seat ("you need one trick"), not its own word ("I need")."""
    language: str = ENGLISH
    """The code of the language that reasons should be in."""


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
    idea: str | None = None
    """The idea that this move misses, set against the chosen one."""
    about: About | None = None
    plan: Mapping[Card, float] | None = None
    """For each card still held after this move, its chance of taking a trick."""


@dataclass(frozen=True)
class Choice:
    move: Move
    reason: str | None = None
    values: Mapping[Move, Value] | None = None
    beliefs: Mapping[Card, tuple[float, ...]] | None = None
    """For each unseen card, the chance that each seat holds it. The rest is the chance that nobody does."""
    lines: Mapping[Move, tuple[tuple[int, Move], ...]] | None = None
    """For each move asked about: every bid and card still to be seen, as (seat, move), all on one deal."""
    idea: str | None = None
    """The key of the idea behind the move."""
    against: Move | None = None
    """The move that it is set against."""
    about: About | None = None
    plan: Mapping[Card, float] | None = None
    """With `values`: for each card still held after the move, its chance of taking a trick."""

    @classmethod
    def explained(cls, view: View, budget: Budget, why: Explanation) -> Self:
        """The move of an explanation, with a `reason` that is made from it."""
        with speaking(budget.language):
            reason = reason_text(view, why, budget.names)
        return cls(why.move, reason, idea=why.idea, against=why.against, about=why.about)

    def explanation(self, against: Move | None = None) -> Explanation | None:
        """Of the move, or of why it is better than a given one. None from a bot that gives only text."""
        if against is None or against == self.move:
            return Explanation(self.move, self.idea, self.against, self.about) if self.about else None
        value = (self.values or {}).get(against)
        return Explanation(self.move, value.idea, against, value.about) if value and value.about else None


class Bot(Protocol):
    def choose(self, view: View, budget: Budget) -> Choice:
        """Picks one of `view.legal`."""
        ...
