"""Score sheets: from a record of either kind, and to a spreadsheet."""

import csv
import io
from pathlib import Path

from ohhell.core.scoreboard import Board
from ohhell.core.sheet import Sheet
from ohhell.records.game import GameRecord, game_from_data
from ohhell.records.json_files import check_record, read_record
from ohhell.records.notices import within
from ohhell.records.scoreboard import scoreboard_from_data

# Excel takes a file without this mark for Windows-1252.
_BYTE_ORDER_MARK = "\ufeff"


def read_any_record(path: Path) -> GameRecord | Board:
    with within(path):
        data = read_record(path)
        is_game = check_record(data, "game", "scoreboard") == "game"
        return game_from_data(data) if is_game else scoreboard_from_data(data)


def sheet_to_csv(sheet: Sheet) -> str:
    """A heading, a row a hand, then the totals. Write it as plain UTF-8, with its line ends as they are."""
    columns = ["Bid", "Tricks", "Points"] if sheet.rules.has_bids else ["Tricks", "Points"]
    text = io.StringIO()
    rows = csv.writer(text)
    # No cell begins with a name, so a spreadsheet cannot take one for a formula, a number or a date.
    rows.writerow(["Hand", "Cards", "Trump", *(f"{c}: {name}" for name in sheet.names for c in columns)])
    for number, hand in enumerate(sheet.hands, 1):
        bids = hand.bids or (None,) * len(sheet.names)
        entries = {"Bid": bids, "Tricks": hand.tricks, "Points": hand.points}
        cells = (entries[column][seat] for seat in range(len(sheet.names)) for column in columns)
        rows.writerow([number, hand.cards, hand.trump, *cells])
    totals = (total if column == "Points" else None for total in sheet.totals for column in columns)
    rows.writerow(["Total", None, None, *totals])
    return _BYTE_ORDER_MARK + text.getvalue()
