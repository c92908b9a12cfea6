"""Whether a view that came from outside, with its earlier hands, is a position that a game can reach."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

import msgspec

from ohhell.core.bidding import legal_bids
from ohhell.core.cards import SUITS, Move, card_name, parse_card, parse_trump, suit, suit_name
from ohhell.core.deck import deck_of
from ohhell.core.errors import OhHellError
from ohhell.core.phase import Phase
from ohhell.core.rules import Rules
from ohhell.core.schedule import check_table
from ohhell.core.tricks import Play, legal_cards, voids_shown
from ohhell.core.trumps import trump_of
from ohhell.core.view import MOST_HISTORY, PastHand, View
from ohhell.records.notices import within
from ohhell.words import count, excerpt, listing


def check_position(view: View) -> View:
    """The view with its legal moves in the engine's order. The error names the key that is wrong."""
    _check_table(view)
    _check_cards(view)
    _check_bids(view)
    moves: tuple[Move, ...]
    if view.phase is Phase.TRUMP:
        _check_naming(view)
        moves = tuple(SUITS)
    elif view.bidding:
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
    lists = {"bids": view.bids, "totals": view.totals or view.bids, "runs": view.runs or view.bids}
    for key, by_seat in lists.items():
        if len(by_seat) != view.players:
            raise OhHellError(f"{key}: expected one for each of {view.players} players, got {len(by_seat)}")


def _check_cards(view: View) -> None:
    dealt = [*view.hand, *(card for _, card in (*view.plays, *view.showing))]
    dealers = view.turned in dealt and "last-card" in (view.rules.trump, view.rules.full_deal)
    from_stock = [view.turned] if view.turned and not dealers else []
    most = (len(view.deck) - len(from_stock)) // view.players
    if not 1 <= view.cards <= most:
        raise OhHellError(f"cards: {excerpt(view.cards)} is not a number from 1 to {most}")
    for card, times in Counter(dealt + from_stock).items():
        if card not in view.deck:
            raise OhHellError(f"hand, plays and turned: the {card_name(card)} is not in this game's deck")
        if times > 1:
            raise OhHellError(f"hand, plays and turned: {card} is there twice")
    _check_trump(view)
    _check_showing(view)
    left = _cards_left(view, view.seat)
    if left < 1:
        raise OhHellError(f"plays: seat {view.seat} has played all of its {count(view.cards, 'card')}")
    if view.on_foreheads and view.phase is not Phase.PLAY:
        left = 0
    if len(view.hand) != left:
        raise OhHellError(f"hand: expected {count(left, 'card')}, got {len(view.hand)}")


def _check_trump(view: View) -> None:
    if view.turned and trump_of("turned", view.turned) not in (None, view.trump):
        raise OhHellError(f"trump: {view.trump} is not the suit of the turned card, {view.turned}")
    if view.trump is None and not view.turned and view.rules.trump not in ("dealer", "high-bidder"):
        raise OhHellError("trump: nobody names trumps under these rules, so it cannot be null")


def _check_showing(view: View) -> None:
    others = set(range(view.players)) - {view.seat}
    for seat, cards in Counter(seat for seat, _ in view.showing).items():
        if seat not in others or cards > _cards_left(view, seat):
            raise OhHellError(f"showing: seat {excerpt(seat)} cannot be showing {count(cards, 'card')}")
    if view.on_foreheads and len(view.showing) + len(view.plays) != len(others):
        raise OhHellError("showing: expected the card on each of the other foreheads")


def _check_naming(view: View) -> None:
    if view.plays:
        raise OhHellError("plays: trumps must be named before a card is played")
    if view.seat != view.progress.namer:
        raise OhHellError(f"seat: it is seat {view.progress.namer} that names trumps, not seat {view.seat}")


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
    waiting = view.progress.yet_to_bid
    in_order = waiting == view.progress.bidders[len(made) :] and waiting[0] == view.seat
    if not (in_order if view.rules.bidding == "in-turn" else view.seat in waiting):
        raise OhHellError(f"bids: it is not seat {view.seat}'s turn to bid")


def _check_plays(view: View) -> None:
    def turn_after(plays: int) -> int:
        return view.progress._replace(plays=view.plays[:plays]).turn

    for number, (seat, card) in enumerate(view.plays):
        if seat != (turn := turn_after(number)):
            raise OhHellError(f"plays: {card} is played by seat {excerpt(seat)} on seat {turn}'s turn")
        if (seat, suit(card)) in voids_shown(view.rules, view.plays[:number], view.players, view.trump):
            raise OhHellError(f"plays: seat {seat} plays {card} after failing to follow that suit")
    if (turn := turn_after(len(view.plays))) != view.seat:
        raise OhHellError(f"seat: it is seat {turn}'s turn, not seat {view.seat}'s")


def _check_voids(view: View) -> None:
    """The unseen cards must fit the other hands, or a bot that samples deals would never find one."""
    for card in view.hand:
        if suit(card) in view.voids[view.seat]:
            raise OhHellError(f"hand: it holds {card} after failing to follow {suit_name(suit(card))}")
    short = [seat for seat in range(view.players) if view.voids[seat] and seat != view.seat]
    unseen = Counter(map(suit, (*view.unseen, *(card for _, card in view.showing))))
    for size in range(1, len(SUITS) + 1):
        for lacking in map(set, combinations(SUITS, size)):
            needed = sum(_cards_left(view, seat) for seat in short if lacking <= view.voids[seat])
            if needed and needed > sum(cards for other, cards in unseen.items() if other not in lacking):
                raise OhHellError("plays: too few cards are left for the seats that failed to follow suit")


def _cards_left(view: View, seat: int) -> int:
    return view.cards - sum(play.seat == seat for play in view.plays)


class WrittenHand(msgspec.Struct, frozen=True):
    dealer: int
    cards: int
    trump: str
    bids: tuple[int | None, ...]
    plays: tuple[tuple[int, str], ...]
    turned: str | None = None


def history_from_data(hands: Sequence[WrittenHand], rules: Rules, players: int) -> tuple[PastHand, ...]:
    """Raises unless each is a whole hand at this table. Only the latest are kept."""
    history = []
    for number, hand in list(enumerate(hands))[-MOST_HISTORY:]:
        with within(f"history[{number}]"):
            history.append(_checked(hand, rules, players))
    return tuple(history)


@lru_cache(maxsize=2 * MOST_HISTORY)  # Every request of a game repeats the same hands.
def _checked(hand: WrittenHand, rules: Rules, players: int) -> PastHand:
    plays = tuple(Play(seat, parse_card(card)) for seat, card in hand.plays)
    turned = None if hand.turned is None else parse_card(hand.turned)
    cards, deck = {play.card for play in plays}, set(deck_of(rules, players))
    if hand.dealer not in range(players):
        raise OhHellError(f"dealer: {hand.dealer} is not a seat from 0 to {players - 1}")
    if hand.cards < 1 or Counter(play.seat for play in plays) != dict.fromkeys(range(players), hand.cards):
        raise OhHellError(f"plays: each of the {players} seats must play {count(hand.cards, 'card')}")
    if len(cards) < len(plays) or not cards <= deck or (turned and turned not in deck):
        raise OhHellError("plays and turned: each must be a card of the deck, and none is played twice")
    bids = range(hand.cards + 1) if rules.has_bids else (None,)
    if len(hand.bids) != players or not all(bid in bids for bid in hand.bids):
        wanted = f"a number from 0 to {hand.cards}" if rules.has_bids else "null"
        raise OhHellError(f"bids: expected {wanted} for each of the {players} seats")
    return PastHand(hand.dealer, hand.cards, parse_trump(hand.trump), turned, hand.bids, plays)
