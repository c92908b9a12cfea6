"""The one gate for secrets: all that a bot, a hint or the player's screen gets passes through here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ohhell.core.cards import Card, Move, Suit, suit
from ohhell.core.deck import deck_of
from ohhell.core.engine import legal_moves
from ohhell.core.events import BidMade, Dealt, Event
from ohhell.core.phase import Phase, Progress, entered, turn_order
from ohhell.core.rules import Rules
from ohhell.core.sheet import runs_after
from ohhell.core.sides import partner
from ohhell.core.state import State
from ohhell.core.tricks import Play, beats, finished_tricks, open_trick, suit_led, voids_shown, winning_play

MOST_HISTORY = 40
"""A view has no more of the earlier hands than this."""


class PastHand(NamedTuple):
    """A finished hand. Every card of it has been played, so none of this is secret."""

    dealer: int
    cards: int
    trump: Suit | None
    turned: Card | None
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat knows. Lists go by seat; a bid that is not yet made or shown is None."""

    rules: Rules
    players: int
    seat: int
    dealer: int
    cards: int
    """The size of the deal."""
    trump: Suit | None
    """None until it is named."""
    turned: Card | None
    hand: tuple[Card, ...]
    """The cards still held. A card on this seat's forehead is here only once it must be played."""
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]
    """This hand's plays so far."""
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    totals: tuple[int, ...] = ()
    """Empty when a request left them out."""
    hand_number: int = 0
    showing: tuple[Play, ...] = ()
    """The cards that this seat can see in other hands: on foreheads, or the dealer's last card."""
    runs: tuple[int, ...] = ()
    """Where streaks count, each seat's bids made in a row, or missed if it is negative."""
    history: tuple[PastHand, ...] = ()
    """This game's earlier hands, oldest first."""

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.rules, self.dealer, self.trump, self.bids, entered(self.bids), self.plays)

    @cached_property
    def phase(self) -> Phase:
        return self.progress.phase

    @property
    def bidding(self) -> bool:
        return self.phase is Phase.BID

    @property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.rules, self.players)

    @property
    def on_foreheads(self) -> bool:
        return self.rules.on_foreheads(self.cards)

    @property
    def led(self) -> Suit | None:
        """The suit to follow, if there is one."""
        return suit_led(self.trick)

    def points(self, bid: int | None, tricks: int) -> int:
        """What a side would score in this hand, before any streak."""
        return self.rules.points(bid, tricks, self.cards, self.trump)

    @property
    def partner(self) -> int | None:
        return partner(self.rules, self.seat)

    @cached_property
    def trick(self) -> tuple[Play, ...]:
        """The trick in progress; empty when a lead is due."""
        return open_trick(self.plays, self.players)

    @cached_property
    def past_tricks(self) -> tuple[tuple[Play, ...], ...]:
        return finished_tricks(self.plays, self.players)

    @property
    def winning(self) -> Play | None:
        """The play that holds the trick in progress."""
        return winning_play(self.trick, self.trump) if self.trick else None

    @cached_property
    def tricks(self) -> tuple[int, ...]:
        """The tricks that each seat has won."""
        winners = [winning_play(trick, self.trump).seat for trick in self.past_tricks]
        return tuple(winners.count(seat) for seat in range(self.players))

    def need(self, seat: int) -> int | None:
        """The tricks that a seat is short of its bid: below 0 if it is over, and None if it has no bid."""
        bid = self.bids[seat]
        return None if bid is None else bid - self.tricks[seat]

    def goes_ahead(self, card: Card) -> bool:
        """Whether a card would be the best so far in the trick in progress. Any lead is."""
        best = self.winning
        return best is None or beats(card, best.card, self.trump)

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """The suits that each seat has shown that it lacks."""
        shown: list[set[Suit]] = [set() for _ in range(self.players)]
        for seat, lacking in voids_shown(self.rules, self.plays, self.players, self.trump):
            shown[seat].add(lacking)
        return tuple(map(frozenset, shown))

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat cannot place: in other hands, in the stock, or on its own forehead."""
        seen = {self.turned, *self.hand, *(play.card for play in (*self.plays, *self.showing))}
        return tuple(card for card in self.deck if card not in seen)

    @property
    def others(self) -> tuple[int, ...]:
        """The other seats, from this one's left."""
        return turn_order(self.players, self.seat)[:-1]

    @cached_property
    def outstanding(self) -> tuple[Card, ...]:
        """The cards that the others may hold: those showing, and the unseen of a suit that not all lack."""
        gone = frozenset.intersection(*(self.voids[seat] for seat in self.others))
        possible = (card for card in self.unseen if suit(card) not in gone)
        return (*possible, *(card for _, card in self.showing))


@dataclass(frozen=True)
class TableView:
    """What a screen shows: a seat's view, whose turn it is, and each hand (None where face down).

    Bots get the `view` alone, so a spectator's open hands never reach them.
    """

    view: View
    turn: int | None
    hands: tuple[tuple[Card, ...] | None, ...]
    has_bid: tuple[bool, ...]
    """True for a sealed bid too: that it has been made is no secret."""


def view(state: State, seat: int) -> View:
    hand = state.hand
    sealed = state.rules.bidding == "at-once" and state.bidding
    foreheads = state.rules.on_foreheads(hand.cards)
    must_play = state.turn == seat and state.phase is Phase.PLAY
    showing = tuple(
        Play(other, card)
        for other, held in enumerate(hand.held)
        for card in held
        if other != seat and (foreheads or card == hand.deal.turned)
    )
    return View(
        rules=state.rules,
        players=state.players,
        seat=seat,
        dealer=hand.deal.dealer,
        cards=hand.cards,
        trump=hand.trump,
        turned=hand.deal.turned,
        hand=hand.held[seat] if must_play or not foreheads else (),
        bids=tuple(None if sealed and other != seat else bid for other, bid in enumerate(hand.bids)),
        plays=hand.plays,
        legal=legal_moves(state) if state.turn == seat else (),
        totals=state.totals,
        hand_number=len(state.hands) - 1,
        showing=showing,
        runs=runs_after(state.rules, state.last_result, state.players),
        history=tuple(
            PastHand(past.deal.dealer, past.cards, past.trump, past.deal.turned, past.bids, past.plays)
            for past in state.hands[-MOST_HISTORY - 1 : -1]
        ),
    )


def table_view(state: State, seat: int, *, spectator: bool = False) -> TableView:
    """The table from `seat`. A spectator, in a demo or a replay, sees every hand and sealed bid."""
    seen = view(state, seat)
    hands = state.hand.held if spectator else _faces(state.hand.held, seat, on_foreheads=seen.on_foreheads)
    seen = replace(seen, bids=state.hand.bids) if spectator else seen
    return TableView(seen, state.turn, hands, entered(state.hand.bids))


def seen_by(events: Iterable[Event], seat: int, *, spectator: bool = False) -> tuple[Event, ...]:
    """The events, less what `seat` may not know. A spectator gets them whole."""

    def gate(event: Event) -> Event:
        if isinstance(event, Dealt):
            return replace(event, hands=_faces(event.hands, seat, on_foreheads=event.on_foreheads))
        if isinstance(event, BidMade) and event.sealed and event.seat != seat:
            return replace(event, bid=None)
        return event

    return tuple(events if spectator else map(gate, events))


def is_secret(state: State, hand_number: int) -> bool:
    """A hand's cards, and the bots' reasons in it, are kept from a player until it has been scored."""
    return hand_number >= len(state.results)


def without_secrets(state: State) -> State:
    """The game as far as anyone may look through it: without a hand that is still in play."""
    return replace(state, hands=tuple(hand for n, hand in enumerate(state.hands) if not is_secret(state, n)))


def _faces(
    hands: Sequence[tuple[Card, ...] | None], seat: int, *, on_foreheads: bool
) -> tuple[tuple[Card, ...] | None, ...]:
    """A seat sees its own hand or, when the cards are on foreheads, all the others."""
    return tuple(held if (other == seat) != on_foreheads else None for other, held in enumerate(hands))
