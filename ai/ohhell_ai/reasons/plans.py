"""What a seat is playing for: its bid or, once that is lost, tricks or somebody else's bid."""

from collections.abc import Callable, Sequence

from ohhell import Card, View, rank, suit
from ohhell_ai.reasons.certain import is_beaten, is_sure, need, uncertain
from ohhell_ai.reasons.facts import Fact, Reason

HOPELESS = 0.1
"""A bid with a smaller chance than this is all but lost."""
LETS_GO, TAKES = 0.3, 0.7
"""A card lets this trick go if its chance of taking it is below the first, and takes it above the second."""
MOST_NAMED = 3


def is_lost(view: View) -> bool:
    """Whether the bid cannot be made, whatever anybody plays."""
    needed = need(view, view.seat)
    if needed is None:
        return False
    this_one_gone = bool(view.legal) and all(is_beaten(view, str(card)) for card in view.legal)
    sure = [card for card in view.hand if is_sure(view, card)]
    one_falls = this_one_gone and all(card in sure for card in view.legal)
    return not len(sure) - one_falls <= needed <= len(view.hand) - this_one_gone


def tricks_pay(view: View) -> int:
    """With the bid missed: 1 if another trick adds to the score, -1 if it takes from it, else 0."""
    bid, taken = view.bids[view.seat], view.tricks[view.seat]
    if bid is None:
        return 1
    if taken == bid or taken + 1 == bid:
        taken = bid + 1 if taken == bid or is_lost(view) or bid == 1 else taken - 1
    gain = view.points(bid, taken + 1) - view.points(bid, taken)
    return (gain > 0) - (gain < 0)


def for_bid(view: View, *, more: bool) -> Fact:
    """Playing to make the bid, where the danger is too few tricks or too many."""
    needed = need(view, view.seat)
    if not needed:
        return Fact("bid_met" if view.tricks[view.seat] else "bid_zero")
    if needed == len(view.hand):
        return Fact("need_all")
    return Fact("need" if more else "need_no_extra", need=needed)


def with_winners(
    view: View, kept: Card, now: float, winners: Callable[[], Sequence[Card]], *, more: bool
) -> Fact | None:
    """Where the tricks that are still needed will come from, as giving one away looks odd without that.

    `kept` is the runner-up, `now` the chance of taking this trick, and `winners` gives the cards that are
    counted on, best first.
    """
    takes = now >= TAKES and not more
    later = (need(view, view.seat) or 0) - takes
    if not ((takes or now < LETS_GO) and 0 < later <= min(MOST_NAMED, len(view.hand) - 2)):
        return None
    cards = tuple(sorted(winners()[:later], key=rank, reverse=True))
    if more and view.trick and kept not in cards:
        return None  # The runner-up is being saved for a trick, so the count is not the whole plan.
    kind = "counts_on_after" if takes else "counts_on" if more else "counts_on_enough"
    return Fact(kind, cards=cards, need=later) if len(cards) == later else None


def as_it_stands(view: View, *, given_up: bool, more: bool) -> Fact:
    if need(view, view.seat) is None:
        return Fact("no_plan")
    return Fact("bid_lost" if is_lost(view) else "bid_unlikely") if given_up else for_bid(view, more=more)


def for_tricks(view: View, *, given_up: bool, more: bool) -> Fact:
    if need(view, view.seat) is None:
        return Fact("side_tricks")
    if not given_up and more and need(view, view.seat):
        return for_bid(view, more=True)
    if not given_up:
        return Fact("tricks_too" if more else "fewer_too")
    if is_lost(view):
        return Fact("lost_tricks" if more else "lost_fewer")
    return Fact("unlikely_tricks" if more else "unlikely_fewer")


def for_spoiling(view: View, seat: int, *, given_up: bool, risky: bool, takes: bool) -> Fact:
    """`takes` is whether the card that spoils also goes for this trick, where the other would let it go."""
    if given_up:
        return Fact("lost_spoil" if is_lost(view) else "unlikely_spoil", seat=seat)
    if takes and not risky and (needed := need(view, view.seat)):
        return Fact("need_and_spoil", seat=seat, need=needed)
    return Fact("risk_spoil" if risky else "free_spoil", seat=seat)


def for_convention(view: View, card: Card, other: Card) -> Reason:
    kind = "return_trumps" if suit(card) == view.trump else "return_suit"
    return Reason(Fact("better", better=card, worse=other), Fact(kind, suit=suit(card)))


def standing(view: View, made: float) -> Fact | None:
    """How the bid stands, for a move that changes little."""
    needed = need(view, view.seat)
    if needed is None:
        return None
    if is_lost(view):
        return Fact("stands_lost")
    if made < HOPELESS:
        return Fact("stands_unlikely")
    if needed:
        return Fact("stands_short", need=needed, made=uncertain(made))
    return Fact("stands_met" if view.tricks[view.seat] else "stands_zero", made=uncertain(made))
