"""The answering end of the line protocol."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeAlias

from ohhell.bots.interface import Bot
from ohhell.bots.referee import as_bot_failure, consult
from ohhell.bots.wire.messages import choice_to_data, parse_line, request_from_data
from ohhell.bots.wire.process import MAX_LINE
from ohhell.core.errors import OhHellError

Message: TypeAlias = dict[str, Any]


def claim_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Standard input and output for the protocol alone: what a bot prints goes to standard error."""
    sys.stdout.flush()
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def serve(answer: Callable[[Message], Message], requests: IO[bytes], replies: IO[bytes]) -> None:
    """One reply to each line that is not blank, until the input ends."""
    for line in _lines(requests):
        try:
            if len(line) > MAX_LINE:
                raise OhHellError(f"the line is longer than the limit of {MAX_LINE:,} bytes")
            reply = answer(parse_line(line))
        except OhHellError as error:
            reply = {"error": str(error)}
        send(reply, replies)


def send(reply: Message, replies: IO[bytes]) -> None:
    replies.write(json.dumps(reply).encode() + b"\n")
    replies.flush()


def answer_as(name: str, bot: Bot, request: Message) -> Message:
    choice = consult(name, bot, *request_from_data(request))
    with as_bot_failure(name, "gave values that make no sense"):
        return choice_to_data(choice)


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """A line past the limit is cut short, and its rest is skipped."""
    while line := stream.readline(MAX_LINE + 1):
        if len(line) > MAX_LINE or not line.isspace():
            yield line
        while len(line) > MAX_LINE and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE + 1)
