"""Each player's figures over one scoreboard."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet, ranks
from ohhell.core.words import count, listing


class Tally(NamedTuple):
    seat: int
    name: str
    place: int
    score: int
    taken: int
    bid: int
    made: int
    set: int
    """The bids that were missed."""


def places(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, where partners count as one: the side that is behind is second."""
    return tuple(min(place, 2) if rules.partners else place for place in ranks(totals))


def tallies(sheet: Sheet, by: str = "score", *, reverse: bool = False) -> list[Tally]:
    """Sorted by one field: names from A, and figures from the highest."""
    rows = sorted((_tally(sheet, seat) for seat in range(len(sheet.names))), key=lambda row: row.place)
    if by == "name":
        return sorted(rows, key=lambda row: row.name.casefold(), reverse=reverse)
    return sorted(rows, key=lambda row: getattr(row, by), reverse=not reverse)


def outcome(sheet: Sheet) -> str:
    """`Elena wins with 56 points`, or who leads while the game goes on."""
    if not sheet.hands:
        return "No hand was scored" if sheet.finished else "No hand is scored yet"
    names, points = [sheet.names[seat] for seat in sheet.winners], count(max(sheet.totals), "point")
    verb = "win" if sheet.finished else "lead"
    if len(names) > len(sheet.rules.side(0)):
        who = "All" if len(names) == len(sheet.names) else listing(names)
        return f"{who} share the {verb} with {points.replace('-', '−')}"
    return f"{listing(names)} {verb}{'s' * (len(names) == 1)} with {points.replace('-', '−')}"


def _tally(sheet: Sheet, seat: int) -> Tally:
    bids = [bid for hand in sheet.hands if hand.bids and (bid := hand.bids[seat]) is not None]
    made = sum(hand.made(seat) for hand in sheet.hands)
    taken = sum(hand.tricks[seat] or 0 for hand in sheet.hands)
    name, place, score = sheet.names[seat], places(sheet.rules, sheet.totals)[seat], sheet.totals[seat]
    return Tally(seat, name, place, score, taken, sum(bids), made, len(bids) - made)
