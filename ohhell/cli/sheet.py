"""`ohhell sheet`: checks a record move by move and prints its score sheet."""

import argparse
from pathlib import Path

from ohhell.cli.options import Commands, add_json


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("sheet", help="check a record and print its score sheet")
    parser.add_argument("file", type=Path, metavar="FILE", help="the record of a game or a scoreboard")
    shape = parser.add_mutually_exclusive_group()
    add_json(shape)
    shape.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    parser.add_argument("--odds", action="store_true", help="add the chances of winning after each hand")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.terminal.sheet import show_sheet

    show_sheet(args.file, as_json=args.json, as_csv=args.csv, odds=args.odds)
