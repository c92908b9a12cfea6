"""The fictional characters who sit in the bots' seats."""

from collections.abc import Sequence

from ohhell.records.game import Player

CHARACTERS = ("Mabel", "Otto", "Juno", "Felix", "Ingrid", "Ravi", "Pip")
DEFAULT_TABLE = ("cautious", "steady", "bold")
_PLAYED_BY = {
    "cautious": "Mabel",
    "steady": "Otto",
    "bold": "Juno",
    "strong": "Felix",
    "expert": "Ingrid",
    "novice": "Pip",
    "random": "Ravi",
}


def cast(bots: Sequence[str], taken: Sequence[str] = ()) -> tuple[Player, ...]:
    """A character for each bot: its usual one, unless that one is already at the table."""
    free = [name for name in CHARACTERS if name not in taken]
    names: dict[int, str] = {}
    for seat, bot in enumerate(bots):
        if _PLAYED_BY.get(bot) in free:
            names[seat] = free.pop(free.index(_PLAYED_BY[bot]))
    return tuple(Player(names.get(seat) or free.pop(0), bot) for seat, bot in enumerate(bots))


def default_bots(seats: int) -> tuple[str, ...]:
    """Bots for that many seats, the three styles in turn."""
    return tuple(DEFAULT_TABLE[seat % len(DEFAULT_TABLE)] for seat in range(seats))


def level(bot: str) -> str:
    """A bot's name as a player reads it."""
    return "Program" if bot.startswith("exec:") else bot.capitalize()
