"""A move played out to the end of the hand, on a made-up deal that fits what its seat knew."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ohhell.core.cards import Card, Move, in_deck_order
from ohhell.core.phase import entered, is_bid, is_card, is_suit
from ohhell.core.sheet import HandResult, score_hand
from ohhell.core.tricks import Play
from ohhell.core.tuples import put
from ohhell.core.view import TableView, View


@dataclass(frozen=True)
class Playout:
    move: Move
    moves: tuple[tuple[int, Move], ...]
    """Every bid and card from the decision on, as (seat, move)."""
    tables: tuple[TableView, ...]
    """With every hand open: before each of those moves, and after the last."""
    result: HandResult


def playout_from(view: View, move: Move, moves: Sequence[tuple[int, Move]]) -> Playout:
    """Every card that is left gets played, so the moves alone tell who was dealt what."""
    tables = []
    for step, (seat, made) in enumerate(moves):
        tables.append(_table(view, seat, moves[step:]))
        if is_bid(made):
            view = replace(view, bids=put(view.bids, seat, made))
        elif is_suit(made):
            view = replace(view, trump=made)
        else:
            view = replace(view, plays=(*view.plays, Play(seat, made)))
    before = HandResult(0, None, None, (), (), view.runs) if view.runs else None
    result = score_hand(view.rules, view.cards, view.trump, view.bids, view.tricks, before)
    return Playout(move, tuple(moves), (*tables, _table(view, None, ())), result)


def _table(view: View, turn: int | None, to_come: Sequence[tuple[int, Move]]) -> TableView:
    def held(seat: int) -> tuple[Card, ...]:
        return in_deck_order(move for by, move in to_come if by == seat and is_card(move))

    hands = tuple(map(held, range(view.players)))
    seen = replace(view, hand=hands[view.seat], legal=(), showing=())
    return TableView(seen, turn, hands, entered(view.bids))
