"""The tour: seven short matches, each of another regional game, against ever better players."""

from dataclasses import dataclass, replace

from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.records.game import GameRecord, Player

STARS = ("Play the match to its end", "Finish first or second", "Win, with no help")
"""What earns each star. Each needs the ones before it."""


@dataclass(frozen=True)
class Stop:
    key: str
    place: str
    game: str
    """A preset."""
    hands: tuple[int, ...]
    table: str
    """Each opponent as `Name:bot`, the host first."""
    welcome: str

    @property
    def rules(self) -> Rules:
        return replace(PRESETS[self.game], sequence=self.hands)

    @property
    def opponents(self) -> tuple[Player, ...]:
        return tuple(Player(*seat.split(":")) for seat in self.table.split())

    @property
    def host(self) -> str:
        return self.opponents[0].name

    @property
    def occasion(self) -> str:
        return f"tour:{self.key}"


STOPS = (
    Stop(
        "leeds",
        "Leeds",
        "nomination",
        (5, 4, 3, 4, 5),
        "Pip:novice Ravi:novice Juno:novice",
        "We don’t turn a card at our kitchen table. Trumps just take it in turns!",
    ),
    Stop(
        "ahmedabad",
        "Ahmedabad",
        "kachuful",
        (2, 3, 4, 5, 6),
        "Ravi:casual Pip:novice Bea:casual",
        "Exactly right or nothing at all. That is how my grandmother played.",
    ),
    Stop(
        "paris",
        "Paris",
        "ascenseur",
        (2, 4, 6, 8, 6, 4),
        "Juno:bold Bea:casual Mabel:cautious",
        "Up goes the lift, and down it comes. So will your score, if you miss.",
    ),
    Stop(
        "amsterdam",
        "Amsterdam",
        "boerenbridge",
        (1, 3, 5, 7, 5, 3, 1),
        "Mabel:cautious Otto:steady Juno:bold",
        "The first card goes on your forehead, dear. No peeping.",
    ),
    Stop(
        "bucharest",
        "Bucharest",
        "romanian",
        (2, 4, 6, 8, 6, 4, 2),
        "Otto:steady Felix:strong Juno:bold",
        "If you can trump, you must. And five good hands in a row will be noticed.",
    ),
    Stop(
        "stockholm",
        "Stockholm",
        "plump",
        (7, 5, 3, 1, 3, 5, 7),
        "Felix:strong Otto:strong Mabel:strong",
        "No trumps to hide behind here. Bid the most, and the lead is yours.",
    ),
    Stop(
        "toronto",
        "Toronto",
        "wizard",
        (3, 4, 5, 6, 7, 8, 9),
        "Ingrid:expert Felix:strong Otto:expert",
        "Four wizards, four jesters, and me. I have been looking forward to this.",
    ),
)


def stop_of(record: GameRecord) -> Stop | None:
    return next((stop for stop in STOPS if stop.occasion == record.occasion), None)


def stars_for(record: GameRecord, seat: int) -> int:
    place = record.sheet.places[seat]
    if record.opponents_changed or not record.state.over:
        return 0
    return 1 + (place <= 2) + (place == 1 and not record.assisted)
