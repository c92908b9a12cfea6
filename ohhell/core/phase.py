"""The phases of a hand, and whose turn it is in each."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from ohhell.core.cards import Card, Move, Suit
from ohhell.core.rules import Rules
from ohhell.core.tricks import Play, winning_play

if TYPE_CHECKING:
    from typing_extensions import TypeIs


class Phase(StrEnum):
    BID = "bid"
    PLAY = "play"


def phase_of(rules: Rules, has_bid: Sequence[bool]) -> Phase:
    return Phase.BID if rules.has_bids and not all(has_bid) else Phase.PLAY


def entered(bids: Sequence[int | None]) -> tuple[bool, ...]:
    """Which seats have bid."""
    return tuple(bid is not None for bid in bids)


def is_bid(move: Move) -> "TypeIs[int]":
    return isinstance(move, int)


def is_card(move: Move) -> "TypeIs[Card]":
    return not is_bid(move)


def turn_order(players: int, dealer: int) -> tuple[int, ...]:
    """The seats from the dealer's left round to the dealer."""
    return tuple((dealer + step) % players for step in range(1, players + 1))


def yet_to_bid(dealer: int, has_bid: Sequence[bool]) -> tuple[int, ...]:
    """In the order that they will."""
    return tuple(seat for seat in turn_order(len(has_bid), dealer) if not has_bid[seat])


def may_bid(rules: Rules, waiting: Sequence[int]) -> Sequence[int]:
    """Of the seats that are yet to bid, the next one, or all of them where bids are made at once."""
    return waiting if rules.bidding == "at-once" else waiting[:1]


def whose_turn(rules: Rules, dealer: int, has_bid: Sequence[bool], plays: Sequence[Play], trump: Suit) -> int:
    """The seat to move, in a hand that is not over."""
    players = len(has_bid)
    if phase_of(rules, has_bid) is Phase.BID:
        return yet_to_bid(dealer, has_bid)[0]
    if plays and len(plays) % players == 0:
        return winning_play(plays[-players:], trump).seat
    return ((plays[-1].seat if plays else dealer) + 1) % players
