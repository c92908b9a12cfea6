"""The tour: seven short matches, each of another regional game, against ever better players."""

from dataclasses import dataclass, replace

from ohhell.bots.roster import ROSTER
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.language import mark
from ohhell.records.game import GameRecord

STARS = (
    mark("Play the match to its end"),
    mark("Finish first or second, to go on"),
    mark("Win, with no help"),
)
"""What earns each star. Each needs the ones before it."""
STARS_TO_GO_ON = 2


@dataclass(frozen=True)
class Stop:
    key: str
    place: str
    game: str
    """A preset."""
    hands: tuple[int, ...]
    bots: tuple[str, ...]
    """The host's first."""
    hue: int
    """Of the felt, in degrees."""
    welcome: str
    farewells: tuple[str, str]
    """The host's last word: to a guest who must try again, and to one who may go on."""

    @property
    def rules(self) -> Rules:
        return replace(PRESETS[self.game], sequence=self.hands)

    @property
    def host(self) -> str:
        return ROSTER[self.bots[0]].character

    @property
    def occasion(self) -> str:
        return f"tour:{self.key}"


STOPS = (
    Stop(
        "leeds",
        mark("Leeds"),
        "nomination",
        (5, 4, 3, 4, 5),
        ("novice", "random", "casual"),
        95,
        mark("We don’t turn a card at our kitchen table. Trumps just take it in turns!"),
        (
            mark("Stay for another go! It’s not my bedtime yet."),
            mark("You’re really good! Send me a postcard!"),
        ),
    ),
    Stop(
        "ahmedabad",
        mark("Ahmedabad"),
        "kachuful",
        (2, 3, 4, 5, 6),
        ("random", "casual", "casual"),
        22,
        mark("Exactly right or nothing at all. That is how my grandmother played."),
        (
            mark("The stars say that you are meant to stay a while."),
            mark("I dreamed that you would go to Paris. Off you float!"),
        ),
    ),
    Stop(
        "paris",
        mark("Paris"),
        "ascenseur",
        (2, 4, 6, 8, 6, 4),
        ("bold", "casual", "cautious"),
        335,
        mark("Up goes the lift, and down it comes. So will your score, if you miss."),
        (
            mark("Spun off! Get back on the grid, and race me again."),
            mark("What a drive! Next stop Amsterdam, and don’t brake!"),
        ),
    ),
    Stop(
        "amsterdam",
        mark("Amsterdam"),
        "boerenbridge",
        (1, 3, 5, 7, 5, 3, 1),
        ("cautious", "steady", "bold"),
        188,
        mark("The first card goes on your forehead, dear. No peeping."),
        (
            mark("Never mind, dear. I’ll put the kettle on for another."),
            mark("Well done, dear. Take a scarf for the journey."),
        ),
    ),
    Stop(
        "bucharest",
        mark("Bucharest"),
        "romanian",
        (2, 4, 6, 8, 6, 4, 2),
        ("steady", "strong", "bold"),
        0,
        mark("If you can trump, you must. And five good hands in a row will be noticed."),
        (
            mark("Your account falls short. Kindly apply again."),
            mark("Your figures are in order. You may proceed."),
        ),
    ),
    Stop(
        "stockholm",
        mark("Stockholm"),
        "plump",
        (7, 5, 3, 1, 3, 5, 7),
        ("strong", "strong", "strong"),
        212,
        mark("No trumps to hide behind here. Bid the most, and the lead is yours."),
        (
            mark("Rough crossing, shipmate. We sail again at dawn."),
            mark("You’ve earned your sea legs. Fair winds to Toronto."),
        ),
    ),
    Stop(
        "toronto",
        mark("Toronto"),
        "wizard",
        (3, 4, 5, 6, 7, 8, 9),
        ("expert", "strong", "expert"),
        268,
        mark("Four wizards, four jesters, and me. I have been looking forward to this."),
        (
            mark("Not yet. You may sit the examination again."),
            mark("You have passed, colleague. I have no more to teach."),
        ),
    ),
)


def stop_of(record: GameRecord) -> Stop | None:
    return next((stop for stop in STOPS if stop.occasion == record.occasion), None)


def stars_for(record: GameRecord, seat: int) -> int:
    place = record.sheet.places[seat]
    if record.opponents_changed or not record.state.over:
        return 0
    return 1 + (place <= 2) + (place == 1 and not record.assisted)
