"""A score sheet in the terminal."""

import sys
from dataclasses import asdict
from pathlib import Path

from rich.text import Text

from ohhell.core.sheet import HandResult, Sheet
from ohhell.records.csv_sheet import sheet_to_csv
from ohhell.records.sheets import read_sheet
from ohhell.terminal.cards import trump_text
from ohhell.terminal.output import new_table, print_json, print_table
from ohhell.text.grid import cell
from ohhell.text.results import outcome
from ohhell.words import ordinal


def print_sheet(sheet: Sheet) -> None:
    table = new_table("Hand", "Cards", "Trump", *sheet.names, numbers_from=0)
    seats = range(len(sheet.names))
    for number, hand in enumerate(sheet.hands, 1):
        trump = trump_text(hand.trump) if hand.trump else ""
        table.add_row(str(number), str(hand.cards), trump, *(_entry(hand, seat) for seat in seats))
    table.add_section()
    table.add_row("Total", "", "", *map(str, sheet.totals), style="bold")
    table.add_row("Place", "", "", *map(ordinal, sheet.places))
    print_table(table)
    key = (
        "Each entry is tricks/bid, then points."
        if sheet.rules.has_bids
        else "Each entry is tricks, then points."
    )
    print(f"\n{key}", f"{outcome(sheet)}." if sheet.finished else "The game is not finished.")


def _entry(hand: HandResult, seat: int) -> Text:
    counts, points, made = cell(hand, [seat])
    if not counts:
        return Text(f"out {points:+4}", "dim")
    return Text(f"{'/'.join(reversed(counts))} {points:+4}", "bold green" if made else "")


def show_sheet(file: Path, *, as_json: bool, as_csv: bool) -> None:
    sheet = read_sheet(file)
    if as_json:
        print_json(_to_data(sheet))
    elif as_csv:
        sys.stdout.buffer.write(sheet_to_csv(sheet).encode())
    else:
        print_sheet(sheet)


def _to_data(sheet: Sheet) -> dict[str, object]:
    hands = [asdict(hand) for hand in sheet.hands]
    return {"finished": sheet.finished, "totals": sheet.totals, "ranks": sheet.ranks, "hands": hands}
