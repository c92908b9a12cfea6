"""The tests of the ideas for a lead. Each gives what its idea is about, or None if it does not fit."""

from ohhell import JESTER, SUITS, About, are_equals, is_sure, rank, strength, suit
from ohhell_ai.ideas.contrast import COUNTED, LIKELY, LOW, POSSIBLE, SHIFT, Contrast


def cash_early(c: Contrast) -> About | None:
    if not (c.need > 0 and c.is_side(c.card) and not c.above(c.card) and c.now >= 2 * POSSIBLE):
        return None
    if c.now <= c.bad.can.get(c.card, 0) or (c.now < LIKELY and c.ruffers(c.card)):
        return None
    opponents = (seat for seat in c.view.others if seat != c.view.partner)
    if not any(map(c.may_trump, opponents)):
        return About("unled")
    return About("" if rank(c.card) == rank("AS") else "top")


def draw_trumps(c: Contrast) -> About | None:
    opponents = (seat for seat in c.view.others if seat != c.view.partner)
    if not (c.need > 0 and suit(c.card) == c.view.trump and c.trumps and any(map(c.may_trump, opponents))):
        return None
    winners = (card for card in c.view.hand if c.is_side(card) and c.good.can.get(card, 0) >= COUNTED)
    protected = tuple(c.suit_of(card)[-1] for card in c.gainers(winners))
    if suit(c.other) == c.view.trump or not protected:
        small = c.trumps and c.higher and c.now >= LIKELY
        long = c.view.rules.partners and len(c.trumps) >= 2 + (suit(c.other) == c.view.trump)
        return About("long") if long else About("first") if small else None
    return About(cards=protected)


def make_a_void(c: Contrast) -> About | None:
    gains = c.gainers(card for card in c.trumps if not is_sure(c.view, card))
    return About(cards=c.ruffer) if c.need > 0 and c.now < LIKELY and c.ruffer and gains else None


def doubtful_first(c: Contrast) -> About | None:
    hopeful = c.now >= (2 * POSSIBLE if c.is_side(c.card) else POSSIBLE)
    if c.need <= 0 or suit(c.card) not in SUITS or not hopeful or c.now >= 1 - POSSIBLE:
        return None
    if c.now < c.other_now and c.good.can.get(c.other, 0) >= LIKELY:
        return About(cards=(c.other,))
    return About(cards=c.counted) if c.counted and c.now >= 2 * POSSIBLE and not c.touching else None


def lead_to_win(c: Contrast) -> About | None:
    if c.need == len(c.view.hand) and c.view.rules.has_bids and c.now > c.other_now:
        return About("all")
    fits = c.need > 0 and c.is_side(c.card) and c.now >= max(COUNTED, c.bad.can.get(c.card, 0) + SHIFT)
    return About("sequence" if c.touching else "", c.touching) if fits else None


def hold_back(c: Contrast) -> About | None:
    high = strength(c.other, c.view.trump) > max(strength(c.card, c.view.trump), (False, rank("9S")))
    later = c.good.can.get(c.other, 0) >= max(POSSIBLE, c.other_now + SHIFT)
    case = "low" if suit(c.card) == suit(c.other) else "" if c.is_side(c.other) else "trump"
    fits = c.need > 0 and high and later and c.now < LIKELY and rank(c.card) < rank("QS")
    gains_by_waiting = case or c.above(c.other)  # The top card of a side suit never does.
    return (
        About(case, c.top_kept if case == "trump" else (c.other,))
        if fits and gains_by_waiting and suit(c.other) in SUITS
        else None
    )


def get_off_lead(c: Contrast) -> About | None:
    case = "jester" if suit(c.card) == JESTER else "" if c.now < 2 * POSSIBLE else "risky"
    return About(case) if c.need == 0 and c.now < c.other_now else None


def lose_first(c: Contrast) -> About | None:
    apart = c.counted and not any(are_equals(c.view, card, c.card) for card in c.counted)
    if (
        apart
        and c.now < (2 if c.above(c.card) else 1) * POSSIBLE
        and (c.other in c.counted or c.now < c.other_now)
    ):
        return About("sure", c.counted)
    later = c.bad.must.get(c.card, 0)
    spare = (c.need == 0 or apart) and rank(c.card) > LOW
    return About() if spare and c.now < LIKELY and later >= c.now + SHIFT / 2 else None


def win_then_exit(c: Contrast) -> About | None:
    return About(cards=c.exit) if c.need == 1 and c.now >= LIKELY and c.exit else None
