"""What an action caused, for whoever shows the game."""

from dataclasses import dataclass
from typing import TypeAlias

from ohhell.core.cards import Card, Suit
from ohhell.core.sheet import HandResult
from ohhell.core.tricks import Play


@dataclass(frozen=True, slots=True)
class Dealt:
    """A hand that the watcher may not see is None."""

    number: int
    dealer: int
    cards: int
    hands: tuple[tuple[Card, ...] | None, ...]
    turned: Card | None
    trump: Suit | None
    """None where a player is to name it."""
    on_foreheads: bool = False


@dataclass(frozen=True, slots=True)
class TrumpNamed:
    seat: int
    trump: Suit


@dataclass(frozen=True, slots=True)
class BidMade:
    """A sealed bid is None to everyone else, until `BidsShown`."""

    seat: int
    bid: int | None
    sealed: bool = False


@dataclass(frozen=True, slots=True)
class BidsShown:
    bids: tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int
    trick: tuple[Play, ...]


@dataclass(frozen=True, slots=True)
class HandScored:
    result: HandResult
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameOver:
    totals: tuple[int, ...]


Event: TypeAlias = Dealt | TrumpNamed | BidMade | BidsShown | CardPlayed | TrickWon | HandScored | GameOver
