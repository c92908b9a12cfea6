"""Habits of play. Each names the legal cards that would show it now; none, where it does not arise.

They arise only while a player needs more tricks than its sure trumps will give, but not all that are left.
At other times there is one right plan, and no room for taste.
"""

from collections.abc import Callable
from typing import TypeAlias

from ohhell import Card, beats, rank, suit
from ohhell_ai.heuristic.table import Table

Habit: TypeAlias = Callable[[Table], list[Card]]


def sheds_danger(table: Table) -> list[Card]:
    """Throws its highest side card on a trick that it cannot win."""
    best = table.view.winning
    if best is None or not _has_room(table):
        return []
    if any(beats(card, best.card, table.trump) for card in table.distinct):
        return []
    side = _side_cards(table)
    return [max(side, key=rank)] if side else []


def cashes_winners(table: Table) -> list[Card]:
    """Leads the best card left in a side suit."""
    if table.view.trick or not _has_room(table):
        return []
    return [card for card in _side_cards(table) if not table.above(card)]


def leads_trumps(table: Table) -> list[Card]:
    """Leads a trump."""
    if table.view.trick or not _has_room(table):
        return []
    return [card for card in table.distinct if suit(card) == table.trump]


HABITS: tuple[Habit, ...] = (sheds_danger, cashes_winners, leads_trumps)


def _side_cards(table: Table) -> list[Card]:
    return [card for card in table.distinct if suit(card) in table.suits and suit(card) != table.trump]


def _has_room(table: Table) -> bool:
    return len(table.sure) < (table.view.need(table.view.seat) or 0) < table.left
