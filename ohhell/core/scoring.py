"""What a bid and its tricks are worth."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from ohhell.core.fields import check_fields

NamedScoring: TypeAlias = Literal[
    "classic", "ohsc", "exact-only", "difference", "square", "cheap-zero", "romanian", "wizard", "odd-tricks"
]
ODD_TRICKS: NamedScoring = "odd-tricks"
MAX_TERM = 10_000
LONGEST_STREAK = 20
BOOK = 6
"""The tricks that a side must take at Whist before any of them score."""


@dataclass(frozen=True)
class Terms:
    """Points as a sum of terms. The miss is how far the tricks are from the bid."""

    base: int = 0
    per_trick: int = 0
    per_trick_squared: int = 0
    per_miss: int = 0
    per_bid: int = 0
    per_card: int = 0
    """For each card that a player was dealt."""
    per_miss_squared: int = 0
    per_miss_triangle: int = 0
    """Once for a miss by one, three times for a miss by two, then six, ten and so on."""

    def points(self, tricks: int, miss: int, bid: int = 0, cards: int = 0) -> int:
        return (
            self.base
            + self.per_trick * tricks
            + self.per_trick_squared * tricks**2
            + self.per_miss * miss
            + self.per_bid * bid
            + self.per_card * cards
            + self.per_miss_squared * miss**2
            + self.per_miss_triangle * (miss * (miss + 1) // 2)
        )


@dataclass(frozen=True)
class ScoreTable:
    """The points for each way that a bid can turn out."""

    exact: Terms
    too_few: Terms
    too_many: Terms
    zero: Terms | None = None
    """Replaces `exact` for a bid of 0."""
    missed_zero: Terms | None = None
    """Replaces `too_many` for a bid of 0."""

    def points(self, bid: int, tricks: int, cards: int = 0) -> int:
        usual = self.exact if tricks == bid else self.too_few if tricks < bid else self.too_many
        for_zero = self.missed_zero if tricks else self.zero
        return (for_zero if bid == 0 and for_zero else usual).points(tricks, abs(tricks - bid), bid, cards)


@dataclass(frozen=True)
class Streak:
    """Points for making, or missing, `length` bids in a row.

    A *run* counts them: 3 after three bids made in a row, and -2 after two missed.
    """

    length: Annotated[int, Meta(ge=2, le=LONGEST_STREAK)] = 5
    bonus: Annotated[int, Meta(ge=0, le=MAX_TERM)] = 5
    penalty: Annotated[int, Meta(ge=0, le=MAX_TERM)] = 5

    def __post_init__(self) -> None:
        check_fields(self)

    def carried(self, run: int) -> int:
        """What a run brings to the next hand. One that has been paid starts again."""
        return 0 if abs(run) == self.length else run

    def extended(self, run: int, *, made: bool) -> int:
        run = self.carried(run)
        return max(run, 0) + 1 if made else min(run, 0) - 1

    def points(self, run: int) -> int:
        return self.bonus if run == self.length else -self.penalty if run == -self.length else 0


_TEN_PLUS = Terms(base=10, per_trick=1)
_TRICKS = Terms(per_trick=1)
_MISSES = Terms(per_miss=-1)
_NOTHING = Terms()

SCORE_TABLES: dict[NamedScoring, ScoreTable] = {
    "classic": ScoreTable(_TEN_PLUS, _TRICKS, _TRICKS),
    "ohsc": ScoreTable(_TEN_PLUS, _TRICKS, Terms(base=-10)),
    "exact-only": ScoreTable(_TEN_PLUS, _NOTHING, _NOTHING),
    "difference": ScoreTable(_TEN_PLUS, _MISSES, _MISSES),
    "square": ScoreTable(Terms(base=10, per_trick_squared=1), _NOTHING, _NOTHING),
    "cheap-zero": ScoreTable(_TEN_PLUS, _TRICKS, _TRICKS, zero=Terms(base=5)),
    "romanian": ScoreTable(Terms(base=5, per_trick=1), _MISSES, _MISSES),
    "wizard": ScoreTable(Terms(base=20, per_trick=10), Terms(per_miss=-10), Terms(per_miss=-10)),
}
