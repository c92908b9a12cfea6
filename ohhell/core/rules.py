"""Rules as data: classic Oh Hell, every house rule and Whist are values of one class."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from ohhell.core.cards import Suit
from ohhell.core.errors import OhHellError
from ohhell.core.fields import check_fields
from ohhell.core.scoring import BOOK, ODD_TRICKS, SCORE_TABLES, NamedScoring, ScoreTable
from ohhell.words import excerpt

MAX_HANDS = 500
"""No game is longer, even one whose target is never reached."""
MAX_TARGET = 1_000_000
MAX_SUITS, MAX_RANKS = 12, 50

NamedSequence: TypeAlias = Literal["down-up", "up-down", "down", "up", "split", "free"]
SEQUENCES: tuple[NamedSequence, ...] = get_args(NamedSequence)
_Size: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_SUITS * MAX_RANKS)]
_Sizes: TypeAlias = Annotated[
    tuple[_Size, ...],
    Meta(
        min_length=1,
        max_length=MAX_HANDS,
        description=f"a list of 1 to {MAX_HANDS} hand sizes, each 1 or more",
    ),
]
_Trumps: TypeAlias = Annotated[
    tuple[Annotated[Suit, Meta(pattern=r"^[CDHSN]\Z")], ...],
    Meta(min_length=1, max_length=MAX_HANDS, description="a list of C, D, H, S and N"),
]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One way to play. The defaults are the classic game; docs/rules.md explains each key."""

    sequence: NamedSequence | _Sizes = "down-up"
    max_cards: Literal["deck"] | _Size = 10
    trump: Literal["turned"] | _Trumps = "turned"
    hook: bool = True
    bidding: Literal["in-turn", "at-once", "none"] = "in-turn"
    partners: bool = False
    target: Annotated[int, Meta(ge=1, le=MAX_TARGET)] | None = None
    break_trumps: bool = False
    scoring: NamedScoring | ScoreTable = "classic"
    negative_totals: bool = True
    suits: Annotated[int, Meta(ge=1, le=MAX_SUITS)] = 4
    ranks: Annotated[int, Meta(ge=1, le=MAX_RANKS)] = 13

    def __post_init__(self) -> None:
        check_fields(self)
        if not self.partners == (self.bidding == "none") == (self.scoring == ODD_TRICKS):
            scoring = excerpt(self.scoring) if isinstance(self.scoring, str) else "a table"
            raise OhHellError(
                f"partners = {excerpt(self.partners)}, bidding = {excerpt(self.bidding)} and scoring = "
                f"{scoring} do not mix: partners = true, 'none' and '{ODD_TRICKS}' go only together"
            )

    @property
    def has_bids(self) -> bool:
        return self.bidding != "none"

    @property
    def hooked(self) -> bool:
        """Whether the hook bites: it needs the earlier bids to be known."""
        return self.hook and self.bidding == "in-turn"

    @property
    def score_table(self) -> ScoreTable | None:
        """The table in force; None where odd tricks score."""
        return SCORE_TABLES.get(self.scoring) if isinstance(self.scoring, str) else self.scoring

    def points(self, bid: int | None, tricks: int) -> int:
        """What a side scores for its tricks. The bid is None where there is no bidding."""
        table = self.score_table
        return max(0, tricks - BOOK) if table is None or bid is None else table.points(bid, tricks)

    @property
    def stake(self) -> float:
        """How many points hang on making a bid of 1 rather than missing it by one: 10 in the classic game."""
        return abs(self.points(1, 1) - (self.points(1, 0) + self.points(1, 2)) / 2)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself included."""
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)


CLASSIC = Rules()
WHIST = Rules(
    partners=True,
    bidding="none",
    scoring=ODD_TRICKS,
    sequence=(13,),
    trump=("H", "S", "D", "C", "N"),
    target=7,
)
PRESETS = {
    "classic": CLASSIC,
    "quick": Rules(max_cards=5),
    "ohsc": Rules(scoring="ohsc", max_cards="deck"),
    "whist": WHIST,
}


def preset_name(rules: Rules) -> str | None:
    """The preset that these rules equal, if any."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
