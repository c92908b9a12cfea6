"""Habits of play. Each names the legal cards that would show it now; none, where it does not arise."""

from collections.abc import Callable
from typing import TypeAlias

from ohhell import Card, rank, suit
from ohhell_ai.heuristic.table import Table

Habit: TypeAlias = Callable[[Table], list[Card]]


def leads_trumps(table: Table) -> list[Card]:
    """Leads a trump while it needs tricks."""
    if table.view.trick or not _needs_some(table):
        return []
    return [card for card in table.legal if suit(card) == table.view.trump]


def cashes_winners(table: Table) -> list[Card]:
    """Leads the best card left in a side suit while it needs tricks."""
    if table.view.trick or not _needs_some(table):
        return []
    return [card for card in table.legal if suit(card) != table.view.trump and not table.above(card)]


def leads_singletons(table: Table) -> list[Card]:
    """Leads its only card of a side suit, to ruff that suit later, while it needs tricks."""
    view = table.view
    if view.trick or not _needs_some(table) or not table.suits.get(view.trump):
        return []
    return [card for card in table.legal if suit(card) != view.trump and len(table.suits[suit(card)]) == 1]


def sheds_danger(table: Table) -> list[Card]:
    """Throws its highest losing card even while it needs tricks."""
    from ohhell import beats

    view, best = table.view, table.view.winning
    if best is None or not _needs_some(table):
        return []
    losers = [
        card for card in table.legal if not beats(card, best.card, view.trump) and suit(card) != view.trump
    ]
    return [max(losers, key=rank)] if len(losers) > 1 and len(losers) == len(table.legal) else []


def _needs_some(table: Table) -> bool:
    """Whether this seat needs tricks, but can afford to lose one."""
    return 0 < (table.need(table.view.seat) or 0) < table.left
