"""What separates two suits that might be named as trumps."""

from collections.abc import Mapping

from ohhell import Suit, View, rank, suit
from ohhell_ai.reasons.cards import SLIGHT, TELLING
from ohhell_ai.reasons.certain import uncertain
from ohhell_ai.reasons.facts import Estimate, Fact


def difference(
    view: View, better: Suit, worse: Suit, estimates: Mapping[Suit, Estimate]
) -> tuple[Fact, Fact]:
    """What the hand holds of each, and what came of naming each."""
    good, bad = estimates[better], estimates[worse]
    suits = {"better": better, "worse": worse}
    if good.own_points - bad.own_points < (good.worth - bad.worth) / 2:
        result = Fact("trumps_hurt_others", **suits)
    elif good.tricks - bad.tricks >= 2 * TELLING:
        result = Fact("trumps_take_more", a=good.tricks, b=bad.tricks, **suits)
    elif good.made - bad.made >= SLIGHT and view.rules.has_bids:
        result = Fact("trumps_safer", a=uncertain(good.made), b=uncertain(bad.made), **suits)
    else:
        result = Fact("trumps_score_more", a=good.own_points, b=bad.own_points, **suits)
    return holding(view, better, worse), result


def holding(view: View, better: Suit, worse: Suit) -> Fact:
    if (better in view.rules.double) != (worse in view.rules.double):
        return Fact(
            "trumps_double" if better in view.rules.double else "trumps_single", better=better, worse=worse
        )
    if not view.hand:
        return Fact("trumps_unseen")
    mine, other = (sorted(rank(card) for card in view.hand if suit(card) == each) for each in (better, worse))
    if len(mine) != len(other):
        kind = "trumps_longer" if len(mine) > len(other) else "trumps_shorter"
    else:
        kind = "trumps_void" if not mine else "trumps_higher" if sum(mine) > sum(other) else "trumps_as_long"
    return Fact(kind, held=(len(mine), better), against=(len(other), worse), better=better, worse=worse)
