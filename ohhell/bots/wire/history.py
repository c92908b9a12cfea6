"""A request's `history`: the game's earlier hands."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import msgspec

from ohhell.core.cards import parse_card, parse_trump
from ohhell.core.deck import deck_of
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.core.tricks import Play
from ohhell.core.view import MOST_HISTORY, PastHand
from ohhell.records.notices import within
from ohhell.words import count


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
