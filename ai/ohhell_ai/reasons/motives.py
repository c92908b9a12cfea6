"""Why what a card does matters: this seat's bid, a rival's, or the side's race for tricks."""

from ohhell import Card, beats
from ohhell_ai.heuristic.table import Table
from ohhell_ai.reasons.fact import Fact, Lean

# Facts that leave nothing to explain.
COMPLETE = {"last_card", "must_follow", "trumps_unbroken", "cannot_duck_plays_low", "cannot_duck_plays_high"}


def motive(table: Table, card: Card, deed: Fact) -> Fact | None:
    view = table.view
    if deed.kind in COMPLETE:
        return None
    need = table.need(view.seat)
    if need is None:
        return _race(table) if deed.lean == Lean.WIN else None
    lost = not 0 <= need <= table.left
    if (lost or (need and deed.lean == Lean.LOSE)) and (spoiling := _spoiling(table, card)):
        return spoiling
    if lost:
        return _lost_bid(table, need, deed)
    if need == 0:
        return Fact("bid_met" if view.tricks[view.seat] else "bid_zero", Lean.LOSE)
    if deed.lean != Lean.WIN and len(table.sure - {card}) >= need:
        return Fact("need_covered", Lean.LOSE, need=need)
    if need == table.left:
        return Fact("need_all", Lean.WIN)
    if deed.lean == Lean.LOSE:
        return Fact("can_wait", Lean.LOSE, need=need, left=table.left)
    return Fact("need", Lean.WIN, need=need)


def _spoiling(table: Table, card: Card) -> Fact | None:
    """Leaving the trick with a rival who does not want it, or taking it from one who does."""
    best = table.view.winning
    if best is None:
        return None
    need = table.need(best.seat) or 0
    if not beats(card, best.card, table.view.trump):
        return Fact("rival_is_full", Lean.LOSE, seat=best.seat) if need == 0 else None
    return Fact("rival_needs", Lean.WIN, seat=best.seat, need=need) if 0 < need <= table.left else None


def _lost_bid(table: Table, need: int, deed: Fact) -> Fact:
    view = table.view
    bid, taken = view.bids[view.seat], view.tricks[view.seat]
    if deed.lean == Lean.WIN and view.rules.points(bid, taken + 1) > view.rules.points(bid, taken):
        return Fact("tricks_still_count", Lean.WIN)
    return Fact("over_bid", by=-need) if need < 0 else Fact("out_of_reach")


def _race(table: Table) -> Fact | None:
    view = table.view
    taken = sum(view.tricks[seat] for seat in view.rules.side(view.seat))
    for more in range(1, table.left + 1):
        if view.rules.points(None, taken + more):
            return Fact("side_scoring", Lean.WIN) if more == 1 else Fact("side_short", Lean.WIN, need=more)
    return None
