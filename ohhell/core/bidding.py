"""What a player may bid."""

from collections.abc import Iterable, Sequence

from ohhell.core.cards import Move
from ohhell.core.rules import Rules
from ohhell.language import tr


def forbidden_bid(rules: Rules, cards: int, earlier: Sequence[int]) -> int | None:
    """The bid that the last bidder may not make: it would let everyone succeed."""
    left = cards - sum(earlier)
    return left if rules.hooked and cards >= rules.hook_from and left >= 0 else None


def legal_bids(rules: Rules, cards: int, bids: Sequence[int | None]) -> tuple[int, ...]:
    """What the next bidder may bid, given each seat's bid so far."""
    earlier = [bid for bid in bids if bid is not None]
    forbidden = forbidden_bid(rules, cards, earlier) if len(earlier) == len(bids) - 1 else None
    return tuple(bid for bid in range(cards + 1) if bid != forbidden)


def nearest_bid(legal: Iterable[Move], wanted: float) -> int:
    """Of two that are as near, the lower."""
    return min(map(int, legal), key=lambda bid: abs(bid - wanted))


def bid_refusal(rules: Rules, cards: int, bid: int) -> str:
    """Why a bid that is not among the legal ones is refused."""
    if not 0 <= bid <= cards:
        return tr("A bid must be from 0 to {n}.", n=cards)
    if rules.lead == "dealer":
        return tr("Not {bid}: the last bidder can’t make the bids total {cards}.", bid=bid, cards=cards)
    return tr("Not {bid}: the dealer can’t make the bids total {cards}.", bid=bid, cards=cards)


def is_set(cards: int, bid: int | None, tricks: Sequence[int], seat: int) -> bool:
    """Whether everyone can see that a bid is gone: there are too many tricks, or too few are left."""
    return bid is not None and not 0 <= bid - tricks[seat] <= cards - sum(tricks)
