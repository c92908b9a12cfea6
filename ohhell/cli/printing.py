"""The commands that print something and end, and `ohhell bot`. Their output is in `ohhell.terminal`."""

import argparse
from pathlib import Path

from ohhell.cli.options import Commands, add_command, add_players, chosen_rules, whole_number
from ohhell.core.schedule import SCOREBOARD_SEATS, TABLE_SEATS, USUAL_PLAYERS
from ohhell.records.reading import MAX_SEED


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "sheet", _sheet, "check a record and print its score sheet")
    parser.add_argument("file", type=Path, metavar="FILE", help="the record of a game or a scoreboard")
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--json", action="store_true", help="print JSON")
    shape.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    parser.add_argument("--odds", action="store_true", help="add the chances of winning after each hand")

    parser = add_command(commands, "review", _review, "judge one seat’s decisions in a record", "--json")
    parser.add_argument("file", type=Path, metavar="FILE", help="the record of a game")
    seat, seed = whole_number(0, max(TABLE_SEATS) - 1), whole_number(0, MAX_SEED)
    parser.add_argument("--seat", type=seat, default=0, metavar="N", help="counted from 0 (default: 0)")
    parser.add_argument("--seed", type=seed, default=0, metavar="N", help="sample other deals in the search")

    parser = add_command(commands, "stats", _stats, "show your statistics", "--json")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="count only the games under these rules")
    parser.add_argument("--rate", action="store_true", help="first review and rate any unrated games")

    add_command(commands, "ideas", _ideas, "print the book of ideas", "--json", "--language")

    parser = add_command(commands, "puzzles", _puzzles, "list the puzzles", "--json")
    parser.add_argument("--mine", action="store_true", help="the unsolved ones from your own mistakes")

    words = "list the presets, or explain one set of rules"
    parser = add_command(commands, "rules", _rules, words, "--json", "--language")
    parser.add_argument("name", nargs="?", metavar="NAME_OR_FILE", help="a preset, a saved name or a file")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="the same, spelled as in other commands")
    add_players(parser, SCOREBOARD_SEATS[0], SCOREBOARD_SEATS[-1])

    add_command(commands, "themes", _themes, "list the themes", "--json")
    add_command(commands, "bots", _bots, "list the bots", "--json")

    parser = add_command(commands, "bot", _bot, "serve a bot on the line protocol")
    parser.add_argument("name", metavar="NAME", help="one of those that `ohhell bots` lists")


def _sheet(args: argparse.Namespace) -> None:
    from ohhell.terminal.sheet import show_sheet

    show_sheet(args.file, as_json=args.json, as_csv=args.csv, odds=args.odds)


def _review(args: argparse.Namespace) -> None:
    from ohhell.terminal.review import show_review

    show_review(args.file, args.seat, args.seed, as_json=args.json)


def _stats(args: argparse.Namespace) -> None:
    from ohhell.terminal.stats import show_stats

    show_stats(None if args.rules is None else chosen_rules(args), as_json=args.json, rate=args.rate)


def _ideas(args: argparse.Namespace) -> None:
    from ohhell.terminal.book import show_ideas

    show_ideas(as_json=args.json)


def _puzzles(args: argparse.Namespace) -> None:
    from ohhell.terminal.book import show_puzzles

    show_puzzles(mine=args.mine, as_json=args.json)


def _rules(args: argparse.Namespace) -> None:
    from ohhell.terminal.rules import show_rules

    name = args.rules if args.name is None else args.name
    show_rules(name, args.players or USUAL_PLAYERS, as_json=args.json)


def _themes(args: argparse.Namespace) -> None:
    from ohhell.terminal.themes import list_themes

    list_themes(as_json=args.json)


def _bots(args: argparse.Namespace) -> None:
    from ohhell.terminal.bots import list_bots

    list_bots(as_json=args.json)


def _bot(args: argparse.Namespace) -> None:
    from ohhell.terminal.bots import serve_bot

    serve_bot(args.name)
