"""What any good player would or would not do, whatever a bot's estimates say."""

from collections.abc import Iterable

from ohhell import JESTER, SUITS, WIZARD, Card, Move, View, hands_left, is_sure, rank, suit
from ohhell_ai.ideas.contrast import bid_pays, is_lost

END_IN_SIGHT = 4
"""In tricks."""


def sensible(view: View) -> list[Move]:
    """The legal moves, less bids that cannot be made and, at Whist, cards that are needlessly high."""
    moves = list(view.legal)
    if view.bidding and view.hand:
        fewest, most = _certain_tricks(view), view.cards - [suit(card) for card in view.hand].count(JESTER)
        return [bid for bid in moves if fewest <= int(bid) <= most or not bid_pays(view, int(bid))] or moves
    follows = view.rules.partners and bool(view.trick)
    return [card for card in moves if not (follows and _is_wasteful(view, str(card)))]


def _is_wasteful(view: View, card: Card) -> bool:
    """Whether it loses the trick or ruffs it last, where a cheaper card would do as much for the side."""
    ahead, last = view.goes_ahead(card), len(view.trick) == view.players - 1
    ruff, legal = suit(card) == view.trump != view.led, list(map(str, view.legal))
    if ahead and not (last and ruff):
        return False
    idle = not ahead or (view.winning is not None and view.winning.seat == view.partner)
    if ruff and idle and any(suit(it) != view.trump and not view.goes_ahead(it) for it in legal):
        return True
    lower = (it for it in legal if suit(it) == suit(card) and rank(it) < rank(card))
    return any(view.goes_ahead(other) == ahead for other in lower)


def _certain_tricks(view: View) -> int:
    """Each higher trump or wizard that is out can take only one of this seat's, so the rest must win."""
    cards = [card for card in (*view.outstanding, *view.hand) if suit(card) in (view.trump, WIZARD)]
    certain = higher = 0
    for card in sorted(cards, key=rank, reverse=True):  # Among wizards, those that are out come first.
        if card not in view.hand:
            higher += 1
        elif higher:
            higher -= 1
        else:
            certain += 1
    return certain


def plainest(view: View, best: Move, level: Iterable[Move]) -> Move:
    """What a good player picks from the best move and those that the estimates cannot tell from it."""
    if not view.trick or suit(card := str(best)) not in SUITS:
        return best
    ahead, last = view.goes_ahead(card), len(view.trick) == view.players - 1
    if ahead and not last:
        return best  # Its height decides whether it holds the trick.
    alike = [card, *(it for it in map(str, level) if suit(it) in SUITS and view.goes_ahead(it) == ahead)]
    own_suit = [other for other in alike if suit(other) == suit(card)]
    sides = [other for other in alike if suit(other) != view.trump]
    if view.rules.partners or _wants_every_trick(view):
        return min(sides or own_suit, key=lambda other: (_danger(view, other), rank(other)))
    if (view.need(view.seat) or 0) - ahead == sum(is_sure(view, held) for held in view.hand):
        spare = [other for other in (sides if card in sides else own_suit) if not is_sure(view, other)]
        return max(spare, key=lambda other: (_danger(view, other), rank(other)), default=best)
    return best


def _wants_every_trick(view: View) -> bool:
    need, bid, taken = view.need(view.seat) or 0, view.bids[view.seat], view.tricks[view.seat]
    return need >= len(view.hand) or (need < 0 and view.points(bid, taken + 1) > view.points(bid, taken))


def _danger(view: View, card: Card) -> int:
    """The fewer cards of its suit that could beat it, the greater."""
    return -sum(suit(other) == suit(card) and rank(other) > rank(card) for other in view.outstanding)


def settles_the_game(view: View) -> bool:
    """Whether it is a card of the last hand, with the totals known, and the bid lost or the end in sight."""
    if not (view.totals and view.trump and not view.bidding):
        return False
    late = len(view.hand) <= END_IN_SIGHT or is_lost(view)
    return late and hands_left(view.rules, view.totals, view.hand_number) == 1
