"""`ohhell rules`: lists the presets, or explains one set of rules."""

import argparse

from ohhell.cli.options import Commands, add_json, add_players
from ohhell.core.schedule import SCOREBOARD_SEATS, USUAL_PLAYERS


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("rules", help="list the presets, or explain one set of rules")
    parser.add_argument("name", nargs="?", metavar="NAME_OR_FILE", help="a preset, a saved name or a file")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="the same, spelled as in other commands")
    add_players(parser, SCOREBOARD_SEATS[0], SCOREBOARD_SEATS[-1])
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.terminal.rules import show_rules

    show_rules(
        args.rules if args.name is None else args.name, args.players or USUAL_PLAYERS, as_json=args.json
    )
