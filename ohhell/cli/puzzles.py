"""`ohhell puzzles`: the shipped puzzles, or those from the player's own mistakes."""

import argparse

from ohhell.cli.options import Commands, add_json


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("puzzles", help="list the puzzles")
    parser.add_argument(
        "--mine", action="store_true", help="those from your own mistakes that are not yet solved"
    )
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.terminal.puzzles import show_puzzles

    show_puzzles(mine=args.mine, as_json=args.json)
