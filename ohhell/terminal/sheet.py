"""A score sheet in the terminal."""

import sys
from dataclasses import asdict
from pathlib import Path

from rich.text import Text

from ohhell.core.errors import OhHellError
from ohhell.core.odds import Chart, chances_by_hand
from ohhell.core.rules import CLASSIC
from ohhell.core.scoreboard import Board
from ohhell.core.sheet import HandResult, Sheet
from ohhell.core.sides import places
from ohhell.language import tr
from ohhell.records.sheets import read_any_record, sheet_to_csv
from ohhell.terminal.cards import trump_text
from ohhell.terminal.output import new_table, print_json, print_table
from ohhell.text.results import NO_FIXED_END, outcome
from ohhell.text.score_grid import cell
from ohhell.words import chance_text, ordinal


def print_sheet(sheet: Sheet) -> None:
    table = new_table(tr("one deal of a game|Hand"), tr("Cards"), tr("Trump"), *sheet.names, numbers_from=0)
    seats = range(len(sheet.names))
    for number, hand in enumerate(sheet.hands, 1):
        trump = trump_text(hand.trump) if hand.trump else ""
        table.add_row(str(number), str(hand.cards), trump, *(_entry(hand, seat) for seat in seats))
    table.add_section()
    table.add_row(tr("Total"), "", "", *map(str, sheet.totals), style="bold")
    table.add_row(tr("in the standings|Place"), "", "", *map(ordinal, sheet.places))
    print_table(table)
    bids = sheet.rules.has_bids
    key = tr("Each entry is tricks/bid, then points.") if bids else tr("Each entry is tricks, then points.")
    print(f"\n{key}", f"{outcome(sheet)}." if sheet.finished else tr("The game is not finished."))


def _entry(hand: HandResult, seat: int) -> Text:
    counts, points, made = cell(hand, [seat])
    if not counts:
        return Text(tr("sat out|out") + f" {points:+4}", "dim")
    return Text(f"{'/'.join(reversed(counts))} {points:+4}", "bold green" if made else "")


def show_sheet(file: Path, *, as_json: bool, as_csv: bool, odds: bool = False) -> None:
    if odds and as_csv:
        raise OhHellError("--odds: a CSV sheet has no place for them; use --json, or neither")
    record = read_any_record(file)
    sheet = record.sheet
    plan = (record.planned_for, record.skipped) if isinstance(record, Board) else ()
    chart = chances_by_hand(sheet, *plan) if odds else None
    if as_json:
        print_json(_to_data(sheet, chart))
    elif as_csv:
        sys.stdout.buffer.write(sheet_to_csv(sheet).encode())
    else:
        print_sheet(sheet)
        if chart is not None:
            _print_odds(sheet, chart)


def _print_odds(sheet: Sheet, chart: Chart) -> None:
    if not chart:
        print(f"\n{tr(NO_FIXED_END)}")
        return
    print("\n" + tr("Each player’s chance of winning, after each hand:") + "\n")
    table = new_table(tr("one deal of a game|Hand"), *sheet.names, numbers_from=0)
    for number, chances in enumerate(chart[1:], 1):
        table.add_row(str(number), *map(chance_text, chances))
    print_table(table)


def _to_data(sheet: Sheet, chart: Chart | None) -> dict[str, object]:
    hands = [_hand_to_data(hand) for hand in sheet.hands]
    if chart is not None:
        for number, hand in enumerate(hands, 1):
            hand["odds"] = chart[number] if chart else None
    ranks = places(CLASSIC, sheet.totals)  # They count seats, also where there are partners: 1, 1, 3, 3.
    return {"finished": sheet.finished, "totals": sheet.totals, "ranks": ranks, "hands": hands}


def _hand_to_data(hand: HandResult) -> dict[str, object]:
    return {key: value for key, value in asdict(hand).items() if key != "runs" or value}
