"""Each idea's test again, written apart from the bots' own and from the view alone, to check theirs."""

from ohhell import JESTER, SUITS, WIZARD, Card, Explanation, View, are_equals, rank, strength, suit


def fits(view: View, why: Explanation) -> bool:
    """Whether the position is one in which the idea may be told."""
    if why.idea is None:
        return True
    named = (*why.about.cards, *why.about.hopes)
    in_sight = {*view.hand, *(card for _, card in view.showing)}
    if why.against not in view.legal or why.against == why.move or not set(named) <= in_sight:
        return False
    if why.idea == "for-the-game":
        return bool(view.totals)
    if view.bidding:
        return _bid_tests(view, int(why.move), int(why.against), why).get(why.idea, False)
    if view.trump is None:
        lengths = [[suit(card) for card in view.hand].count(str(each)) for each in (why.move, why.against)]
        return why.idea == "name-length" and lengths[0] >= lengths[1]
    return _card_tests(view, str(why.move), str(why.against), why.about.seat).get(why.idea, False)


def _bid_tests(view: View, bid: int, other: int, why: Explanation) -> dict[str, bool]:
    about, suits = why.about, [suit(card) for card in view.hand]
    short = any(suits.count(each) <= 1 for each in SUITS if each != view.trump)
    return {
        "count": len(about.cards) <= bid,
        "short-suit": bid > other and short and [view.trump] == list(map(suit, about.hopes)),
        "no-way-to-duck": bid > other and all(suits.count(suit(card)) == 1 for card in about.hopes),
        "bid-lower": other == bid + 1,
        "bid-higher": view.points(bid, bid) > view.points(other, other),
        "read-the-table": any(each is not None for each in view.bids),
        "hooked": any(0 <= each <= view.cards and each not in view.legal for each in (bid - 1, bid + 1)),
        "read-foreheads": view.on_foreheads,
    }


def _card_tests(view: View, card: Card, other: Card, seat: int | None) -> dict[str, bool]:
    need, left, place = view.need(view.seat), len(view.hand), len(view.trick)
    wanted, enough, leads = need is None or need > 0, need == 0, not place
    wins, other_wins = (bool(place) and view.goes_ahead(each) for each in (card, other))
    only, both, neither = wins and not other_wins, wins and other_wins, not (leads or wins or other_wins)
    ducks, stronger = other_wins and not wins, strength(card, view.trump) > strength(other, view.trump)
    same, follows = suit(card) == suit(other), suit(card) == view.led
    trump, side = suit(card) == view.trump, suit(card) in SUITS and suit(card) != view.trump
    suits = [suit(each) for each in view.hand]
    alone, honour = suits.count(suit(card)) == 1, rank(card) >= rank("TS")
    top = not any(suit(out) == suit(card) and rank(out) > rank(card) for out in view.outstanding)
    wizard = any(suit(play.card) == WIZARD for play in view.trick)
    ruffs = trump and view.led not in (None, view.trump)
    partner, theirs = view.partner, None if seat is None else view.need(seat)
    everywhere = {
        "cash-early": leads and wanted and side and top,
        "lead-to-win": leads and wanted and (side or need == left),
        "draw-trumps": leads and wanted and trump and sum(suit(it) == view.trump for it in view.hand) > 1,
        "make-a-void": wanted and side and alone and view.trump in suits,
        "hold-back": leads and wanted,
        "take-it": wanted and only and not ruffs,
        "ruff-now": wanted and only and ruffs,
        "win-cheaply": wanted and both and not stronger,
        "make-sure": wanted and both and stronger and place < view.players - 1,
        "wait": wanted and ducks,
        "keep-winner": wanted and neither,
        "keep-guard": wanted and neither and not same and suits.count(suit(other)) > 1,
        "lose-cheaply": wanted and neither,
        "save-wizard": wanted and suit(other) == WIZARD and not wizard,
        "wizard-now": wanted and suit(card) == WIZARD and not wizard,
        "spare-wizard": suit(card) == WIZARD and wizard and need is not None,
        "first-wizard": wizard,
    }
    if partner is not None:
        opened = [suit(trick[0].card) for trick in view.past_tricks if trick[0].seat == partner][:1]
        lower = [each for each in view.hand if suit(each) == suit(card) and rank(each) < rank(card)]
        return everywhere | {
            "return-suit": leads and opened == [suit(card)],
            "long-suit": leads and side and suits.count(suit(card)) >= 3,
            "lead-sequence": leads and honour and not alone,
            "give-ruff": leads and side and suit(card) in view.voids[partner],
            "avoid-ruff": leads and seat not in (None, partner) and suit(other) in view.voids[seat or 0],
            "second-low": place == 1 and follows and all(are_equals(view, card, it) for it in lower),
            "third-high": place == 2 and follows and wins and stronger,
            "cover-honour": place == 1 and follows and only and rank(view.trick[0].card) >= rank("TS"),
            "split-honours": place == 1 and wins and honour and not alone,
            "trust-partner": view.winning is not None and view.winning.seat == partner and not wins,
        }
    return everywhere | {
        "doubtful-first": leads and wanted,
        "win-high": wanted and both and stronger,
        "shed-spare": wanted and neither,
        "lose-first": leads,
        "win-then-exit": leads and need == 1,
        "duck": enough and ducks,
        "duck-high": neither and follows and same and stronger,
        "throw-danger": neither and not follows,
        "empty-a-suit": side and alone,
        "get-off-lead": leads and enough,
        "keep-exit": all(rank(each) >= rank(other) for each in view.hand if suit(each) == suit(other)),
        "be-beaten": wins and place < view.players - 1,
        "feed": theirs == 0,
        "deny": (theirs or 0) > 0 and wins and view.winning is not None and view.winning.seat == seat,
        "spoil": theirs is not None and 0 <= theirs <= left,
        "bid-lost": not enough or any(suit(each) in (view.trump, WIZARD) for each in view.hand),
        "give-up": 0 <= (need or 0) <= left,
        "tricks-count": True,
        "jester-exit": suit(other) == JESTER != suit(card),
    }
