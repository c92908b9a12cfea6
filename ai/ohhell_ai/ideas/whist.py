"""The tests of the maxims that hold only between partners."""

from ohhell import SUITS, About, rank, suit
from ohhell_ai.ideas.contrast import COUNTED, HONOUR, LIKELY, POSSIBLE, Contrast

LONG = 4


def return_suit(c: Contrast) -> About | None:
    leads = [trick[0] for trick in c.view.past_tricks]
    partners = next((card for seat, card in leads if seat == c.view.partner), None)
    opener = next((seat for seat, card in leads if suit(card) == suit(c.card)), None)
    fits = partners and opener == c.view.partner and suit(partners) == suit(c.card) != suit(c.other)
    return About() if fits and suit(c.card) in SUITS else None


def give_ruff(c: Contrast) -> About | None:
    fits = c.view.partner in c.ruffers(c.card) and suit(c.card) != suit(c.other)
    return About() if fits and c.good.takers.get(c.view.partner or 0, 1) > max(c.now, COUNTED) else None


def avoid_ruff(c: Contrast) -> About | None:
    danger, same = ([it for it in c.ruffers(card) if it != c.view.partner] for card in (c.other, c.card))
    likely = [seat for seat in danger if c.bad.takers.get(seat, 1) >= POSSIBLE]
    return About(seat=likely[0]) if likely and not same else None


def lead_sequence(c: Contrast) -> About | None:
    return About(cards=c.touching) if c.touching else None


def long_suit(c: Contrast) -> About | None:
    length = len(c.suit_of(c.card))
    if not c.is_side(c.card) or length < LONG:
        return None
    if suit(c.card) == suit(c.other):
        return None if c.higher else About("low")
    longest = length >= max(len(c.suit_of(card)) for card in c.view.hand if c.is_side(card))
    return About("" if c.above(c.card) else "top") if longest else None


def trust_partner(c: Contrast) -> About | None:
    best = c.view.winning
    if best is None or best.seat != c.view.partner or c.ahead[0] or c.higher:
        return None
    if c.stands(best.card):
        return About("wins")
    return About() if c.good.takers.get(best.seat, not c.above(best.card)) >= LIKELY else None


def second_low(c: Contrast) -> About | None:
    low = len(c.view.trick) == 1 and suit(c.card) == suit(c.other) == c.view.led and not c.higher
    return About() if low and c.lowest and rank(c.card) < HONOUR and c.ahead[1] else None


def _goes_up(c: Contrast, place: int) -> bool:
    return len(c.view.trick) == place and c.ahead[0] and c.higher and suit(c.card) == c.view.led


def third_high(c: Contrast) -> About | None:
    return About("" if c.above(c.card) else "top") if _goes_up(c, 2) and rank(c.card) >= HONOUR - 1 else None


def cover_honour(c: Contrast) -> About | None:
    fits = _goes_up(c, 1) and not c.ahead[1] and rank(c.view.trick[0].card) >= HONOUR and c.above(c.card)
    return About() if fits else None


def split_honours(c: Contrast) -> About | None:
    return lead_sequence(c) if _goes_up(c, 1) else None
