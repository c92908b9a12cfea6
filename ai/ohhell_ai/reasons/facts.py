"""What a bot expects of a move, and the facts that a reason is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ohhell import Card


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """What a bot expects if it makes one move. Every float is a chance, unless it says otherwise."""

    worth: float
    """In points: the figure by which the moves were compared."""
    own_points: float
    """The part of that worth which is this seat's own score."""
    made: float
    short: float
    """Of ending with fewer tricks than were bid."""
    over: float
    tricks: float
    """The mean number that this side ends with."""
    can: Mapping[Card, float]
    """For each card kept, that it takes a later trick if its holder wants it to."""
    must: Mapping[Card, float]
    """The same, if its holder would rather lose it."""
    takers: Mapping[int, float] = field(default_factory=dict)
    """For each seat, that it takes the trick in progress."""
    harm: Mapping[int, float] = field(default_factory=dict)
    """For each opponent, the part of the worth that comes from that opponent's score."""
    rivals_made: Mapping[int, float] = field(default_factory=dict)
    """For each opponent, that the bid is made. Empty if the bot does not know."""
    ruffed: Mapping[Card, float] = field(default_factory=dict)
    """For each card kept, that it would have taken a trick but for a ruff."""
    margin: float | None = None
    """In points, for this hand alone. It is not the worth where a bot plays to win the game."""
    win: float | None = None
    """Of winning the game."""
    conventional: bool = False
    """Whether it is the card that a partner expects."""
    noise: float = 0.0
    """In points: the standard error of its worth, less that of the best move."""


class Fact:
    """One thing to say. `kind` picks its sentence in `phrases`, and the details fill that in."""

    def __init__(self, kind: str, **details: Any) -> None:
        self.kind, self.details = kind, details

    def __repr__(self) -> str:
        return f"Fact({self.kind!r}, {self.details})"


class Reason(NamedTuple):
    """Such as `The eight, not the two` `: I want no more tricks.` `Both lose to Juno’s nine, but…`"""

    verdict: Fact | None
    """Which move is preferred to which. None where `plan` says it all."""
    plan: Fact
    """What the seat is playing for; for a bid, its count of the tricks."""
    cause: Fact | None = None
    """What makes one move serve that plan better."""
