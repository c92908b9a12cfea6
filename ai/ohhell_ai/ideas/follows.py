"""The tests of the ideas for a card that follows to a trick."""

from ohhell import JESTER, SUITS, WIZARD, About, rank, suit
from ohhell_ai.ideas.contrast import HONOUR, LIKELY, LOW, POSSIBLE, SHIFT, Contrast, is_lost

WINS, DUCKS, BOTH_WIN, BOTH_LOSE = (True, False), (False, True), (True, True), (False, False)
"""The values of `Contrast.ahead`."""


def _ruffs(c: Contrast) -> bool:
    return suit(c.card) == c.view.trump and c.view.led not in (None, c.view.trump)


def _discards(c: Contrast) -> bool:
    return suit(c.card) in SUITS and suit(c.card) != c.view.led


def _taking(c: Contrast) -> About | None:
    if c.ahead != WINS or c.need <= 0 or suit(c.card) == WIZARD or is_lost(c.view):
        return None
    case = "last" if c.now == 1 else "" if c.should_win else "try"
    return About(case) if c.wants_more or c.now >= 2 * POSSIBLE else None


def take_it(c: Contrast) -> About | None:
    return None if _ruffs(c) else _taking(c)


def ruff_now(c: Contrast) -> About | None:
    return _taking(c) if _ruffs(c) else None


def win_cheaply(c: Contrast) -> About | None:
    fits = c.ahead == BOTH_WIN and c.need > 0 and not c.stronger and c.now >= POSSIBLE
    return About("" if c.now == 1 else "try", c.top_kept) if fits else None


def make_sure(c: Contrast) -> About | None:
    fits = c.ahead == BOTH_WIN and c.need > 0 and c.stronger
    return About() if fits and c.now > max(c.other_now, LIKELY) else None


def win_high(c: Contrast) -> About | None:
    fits = c.ahead == BOTH_WIN and c.need > 0 and c.stronger
    return About("" if c.should_win else "try") if fits else None


def wait(c: Contrast) -> About | None:
    if c.ahead != DUCKS or c.need <= 0:
        return None
    later = c.good.can.get(c.other, 0)
    if c.wants_more and later >= max(POSSIBLE, c.other_now):
        better = later > c.other_now + SHIFT
        return About("keep", (c.other,)) if better else About(cards=c.counted or (c.other,))
    if c.view.rules.partners:
        return About("partner") if len(c.view.trick) == 1 else None
    return About(cards=c.counted) if c.counted else None


def duck(c: Contrast) -> About | None:
    if c.ahead != DUCKS or c.need != 0:
        return None
    return About("discard" if _discards(c) else "")


def be_beaten(c: Contrast) -> About | None:
    if not c.ahead[0] or c.need < 0 or c.now >= LIKELY:
        return None
    lower = c.ahead == BOTH_WIN and not c.stronger
    if c.now >= (c.other_now if lower else c.bad.must.get(c.card, 0)) or not c.can_spare:
        return None
    return About("spare" if c.need else "low" if lower else "", c.counted)


def keep_winner(c: Contrast) -> About | None:
    if not (c.wants_more or c.other in c.counted):
        return None
    later = c.good.can.get(c.other, 0)
    fits = c.ahead == BOTH_LOSE and c.need > 0 and later >= max(POSSIBLE, c.bad.can.get(c.card, 0) + SHIFT)
    sheds = c.other in c.counted and not c.lowest and c.bad.must.get(c.card, 0) >= POSSIBLE
    about = About("shed", (c.other,)) if sheds and c.view.rules.has_bids else About(cards=c.top_kept)
    return about if fits else None


def keep_guard(c: Contrast) -> About | None:
    if c.ahead != BOTH_LOSE or c.need <= 0 or suit(c.card) == suit(c.other) or suit(c.other) not in SUITS:
        return None
    *guards, high = c.suit_of(c.other)
    guarded = rank(high) > HONOUR and len(guards) <= c.above(high) and c.good.can.get(high, 0) >= 2 * POSSIBLE
    return About(cards=(high,)) if guarded and c.gainers([high]) else None


def lose_cheaply(c: Contrast) -> About | None:
    cheap = c.lowest and (rank(c.card) <= HONOUR or not _discards(c))
    return About() if c.gone and c.need > 0 and cheap and c.bad.can.get(c.card, 0) < 2 * POSSIBLE else None


def _sheds(c: Contrast) -> bool:
    """Whether the card is the likelier of two losing ones to win a trick if it is kept."""
    return c.ahead == BOTH_LOSE and (c.higher or c.bad.must.get(c.card, 0) > c.good.must.get(c.other, 0))


def shed_spare(c: Contrast) -> About | None:
    spare = c.need > 0 and _sheds(c) and c.bad.must.get(c.card, 0) >= POSSIBLE
    high = rank(c.card) >= HONOUR - 1 or not c.is_side(c.card)
    return About(cards=c.counted) if spare and high and c.counted else None


def duck_high(c: Contrast) -> About | None:
    return About() if c.ahead == BOTH_LOSE and c.higher and suit(c.card) == c.view.led else None


def throw_danger(c: Contrast) -> About | None:
    high = rank(c.card) >= min(rank(c.other), HONOUR) or not c.is_side(c.card)
    fits = _sheds(c) and _discards(c) and high and c.can_spare
    return About("spare" if c.counted else "", c.counted) if fits else None


def empty_a_suit(c: Contrast) -> About | None:
    if c.now >= POSSIBLE or not c.is_side(c.card) or len(c.suit_of(c.card)) > 1 or not c.can_spare:
        return None
    falls = {
        card: c.bad.must[card] - chance
        for card, chance in c.good.must.items()
        if card in c.bad.must and card not in c.counted and c.is_side(card) and rank(card) > LOW
    }
    danger = max(falls, key=falls.__getitem__, default=None)
    return About("throw" if c.view.led else "", (danger,)) if danger and falls[danger] >= SHIFT / 2 else None


def keep_exit(c: Contrast) -> About | None:
    low, *rest = c.suit_of(c.other)
    if c.need < 0 or low != c.other or suit(low) not in SUITS or c.good.must.get(low, 0) >= POSSIBLE:
        return None
    guarded = [card for card in rest if card not in (c.card, *c.counted) and rank(card) >= HONOUR]
    if c.now >= 2 * POSSIBLE or not c.can_spare:
        return None
    guards = guarded and c.bad.must.get(guarded[-1], 0) >= c.good.must.get(guarded[-1], 0) + SHIFT
    return About("" if c.view.trick else "lead", (low,)) if guards or rank(low) < rank(c.card) else None


def _wizard_played(c: Contrast) -> bool:
    return c.view.winning is not None and suit(c.view.winning.card) == WIZARD


def save_wizard(c: Contrast) -> About | None:
    if suit(c.other) != WIZARD or c.need <= 0 or _wizard_played(c):
        return None
    return About("wins" if c.now == 1 else "")


def wizard_now(c: Contrast) -> About | None:
    if suit(c.card) != WIZARD or c.need <= 0 or _wizard_played(c):
        return None
    return About() if c.wants_more or c.need > 1 or not c.exit else About("exit", c.exit)


def jester_exit(c: Contrast) -> About | None:
    fits = suit(c.other) == JESTER and suit(c.card) in SUITS and c.need >= 0 and c.now < LIKELY
    return About("" if not c.ahead[0] else "low" if c.now < POSSIBLE else "try") if fits else None


def spare_wizard(c: Contrast) -> About | None:
    best = c.view.winning
    return About(seat=best.seat) if best and _wizard_played(c) and suit(c.card) == WIZARD else None


def first_wizard(c: Contrast) -> About | None:
    best = c.view.winning
    if best is None or not _wizard_played(c) or best.seat == c.view.partner or suit(c.card) == WIZARD:
        return None
    return About("keep" if c.wants_more or suit(c.other) == WIZARD else "shed", seat=best.seat)
