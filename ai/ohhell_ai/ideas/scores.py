"""The tests of the ideas about the scores: a lost bid, somebody else's bid, and the game as a whole."""

from ohhell import About, View
from ohhell_ai.ideas.contrast import (
    COUNTED,
    HOPELESS,
    LEVEL,
    LIKELY,
    POSSIBLE,
    SHIFT,
    Contrast,
    Effect,
    bid_pays,
    is_lost,
    ranked,
)
from ohhell_ai.ideas.estimate import Estimate

NOTICEABLE = 0.01
"""A smaller gain in the chance of winning the game is not worth a word."""
GAMBLE = 0.15
"""A move is a gamble if it lowers the chance of making the bid by this much."""


def _victims(c: Contrast) -> list[int]:
    """The opponents who lose by the better card and have a bid to lose, the worst hit first."""
    hit = (seat for seat, harm in c.harms.items() if harm > max(0, max(c.harms.values()) / 2))
    alive = (seat for seat in hit if 0 <= (c.view.need(seat) or 0) <= len(c.view.hand))
    return sorted(alive, key=lambda seat: -c.harms[seat])


def feed(c: Contrast) -> About | None:
    for seat in _victims(c):
        gets = c.good.takers.get(seat, 0)
        if c.view.need(seat) == 0 and gets >= max(2 * POSSIBLE, c.bad.takers.get(seat, 0) + SHIFT):
            if is_lost(c.view) or not c.need:
                return About("lost" if is_lost(c.view) else "", seat=seat)
            kept = {card: c.good.can.get(card, 0) for card in c.view.hand if card != c.card}
            return About("later", c.counted or ranked(c.view, kept)[: c.need], seat=seat)
    return None


def deny(c: Contrast) -> About | None:
    for seat in _victims(c):
        gets, winning = c.good.takers.get(seat, 0), c.view.winning and c.view.winning.seat == seat
        if winning and c.view.need(seat) and c.now >= LIKELY and gets <= c.bad.takers.get(seat, 0) - SHIFT:
            return About("" if is_lost(c.view) else "both" if c.need else "try", seat=seat)
    return None


def spoil(c: Contrast) -> About | None:
    """It says the least, so it is told only where it is the largest effect, and a clear one."""
    if c.effects()[0] is not Effect.SPOIL or sum(c.harms.values()) < LEVEL * c.stake:
        return None
    for seat in _victims(c):
        risk = c.bad.made > c.good.made + SHIFT
        return About("lost" if is_lost(c.view) else "risk" if risk else "", seat=seat)
    return None


def _direction(c: Contrast) -> str:
    if c.good.tricks <= c.bad.tricks:
        return "fewer"
    return "more" if c.now > max(c.other_now, POSSIBLE) else "later"


def _has_a_prize(c: Contrast) -> bool:
    return not is_lost(c.view) and bid_pays(c.view, c.view.bids[c.view.seat] or 0)


def bid_lost(c: Contrast) -> About | None:
    return About(_direction(c)) if is_lost(c.view) and c.good.tricks != c.bad.tricks else None


def give_up(c: Contrast) -> About | None:
    fits = _has_a_prize(c) and c.good.made < HOPELESS and abs(c.good.tricks - c.bad.tricks) >= SHIFT
    return About(_direction(c) if c.need else "level") if fits else None


def tricks_count(c: Contrast) -> About | None:
    case = _direction(c)
    likelier = c.good.can.get(c.other, 0) >= max(POSSIBLE, c.bad.can.get(c.card, 0))
    keeps = likelier and not c.stronger and c.now < LIKELY
    shows = {"more": c.now >= COUNTED, "later": keeps, "fewer": c.now <= c.other_now}[case]
    return About(case) if shows and not is_lost(c.view) else None


def for_the_game(view: View, good: Estimate, bad: Estimate, stake: float) -> About | None:
    """For any kind of move."""
    if good.win is None or bad.win is None or good.margin is None or bad.margin is None:
        return None
    if good.worth <= bad.worth or bad.margin - good.margin < LEVEL * stake or good.win - bad.win < NOTICEABLE:
        return None
    rival = max(good.harm, key=view.totals.__getitem__)
    if view.totals[view.seat] < view.totals[rival] and bad.made - good.made >= GAMBLE:
        return About("gamble", seat=rival)
    harm = (good.harm[rival] - bad.harm[rival]) * len(good.harm)
    spoils = view.partner is None and harm > max(0.0, good.own_points - bad.own_points)
    return About("rival", seat=rival) if spoils else About()
