"""`ohhell bots` lists the bots, and `ohhell bot` serves one on the line protocol."""

import argparse

from ohhell.cli.options import Commands, add_json


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("bot", help="serve a bot on the line protocol")
    parser.add_argument("name", metavar="NAME", help="one of those that `ohhell bots` lists")
    parser.set_defaults(run=_serve)

    parser = commands.add_parser("bots", help="list the bots")
    add_json(parser)
    parser.set_defaults(run=_list)


def _serve(args: argparse.Namespace) -> None:
    from ohhell.terminal.bots import serve_bot

    serve_bot(args.name)


def _list(args: argparse.Namespace) -> None:
    from ohhell.terminal.bots import list_bots

    list_bots(as_json=args.json)
