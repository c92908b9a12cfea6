"""The flags that several commands share, and what they mean together."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeAlias

from ohhell.app.settings import SPEEDS
from ohhell.bots.registry import check_bot
from ohhell.bots.wire.process import REPLY_SECONDS
from ohhell.core.errors import OhHellError
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.schedule import USUAL_PLAYERS, nearest_table
from ohhell.language import AUTO, languages
from ohhell.records.notices import notice
from ohhell.records.reading import MAX_SEED
from ohhell.text.rule_warnings import rules_warning
from ohhell.words import excerpt

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
MAX_GAMES = 1_000_000
MAX_TIMEOUT = 86_400
# A comma inside quotes belongs to an `exec:` command.
_LIST_ITEM = re.compile(r"""(?:"[^"]*"|'[^']*'|[^,])+""")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse `type`."""

    def parse(text: str) -> int:
        if re.fullmatch(r"\s*[+-]?\d{1,30}\s*", text) and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{excerpt(text)} is not a whole number from {least} to {most}")

    return parse


def _seconds(text: str) -> float:
    if re.fullmatch(r"\d*\.?\d+", text) and 0 < float(text) <= MAX_TIMEOUT:
        return float(text)
    raise argparse.ArgumentTypeError(
        f"{excerpt(text)} is not a number of seconds above 0, up to {MAX_TIMEOUT}"
    )


def add_players(parser: argparse.ArgumentParser, least: int = 2, most: int = 7) -> None:
    """`args.players` is None when the flag is left out."""
    words = f"{least} to {most} (default: {USUAL_PLAYERS}, or as the names imply)"
    parser.add_argument("--players", type=whole_number(least, most), metavar="N", help=words)


def add_seed(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    words = f"the deal number: the same number gives the same cards (default: {default or 'a new one'})"
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), default=default, metavar="N", help=words)


def add_command(
    commands: Commands, name: str, run: Callable[[argparse.Namespace], int | None], summary: str, *flags: str
) -> argparse.ArgumentParser:
    """With those of the shared flags that it takes. `run` may return an exit status."""
    # `--rules` and `--speed` are None when left out, so that a saved game or the settings can decide.
    shared: dict[str, dict[str, Any]] = {
        "--rules": {"metavar": "NAME_OR_FILE", "help": "a preset, or a rules file (default: classic)"},
        "--speed": {"type": str.lower, "choices": SPEEDS, "help": "the pace of play"},
        "--text": {"action": "store_true", "help": "use the terminal, not a window"},
        "--json": {"action": "store_true", "help": "print JSON"},
        "--records": {"metavar": "DIR", "help": "write each game's record into this folder"},
        "--language": {
            "type": str.lower,
            "choices": [AUTO, *languages()],
            "help": "the language of what is shown (default: as in the settings, or else the system’s)",
        },
        "--timeout": {
            "type": _seconds,
            "default": REPLY_SECONDS,
            "metavar": "SECONDS",
            "help": f"how long a bot may take over a move (default: {REPLY_SECONDS:g})",
        },
    }
    parser = commands.add_parser(name, help=summary)
    parser.set_defaults(run=run)
    for flag in flags:
        parser.add_argument(flag, **shared[flag])
    return parser


def chosen_rules(args: argparse.Namespace) -> Rules:
    from ohhell.records.rulebook import find_rules

    rules = CLASSIC if args.rules is None else find_rules(args.rules)
    if warning := rules_warning(rules, nearest_table(rules, getattr(args, "players", None) or USUAL_PLAYERS)):
        notice(warning)
    return rules


def named_bots(text: str) -> tuple[str, ...]:
    """The checked names in `--bots A,B,C`."""
    names = [name for name in _LIST_ITEM.findall(text) if name.strip()]
    if not names:
        raise OhHellError("--bots: no bot is named; `ohhell bots` lists them")
    return tuple(map(check_bot, names))


def records_folder(name: str | None) -> Path | None:
    """Made and tried before the first game, so that a mistake costs no play."""
    if name is None:
        return None
    folder = Path(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except FileExistsError:
        raise OhHellError(f"--records: {folder} is a file, not a folder") from None
    except OSError as error:
        raise OhHellError(f"--records: cannot write to {folder}: {error.strerror or error}") from None
    return folder
