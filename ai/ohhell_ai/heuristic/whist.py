"""Partnership Whist, by the old maxims and a count of the cards. Lists of cards run from low to high."""

from collections.abc import Iterator, Sequence

from ohhell import SUITS, WIZARD, Card, Explanation, Move, Play, Suit, View, beats, rank, suit
from ohhell_ai.heuristic.table import Table
from ohhell_ai.ideas.contrast import HONOUR
from ohhell_ai.ideas.estimate import Estimate
from ohhell_ai.ideas.explainer import Explainer

LONG_TRUMPS = 5
"""Nobody puts off returning a partner's suit to draw trumps with fewer than this."""
_KEPT, _EACH_ABOVE, _RUFF = 0.7, 0.45, 0.15
"""Rough chances: that a top card wins later, what each higher card leaves of that, and what a void adds."""
_ALL_RANKS = 100
"""More than the ranks of a whole suit come to."""


def by_maxim(table: Table, long_trumps: int) -> Explanation:
    """For a player who draws trumps when dealt `long_trumps` or more.

    All that it estimates is that the maxim's card is best, and that top cards and trumps win tricks.
    """
    view, card = table.view, _choose(table, long_trumps)

    def chance(held: Card, played: Card) -> float:
        ruffs = suit(held) == table.trump and [suit(each) for each in view.hand].count(suit(played)) == 1
        return _KEPT * _EACH_ABOVE ** table.above(held) + _RUFF * ruffs

    def estimate(played: Card) -> Estimate:
        kept = {held: chance(held, played) for held in view.hand if held != played}
        takers = {view.seat: _EACH_ABOVE ** table.above(played)}
        return Estimate(worth=played == card, own_points=0, can=kept, takers=takers)

    estimates: dict[Move, Estimate] = {played: estimate(played) for played in table.legal}
    return Explainer(view, card, estimates, 1, otherwise="instinct").explain()


def by_length(view: View) -> Explanation:
    """Names the longest suit as trumps, and of equals the stronger."""
    held = {each: [rank(card) for card in view.hand if suit(card) == each] for each in view.legal}
    worths = {each: len(ranks) + sum(ranks) / _ALL_RANKS for each, ranks in held.items()}
    estimates = {each: Estimate(worth=worth, own_points=worth) for each, worth in worths.items()}
    return Explainer(view, max(worths, key=worths.__getitem__), estimates, 1, otherwise="instinct").explain()


def _choose(table: Table, long_trumps: int) -> Card:
    best = table.view.winning
    if best is None:
        return next(card for card in _leads(table, long_trumps) if card in table.legal)
    led, partners = table.view.led, best.seat == table.view.partner
    winners = [card for card in table.legal if beats(card, best.card, table.trump)]
    if winners and not partners and (led is None or suit(winners[0]) == WIZARD):
        return winners[0]
    if following := [card for card in table.legal if suit(card) == led]:
        return _follow(table, following, best)
    ruffs = [card for card in winners if suit(card) == table.trump]
    leaves_it = partners and (_stands(table, best.card) or led is None or winners != ruffs)
    return ruffs[0] if ruffs and not leaves_it else _discards(table)[0]


def _leads(table: Table, long_trumps: int) -> Iterator[Card]:
    """The leads that some maxim recommends, best first."""
    left, partner, right = table.others
    trumps = table.suits.get(table.trump, [])
    safe = [
        held
        for each, held in table.suits.items()
        if held and each != table.trump and not table.may_ruff(left, each) and not table.may_ruff(right, each)
    ]
    theirs = table.first_lead(partner)
    safe.sort(key=lambda held: (suit(held[0]) == theirs, len(held), sum(map(rank, held))), reverse=True)
    if safe and suit(safe[0][0]) == theirs:
        long_trumps = max(long_trumps, LONG_TRUMPS)

    if trumps and _should_draw(table, trumps, long_trumps):
        yield _opening(table, trumps)
    yield from (held[-1] for held in safe if _worth_cashing(table, held))
    yield from (held[0] for held in safe if table.may_ruff(partner, suit(held[0])))
    yield from (
        held[-1] if len(held) <= 2 else _opening(table, held) for held in safe if suit(held[0]) == theirs
    )
    yield from (held[0] for held in safe if trumps and len(held) == 1)
    yield from (_opening(table, held) for held in safe)
    yield from sorted(table.legal, key=lambda card: suit(card) == table.trump)


def _should_draw(table: Table, trumps: Sequence[Card], long_trumps: int) -> bool:
    view = table.view
    left, partner, right = table.others
    if not table.may_hold(left, table.trump) and not table.may_hold(right, table.trump):
        return False
    spent = sum(seat == view.seat and suit(card) == table.trump for seat, card in view.plays)
    strong = len(trumps) + spent >= long_trumps and 3 * len(trumps) > table.trumps_out
    return strong or table.first_lead(partner) == table.trump


def _worth_cashing(table: Table, held: Sequence[Card]) -> bool:
    """Whether the top card is a winner, other than an ace that does better to wait for a king to fall."""
    if table.above(held[-1]):
        return False
    return len(held) == 1 or not table.above(held[-2]) or _was_led(table, suit(held[-1]))


def _opening(table: Table, held: Sequence[Card]) -> Card:
    """The best card left or the top of a sequence of honours; else the fourth highest."""
    top = held[-1]
    if not table.above(top) or (rank(top) >= HONOUR and _lowest_equal(table, held) != top):
        return top
    return held[max(0, len(held) - 4)]


def _follow(table: Table, held: Sequence[Card], best: Play) -> Card:
    view = table.view
    winners = [card for card in held if beats(card, best.card, table.trump)]
    if not winners or (best.seat == view.partner and _stands(table, best.card)):
        return held[0]
    if len(view.trick) == 1:
        return _second_hand(table, winners, best.card) or held[0]
    if _stands(table, winners[0]):
        return winners[0]
    high = _lowest_equal(table, winners)
    no_better = best.seat == view.partner and table.above(high) == table.above(best.card)
    return held[0] if no_better else high


def _second_hand(table: Table, winners: Sequence[Card], led: Card) -> Card | None:
    """When not to play low: to cash a winner before it is ruffed, to split honours, or to cover one."""
    high = _lowest_equal(table, winners)
    cashes = not table.above(high) and (_was_led(table, suit(led)) or rank(led) >= HONOUR)
    if cashes or (high != winners[-1] and table.above(high) <= 1):
        return high
    return winners[0] if rank(led) >= HONOUR else None


def _discards(table: Table) -> list[Card]:
    """First what will be missed least: no trump, no winner and no guard to an honour, if possible."""
    can_ruff = bool(table.suits.get(table.trump))

    def cost(card: Card) -> tuple[bool, bool, bool, int]:
        if suit(card) not in SUITS:
            return suit(card) == WIZARD, suit(card) == WIZARD, suit(card) == WIZARD, -1
        held = table.suits[suit(card)]
        guard = len(held) == table.above(held[-1]) + 1 and rank(held[-1]) >= HONOUR
        return suit(card) == table.trump, not table.above(card), guard, len(held) if can_ruff else 0

    return sorted(table.legal, key=cost)


def _stands(table: Table, card: Card) -> bool:
    """Whether nobody still to play can hold a higher card of its suit."""
    return not table.above(card) or not any(table.may_hold(seat, suit(card)) for seat in table.behind)


def _was_led(table: Table, wanted: Suit) -> bool:
    return any(suit(trick[0].card) == wanted for trick in table.view.past_tricks)


def _lowest_equal(table: Table, held: Sequence[Card]) -> Card:
    """The lowest of these cards that is as good as the highest."""
    return next(card for card in held if table.above(card) == table.above(held[-1]))
