"""The fictional characters who sit in the bots' seats."""

from collections.abc import Sequence

from ohhell.bots.roster import CHARACTERS, ROSTER
from ohhell.records.game import Player


def cast(bots: Sequence[str], taken: Sequence[str] = ()) -> tuple[Player, ...]:
    """A character for each bot: its usual one, unless that one is already at the table."""
    free = [name for name in CHARACTERS if name not in taken]
    names: dict[int, str] = {}
    for seat, bot in enumerate(bots):
        if bot in ROSTER and ROSTER[bot].character in free:
            names[seat] = free.pop(free.index(ROSTER[bot].character))
    return tuple(Player(names.get(seat) or free.pop(0), bot) for seat, bot in enumerate(bots))
