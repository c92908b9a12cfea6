"""`ohhell sheet`: checks a record move by move and prints its score sheet."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path

from ohhell.cli.options import Commands, add_json
from ohhell.cli.terminal import print_json
from ohhell.core.sheet import Sheet


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("sheet", help="check a record and print its score sheet")
    parser.add_argument("file", type=Path, metavar="FILE", help="the record of a game or a scoreboard")
    shape = parser.add_mutually_exclusive_group()
    add_json(shape)
    shape.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.records.sheets import read_sheet

    sheet = read_sheet(args.file)
    if args.json:
        print_json(_to_data(sheet))
    elif args.csv:
        from ohhell.records.csv_sheet import sheet_to_csv

        sys.stdout.buffer.write(sheet_to_csv(sheet).encode())
    else:
        from ohhell.cli.text_sheet import print_sheet

        print_sheet(sheet)


def _to_data(sheet: Sheet) -> dict[str, object]:
    hands = [asdict(hand) for hand in sheet.hands]
    return {"finished": sheet.finished, "totals": sheet.totals, "ranks": sheet.ranks, "hands": hands}
