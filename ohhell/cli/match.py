"""`ohhell match`: a tournament with no window."""

import argparse

from ohhell.bots.registry import check_bot
from ohhell.cli import options
from ohhell.cli.options import add_command
from ohhell.core.schedule import USUAL_PLAYERS

USUAL_GAMES = 100
MAX_JOBS = 256


def add_commands(commands: options.Commands) -> None:
    flags = ("--records", "--json", "--rules", "--timeout")
    parser = add_command(commands, "match", _run, "measure bots against each other", *flags)
    parser.description = (
        "Plays the same deals with the seats rotated: "
        "the first bot against a table of the second, or one bot a seat."
    )
    parser.add_argument("bots", nargs="+", metavar="BOT", help="a bot's name, or exec:COMMAND")
    games, jobs = options.whole_number(1, options.MAX_GAMES), options.whole_number(1, MAX_JOBS)
    words = f"rounded up to whole rotations (default: {USUAL_GAMES})"
    parser.add_argument("--games", type=games, default=USUAL_GAMES, metavar="N", help=words)
    parser.add_argument("--jobs", type=jobs, metavar="N", help="processes (default: one a core)")
    options.add_players(parser)
    options.add_seed(parser, default=1)


def _run(args: argparse.Namespace) -> int:
    from ohhell.arena.match import Match
    from ohhell.terminal.match import run_match

    bots = tuple(map(check_bot, args.bots))
    players = args.players or (len(bots) if len(bots) > 2 else USUAL_PLAYERS)
    rules, keep = options.chosen_rules(args), args.records is not None
    match = Match(rules, bots, players, args.games, args.seed, args.timeout, keep)
    return run_match(match, args.jobs, options.records_folder(args.records), as_json=args.json)
