"""Partnership Whist, by the old maxims and a count of the cards. Lists of cards run from low to high."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ohhell import SUITS, WIZARD, Card, Play, Suit, View, beats, rank, suit
from ohhell_ai.heuristic.table import Table

HONOUR = rank("TS")
"""The lowest rank that is worth covering, guarding, or leading from a sequence."""
LONG_TRUMPS = 5
"""Nobody puts off returning a partner's suit to draw trumps with fewer than this."""


class Pick(NamedTuple):
    card: Card
    maxim: str
    """The kind of fact that says why."""
    passed_over: list[Card]
    """What it might have played instead, the likeliest first."""


def choose(table: Table, long_trumps: int) -> Pick:
    """The card to play, for a player who draws trumps when dealt `long_trumps` or more."""
    best = table.view.winning
    if best is None:
        (card, maxim), *others = (lead for lead in _leads(table, long_trumps) if lead[0] in table.legal)
        return Pick(card, maxim, [other for other, _ in others])
    led, partners = table.view.led, best.seat == table.view.partner
    winners = [card for card in table.legal if beats(card, best.card, table.trump)]
    if winners and not partners and (led is None or suit(winners[0]) == WIZARD):
        return Pick(winners[0], "cheapest_winner", table.legal)
    if following := [card for card in table.legal if suit(card) == led]:
        card, maxim = _follow(table, following, best)
        return Pick(card, maxim, following[::-1] if card == following[0] else following)
    discards = _discards(table)
    ruffs = [card for card in winners if suit(card) == table.trump]
    if partners and (_stands(table, best.card) or led is None or winners != ruffs):
        return Pick(discards[0], "discard_to_partner", ruffs + discards)
    return Pick(ruffs[0], "ruff", discards) if ruffs else Pick(discards[0], "discard", discards)


def suits_by_length(view: View) -> list[Suit]:
    """Those that may be named as trumps: the longest first, and of equals the stronger."""
    held = {str(each): [rank(card) for card in view.hand if suit(card) == each] for each in view.legal}
    return sorted(held, key=lambda each: (len(held[each]), sum(held[each])), reverse=True)


def _leads(table: Table, long_trumps: int) -> Iterator[tuple[Card, str]]:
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
        yield (
            _opening(table, trumps),
            "return_trumps" if table.first_lead(partner) == table.trump else "draw_trumps",
        )
    yield from ((held[-1], "cash") for held in safe if _worth_cashing(table, held))
    yield from ((held[0], "give_ruff") for held in safe if table.may_ruff(partner, suit(held[0])))
    for held in safe:
        if suit(held[0]) == theirs:
            yield held[-1] if len(held) <= 2 else _opening(table, held), "return_suit"
    yield from ((held[0], "make_void") for held in safe if trumps and len(held) == 1)
    yield from ((_opening(table, held), "long_suit") for held in safe)
    for card in sorted(table.legal, key=lambda card: suit(card) == table.trump):
        yield card, "no_good_lead"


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


def _follow(table: Table, held: Sequence[Card], best: Play) -> tuple[Card, str]:
    view = table.view
    winners = [card for card in held if beats(card, best.card, table.trump)]
    if best.seat == view.partner and _stands(table, best.card):
        return held[0], "partner_wins"
    if not winners:
        return held[0], "cannot_win"
    if len(view.trick) == 1:
        return _second_hand(table, winners, best.card) or (held[0], "second_low")
    if _stands(table, winners[0]):
        return winners[0], "cheapest_winner"
    high = _lowest_equal(table, winners)
    no_better = best.seat == view.partner and table.above(high) == table.above(best.card)
    return (held[0], "no_better") if no_better else (high, "third_high")


def _second_hand(table: Table, winners: Sequence[Card], led: Card) -> tuple[Card, str] | None:
    """When not to play low: to cash a winner before it is ruffed, to split honours, or to cover one."""
    high = _lowest_equal(table, winners)
    if not table.above(high) and (_was_led(table, suit(led)) or rank(led) >= HONOUR):
        return high, "second_cashes"
    if high != winners[-1] and table.above(high) <= 1:
        return high, "split"
    return (winners[0], "cover") if rank(led) >= HONOUR else None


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
