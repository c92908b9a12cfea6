"""What a card plainly does, for where no idea shows in the estimates. It claims no gain over another card."""

from ohhell import JESTER, SUITS, About, rank, strength, suit
from ohhell_ai.ideas.contrast import HONOUR, HOPELESS, LIKELY, LOW, POSSIBLE, Contrast, bid_pays, is_lost
from ohhell_ai.ideas.follows import DUCKS


def maxim(c: Contrast) -> About | None:
    view = c.view
    if view.rules.has_bids and not bid_pays(view, view.bids[view.seat] or 0):
        return None
    if view.rules.has_bids and (is_lost(view) or (c.need and max(c.good.made, c.bad.made) < HOPELESS)):
        return _with_the_bid_gone(c)
    if c.need == 0:
        high = c.higher or suit(c.card) == view.trump or rank(c.card) > max(rank(c.other), LOW)
        high = high and suit(c.card) in SUITS
        if not c.ahead[0] or suit(c.card) == JESTER:
            return About("loses-high" if high else "loses")
        if c.now < 2 * POSSIBLE:
            return About("beaten-high" if high else "beaten")
        return About("long-odds") if c.now < 1 else None
    long_shot = not view.trick and c.above(c.card) > 1 and (c.counted or rank(c.card) < HONOUR)
    if c.now >= (LIKELY if long_shot else POSSIBLE):
        return About("wins" if c.now == 1 else "should-win" if c.should_win else "tries")
    if not view.trick and c.ruffer and c.good.can.get(c.ruffer[0], 0) >= POSSIBLE:
        return About("void", c.ruffer)
    if view.partner is not None and (case := _at_whist(c)):
        return About(case)
    kept = _keeping(c)
    if c.counted and view.rules.has_bids and not (kept and c.gone and c.lowest):
        case = "later" if c.ahead == DUCKS else "enough" if view.trick else "enough-lead"
        return About(case, c.counted)
    return kept if kept or view.trick else About("no-better")


def _at_whist(c: Contrast) -> str:
    """The use of a card that will be beaten, if it has one."""
    if best := c.view.winning:
        if c.lowest:
            return "second" if len(c.view.trick) == 1 and c.ahead[1] and suit(c.card) == c.view.led else ""
        return "covers" if c.ahead[0] and best.seat != c.view.partner else ""
    return "force" if set(c.ruffers(c.card)) - {c.view.partner} else "no-better"


def _keeping(c: Contrast) -> About | None:
    """Tricks are wanted, and this card will not take one."""
    view = c.view
    can = {card: chance for card, chance in c.good.can.items() if card in view.legal}
    best = max(can, key=lambda card: (can[card], strength(card, view.trump)), default=None)
    if c.ahead == DUCKS and can.get(c.other, 0) >= POSSIBLE:
        return About("keeps", (c.other,))
    if best is None or rank(best) < rank(c.card) or suit(c.card) not in SUITS:
        return None
    if can[best] < max(c.bad.can.get(c.card, 0), 0 if c.gone and c.lowest else POSSIBLE):
        return None
    if not c.lowest and view.rules.has_bids and not is_lost(view):
        return About("middle", (best,), (c.suit_of(c.card)[0],))
    return About("gone" if c.gone else "keeps" if view.trick else "enough-lead", (best,))


def _with_the_bid_gone(c: Contrast) -> About:
    view = c.view
    bid = view.bids[view.seat] or 0
    took = bid - 2 if c.need > len(view.hand) else bid + 1  # two results, side by side, that both miss it
    pays = 0 <= took < view.cards and view.points(bid, took + 1) > view.points(bid, took)
    if not is_lost(view):
        return About("hopeless")
    if pays and c.should_win:
        return About("lost-wins")
    kept = _keeping(c) if pays and c.now < POSSIBLE else None
    return About("lost-keeps", kept.cards) if kept else About("lost")
