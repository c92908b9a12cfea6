"""What a bid and its tricks are worth."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

NamedScoring: TypeAlias = Literal[
    "classic", "ohsc", "exact-only", "difference", "square", "cheap-zero", "romanian", "wizard", "odd-tricks"
]
ODD_TRICKS: NamedScoring = "odd-tricks"
BOOK = 6
"""The tricks that a side must take at Whist before any of them score."""


@dataclass(frozen=True)
class Terms:
    """Points as a sum of terms."""

    base: int = 0
    per_trick: int = 0
    per_trick_squared: int = 0
    per_miss: int = 0

    def points(self, tricks: int, miss: int) -> int:
        return self.base + self.per_trick * tricks + self.per_trick_squared * tricks**2 + self.per_miss * miss


@dataclass(frozen=True)
class ScoreTable:
    """The points for each way that a bid can turn out. `zero` replaces `exact` for a bid of 0."""

    exact: Terms
    too_few: Terms
    too_many: Terms
    zero: Terms | None = None

    def points(self, bid: int, tricks: int) -> int:
        if tricks != bid:
            return (self.too_few if tricks < bid else self.too_many).points(tricks, abs(tricks - bid))
        return (self.zero if bid == 0 and self.zero else self.exact).points(tricks, 0)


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
