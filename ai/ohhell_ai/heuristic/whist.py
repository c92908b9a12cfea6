"""Partnership Whist, by the old maxims and a count of the cards."""

from collections.abc import Iterator, Sequence

from ohhell import SUITS, Card, Play, Suit, beats, rank, suit
from ohhell_ai.heuristic.table import Table

LONG_TRUMPS = 5
"""With this many trumps dealt, a player draws the others'."""
HONOUR = rank("TS")
"""The lowest rank that is worth covering, or leading from a sequence."""


def choose(table: Table, long_trumps: int = LONG_TRUMPS) -> Card:
    best = table.view.winning
    if best is None:
        return next(card for card in _leads(table, long_trumps) if card in table.legal)
    if following := _held(table, suit(table.view.trick[0].card)):
        return _follow(table, following, best)
    return _ruff(table, best) or _discard(table)


def _leads(table: Table, long_trumps: int) -> Iterator[Card]:
    """The leads that a maxim recommends, best first."""
    view = table.view
    trumps = _held(table, view.trump)
    sides = [held for each in SUITS if each != view.trump and (held := _held(table, each))]
    sides.sort(key=lambda held: (len(held), sum(map(rank, held))), reverse=True)
    safe = [held for held in sides if not any(_ruffs(table, seat, held[0]) for seat in _opponents(table))]
    if trumps and _should_draw(table, trumps, long_trumps):
        yield _opening(table, trumps)
    yield from (held[-1] for held in safe if not table.above(held[-1]))
    yield from (held[0] for held in safe if _ruffs(table, table.others[1], held[0]))
    for held in safe:
        if suit(held[0]) == _partners_suit(table):
            yield held[-1] if len(held) <= 2 else held[0]
    if trumps:
        yield from (held[0] for held in safe if len(held) == 1)
    yield from (_opening(table, held) for held in safe)
    yield from sorted(table.legal, key=lambda card: (suit(card) == view.trump, rank(card)))


def _should_draw(table: Table, trumps: Sequence[Card], long_trumps: int) -> bool:
    view = table.view
    if not any(_may_hold(table, seat, view.trump) for seat in _opponents(table)):
        return False
    spent = sum(seat == view.seat and suit(card) == view.trump for seat, card in view.plays)
    strong = len(trumps) + spent >= long_trumps and 2 * len(trumps) > table.trumps_out
    return strong or _partners_suit(table) == view.trump


def _opening(table: Table, held: Sequence[Card]) -> Card:
    """The best card left or the top of a sequence of honours; else the fourth highest."""
    top = held[-1]
    if not table.above(top) or (rank(top) >= HONOUR and _lowest_equal(table, held) != top):
        return top
    return held[max(0, len(held) - 4)]


def _follow(table: Table, held: Sequence[Card], best: Play) -> Card:
    view = table.view
    winners = [card for card in held if beats(card, best.card, view.trump)]
    if not winners:
        return held[0]
    high = _lowest_equal(table, winners)
    if len(view.trick) == 1:
        return _second_hand(table, held, winners, best.card)
    last_word = not table.behind or not _may_hold(table, table.behind[0], suit(high))
    if best.seat == view.partner:
        return held[0] if last_word or table.above(high) == table.above(best.card) else high
    return winners[0] if last_word else high


def _second_hand(table: Table, held: Sequence[Card], winners: Sequence[Card], led: Card) -> Card:
    """Low, but for covering an honour, splitting honours, and a best card that may not get another turn."""
    high = _lowest_equal(table, winners)
    first_round = all(suit(trick[0].card) != suit(led) for trick in table.view.past_tricks)
    if not table.above(high) and (not first_round or rank(led) >= HONOUR):
        return high
    if high != winners[-1] and table.above(high) <= 1:
        return high
    return winners[0] if rank(led) >= HONOUR else held[0]


def _ruff(table: Table, best: Play) -> Card | None:
    view = table.view
    if best.seat == view.partner and (
        not table.behind
        or not table.above(best.card)
        or not _may_hold(table, table.behind[0], suit(best.card))
    ):
        return None
    return next((card for card in _held(table, view.trump) if beats(card, best.card, view.trump)), None)


def _discard(table: Table) -> Card:
    """The card that will be missed least: no trump, no winner and no guard to an honour, if possible."""
    ruffing = bool(_held(table, table.view.trump))

    def cost(card: Card) -> tuple[bool, bool, bool, int, int]:
        held = _held(table, suit(card))
        guard = len(held) == table.above(held[-1]) + 1 and rank(held[-1]) >= HONOUR
        length = len(held) if ruffing else 0
        return suit(card) == table.view.trump, not table.above(card), guard, length, rank(card)

    return min(table.legal, key=cost)


def _held(table: Table, wanted: Suit) -> list[Card]:
    """This seat's cards of a suit, lowest first."""
    return sorted((card for card in table.view.hand if suit(card) == wanted), key=rank)


def _lowest_equal(table: Table, held: Sequence[Card]) -> Card:
    """The lowest of these cards that is as good as the highest."""
    return next(card for card in held if table.above(card) == table.above(held[-1]))


def _opponents(table: Table) -> list[int]:
    return [seat for seat in table.others if seat != table.view.partner]


def _may_hold(table: Table, seat: int, wanted: Suit) -> bool:
    return bool(table.out.get(wanted)) and wanted not in table.view.voids[seat]


def _ruffs(table: Table, seat: int, led: Card) -> bool:
    """Whether a seat is known to be out of this suit and may still have a trump."""
    return not _may_hold(table, seat, suit(led)) and _may_hold(table, seat, table.view.trump)


def _partners_suit(table: Table) -> Suit | None:
    """The suit that partner led first."""
    leads = (trick[0] for trick in table.view.past_tricks)
    return next((suit(card) for seat, card in leads if seat == table.view.partner), None)
