"""`ohhell bots` lists the bots, and `ohhell bot` serves one on the line protocol."""

import argparse
import os
from functools import partial

from ohhell.bots.process import ONE_THREAD
from ohhell.bots.registry import bot_names, check_bot, describe, load_bot
from ohhell.bots.serving import answer_as, claim_streams, serve
from ohhell.cli.options import Commands, add_json
from ohhell.cli.terminal import print_json


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("bot", help="serve a bot on the line protocol")
    parser.add_argument("name", metavar="NAME", help="one of those that `ohhell bots` lists")
    parser.set_defaults(run=_serve)

    parser = commands.add_parser("bots", help="list the bots")
    add_json(parser)
    parser.set_defaults(run=_list)


def _serve(args: argparse.Namespace) -> None:
    name = check_bot(args.name)
    os.environ.update(ONE_THREAD | dict(os.environ))  # Before the bot imports numpy.
    requests, replies = claim_streams()
    serve(partial(answer_as, name, load_bot(name)), requests, replies)


def _list(args: argparse.Namespace) -> None:
    names = bot_names()
    if args.json:
        print_json([{"name": name, "description": describe(name)} for name in names])
        return
    for name in names:
        print(f"{name:{max(map(len, names))}}  {describe(name)}")
