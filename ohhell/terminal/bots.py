"""Listing the bots, and serving one on standard input and output."""

import os
from functools import partial

from ohhell.bots.registry import bot_names, check_bot, describe, load_bot
from ohhell.bots.wire.process import ONE_THREAD
from ohhell.bots.wire.serving import answer_as, claim_streams, serve
from ohhell.terminal.output import print_json


def serve_bot(name: str) -> None:
    name = check_bot(name)
    os.environ.update(ONE_THREAD | dict(os.environ))  # Before the bot imports numpy.
    requests, replies = claim_streams()
    serve(partial(answer_as, name, load_bot(name)), requests, replies)


def list_bots(*, as_json: bool) -> None:
    names = bot_names()
    if as_json:
        print_json([{"name": name, "description": describe(name)} for name in names])
        return
    for name in names:
        print(f"{name:{max(map(len, names))}}  {describe(name)}")
