"""What a bot expects of a move: all that an explanation may draw on, besides the view."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ohhell import Card


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """Every float is a chance, unless it says otherwise. A bot leaves out what it does not weigh."""

    worth: float
    """In points: the figure by which the moves were compared."""
    own_points: float
    """The part of that worth which is this seat's own score."""
    short: float = 0.0
    """Of ending with fewer tricks than were bid."""
    over: float = 0.0
    tricks: float = 0.0
    """The mean number that this side ends with."""
    can: Mapping[Card, float] = field(default_factory=dict)
    """For each card kept, that it takes a later trick if its holder wants it to."""
    must: Mapping[Card, float] = field(default_factory=dict)
    """The same, if its holder would rather lose it."""
    takers: Mapping[int, float] = field(default_factory=dict)
    """For each seat, that it takes the trick in progress."""
    harm: Mapping[int, float] = field(default_factory=dict)
    """For each opponent, the part of the worth that comes from that opponent's score."""
    margin: float | None = None
    """In points, for this hand alone. It is not the worth where a bot plays to win the game."""
    win: float | None = None
    """Of winning the game."""
    conventional: bool = False
    """Whether it is the card that a partner expects."""
    noise: float = 0.0
    """In points: the standard error of its worth, less that of the best move."""

    @property
    def made(self) -> float:
        return 1 - self.short - self.over
