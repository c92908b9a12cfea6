"""The ideas for a bid, which is the sum of the cards, and for naming trumps."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from statistics import fmean

from ohhell import JESTER, SUITS, WIZARD, About, Card, Move, Suit, View, is_sure, rank, strength, suit
from ohhell_ai.ideas.contrast import LIKELY, POSSIBLE, SHOULD, ranked
from ohhell_ai.ideas.estimate import Estimate

IN_DOUBT = 0.38
"""A count that lies this far above the bid is between two bids."""
CLOSE = 0.65
"""The higher of those two bids must have this share of the lower one's chance."""
SWAYED = 0.7
"""In tricks: how far the earlier bids must be from their fair share to say anything."""
HOOKED = 0.6
"""In tricks: a barred bid that is this near to the count is the natural one."""
HEIGHT = 0.025
"""Between cards whose chances are close, each rank counts for this much, and a trump for six ranks."""
MOST_HOPES = 3


def bid_idea(
    view: View,
    bid: int,
    other: int,
    estimates: Mapping[Move, Estimate],
    bid_in: Callable[[View], Move] | None,
) -> tuple[str, About]:
    """`bid_in` gives the bid that the same bot would make in another position."""
    good, bad = estimates[bid], estimates[other]
    if view.on_foreheads:
        return _on_foreheads(view, bid)
    # What the hand is worth when it is steered towards neither bid.
    count, order = fmean((good.tricks, bad.tricks)), _in_order(view, good.can)
    named = _middling_last(view, good.can)
    barred = next(
        (each for each in (bid - 1, bid + 1) if 0 <= each <= view.cards and each not in view.legal), None
    )
    if barred is not None:
        either_side = [estimates[each].tricks for each in (barred - 1, barred + 1) if each in estimates]
        if abs(fmean(either_side) - barred) < HOOKED or len(ranked(view, good.can, LIKELY)) == barred:
            *counted, doubtful = named[: max(bid, barred)]
            return "hooked", About("up" if bid > barred else "down", tuple(counted), (doubtful,))
    # The card that decides between the two bids.
    last = order[at := bid - (bid > other)]
    rest = tuple(card for card in order[:at] if card in ranked(view, good.can, LIKELY))
    swayed = (
        abs(bid - other) == 1
        and _sway(view) * (other - bid) >= SWAYED
        and max(good.can[last], bad.can[last]) >= POSSIBLE
        and rank(last) < rank("AS")
    )
    if swayed and bid_in and bid_in(_with_usual_bids(view)) == other:
        return "read-the-table", About("high" if bid < other else "low", named[:at], (named[at],))
    doubt = tuple(card for card in named if card not in rest)[:1]
    close = bad.made >= CLOSE * good.made
    one_more = len(rest) == other == bid - 1
    if one_more and view.cards > 1 and (found := _one_more(view, last, rest, good, bad)):
        return found
    if one_more and good.made < bad.made and view.points(bid, bid) > view.points(other, other):
        return "bid-higher", About("", rest, doubt)
    if view.cards > 1 and other == bid + 1 and len(rest) == bid and count - bid >= IN_DOUBT and close:
        return "bid-lower", About("", rest, doubt)
    return "count", _count(view, bid, good.can if bid else bad.can)


def trump_idea(view: View, named: Suit, other: Suit) -> tuple[str, About] | None:
    mine, theirs = ([rank(card) for card in view.hand if suit(card) == each] for each in (named, other))
    if (len(mine), sum(mine)) <= (len(theirs), sum(theirs)):
        return None
    return "name-length", About("longer" if len(mine) > len(theirs) else "higher")


def _in_order(view: View, can: Mapping[Card, float]) -> tuple[Card, ...]:
    """As a player counts them: a sample may put an eight before a king, and nobody else would."""
    height = {card: rank(card) - rank("JS") + 6 * (suit(card) == view.trump) for card in can}
    return ranked(view, {it: 1 + can[it] + HEIGHT * height[it] * (suit(it) in SUITS) for it in can})


def _is_middling(view: View, card: Card) -> bool:
    return suit(card) == JESTER or (suit(card) not in (view.trump, WIZARD) and rank(card) < rank("QS"))


def _middling_last(view: View, can: Mapping[Card, float]) -> tuple[Card, ...]:
    return tuple(sorted(_in_order(view, can), key=lambda it: _is_middling(view, it) and can[it] < LIKELY))


def _count(view: View, bid: int, can: Mapping[Card, float]) -> About:
    counted = ranked(view, {it: 1 if it == f"A{view.trump}" else can[it] for it in can}, SHOULD)[:bid]
    rest = [card for card in _middling_last(view, can) if card not in counted]
    if view.cards == 1:
        (card,) = view.hand
        unled = suit(card) in SUITS and suit(card) != view.trump and view.seat != view.progress.first_leader
        wins = "one-sure" if is_sure(view, card) else "one-wins" if counted else "one-may"
        return About(wins if bid else "one-unled" if unled else "one-loses", hopes=view.hand)
    if missing := bid - len(counted):
        one_spare = missing < MOST_HOPES and len(ranked(view, can, POSSIBLE)) > bid
        one_spare = one_spare and not _is_middling(view, rest[missing])
        return About("more" if counted else "hopes", counted, tuple(rest[: missing + one_spare]))
    spare = tuple(card for card in rest if can[card] >= 2 * POSSIBLE or rank(card) == rank("AS"))[:2]
    if not bid:
        return About("duck" if spare else "none", hopes=spare)
    return About("spare" if spare else "sure" if rest else "all", counted, spare)


def _one_more(
    view: View, last: Card, rest: tuple[Card, ...], good: Estimate, bad: Estimate
) -> tuple[str, About] | None:
    """Where the last trick of a bid is a ruff, or a high card that cannot be lost."""
    held = {each: [card for card in view.hand if suit(card) == each] for each in SUITS}
    if is_sure(view, last) or len(held.get(view.trump or "", ())) == view.cards:
        return None
    if suit(last) == view.trump and rank(last) < rank("JS"):
        sides = [each for each in SUITS if each != view.trump]
        short = min(sides, key=lambda each: (any(card in rest for card in held[each]), len(held[each])))
        if len(held[short]) <= (view.cards > 4) and good.can[last] >= 2 * POSSIBLE:
            voids = sum(not held[each] for each in sides)
            return "short-suit", About("any" if voids > 1 else "", rest, (last,), suit=short)
    if held.get(suit(last)) == [last] and rank(last) >= rank("JS") and bad.must[last] >= 3 * POSSIBLE:
        stuck = suit(last) != view.trump and JESTER not in map(suit, view.hand) and len(rest) + 1 < view.cards
        return "no-way-to-duck", About("" if stuck else "good", rest, (last,))
    return None


def _sway(view: View) -> float:
    """How many more tricks the earlier bidders claim than their fair share."""
    return sum(bid - view.cards / view.players for bid in view.bids if bid is not None)


def _with_usual_bids(view: View) -> View:
    """The earlier bids, evened out to their fair share."""
    heard = [seat for seat in view.progress.bidders if view.bids[seat] is not None]
    share = view.cards / view.players
    usual = {seat: round(share * (at + 1)) - round(share * at) for at, seat in enumerate(heard)}
    return replace(view, bids=tuple(map(usual.get, range(view.players))))


def _on_foreheads(view: View, bid: int) -> tuple[str, About]:
    best = max((card for _, card in view.showing), key=lambda card: strength(card, view.trump))
    unled = suit(best) not in (view.trump, WIZARD) and view.seat != view.progress.first_leader
    return "read-foreheads", About("wins" if bid else "unled" if unled else "loses", (best,))
