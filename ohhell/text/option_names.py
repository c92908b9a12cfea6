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
    "last-card": "Dealer’s last card",
    "dealer": "The dealer",
    "high-bidder": "The high bidder",
    "left": "The dealer’s left",
    "no-trump": "No trumps",
    "players": "Once a player",
    "per-player": "Two a player",
    "shared": "They share the win",
    "extra-hand": "One more hand",
    "exact-only": "Exact or nothing",
    "difference": "Misses cost",
    "square": "Big bids pay",
    "cheap-zero": "Zero pays less",
    "exact": "Exact",
    "too_few": "Too few",
    "too_many": "Too many",
    "zero": "Zero made",
    "missed_zero": "Zero missed",
    "base": "Points to start with",
    "per_trick": "For each trick taken",
    "per_trick_squared": "For tricks × tricks",
    "per_bid": "For each trick bid",
    "per_card": "For each card dealt",
    "per_miss": "For each trick off the bid",
    "per_miss_squared": "For tricks off × tricks off",
    "per_miss_triangle": "For 1 + 2 + … tricks off",
}


def spell(value: object) -> str:
    return _WORDS.get(str(value), str(value).replace("-", " ").capitalize())
