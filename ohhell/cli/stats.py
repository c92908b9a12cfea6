"""`ohhell stats`: the player's statistics."""

import argparse

from ohhell.cli import options


def add_command(commands: options.Commands) -> None:
    parser = commands.add_parser("stats", help="show your statistics")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="count only the games under these rules")
    parser.add_argument(
        "--rate", action="store_true", help="first review and rate the games that are not yet rated"
    )
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.terminal.stats import show_stats

    show_stats(None if args.rules is None else options.chosen_rules(args), as_json=args.json, rate=args.rate)
