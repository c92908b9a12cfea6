"""What a card plainly does, for where no idea shows in the estimates. It claims no gain over another card."""

from ohhell import SUITS, About, rank, strength, suit
from ohhell_ai.ideas.contrast import HOPELESS, LIKELY, POSSIBLE, Contrast, bid_pays, is_lost


def maxim(c: Contrast) -> About | None:
    view = c.view
    if view.rules.has_bids and not bid_pays(view, view.bids[view.seat] or 0):
        return None
    if view.rules.has_bids and (is_lost(view) or c.good.made < HOPELESS):
        return _with_the_bid_gone(c)
    if c.need == 0:
        high = c.higher or suit(c.card) == view.trump or rank(c.card) > max(rank(c.other), rank("6S"))
        high = high and suit(c.card) in SUITS
        if not c.ahead[0]:
            return About("loses-high" if high else "loses")
        if c.now < 2 * POSSIBLE:
            return About("beaten-high" if high else "beaten")
        return About("long-odds") if c.now < 1 else None
    if c.now >= LIKELY:
        return About("should-win" if c.now < 1 else "wins" if view.rules.has_bids else "master")
    if c.counted and view.rules.has_bids and not (c.ahead[0] and view.trick):
        return About("enough" if view.trick else "enough-lead", c.counted)
    if c.now >= POSSIBLE or (c.ahead[0] and view.trick):
        return About("tries")
    return _keeping(c)


def _keeping(c: Contrast) -> About | None:
    """Tricks are wanted, and this card will not take one."""
    view = c.view
    can = {card: chance for card, chance in c.good.can.items() if card in view.legal}
    best = max(can, key=lambda card: (can[card], strength(card, view.trump)), default=None)
    if (
        best is None
        or can[best] < c.bad.can.get(c.card, 0)
        or rank(best) < rank(c.card)
        or suit(c.card) not in SUITS
    ):
        return None
    gone = not any(view.goes_ahead(str(card)) for card in view.legal)
    return About("gone" if gone else "keeps", (best,))


def _with_the_bid_gone(c: Contrast) -> About:
    view = c.view
    bid = view.bids[view.seat] or 0
    took = bid - 2 if c.need > len(view.hand) else bid + 1  # two results, side by side, that both miss it
    pays = 0 <= took < view.cards and view.points(bid, took + 1) > view.points(bid, took)
    if not is_lost(view):
        return About("hopeless")
    if pays and c.now >= LIKELY:
        return About("lost-wins")
    kept = _keeping(c) if pays and c.now < POSSIBLE else None
    return About("lost-keeps", kept.cards) if kept else About("lost")
