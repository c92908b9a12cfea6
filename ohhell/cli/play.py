"""The commands that show a table, in a window or a terminal: the menu, `play`, `demo` and `replay`."""

import argparse
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from ohhell.app.settings import load_settings
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.roster import default_bots
from ohhell.cli import options
from ohhell.cli.options import add_command
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.core.schedule import USUAL_PLAYERS, check_table
from ohhell.terminal.output import warn

if TYPE_CHECKING:
    from ohhell.app.play.session import Session


def add_commands(commands: options.Commands) -> None:
    add_command(commands, "menu", _menu, "open the menu, as with no command", "--speed", "--language")

    flags = ("--text", "--rules", "--speed", "--timeout", "--language")
    play = add_command(commands, "play", _play, "start a game at once, or continue one", *flags)
    words = "the opponents, from your left; one name fills the table"
    play.add_argument("--bots", metavar="A,B,C", help=words)
    play.add_argument("--resume", action="store_true", help="continue the newest unfinished game")

    demo = add_command(commands, "demo", _demo, "watch bots play each other", *flags, "--records")
    demo.add_argument("--bots", metavar="A,B,C,D", help="a bot for each seat; one name fills the table")
    games = options.whole_number(1, options.MAX_GAMES)
    demo.add_argument("--games", type=games, metavar="N", help="exit after this many (default: run on)")

    for parser in (play, demo):
        options.add_players(parser)
        options.add_seed(parser)

    viewing = ("--text", "--speed", "--language")
    replay = add_command(commands, "replay", _replay, "step through a record", *viewing)
    replay.add_argument("file", type=Path, metavar="FILE", help="the record of a game")


def _menu(args: argparse.Namespace) -> None:
    from ohhell.gui.launch import run
    from ohhell.screens import openings

    run(openings.menu, speed=args.speed)


def _play(args: argparse.Namespace) -> None:

    begin = _resumed_or_new if args.resume else _new
    with BotWorker(args.timeout) as worker, closing(begin(args, worker)) as session:
        worker.start()
        if args.text:
            from ohhell.terminal.table import play_in_terminal

            play_in_terminal(session, args.speed)
        else:
            from ohhell.gui.launch import run
            from ohhell.screens import openings

            run(lambda shell: openings.table(shell, session), speed=args.speed, worker=worker)


def _demo(args: argparse.Namespace) -> None:
    from ohhell.app.play.games import Demo

    rules, bots = _table(args, people=0)
    records = options.records_folder(args.records)
    demo = Demo(rules, bots, args.seed, args.games, records, args.games is not None)
    with BotWorker(args.timeout) as worker:
        worker.start()
        if args.text:
            from ohhell.terminal.table import watch_in_terminal

            watch_in_terminal(demo.sessions(worker), args.speed)
        else:
            from ohhell.gui.launch import run
            from ohhell.screens import openings

            run(lambda shell: openings.demo(shell, demo), speed=args.speed, worker=worker)


def _replay(args: argparse.Namespace) -> None:
    from ohhell.records.game import read_game

    record = read_game(args.file)
    if args.text:
        from ohhell.terminal.table import replay_in_terminal

        replay_in_terminal(record, args.speed)
    else:
        from ohhell.gui.launch import run
        from ohhell.screens import openings

        run(lambda shell: openings.replay(shell, record), speed=args.speed)


def _resumed_or_new(args: argparse.Namespace, worker: BotWorker) -> "Session":
    """When all that there was to resume is damaged, play goes on with a new game."""
    from ohhell.app.play.games import resume_game
    from ohhell.records.saves import newest_unfinished

    opponents = None if args.bots is None else options.named_bots(args.bots)
    found, notices = newest_unfinished()
    if found:
        path, record = found
        if opponents and len(opponents) == 1:
            opponents *= len(record.players) - 1
        session = resume_game(worker, path, record, opponents)
        ignored = [flag for flag in ("rules", "players", "seed") if getattr(args, flag) is not None]
        notices += [f"--{flag} is ignored: a resumed game keeps its own." for flag in ignored]
    elif notices:
        session = _new(args, worker)
        notices.append("No other game is unfinished, so a new one begins.")
    else:
        raise OhHellError("--resume: there is no unfinished game; `ohhell play` starts one")
    for notice in notices:
        warn(notice)
        if not args.text:  # A window may well cover the terminal.
            session.notify(notice)
    return session


def _new(args: argparse.Namespace, worker: BotWorker) -> "Session":
    from ohhell.app.play.games import start_game

    rules, opponents = _table(args, people=1)
    settings, problems = load_settings()
    for problem in problems if args.text else ():  # The window reports them itself.
        warn(problem)
    return start_game(worker, rules, settings.name, opponents, args.seed)


def _table(args: argparse.Namespace, people: int) -> tuple[Rules, tuple[str, ...]]:
    """The rules, and a bot for each seat that no person takes."""

    rules = options.chosen_rules(args)
    seats = (args.players or USUAL_PLAYERS) - people
    bots = default_bots(seats) if args.bots is None else options.named_bots(args.bots)
    if len(bots) == 1:
        bots *= seats
    if args.players and len(bots) != seats:
        raise OhHellError(f"--bots: a table of {args.players} needs {seats} bots, not {len(bots)}")
    check_table(rules, len(bots) + people)
    return rules, bots
