"""A move makes a new state and says what happened."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias

from ohhell.core.bidding import bid_refusal, legal_bids
from ohhell.core.cards import ALL_CARDS, SUITS, Move, card_name, in_deck_order
from ohhell.core.deck import deck_of
from ohhell.core.errors import IllegalMove
from ohhell.core.events import (
    BidMade,
    BidsShown,
    CardPlayed,
    Dealt,
    Event,
    GameOver,
    HandScored,
    TrickWon,
    TrumpNamed,
)
from ohhell.core.phase import Phase, is_bid, is_suit, may_bid
from ohhell.core.rules import Rules
from ohhell.core.schedule import check_table
from ohhell.core.sheet import add_points, score_hand
from ohhell.core.state import Action, Bid, Deal, Hand, NameTrump, State
from ohhell.core.tricks import Play, card_refusal, legal_cards, open_trick, winning_play
from ohhell.core.trumps import trump_of, trump_source
from ohhell.core.tuples import put
from ohhell.words import excerpt

Outcome: TypeAlias = tuple[State, tuple[Event, ...]]

_NOT_NOW = {
    Phase.TRUMP: "Trumps must be named first.",
    Phase.BID: "Everyone must bid before a card is played.",
    Phase.PLAY: "It is time to play a card, not to bid.",
}


def new_game(rules: Rules, players: int) -> State:
    """A game that waits for its first deal."""
    check_table(rules, players)
    return State(rules, players, (), (0,) * players)


def apply(state: State, action: Action) -> Outcome:
    """Raises IllegalMove, with a message for the player, if the rules forbid the action."""
    if state.over:
        raise IllegalMove("The game is over.")
    if isinstance(action, Deal):
        return _deal(state, action)
    if state.turn is None:
        raise IllegalMove("The cards must be dealt first.")
    if isinstance(action, NameTrump):
        return _name_trump(state, action)
    if state.phase is not (Phase.BID if isinstance(action, Bid) else Phase.PLAY):
        raise IllegalMove(_NOT_NOW[state.phase])
    return _bid(state, action) if isinstance(action, Bid) else _play(state, action)


def apply_all(state: State, actions: Iterable[Action]) -> State:
    for action in actions:
        state, _ = apply(state, action)
    return state


def action_for(seat: int, move: Move) -> NameTrump | Bid | Play:
    if is_bid(move):
        return Bid(seat, move)
    return NameTrump(seat, move) if is_suit(move) else Play(seat, move)


def move_of(action: NameTrump | Bid | Play) -> Move:
    if isinstance(action, Bid):
        return action.tricks
    return action.trump if isinstance(action, NameTrump) else action.card


def legal_moves(state: State) -> tuple[Move, ...]:
    """What the seat on turn may do."""
    if state.turn is None:
        return ()
    hand, phase = state.hand, state.phase
    if phase is Phase.TRUMP:
        return tuple(SUITS)
    if phase is Phase.BID:
        return legal_bids(state.rules, hand.cards, hand.bids)
    return legal_cards(state.rules, hand.held[state.turn], hand.plays, state.players, hand.trump)


def _deal(state: State, deal: Deal) -> Outcome:
    _check_dealer(state, deal.dealer)
    rules, number, players = state.rules, len(state.hands), state.players
    cards = state.next_size
    source = trump_source(rules, players, number, cards)
    _check_cards(state, deal, cards, source)
    hand = Hand(
        rules=rules,
        deal=deal,
        trump=trump_of(source, deal.turned),
        held=tuple(in_deck_order(held) for held in deal.hands),
        bids=(None,) * players,
        plays=(),
        tricks=(0,) * players,
        turn=None,
    )
    dealt = Dealt(number, deal.dealer, cards, hand.held, deal.turned, hand.trump, rules.on_foreheads(cards))
    return replace(state, hands=(*state.hands, _passed_on(hand))), (dealt,)


def _check_dealer(state: State, dealer: int) -> None:
    if state.turn is not None:
        raise IllegalMove("The hand before this one is not finished.")
    if dealer not in range(state.players):
        raise IllegalMove(f"The dealer must be a seat from 0 to {state.players - 1}, not {dealer}.")
    if state.hands and dealer != (due := (state.hand.deal.dealer + 1) % state.players):
        raise IllegalMove(f"The deal passes to seat {due}, not {dealer}.")


def _check_cards(state: State, deal: Deal, cards: int, source: str) -> None:
    if [len(held) for held in deal.hands] != [cards] * state.players:
        raise IllegalMove(
            f"Each of the {state.players} players must be dealt {cards} card{'s' * (cards != 1)}."
        )
    if (source in ("turned", "last-card")) != (deal.turned is not None):
        raise IllegalMove("No card is turned in this hand." if deal.turned else "A card must be turned.")
    if source == "last-card" and deal.turned not in deal.hands[deal.dealer]:
        raise IllegalMove("The card that is shown must be one of the dealer’s.")
    from_stock = [deal.turned] if deal.turned and source == "turned" else []
    deck = deck_of(state.rules, state.players)
    for card, times in Counter([card for held in deal.hands for card in held] + from_stock).items():
        if card not in ALL_CARDS:
            raise IllegalMove(f"{excerpt(card)} is not a card.")
        if card not in deck:
            raise IllegalMove(f"The {card_name(card)} ({card}) is not in this game’s deck.")
        if times > 1:
            raise IllegalMove(f"The {card_name(card)} ({card}) is dealt twice.")


def _name_trump(state: State, naming: NameTrump) -> Outcome:
    if state.phase is not Phase.TRUMP:
        raise IllegalMove("Trumps can’t be named now.")
    if naming.seat != state.turn:
        raise IllegalMove(f"It is seat {state.turn} that names the trumps.")
    if naming.trump not in legal_moves(state):
        raise IllegalMove("Name one of the four suits.")
    hand = _passed_on(replace(state.hand, trump=naming.trump, naming=naming))
    return _with_hand(state, hand), (TrumpNamed(naming.seat, naming.trump),)


def _bid(state: State, bid: Bid) -> Outcome:
    hand, sealed = state.hand, state.rules.bidding == "at-once"
    if bid.seat not in may_bid(state.rules, hand.progress.yet_to_bid):
        raise IllegalMove(f"It is seat {hand.turn}’s turn to bid.")
    if isinstance(bid.tricks, bool) or bid.tricks not in legal_moves(state):
        raise IllegalMove(bid_refusal(state.rules, hand.cards, bid.tricks))
    hand = _passed_on(replace(hand, bids=put(hand.bids, bid.seat, bid.tricks)))
    shown = (BidsShown(hand.bids),) if sealed and None not in hand.bids else ()
    return _with_hand(state, hand), (BidMade(bid.seat, bid.tricks, sealed), *shown)


def _play(state: State, play: Play) -> Outcome:
    hand, players = state.hand, state.players
    if play.seat != hand.turn:
        raise IllegalMove(f"It is seat {hand.turn}’s turn to play.")
    held = hand.held[play.seat]
    if play.card not in legal_moves(state):
        if play.card not in ALL_CARDS:
            raise IllegalMove(f"{excerpt(play.card)} is not a card.")
        raise IllegalMove(card_refusal(play.card, held, open_trick(hand.plays, players)))
    left = tuple(card for card in held if card != play.card)
    hand = _passed_on(replace(hand, held=put(hand.held, play.seat, left), plays=(*hand.plays, play)))
    events: tuple[Event, ...] = (CardPlayed(*play),)
    if len(hand.plays) % players:
        return _with_hand(state, hand), events

    trick = hand.plays[-players:]
    winner = winning_play(trick, hand.trump).seat
    hand = replace(hand, tricks=put(hand.tricks, winner, hand.tricks[winner] + 1))
    events += (TrickWon(winner, trick),)
    if hand.held[winner]:
        return _with_hand(state, hand), events
    state, scored = _score(state, hand)
    return state, events + scored


def _score(state: State, hand: Hand) -> Outcome:
    result = score_hand(state.rules, hand.cards, hand.trump, hand.bids, hand.tricks, state.last_result)
    totals = add_points(state.rules, state.totals, result.points)
    state = replace(_with_hand(state, replace(hand, turn=None, result=result)), totals=totals)
    return state, (HandScored(result, totals), *([GameOver(totals)] if state.over else []))


def _with_hand(state: State, hand: Hand) -> State:
    return State(state.rules, state.players, (*state.hands[:-1], hand), state.totals)


def _passed_on(hand: Hand) -> Hand:
    return replace(hand, turn=hand.progress.turn)
