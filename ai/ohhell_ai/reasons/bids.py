"""What separates two bids: a count of the cards that are sure, likely and doubtful."""

from collections.abc import Mapping
from typing import Any

from ohhell import WIZARD, Card, View, rank, suit
from ohhell_ai.reasons.certain import chance_later, is_sure, uncertain
from ohhell_ai.reasons.facts import Estimate, Fact
from ohhell_ai.reasons.plans import MOST_NAMED

LIKELY = 0.55
"""A card with a better chance than this is counted as a trick."""
SAFE = 0.7
"""A card with a better chance than this "should win"."""
EVEN = 0.45
"""A card with a better chance than this is not called doubtful."""
OUTSIDE = 0.15
"""A card with a smaller chance than this is not worth naming as a hope."""
AS_SAFE = 0.06
"""Two bids whose chances are closer than this are about as safe."""


def difference(
    view: View, better: Any, worse: Any, estimates: Mapping[int, Estimate]
) -> tuple[Fact, Fact | None]:
    """The count that favours `better`, and the chances of the two bids."""
    good, bad = estimates[better], estimates[worse]
    if view.on_foreheads:
        return on_foreheads(view, good.tricks), None
    count = _too_high(view, worse - 1, bad.can) if better < worse else _too_low(view, better, worse, good.can)
    odds = {"better": better, "worse": worse, "a": uncertain(good.made), "b": uncertain(bad.made)}
    if round(100 * good.made) <= round(100 * bad.made):
        pays = view.points(better, better) > view.points(worse, worse)
        if view.cards == 1 and bad.made - good.made < 2 * AS_SAFE:
            return count, Fact("toss_up_pays" if pays else "toss_up_hinders", **odds)
        if pays:
            return count, Fact("bid_pays_more" if bad.made - good.made < AS_SAFE else "bid_gambles", **odds)
        return count, Fact("bid_leaves_spare" if better < worse else "bid_leaves_short", **odds)
    if (barred := barred_beside(view, better)) is not None:
        return count, Fact("hooked_odds", barred=barred, **odds)
    return count, Fact("bid_odds", **odds) if view.cards > 1 else None


def barred_beside(view: View, bid: int) -> int | None:
    """The bid next to this one that the hook forbids, if there is one."""
    return next(
        (each for each in (bid - 1, bid + 1) if 0 <= each <= view.cards and each not in view.legal), None
    )


def close(view: View, one: Any, other: Any, estimates: Mapping[int, Estimate]) -> tuple[Fact, Fact | None]:
    """The same, for two bids that are worth about as much."""
    higher = max(one, other)
    if view.on_foreheads:
        return on_foreheads(view, estimates[one].tricks), None
    a, b = (uncertain(estimates[bid].made) for bid in (one, other))
    return _count(view, higher, estimates[higher].can), Fact("close_odds", one=one, other=other, a=a, b=b)


def on_foreheads(view: View, chance: float) -> Fact:
    """`chance` is that the card which the seat cannot see takes the trick."""
    highest = max(view.showing, key=lambda play: (suit(play.card) in (view.trump, WIZARD), rank(play.card)))
    heard = any(bid is not None for bid in view.bids)
    return Fact("forehead_bids" if heard else "forehead", card=highest.card, chance=uncertain(chance))


def _ranked(view: View, wins: Mapping[Card, float]) -> list[tuple[Card, float]]:
    """The likeliest winners first, but within a suit from the top down, as a player counts them."""
    chances = {card: chance_later(view, card, chance) for card, chance in wins.items()}
    suits = [suit(card) for card in sorted(chances, key=lambda card: (-chances[card], -rank(card)))]
    left, ranked = sorted(chances, key=rank, reverse=True), []
    for each in suits:
        left.remove(card := next(card for card in left if suit(card) == each))
        ranked.append((card, chances[card]))
    return ranked


def _count(view: View, bid: int, wins: Mapping[Card, float]) -> Fact:
    """The card on which the last trick of a bid depends."""
    card, chance = _ranked(view, wins)[bid - 1]
    if view.cards == 1:
        return Fact("one_card", card=card, chance=chance)
    return Fact("turns_on" if bid > 1 else "best_hope", nth=bid, card=card, chance=chance)


def _too_high(view: View, bid: int, wins: Mapping[Card, float]) -> Fact:
    """Why there is no trick beyond the bid, even when the hand is played for one."""
    ranked = _ranked(view, wins)
    counted, (card, chance) = tuple(card for card, _ in ranked[:bid]), ranked[bid]
    doubt = {"card": card, "chance": chance, "nth": bid + 1}
    sure = bool(counted) and all(is_sure(view, each) for each in counted)
    if chance >= EVEN and sure:
        return Fact("sure_and_likely", cards=counted, **doubt)
    if chance >= EVEN:
        return Fact("one_card" if view.cards == 1 else "all_must_win" if bid else "can_be_lost", **doubt)
    if not bid:
        return Fact("one_card_loses" if view.cards == 1 else "no_winner", **doubt)
    if sure:
        return Fact("sure_then_doubt" if bid > 1 else "one_sure_then_doubt", cards=counted, **doubt)
    if bid <= MOST_NAMED and ranked[bid - 1][1] >= SAFE:
        return Fact("likely_then_doubt", cards=counted, **doubt)
    return Fact("next_is_doubtful", **doubt)


def _too_low(view: View, bid: int, lower: int, wins: Mapping[Card, float]) -> Fact:
    """Where the tricks beyond the lower bid come from."""
    ranked = _ranked(view, wins)
    sure = tuple(card for card, chance in ranked if chance == 1)
    if len(sure) > lower:
        return Fact("sure_tricks" if len(sure) > 1 else "sure_trick", cards=sure, card=sure[lower])
    if lower + 1 not in view.legal:  # The hook forbids one more, so it takes two more to beat the lower bid.
        lower += 1
    card, chance = ranked[lower]
    extra = {"card": card, "chance": chance, "nth": lower + 1}
    if view.cards == 1:
        return Fact("one_card", **extra)
    hopes = tuple(each for each, odds in ranked[lower:] if odds >= OUTSIDE)[:2]
    if chance < LIKELY and len(hopes) > 1:
        if lower == 1:
            return Fact("one_and_hopes", cards=hopes, first=ranked[0][0], **extra)
        return Fact("several_hopes" if lower else "some_hopes", cards=hopes, **extra)
    if not lower:
        return Fact("a_winner", **extra)
    if lower < MOST_NAMED:
        return Fact("another_winner", cards=tuple(each for each, _ in ranked[:lower]), **extra)
    return Fact("nth_winner", **extra)
