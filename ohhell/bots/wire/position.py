"""Whether a view that came from outside is a position that a game can reach."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from ohhell.core.bidding import legal_bids
from ohhell.core.cards import DECK, SUITS, Move, Suit, suit, suit_name
from ohhell.core.errors import OhHellError
from ohhell.core.phase import entered, turn_order, whose_turn, yet_to_bid
from ohhell.core.schedule import check_table
from ohhell.core.tricks import legal_cards
from ohhell.core.view import View
from ohhell.words import count, excerpt, listing


def check_position(view: View) -> View:
    """The view with its legal moves in the engine's order. The error names the key that is wrong."""
    _check_table(view)
    _check_cards(view)
    _check_bids(view)
    moves: tuple[Move, ...]
    if view.bidding:
        moves = legal_bids(view.rules, view.cards, view.bids)
    else:
        _check_plays(view)
        _check_voids(view)
        moves = legal_cards(view.rules, view.hand, view.plays, view.players, view.trump)
    if not view.legal or not set(view.legal) <= set(moves):
        raise OhHellError(f"legal: got {excerpt(list(view.legal))}, but the rules allow {listing(moves)}")
    return replace(view, legal=tuple(move for move in moves if move in view.legal))


def _check_table(view: View) -> None:
    check_table(view.rules, view.players)
    for key, seat in (("seat", view.seat), ("dealer", view.dealer)):
        if seat not in range(view.players):
            raise OhHellError(f"{key}: {excerpt(seat)} is not a seat from 0 to {view.players - 1}")
    for key, by_seat in (("bids", view.bids), ("totals", view.totals or view.bids)):
        if len(by_seat) != view.players:
            raise OhHellError(f"{key}: expected one for each of {view.players} players, got {len(by_seat)}")


def _check_cards(view: View) -> None:
    most = (len(DECK) - (view.turned is not None)) // view.players
    if not 1 <= view.cards <= most:
        raise OhHellError(f"cards: {excerpt(view.cards)} is not a number from 1 to {most}")
    if view.turned and suit(view.turned) != view.trump:
        raise OhHellError(f"trump: {view.trump} is not the suit of the turned card, {view.turned}")
    seen = Counter([*view.hand, *(play.card for play in view.plays), view.turned])
    for card, times in seen.items():
        if times > 1:
            raise OhHellError(f"hand, plays and turned: {card} is there twice")
    left = _cards_left(view, view.seat)
    if left < 1:
        raise OhHellError(f"plays: seat {view.seat} has played all of its {count(view.cards, 'card')}")
    if len(view.hand) != left:
        raise OhHellError(f"hand: expected {count(left, 'card')}, got {len(view.hand)}")


def _check_bids(view: View) -> None:
    made = [bid for bid in view.bids if bid is not None]
    if made and not view.rules.has_bids:
        raise OhHellError("bids: nobody bids under these rules, so each must be null")
    if not all(0 <= bid <= view.cards for bid in made):
        raise OhHellError(f"bids: each must be from 0 to {view.cards}, or null")
    if not view.bidding:
        return
    if view.plays:
        raise OhHellError("plays: everyone must bid before a card is played")
    waiting = yet_to_bid(view.dealer, entered(view.bids))
    in_order = waiting == turn_order(view.players, view.dealer)[len(made) :] and waiting[0] == view.seat
    if not (in_order if view.rules.bidding == "in-turn" else view.seat in waiting):
        raise OhHellError(f"bids: it is not seat {view.seat}'s turn to bid")


def _check_plays(view: View) -> None:
    def turn_after(plays: int) -> int:
        return whose_turn(view.rules, view.dealer, entered(view.bids), view.plays[:plays], view.trump)

    voids: set[tuple[int, Suit]] = set()
    for number, (seat, card) in enumerate(view.plays):
        if seat != (turn := turn_after(number)):
            raise OhHellError(f"plays: {card} is played by seat {excerpt(seat)} on seat {turn}'s turn")
        if (seat, suit(card)) in voids:
            raise OhHellError(f"plays: seat {seat} plays {card} after failing to follow that suit")
        if suit(card) != (led := suit(view.plays[number - number % view.players].card)):
            voids.add((seat, led))
    if (turn := turn_after(len(view.plays))) != view.seat:
        raise OhHellError(f"seat: it is seat {turn}'s turn, not seat {view.seat}'s")


def _check_voids(view: View) -> None:
    """The unseen cards must fit the other hands, or a bot that samples deals would never find one."""
    for card in view.hand:
        if suit(card) in view.voids[view.seat]:
            raise OhHellError(f"hand: it holds {card} after failing to follow {suit_name(suit(card))}")
    short = [seat for seat in range(view.players) if view.voids[seat] and seat != view.seat]
    unseen = Counter(map(suit, view.unseen))
    for size in range(1, len(SUITS) + 1):
        for lacking in map(set, combinations(SUITS, size)):
            needed = sum(_cards_left(view, seat) for seat in short if lacking <= view.voids[seat])
            if needed and needed > sum(unseen[other] for other in SUITS if other not in lacking):
                raise OhHellError("plays: too few cards are left for the seats that failed to follow suit")


def _cards_left(view: View, seat: int) -> int:
    return view.cards - sum(play.seat == seat for play in view.plays)
