"""What the values of the rules are called on screen."""

from ohhell.core.cards import NO_TRUMP, SUITS, suit_name

CUSTOM = "custom"
_WORDS = {
    "down-up": "Down, then up",
    "up-down": "Up, then down",
    "free": "Set each hand",
    CUSTOM: "My own",
    "turned": "A turned card",
    **{letter: suit_name(letter).capitalize() for letter in SUITS},
    NO_TRUMP: "None",
    "deck": "Whole deck",
    "in-turn": "In turn",
    "at-once": "At once",
    "ohsc": "OHSC",
    "too_few": "Too few",
    "too_many": "Too many",
    "zero": "Zero made",
    "per_trick": "Trick",
    "per_trick_squared": "Trick²",
    "per_miss": "Miss",
}


def spell(value: object) -> str:
    return _WORDS.get(str(value), str(value).replace("-", " ").capitalize())
