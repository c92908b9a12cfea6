"""Rules as data: classic Oh Hell, every house rule and Whist are values of one class."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from ohhell.core.cards import JESTERS, WIZARDS, Suit
from ohhell.core.errors import OhHellError
from ohhell.core.fields import check_fields
from ohhell.core.scoring import BOOK, ODD_TRICKS, SCORE_TABLES, NamedScoring, ScoreTable, Streak
from ohhell.words import excerpt

MAX_HANDS = 500
"""No game is longer, even one whose target is never reached."""
MAX_TARGET = 1_000_000
MAX_SUITS, MAX_RANKS = 12, 50
MAX_REPEATS = 20
MOST_PLAYERS = 12
_TYPICAL_HAND = 5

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
    tuple[Annotated[str, Meta(pattern=r"^([CDHSN]|turned)\Z")], ...],
    Meta(min_length=1, max_length=MAX_HANDS, description="a list of C, D, H, S, N and turned"),
]
_Suits: TypeAlias = Annotated[
    tuple[Annotated[Suit, Meta(pattern=r"^[CDHSN]\Z")], ...],
    Meta(max_length=5, description="a list of C, D, H, S and N"),
]
_Repeats: TypeAlias = Literal["players"] | Annotated[int, Meta(ge=1, le=MAX_REPEATS)]
_Players: TypeAlias = Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
_Seats: TypeAlias = Annotated[
    tuple[_Players, _Players], Meta(description="the fewest and most players, such as [3, 6]")
]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One way to play. The defaults are the classic game; the manual explains each key."""

    sequence: NamedSequence | _Sizes = "down-up"
    max_cards: Literal["deck"] | _Size = 10
    trump: Literal["turned", "last-card", "dealer", "high-bidder"] | _Trumps = "turned"
    hook: bool = True
    bidding: Literal["in-turn", "at-once", "none"] = "in-turn"
    partners: bool = False
    target: Annotated[int, Meta(ge=1, le=MAX_TARGET)] | None = None
    break_trumps: bool = False
    scoring: NamedScoring | ScoreTable = "classic"
    negative_totals: bool = True
    suits: Annotated[int, Meta(ge=1, le=MAX_SUITS)] = 4
    ranks: Literal["per-player"] | Annotated[int, Meta(ge=1, le=MAX_RANKS)] = 13
    wizards: Annotated[int, Meta(ge=0, le=len(WIZARDS))] = 0
    jesters: Annotated[int, Meta(ge=0, le=len(JESTERS))] = 0
    seats: _Seats | None = None
    repeat_smallest: _Repeats = 1
    repeat_largest: _Repeats = 1
    full_deal: Literal["no-trump", "last-card"] = "no-trump"
    lead: Literal["left", "dealer", "high-bidder"] = "left"
    hook_from: _Size = 1
    must_trump: bool = False
    forehead: bool = False
    double: _Suits = ()
    streak: Streak | None = None
    tie: Literal["shared", "extra-hand"] = "shared"

    def __post_init__(self) -> None:
        check_fields(self)
        if not self.partners == (self.bidding == "none") == (self.scoring == ODD_TRICKS):
            scoring = excerpt(self.scoring) if isinstance(self.scoring, str) else "a table"
            raise OhHellError(
                f"partners = {excerpt(self.partners)}, bidding = {excerpt(self.bidding)} and scoring = "
                f"{scoring} do not mix: partners = true, 'none' and '{ODD_TRICKS}' go only together"
            )
        for key in ("trump", "lead"):
            if getattr(self, key) == "high-bidder" and not self.has_bids:
                raise OhHellError(f"{key}: 'high-bidder' needs bids, and these rules have none")
        if self.streak and not self.has_bids:
            raise OhHellError("streak: it counts bids made and missed, and these rules have none")
        if self.forehead and self.trump == "last-card":
            raise OhHellError(
                "forehead = true and trump = 'last-card' do not mix: the dealer would see their own card"
            )
        if self.seats and self.seats[0] > self.seats[1]:
            raise OhHellError(f"seats: {list(self.seats)} is backwards; give the fewest players first")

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

    def points(self, bid: int | None, tricks: int, cards: int = 0, trump: Suit | None = None) -> int:
        """What a side scores in a hand of `cards`, before any streak. Where nobody bids, `bid` is None."""
        table = self.score_table
        points = max(0, tricks - BOOK) if table is None or bid is None else table.points(bid, tricks, cards)
        return 2 * points if trump in self.double else points

    @property
    def stake(self) -> float:
        """How many points hang on making a bid of 1 rather than missing it by one: 10 in the classic game."""
        short, made, over = (self.points(1, tricks, _TYPICAL_HAND) for tricks in range(3))
        return abs(made - (short + over) / 2)

    def on_foreheads(self, cards: int) -> bool:
        """Whether, in a hand of this size, each player sees every card but their own."""
        return self.forehead and cards == 1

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
