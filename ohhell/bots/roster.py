"""Our own bots: their names, the fictional characters who play them, and their levels."""

from typing import NamedTuple

from ohhell.language import mark, tr


class Member(NamedTuple):
    character: str
    level: str
    """Bots that play equally well share a level in the statistics."""
    at_whist: str
    """How it plays where nobody bids."""
    title: str
    about: str


ROSTER = {
    "random": Member(
        "Ravi",
        mark("Random"),
        mark("Plays any legal card."),
        mark("Random"),
        mark("Plays any legal card and bids any legal number."),
    ),
    "novice": Member(
        "Pip",
        mark("Novice"),
        mark("Grabs tricks, and forgets what has been played."),
        mark("Novice"),
        mark("Trusts high cards and forgets what has been played."),
    ),
    "casual": Member(
        "Bea",
        mark("Casual"),
        mark("Leads by the book, then grabs what tricks it can."),
        mark("Casual"),
        mark("Bids with care, then plays one trick at a time."),
    ),
    "cautious": Member(
        "Mabel",
        mark("Intermediate"),
        mark("Saves trumps for ruffing."),
        mark("Cautious"),
        mark("Bids low and sheds danger early."),
    ),
    "steady": Member(
        "Otto",
        mark("Intermediate"),
        mark("Leads by the book, and draws trumps with five."),
        mark("Steady"),
        mark("Bids what it holds and cashes its winners first."),
    ),
    "bold": Member(
        "Juno",
        mark("Intermediate"),
        mark("Draws trumps early, even with four."),
        mark("Bold"),
        mark("Bids high and leads trumps."),
    ),
    "strong": Member(
        "Felix",
        mark("Strong"),
        mark("Taught itself over millions of hands."),
        mark("Strong"),
        mark("Taught itself over millions of hands."),
    ),
    "expert": Member(
        "Ingrid",
        mark("Expert"),
        mark("Reads every card played, and thinks ahead."),
        mark("Expert"),
        mark("Reads your bids and plays, and thinks ahead."),
    ),
}
LADDER = tuple(ROSTER)
"""From the weakest up."""
DEFAULT_TABLE = tuple(bot for bot in LADDER if ROSTER[bot].level == "Intermediate")
STAND_IN = "steady"
"""Takes the seat of a bot that fails."""
COACH = "expert"
"""Gives the hints and judges the reviews."""

_FIRST = LADDER.index(DEFAULT_TABLE[0])
CHARACTERS = tuple(ROSTER[bot].character for bot in LADDER[_FIRST:] + LADDER[:_FIRST])
"""The default table first."""

_FRIENDS = {
    "random": "Lumi Sky Indy Zen Nova Kiran",
    "novice": "Kit Billie Remi Toni Nico Frankie",
    "casual": "Coco Sacha Jo Dani Mika Robin",
    "cautious": "Hilary Evelyn Lesley Vivian Noor Maxi",
    "steady": "Morgan Quinn Yuki Ariel Kim Luca",
    "bold": "Jesse Dakota Rio Blair Zuri Ash",
    "strong": "Marin Kai Rowan Dylan Sasha Lou",
    "expert": "Sidney Ren Ellis Noa Imre Camille",
    "": "Avery Casey Drew Eden Finley Harper Jules",
}
"""Who takes a seat when the bot's character has one already. The last row plays other people's bots."""
FRIENDS = tuple(" ".join(_FRIENDS.values()).split())


def players_of(bot: str) -> list[str]:
    """Everyone who plays as this bot, and never as another. There are enough for a full table."""
    return [ROSTER[bot].character, *_FRIENDS[bot].split()] if bot in ROSTER else _FRIENDS[""].split()


def default_bots(seats: int) -> tuple[str, ...]:
    """Bots for that many seats, the three styles in turn."""
    return tuple(DEFAULT_TABLE[seat % len(DEFAULT_TABLE)] for seat in range(seats))


def bot_title(bot: str) -> str:
    """A bot's name as a player reads it."""
    if bot in ROSTER:
        return tr(ROSTER[bot].title)
    return tr("Program") if bot.startswith("exec:") else bot.capitalize()
