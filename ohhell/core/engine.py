"""A move makes a new state and says what happened."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias

from ohhell.core.bidding import bid_refusal, legal_bids
from ohhell.core.cards import DECK, Move, card_name, in_deck_order
from ohhell.core.errors import IllegalMove
from ohhell.core.events import BidMade, BidsShown, CardPlayed, Dealt, Event, GameOver, HandScored, TrickWon
from ohhell.core.phase import entered, is_bid, may_bid, whose_turn, yet_to_bid
from ohhell.core.rules import Rules
from ohhell.core.schedule import check_table, hand_size, trump_of, turns_a_card
from ohhell.core.seats import put
from ohhell.core.sheet import HandResult, add_points, hand_points
from ohhell.core.state import Action, Bid, Deal, Hand, State
from ohhell.core.tricks import Play, card_refusal, legal_cards, open_trick, winning_play
from ohhell.words import count, excerpt

Outcome: TypeAlias = tuple[State, tuple[Event, ...]]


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
    return _bid(state, action) if isinstance(action, Bid) else _play(state, action)


def apply_all(state: State, actions: Iterable[Action]) -> State:
    for action in actions:
        state, _ = apply(state, action)
    return state


def action_for(seat: int, move: Move) -> Bid | Play:
    return Bid(seat, move) if is_bid(move) else Play(seat, move)


def legal_moves(state: State) -> tuple[Move, ...]:
    """What the seat on turn may do."""
    if state.turn is None:
        return ()
    hand = state.hand
    if state.bidding:
        return legal_bids(state.rules, hand.cards, hand.bids)
    return legal_cards(state.rules, hand.held[state.turn], hand.plays, state.players, hand.trump)


def _deal(state: State, deal: Deal) -> Outcome:
    _check_dealer(state, deal.dealer)
    _check_cards(state, deal)
    number, players = len(state.hands), state.players
    hand = Hand(
        deal=deal,
        trump=trump_of(state.rules, number, deal.turned),
        held=tuple(in_deck_order(held) for held in deal.hands),
        bids=(None,) * players,
        plays=(),
        tricks=(0,) * players,
        turn=None,
    )
    dealt = Dealt(number, deal.dealer, hand.cards, hand.held, deal.turned, hand.trump)
    return replace(state, hands=(*state.hands, _passed_on(state.rules, hand))), (dealt,)


def _check_dealer(state: State, dealer: int) -> None:
    if state.turn is not None:
        raise IllegalMove("The hand before this one is not finished.")
    if dealer not in range(state.players):
        raise IllegalMove(f"The dealer must be a seat from 0 to {state.players - 1}, not {dealer}.")
    if state.hands and dealer != (due := (state.hand.deal.dealer + 1) % state.players):
        raise IllegalMove(f"The deal passes to seat {due}, not {dealer}.")


def _check_cards(state: State, deal: Deal) -> None:
    cards = hand_size(state.rules, state.players, len(state.hands))
    if [len(held) for held in deal.hands] != [cards] * state.players:
        raise IllegalMove(f"Each of the {state.players} players must be dealt {count(cards, 'card')}.")
    if turns_a_card(state.rules, state.players, cards) != (deal.turned is not None):
        raise IllegalMove("No card is turned in this hand." if deal.turned else "A card must be turned.")
    dealt = [card for held in deal.hands for card in held] + ([deal.turned] if deal.turned else [])
    for card, times in Counter(dealt).items():
        if card not in DECK:
            raise IllegalMove(f"{excerpt(card)} is not a card.")
        if times > 1:
            raise IllegalMove(f"The {card_name(card)} ({card}) is dealt twice.")


def _bid(state: State, bid: Bid) -> Outcome:
    hand, sealed = state.hand, state.rules.bidding == "at-once"
    if not state.bidding:
        raise IllegalMove("It is time to play a card, not to bid.")
    if bid.seat not in may_bid(state.rules, yet_to_bid(hand.deal.dealer, entered(hand.bids))):
        raise IllegalMove(f"It is seat {hand.turn}’s turn to bid.")
    if isinstance(bid.tricks, bool) or bid.tricks not in legal_moves(state):
        raise IllegalMove(bid_refusal(hand.cards, bid.tricks))
    hand = _passed_on(state.rules, replace(hand, bids=put(hand.bids, bid.seat, bid.tricks)))
    shown = (BidsShown(hand.bids),) if sealed and None not in hand.bids else ()
    return _with_hand(state, hand), (BidMade(bid.seat, bid.tricks, sealed), *shown)


def _play(state: State, play: Play) -> Outcome:
    hand, players = state.hand, state.players
    if state.bidding:
        raise IllegalMove("Everyone must bid before a card is played.")
    if play.seat != hand.turn:
        raise IllegalMove(f"It is seat {hand.turn}’s turn to play.")
    held = hand.held[play.seat]
    if play.card not in legal_moves(state):
        if play.card not in DECK:
            raise IllegalMove(f"{excerpt(play.card)} is not a card.")
        raise IllegalMove(card_refusal(play.card, held, open_trick(hand.plays, players)))
    left = tuple(card for card in held if card != play.card)
    hand = _passed_on(
        state.rules, replace(hand, held=put(hand.held, play.seat, left), plays=(*hand.plays, play))
    )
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
    bids = hand.bids if state.rules.has_bids else None
    result = HandResult(
        hand.cards, hand.trump, bids, hand.tricks, hand_points(state.rules, bids, hand.tricks)
    )
    totals = add_points(state.rules, state.totals, result.points)
    state = replace(_with_hand(state, replace(hand, turn=None, result=result)), totals=totals)
    return state, (HandScored(result, totals), *([GameOver(totals)] if state.over else []))


def _with_hand(state: State, hand: Hand) -> State:
    return State(state.rules, state.players, (*state.hands[:-1], hand), state.totals)


def _passed_on(rules: Rules, hand: Hand) -> Hand:
    return replace(hand, turn=whose_turn(rules, hand.deal.dealer, entered(hand.bids), hand.plays, hand.trump))
