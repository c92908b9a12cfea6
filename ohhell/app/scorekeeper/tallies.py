"""Each player's figures over one scoreboard."""

from typing import NamedTuple

from ohhell.core.sheet import Sheet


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


def tallies(sheet: Sheet, by: str = "score", *, reverse: bool = False) -> list[Tally]:
    """Sorted by one field: names from A, and figures from the highest."""
    rows = sorted((_tally(sheet, seat) for seat in range(len(sheet.names))), key=lambda row: row.place)
    if by == "name":
        return sorted(rows, key=lambda row: row.name.casefold(), reverse=reverse)
    return sorted(rows, key=lambda row: getattr(row, by), reverse=not reverse)


def _tally(sheet: Sheet, seat: int) -> Tally:
    bids = [bid for hand in sheet.hands if hand.bids and (bid := hand.bids[seat]) is not None]
    made = sum(hand.made(seat) for hand in sheet.hands)
    taken = sum(hand.tricks[seat] or 0 for hand in sheet.hands)
    name, place, score = sheet.names[seat], sheet.places[seat], sheet.totals[seat]
    return Tally(seat, name, place, score, taken, sum(bids), made, len(bids) - made)
