"""What kind of mistake a move was, from how the coach's figures differ between it and the best move."""

from collections.abc import Mapping

from ohhell.bots.interface import Value
from ohhell.core.cards import Card, Move, rank, suit
from ohhell.core.phase import is_bid, is_suit
from ohhell.core.tricks import beats
from ohhell.core.view import View

_HOPELESS = 0.1
"""A bid with a smaller chance than this, even after the best move, is as good as lost."""


def kind_of(view: View, played: Move, best: Move, values: Mapping[Move, Value]) -> str:
    """A key of `text.coaching.MISTAKES`."""
    if is_bid(played) or is_bid(best):
        return "overbid" if int(played) > int(best) else "underbid"
    if is_suit(played):
        return "wrong-trump"
    bid, good, bad = view.bids[view.seat], values[best], values[played]
    if bid is None:
        return _without_bids(view, played, best)
    own_loss = _own_points(view, bid, good) - _own_points(view, bid, bad)
    if own_loss < (good.margin - bad.margin) / 2:
        return "missed-spoil"
    if good.made < _HOPELESS:
        return "after-lost-bid"
    short = sum(bad.tricks[:bid]) - sum(good.tricks[:bid])
    over = sum(bad.tricks[bid + 1 :]) - sum(good.tricks[bid + 1 :])
    if not view.trick:
        return "wrong-lead"
    if short > over:
        return _too_few(view, played, best)
    if _goes_ahead(view, played) and not _goes_ahead(view, best):
        return "won-too-early" if view.tricks[view.seat] < bid else "unwanted-trick"
    if view.tricks[view.seat] == bid and _goes_ahead(view, played) and _higher(played, best):
        return "unwanted-trick"
    return "kept-danger"


def _without_bids(view: View, played: Card, best: Card) -> str:
    if view.winning is None:
        return "wrong-lead"
    if view.winning.seat == view.partner and _goes_ahead(view, played) and not _goes_ahead(view, best):
        return "overtook-partner"
    return _too_few(view, played, best)


def _too_few(view: View, played: Card, best: Card) -> str:
    """For a card that followed to a trick, and left its seat with fewer tricks."""
    if _goes_ahead(view, best) and (not _goes_ahead(view, played) or _higher(best, played)):
        return "ducked"
    return "won-too-early" if _goes_ahead(view, played) else "spent-winner"


def _goes_ahead(view: View, card: Card) -> bool:
    return view.winning is None or beats(card, view.winning.card, view.trump)


def _higher(card: Card, other: Card) -> bool:
    return suit(card) == suit(other) and rank(card) > rank(other)


def _own_points(view: View, bid: int, value: Value) -> float:
    return sum(chance * view.points(bid, tricks) for tricks, chance in enumerate(value.tricks))
