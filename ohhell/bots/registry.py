"""Finding bots by name: the entry-point group `ohhell.bots`, and `exec:COMMAND` for any other program."""

import inspect
from collections.abc import Callable
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from ohhell.bots.interface import Bot
from ohhell.bots.referee import BotFailure, as_bot_failure
from ohhell.bots.roster import LADDER
from ohhell.bots.wire.external import PREFIX, ProgramBot, command_of
from ohhell.bots.wire.process import REPLY_SECONDS
from ohhell.core.errors import not_allowed

GROUP = "ohhell.bots"


def bot_names() -> list[str]:
    """The ladder from the bottom, then other packages' bots. Imports none of them."""
    offered = _offered()
    return [name for name in LADDER if name in offered] + sorted(set(offered) - set(LADDER))


def check_bot(name: str) -> str:
    """The name in its usual spelling; raises if no such bot can be seated. Starts nothing."""
    name = name.strip()
    if name.lower().startswith(PREFIX):
        name = PREFIX + name[len(PREFIX) :]
        command_of(name)
        return name
    names = bot_names()
    if spelled := name if name in names else {known.lower(): known for known in names}.get(name.lower()):
        return spelled
    raise not_allowed("bot", name, [*names, f"{PREFIX}COMMAND"], names)


def describe(name: str) -> str:
    """The first line of the bot's docstring."""
    if name.startswith(PREFIX):
        return "Another program, on the line protocol."
    try:
        return inspect.cleandoc(_maker(name).__doc__ or "").partition("\n")[0]
    except BotFailure as failure:
        return str(failure)


def load_bot(name: str, seconds: float = REPLY_SECONDS) -> Bot:
    """A new bot. A program gets `seconds` for each reply, and ends when the bot is dropped."""
    name = check_bot(name)
    if name.startswith(PREFIX):
        return ProgramBot(name, seconds)
    make = _maker(name)
    with as_bot_failure(name, "could not be loaded"):
        return make()


def _maker(name: str) -> Callable[[], Bot]:
    entry = _offered()[check_bot(name)]
    with as_bot_failure(name, "could not be loaded"):
        make: Callable[[], Bot] = entry.load()
    return make


@cache
def _offered() -> dict[str, EntryPoint]:
    # Ours come last, so that another package cannot take the name of a level.
    entries = sorted(entry_points(group=GROUP), key=lambda entry: entry.module.startswith("ohhell_ai."))
    return {entry.name: entry for entry in entries}
