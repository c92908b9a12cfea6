"""What a seat can be sure of, with no guessing."""

from functools import lru_cache

from ohhell import JESTER, WIZARD, Card, View, beats, rank, suit

NEARLY = 0.001
"""An estimate is kept this far from 0 and 1, which only a certainty may reach."""


def need(view: View, seat: int) -> int | None:
    """The tricks that a seat is short of its bid: below 0 if it is over, and None if it has no bid."""
    bid = view.bids[seat]
    return None if bid is None else bid - view.tricks[seat]


def is_sure(view: View, card: Card) -> bool:
    """Whether this is a trump or a wizard that nobody else can beat."""
    if suit(card) == WIZARD:  # It loses only to another that is played before it.
        return WIZARD not in map(suit, _out(view))
    others = [seat for seat in range(view.players) if seat != view.seat]
    return suit(card) == view.trump and not _may_be_beaten(view, card, others)


def is_beaten(view: View, card: Card) -> bool:
    """Whether the trick in progress already holds a better card."""
    return view.winning is not None and not beats(card, view.winning.card, view.trump)


def are_equals(view: View, one: Card, other: Card) -> bool:
    """Whether two cards are of one suit, with no card that matters between them."""
    low, high = sorted((rank(one), rank(other)))
    live = (*_out(view), view.winning.card) if view.winning else _out(view)
    return suit(one) == suit(other) and not any(
        suit(card) == suit(one) and low < rank(card) < high for card in live
    )


def last_two_lose(view: View) -> bool:
    """Whether the two cards left both lose this trick, and nobody who may take it can lead their suits."""
    if len(view.hand) != 2 or view.winning is None or JESTER in map(suit, _out(view)):
        return False
    leaders = [view.winning.seat, *_behind(view)]
    return all(
        is_beaten(view, card)
        and suit(card) not in (view.trump, WIZARD)
        and all(suit(card) in view.voids[seat] for seat in leaders)
        for card in view.hand
    )


def chance_now(view: View, card: Card, estimate: float) -> float:
    """The chance that a card takes the trick in progress."""
    if is_beaten(view, card):
        return 0.0
    return uncertain(estimate) if _may_be_beaten(view, card, _behind(view)) else 1.0


def chance_later(view: View, card: Card, estimate: float) -> float:
    """The chance that a card takes a later trick."""
    return 1.0 if is_sure(view, card) else uncertain(estimate)


def uncertain(chance: float) -> float:
    return min(max(chance, NEARLY), 1 - NEARLY)


def _behind(view: View) -> list[int]:
    """The seats that are still to play to this trick."""
    return [(view.seat + step) % view.players for step in range(1, view.players - len(view.trick))]


def _may_be_beaten(view: View, card: Card, seats: list[int]) -> bool:
    suits = {suit(other) for other in _tops(_out(view)) if beats(other, card, view.trump)}
    return any(suits - view.voids[seat] for seat in seats)


def _out(view: View) -> tuple[Card, ...]:
    """The cards that the others may hold."""
    return view.unseen + tuple(play.card for play in view.showing) if view.showing else view.unseen


@lru_cache(maxsize=4)
def _tops(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The highest of each suit."""
    return tuple({suit(card): card for card in sorted(cards, key=rank)}.values())
