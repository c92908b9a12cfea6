"""`ohhell`: reads the command line, runs the command, and turns any failure into one line."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from ohhell.app.settings import speak
from ohhell.cli import match, play, printing, score
from ohhell.core.errors import OhHellError, not_allowed
from ohhell.language import ENGLISH
from ohhell.records.notices import telling
from ohhell.system import is_closed_pipe
from ohhell.terminal.output import INTERRUPTED, stand_in_for_closed_streams, tolerate_any_encoding, warn

BAD_INPUT = 2
CRASHED = 1
BROKEN_PIPE = 141


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(**settings, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise OhHellError(f"{message.removeprefix('argument ')[:500]} (see `{self.prog} --help`)")


def build_parser() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    """The parser, and each command's own."""
    parser: argparse.ArgumentParser = _Parser(
        prog="ohhell", description="Oh Hell and Whist. With no command, it opens the menu."
    )
    parser.add_argument("--version", action="version", version=f"ohhell {version('ohhell')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (play, score, match, printing):
        module.add_commands(commands)
    return parser, dict(commands.choices)


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    stand_in_for_closed_streams()
    tolerate_any_encoding()
    try:
        try:
            with telling(warn):
                return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            _flush_output()
    except OhHellError as error:
        warn(f"ohhell: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if is_closed_pipe(error):
            return BROKEN_PIPE
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            warn(f"ohhell: the output cannot be written: {error.strerror}")
            return BAD_INPUT
        from ohhell.records.log import log_crash

        warn(f"ohhell: {log_crash(error)}")
        return CRASHED


def _run(words: list[str]) -> int:
    parser, commands = build_parser()
    if not words or words[0].startswith(("--speed", "--text", "--language")):
        words.insert(0, "play" if "--text" in words else "menu")
    if words[0] not in commands and not words[0].startswith("-"):
        raise not_allowed("command", words[0], list(commands), list(commands))
    args = parser.parse_args(words)
    given = vars(args)
    for_programs = words[0] in ("bot", "bots", "match", "themes") or given.get("json") or given.get("csv")
    speak(given.get("language") or (ENGLISH if for_programs else None))
    return int(args.run(args) or 0)


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Or Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
