"""`ohhell themes`: lists the themes, and reports the faults in their files."""

import argparse

from ohhell.cli.options import Commands, add_json


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("themes", help="list the themes")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.terminal.themes import list_themes

    list_themes(as_json=args.json)
