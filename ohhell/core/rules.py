"""Rules as data: classic Oh Hell, every house rule and Whist are values of one class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ohhell.core.cards import SUIT_NAMES, Suit
from ohhell.core.errors import OhHellError
from ohhell.core.scoring import BOOK, ODD_TRICKS, SCORE_TABLES, SCORINGS, ScoreTable
from ohhell.core.words import excerpt, listing

MAX_HANDS = 500
"""No game is longer, even one whose target is never reached."""
MAX_TARGET = 1_000_000
MAX_SUITS, MAX_RANKS = 12, 50
SEQUENCES = ("down-up", "up-down", "down", "up", "split", "free")
BIDDINGS = ("in-turn", "at-once", "none")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One way to play. The defaults are the classic game; docs/rules.md explains each key."""

    sequence: str | tuple[int, ...] = "down-up"
    max_cards: int | str = 10
    trump: str | tuple[Suit, ...] = "turned"
    hook: bool = True
    bidding: str = "in-turn"
    partners: bool = False
    target: int | None = None
    break_trumps: bool = False
    scoring: str | ScoreTable = "classic"
    negative_totals: bool = True
    suits: int = 4
    ranks: int = 13

    def __post_init__(self) -> None:
        for key, (fits, allowed, names) in _LIMITS.items():
            value = getattr(self, key)
            if not (value in names or fits(value)):
                raise not_allowed(key, value, [*names, *allowed], names)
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

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself included."""
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)


def not_allowed(what: str, value: object, allowed: Sequence[str], names: Sequence[str]) -> OhHellError:
    """One line with the key, the value, what is allowed and the nearest spelling among `names`."""
    near = get_close_matches(value[:100], names, n=1, cutoff=0.5) if isinstance(value, str) else []
    guess = f" (did you mean '{near[0]}'?)" if near else ""
    shown = excerpt(list(value) if isinstance(value, tuple) else value)
    return OhHellError(f"{what}: {shown} is not allowed{guess}; use {listing(allowed, 'or')}")


def _between(least: int, most: int) -> Callable[[object], bool]:
    return lambda value: type(value) is int and least <= value <= most


def _list_of(fits: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: isinstance(value, tuple) and 0 < len(value) <= MAX_HANDS and all(map(fits, value))


_Limit = tuple[Callable[[object], bool], Sequence[str], Sequence[str]]
_is_size = _between(1, MAX_SUITS * MAX_RANKS)
_SWITCH: _Limit = (lambda value: isinstance(value, bool), ["true", "false"], [])
# For each key: a test of values that are not names, words for those values, and the names.
_LIMITS: dict[str, _Limit] = {
    "sequence": (_list_of(_is_size), [f"a list of 1 to {MAX_HANDS} hand sizes, each 1 or more"], SEQUENCES),
    "max_cards": (_is_size, [f"a number from 1 to {MAX_SUITS * MAX_RANKS}"], ["deck"]),
    "trump": (_list_of(lambda value: value in list(SUIT_NAMES)), ["a list of C, D, H, S and N"], ["turned"]),
    "hook": _SWITCH,
    "bidding": (lambda _: False, [], BIDDINGS),
    "partners": _SWITCH,
    "target": (
        lambda value: value is None or _between(1, MAX_TARGET)(value),
        ["none", f"a number from 1 to {MAX_TARGET}"],
        [],
    ),
    "break_trumps": _SWITCH,
    "scoring": (lambda value: isinstance(value, ScoreTable), ["a table"], SCORINGS),
    "negative_totals": _SWITCH,
    "suits": (_between(1, MAX_SUITS), [f"a number from 1 to {MAX_SUITS}"], []),
    "ranks": (_between(1, MAX_RANKS), [f"a number from 1 to {MAX_RANKS}"], []),
}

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
