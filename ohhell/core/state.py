"""The whole truth of a game, and the actions that change it. Only the engine and the record see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from ohhell.core.cards import Card, Suit
from ohhell.core.phase import Phase, Progress, entered
from ohhell.core.rules import Rules
from ohhell.core.schedule import hand_size, has_run_its_course, is_over
from ohhell.core.sheet import HandResult
from ohhell.core.tricks import Play


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    turned: Card | None
    """The top of the stock, or the dealer's last card, which stays in the hand."""


@dataclass(frozen=True, slots=True)
class NameTrump:
    seat: int
    trump: Suit


@dataclass(frozen=True, slots=True)
class Bid:
    seat: int
    tricks: int


Action: TypeAlias = Deal | NameTrump | Bid | Play


@dataclass(frozen=True, slots=True)
class Hand:
    """One deal and what has been done with it. `turn` is None once it is scored."""

    rules: Rules
    deal: Deal
    trump: Suit | None
    held: tuple[tuple[Card, ...], ...]
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]
    tricks: tuple[int, ...]
    turn: int | None
    naming: NameTrump | None = None
    result: HandResult | None = None

    @property
    def cards(self) -> int:
        return len(self.deal.hands[0])

    @property
    def progress(self) -> Progress:
        return Progress(self.rules, self.deal.dealer, self.trump, self.bids, entered(self.bids), self.plays)

    def actions(self) -> Iterator[Action]:
        made = ((seat, self.bids[seat]) for seat in self.progress.bidders)
        bids: list[Action] = [Bid(seat, bid) for seat, bid in made if bid is not None]
        naming: list[Action] = [self.naming] if self.naming else []
        yield self.deal
        yield from bids + naming if self.rules.trump == "high-bidder" else naming + bids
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
    def phase(self) -> Phase:
        return self.hand.progress.phase

    @property
    def bidding(self) -> bool:
        return bool(self.hands) and self.phase is Phase.BID

    @property
    def last_result(self) -> HandResult | None:
        return next((hand.result for hand in reversed(self.hands) if hand.result), None)

    @property
    def over(self) -> bool:
        return self.turn is None and is_over(self.rules, self.players, len(self.hands), self.totals)

    @property
    def next_size(self) -> int:
        """The cards each in the deal that is due. A tie-break is the size of the hand before it."""
        if has_run_its_course(self.rules, self.players, len(self.hands), self.totals):
            return self.hand.cards
        return hand_size(self.rules, self.players, len(self.hands))

    @property
    def results(self) -> tuple[HandResult, ...]:
        return tuple(hand.result for hand in self.hands if hand.result)

    def actions(self) -> list[Action]:
        """Everything that was done, in order: applied to a new game, they make this state again."""
        return [action for hand in self.hands for action in hand.actions()]
