"""The whole truth of a game, and the actions that change it. Only the engine and the record see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from ohhell.core.cards import Card, Suit
from ohhell.core.phase import Phase, entered, phase_of, turn_order
from ohhell.core.rules import Rules
from ohhell.core.schedule import is_over
from ohhell.core.sheet import HandResult
from ohhell.core.tricks import Play


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    turned: Card | None


@dataclass(frozen=True, slots=True)
class Bid:
    seat: int
    tricks: int


Action: TypeAlias = Deal | Bid | Play


@dataclass(frozen=True, slots=True)
class Hand:
    """One deal and what has been done with it. `turn` is None once it is scored."""

    deal: Deal
    trump: Suit
    held: tuple[tuple[Card, ...], ...]
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]
    tricks: tuple[int, ...]
    turn: int | None
    result: HandResult | None = None

    @property
    def cards(self) -> int:
        return len(self.deal.hands[0])

    def actions(self) -> Iterator[Action]:
        yield self.deal
        for seat in turn_order(len(self.bids), self.deal.dealer):
            if (bid := self.bids[seat]) is not None:
                yield Bid(seat, bid)
        yield from self.plays


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    players: int
    hands: tuple[Hand, ...]
    totals: tuple[int, ...]

    @property
    def hand(self) -> Hand:
        """The hand in play, or the one just scored."""
        return self.hands[-1]

    @property
    def turn(self) -> int | None:
        """The seat to move; None when a deal is due or the game is over."""
        return self.hand.turn if self.hands else None

    @property
    def bidding(self) -> bool:
        return bool(self.hands) and phase_of(self.rules, entered(self.hand.bids)) is Phase.BID

    @property
    def over(self) -> bool:
        return self.turn is None and is_over(self.rules, self.players, len(self.hands), self.totals)

    @property
    def results(self) -> tuple[HandResult, ...]:
        return tuple(hand.result for hand in self.hands if hand.result)

    def actions(self) -> list[Action]:
        """Everything that was done, in order: applied to a new game, they make this state again."""
        return [action for hand in self.hands for action in hand.actions()]
