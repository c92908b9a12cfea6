"""How two cards differ on their face: what each does to this trick, and what each leaves in the hand."""

from ohhell import JESTER, SUITS, WIZARD, Card, View, rank, suit
from ohhell_ai.reasons.certain import are_equals, is_sure, need
from ohhell_ai.reasons.facts import Fact
from ohhell_ai.reasons.plans import is_lost

LIKELY, UNLIKELY = 0.6, 0.3
APART = 0.06
"""One card is called likelier than another to take this trick only by this much."""
SHEDDING = {"sheds_spare", "throws_spare", "beats_higher", "leads_above_exit"}
"""The deeds that are done to avoid a trick too many."""
PLAIN = {
    "sheds_higher",
    "throws_high",
    "sheds_one_of_equals",
    "keeps_higher",
    "keeps_better",
    "beats_lower",
    "duck",
    "takes",
    "tries",
}
"""The deeds that any player would give as a reason, however little they gain."""


def deed(view: View, better: Card, worse: Card, now: float, other: float) -> Fact:
    """`now` and `other` are their chances of taking this trick."""
    wants_none = need(view, view.seat) == 0
    if suit(worse) == JESTER or (suit(worse) == WIZARD and other and not wants_none):
        kind = "jester_waits" if suit(worse) == JESTER else "wizard_waits"
    elif not view.trick:
        kind = (_lead_to_lose if wants_none else _lead_to_win)(view, better, worse, now, other)
    elif now and other:
        kind = _both_beat(view, better, worse, now - other, wants_none=wants_none)
    elif other:
        kind = "duck" if wants_none else "lets_go"
    elif now:
        kind = "takes" if now == 1 else "tries" if now >= UNLIKELY else "covers"
    else:
        kind = (_shed if wants_none else _spare)(view, better, worse)
    if kind in ("sheds_higher", "throws_high") and (higher := _higher_equals(view, better)):
        return Fact("sheds_one_of_equals", cards=higher)
    if kind == "keeps_higher" and not are_equals(view, lowest := _lowest_of_suit(view, better), better):
        return Fact("keeps_both_ends", best=view.winning, card=lowest)
    return Fact(
        kind, better=better, worse=worse, best=view.winning, now=now, a=now, b=other, suit=suit(better)
    )


def _is_higher(view: View, card: Card, other: Card) -> bool:
    return (suit(card) in (view.trump, WIZARD), rank(card)) > (
        suit(other) in (view.trump, WIZARD),
        rank(other),
    )


def _lowest_of_suit(view: View, card: Card) -> Card:
    return min((each for each in view.hand if suit(each) == suit(card)), key=rank)


def _higher_equals(view: View, card: Card) -> tuple[Card, ...]:
    return tuple(each for each in view.hand if rank(each) > rank(card) and are_equals(view, card, each))


def _lead_to_lose(view: View, better: Card, worse: Card, now: float, other: float) -> str:
    if other - now >= APART:
        return "likelier_loser"
    if now >= LIKELY:
        return "leads_anyway"
    return "leads_above_exit" if _is_higher(view, better, worse) else "leads_lower"


def _lead_to_win(view: View, better: Card, worse: Card, now: float, other: float) -> str:
    if is_sure(view, worse) and not is_sure(view, better):
        return "sure_can_wait"
    if now >= LIKELY:
        return "leads_winner"
    if suit(better) == view.trump != suit(worse):
        return "leads_trump"
    if now >= UNLIKELY and now - other >= APART:
        return "likelier_now"
    if now >= UNLIKELY:
        return "leads_doubtful"
    if _opens_a_ruff(view, better, worse):
        return "leads_to_void"
    if _is_higher(view, worse, better):
        return "leads_loser"
    return "leads_above_exit" if _bid_is_alive(view) else "leads_exit"


def _both_beat(view: View, better: Card, worse: Card, gain: float, *, wants_none: bool) -> str:
    if _is_higher(view, better, worse):
        return "beats_surer" if gain >= APART and not wants_none else "beats_higher"
    if wants_none:
        return "beats_least" if gain < 0 else "beats_lower"
    return "risks_lower" if gain <= -UNLIKELY else "beats_lower"


def _shed(view: View, better: Card, worse: Card) -> str:
    """Neither card can win, and no more tricks are wanted."""
    if suit(better) == suit(worse):
        if rank(better) < rank(worse):
            return "keeps_either"
        return "sheds_higher" if suit(better) == view.led else "throws_high"
    if (
        _is_last_of_suit(view, better)
        and not _is_last_of_suit(view, worse)
        and rank(better) <= rank(worse) + 2
    ):
        return "throws_to_void"
    if _is_higher(view, better, worse):
        return "throws_high"
    if any(suit(card) == suit(worse) and rank(card) < rank(worse) for card in view.hand):
        return "throws_bare"
    return "throws_riskier"


def _spare(view: View, better: Card, worse: Card) -> str:
    """Neither card can win, and more tricks are wanted."""
    exact = _bid_is_alive(view)
    if suit(better) == suit(worse) == view.led:
        return "keeps_higher" if rank(better) < rank(worse) else "sheds_spare" if exact else "keeps_either"
    if _opens_a_ruff(view, better, worse):
        return "throws_last"
    if _is_higher(view, worse, better):
        return "keeps_better"
    if not (exact and _is_higher(view, better, worse)):
        return "throws"
    return "throws_spare" if better[0] in "9TJQKA" else "throws_above_exit"


def _bid_is_alive(view: View) -> bool:
    return need(view, view.seat) is not None and not is_lost(view)


def _opens_a_ruff(view: View, card: Card, other: Card) -> bool:
    """Whether one card empties a side suit, where the other would not, in a hand that has trumps."""
    empties = [_is_last_of_suit(view, each) and suit(each) != view.trump for each in (card, other)]
    has_trump = any(suit(each) == view.trump for each in view.hand)
    return empties == [True, False] and has_trump and len(view.hand) > 2


def _is_last_of_suit(view: View, card: Card) -> bool:
    return suit(card) in SUITS and sum(suit(other) == suit(card) for other in view.hand) == 1
