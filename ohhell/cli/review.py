"""`ohhell review`: judges one seat's decisions."""

import argparse
from pathlib import Path

from ohhell.cli import options
from ohhell.core.schedule import TABLE_SEATS


def add_command(commands: options.Commands) -> None:
    parser = commands.add_parser("review", help="judge one seat’s decisions in a record")
    parser.add_argument("file", type=Path, metavar="FILE", help="the record of a game")
    seat = options.whole_number(0, max(TABLE_SEATS) - 1)
    parser.add_argument("--seat", type=seat, default=0, metavar="N", help="counted from 0 (default: 0)")
    seed = options.whole_number(0, options.MAX_SEED)
    parser.add_argument("--seed", type=seed, default=0, metavar="N", help="sample other deals in the search")
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.terminal.review import show_review

    show_review(args.file, args.seat, args.seed, as_json=args.json)
