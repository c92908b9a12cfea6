"""From a deal number to cards.

The algorithm is part of the file format and never changes: the deck is sorted by a SHA-256 of the
deal number, the hand's number and the card. A library's shuffle may change between versions.
"""

from hashlib import sha256

from ohhell.core.cards import in_deck_order
from ohhell.core.deck import deck_of
from ohhell.core.state import Deal, State
from ohhell.core.trumps import trump_source


def _draw(seed: int, purpose: str) -> int:
    return int.from_bytes(sha256(f"{seed}/{purpose}".encode()).digest())


def next_deal(state: State, seed: int) -> Deal:
    """The deal that is due. It depends on the deal number alone, not on how earlier hands were played."""
    number, players = len(state.hands), state.players
    dealer = (state.hand.deal.dealer + 1 if state.hands else _draw(seed, "dealer")) % players
    cards = state.next_size
    deck = sorted(deck_of(state.rules, players), key=lambda card: _draw(seed, f"{number}/{card}"))
    hands = tuple(in_deck_order(deck[seat * cards : (seat + 1) * cards]) for seat in range(players))
    places = {"turned": players * cards, "last-card": (dealer + 1) * cards - 1}
    shown = places.get(trump_source(state.rules, players, number, cards))
    return Deal(dealer, hands, None if shown is None else deck[shown])
