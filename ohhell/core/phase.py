"""The phases of a hand, and whose turn it is in each."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, TypeGuard

from ohhell.core.cards import Card, Move, Suit
from ohhell.core.rules import Rules
from ohhell.core.tricks import Play, winning_play

if TYPE_CHECKING:
    from typing_extensions import TypeIs


class Phase(StrEnum):
    TRUMP = "trump"
    """A player names the trumps. Most hands do without it."""
    BID = "bid"
    PLAY = "play"


class Progress(NamedTuple):
    """How far a hand has got. Anyone at the table knows this much."""

    rules: Rules
    dealer: int
    trump: Suit | None
    """None until it is named."""
    bids: Sequence[int | None]
    has_bid: Sequence[bool]
    """True for a sealed bid too."""
    plays: Sequence[Play]

    @property
    def phase(self) -> Phase:
        bidding = self.rules.has_bids and not all(self.has_bid)
        if self.trump is None and not (bidding and self.rules.trump == "high-bidder"):
            return Phase.TRUMP
        return Phase.BID if bidding else Phase.PLAY

    @property
    def turn(self) -> int:
        """The seat to move, in a hand that is not over."""
        phase, players, plays = self.phase, len(self.bids), self.plays
        if phase is Phase.TRUMP:
            return self.namer
        if phase is Phase.BID:
            return self.yet_to_bid[0]
        if not plays:
            return self.first_leader
        if len(plays) % players == 0:
            return winning_play(plays[-players:], self.trump).seat
        return (plays[-1].seat + 1) % players

    @property
    def bidders(self) -> tuple[int, ...]:
        return bidding_order(self.rules, len(self.bids), self.dealer)

    @property
    def yet_to_bid(self) -> tuple[int, ...]:
        """In the order that they will."""
        return tuple(seat for seat in self.bidders if not self.has_bid[seat])

    @property
    def high_bidder(self) -> int:
        """Of equal bids, the earlier one."""
        return max(self.bidders, key=lambda seat: self.bids[seat] or 0)

    @property
    def namer(self) -> int:
        """Who names the trumps, in a hand where somebody does."""
        return self.high_bidder if self.rules.trump == "high-bidder" else self.dealer

    @property
    def first_leader(self) -> int:
        return self.high_bidder if self.rules.lead == "high-bidder" else self.bidders[0]


def entered(bids: Sequence[int | None]) -> tuple[bool, ...]:
    """Which seats have bid."""
    return tuple(bid is not None for bid in bids)


def is_bid(move: Move) -> "TypeIs[int]":
    return isinstance(move, int)


def is_suit(move: Move) -> TypeGuard[Suit]:
    """Whether the move names the trumps."""
    return not is_bid(move) and len(move) == 1


def is_card(move: Move) -> TypeGuard[Card]:
    return not (is_bid(move) or is_suit(move))


def turn_order(players: int, dealer: int) -> tuple[int, ...]:
    """The seats from the dealer's left round to the dealer."""
    return tuple((dealer + step) % players for step in range(1, players + 1))


def bidding_order(rules: Rules, players: int, dealer: int) -> tuple[int, ...]:
    """From the dealer's left, or from the dealer where the dealer leads."""
    return turn_order(players, dealer - (rules.lead == "dealer"))


def may_bid(rules: Rules, waiting: Sequence[int]) -> Sequence[int]:
    """Of the seats that are yet to bid, the next one, or all of them where bids are made at once."""
    return waiting if rules.bidding == "at-once" else waiting[:1]
