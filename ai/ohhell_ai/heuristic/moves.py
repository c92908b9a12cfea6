"""The outlook of every legal move, in each phase of a hand."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ohhell import SUITS, Move, Suit, View
from ohhell_ai.heuristic.foreheads import forehead_outlooks
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.worth import Outlook, bid_outlooks, card_outlooks, is_high_bid


def outlooks(table: Table, long_shot: float = 0) -> dict[Move, Outlook]:
    """Of equal cards, only the lowest. Not for Whist, which is played by maxims."""
    view = table.view
    found: Mapping[int, Outlook] | Mapping[str, Outlook]
    if view.trump is None:
        found = _bids_before_trumps(view) if view.bidding else _trumps(view)
    elif view.bidding:
        found = forehead_outlooks(view) if view.on_foreheads else bid_outlooks(table, long_shot)
    else:
        found = card_outlooks(table)
    moves: Iterable[tuple[Move, Outlook]] = found.items()
    return dict(moves)


def _trumps(view: View) -> dict[Suit, Outlook]:
    """Each suit is valued by the bid that this seat has made, or by the best that it could then make."""
    made = view.bids[view.seat]
    bids = range(view.cards + 1) if made is None else [made]
    return {
        str(each): max(_if_named(view, str(each), bids).values(), key=lambda outlook: outlook.worth)
        for each in view.legal
    }


def _bids_before_trumps(view: View) -> dict[int, Outlook]:
    """The high bidder will have its best suit. Anyone else must expect one of its poorer ones."""
    bids = [bid for bid in view.legal if isinstance(bid, int)]
    named = [_if_named(view, each, bids) for each in SUITS]
    ranked = {bid: sorted((each[bid] for each in named), key=lambda it: it.worth) for bid in bids}
    return {bid: ranked[bid][-1 if is_high_bid(view, bid) else 1] for bid in bids}


def _if_named(view: View, trump: Suit, bids: Iterable[int]) -> dict[int, Outlook]:
    """As if this seat were about to bid. Doubling is left out: it doubles everyone's points alike."""
    unbid = tuple(None if seat == view.seat else bid for seat, bid in enumerate(view.bids))
    seen = replace(view, rules=replace(view.rules, double=()), trump=trump, bids=unbid, legal=tuple(bids))
    return forehead_outlooks(seen) if seen.on_foreheads else bid_outlooks(Table(seen))
