"""`ohhell score`: the scoreboard for a real table."""

import argparse
import csv
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ohhell.app.settings import load_settings
from ohhell.cli import options
from ohhell.cli.options import add_command
from ohhell.core.errors import OhHellError
from ohhell.core.schedule import SCOREBOARD_SEATS
from ohhell.terminal.output import warn

if TYPE_CHECKING:
    from ohhell.app.scorekeeper.setup import Setup

_LEAST, _MOST = SCOREBOARD_SEATS[0], SCOREBOARD_SEATS[-1]


def add_commands(commands: options.Commands) -> None:
    flags = ("--rules", "--speed", "--language")
    parser = add_command(commands, "score", _run, "keep score for a real table", *flags)
    parser.add_argument("--names", metavar="A,B,C", help="the players, clockwise; the last one deals first")
    parser.add_argument("--resume", action="store_true", help="continue the newest unfinished scoreboard")
    options.add_players(parser, _LEAST, _MOST)


def _run(args: argparse.Namespace) -> None:
    """Everything is checked here, before a window opens."""
    from ohhell.gui.launch import run
    from ohhell.screens import openings

    what = (_resumed(args) if args.resume else None) or _fresh(args)
    run(lambda shell: openings.scoreboard(shell, what, ready=args.names is not None), speed=args.speed)


def _resumed(args: argparse.Namespace) -> Path | None:
    """None when all that there was to resume is damaged: a new scoreboard begins."""
    from ohhell.app.scorekeeper.archive import saved_boards, unfinished

    problems: list[str] = []
    saved = unfinished(saved_boards(problems))
    for problem in problems:
        warn(problem)
    if saved is None:
        if not problems:
            raise OhHellError("--resume: there is no unfinished scoreboard; `ohhell score` starts one")
        return None
    for flag in ("names", "rules", "players"):
        if getattr(args, flag) is not None:
            warn(f"--{flag} is ignored: a resumed scoreboard keeps its own.")
    return saved.path


def _fresh(args: argparse.Namespace) -> "Setup | None":
    from ohhell.app.scorekeeper.setup import remembered_setup

    if args.names is not None:
        return _named(args)
    if args.rules is None and args.players is None:
        return None
    setup = remembered_setup(load_settings()[0].scoreboard)
    if args.rules is not None:
        setup = replace(setup, rules=options.chosen_rules(args), skipped=0)
    return setup.resized(args.players or len(setup.names))


def _named(args: argparse.Namespace) -> "Setup":
    from ohhell.app.scorekeeper.setup import Setup, checked_names
    from ohhell.records.notices import within

    # As in CSV, a name with a comma in it goes in double quotes.
    names = next(csv.reader([" ".join(args.names[:10_000].split())], skipinitialspace=True))
    with within("--names"):
        if not all(name.strip() for name in names):
            raise OhHellError("a name is empty")
        if len(names) not in SCOREBOARD_SEATS:
            raise OhHellError(f"the scoreboard takes {_LEAST} to {_MOST} players, not {len(names)}")
        if args.players not in (None, len(names)):
            raise OhHellError(f"{len(names)} are named, but --players is {args.players}")
        checked = checked_names(names)
    setup = Setup(checked, options.chosen_rules(args))
    (setup.without_limit() or setup).board()
    return setup
