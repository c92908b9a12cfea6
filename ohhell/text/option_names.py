"""What the values of the rules are called on screen."""

from ohhell.core.cards import NO_TRUMP, SUITS
from ohhell.language import Messages
from ohhell.text.moves import suit_title

CUSTOM = "custom"
_WORDS = Messages(
    {
        "down-up": "Down, then up",
        "up-down": "Up, then down",
        "free": "Set each hand",
        CUSTOM: "My own",
        "turned": "A turned card",
        "down": "hand sizes|Down",
        "up": "hand sizes|Up",
        "split": "hand sizes|Split",
        "rotating": "trumps|Rotating",
        "odd-tricks": "Odd tricks",
        "classic": "Classic",
        "wizard": "Wizard",
        "romanian": "scoring|Romanian",
        NO_TRUMP: "trumps|None",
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
)


def spell(value: object) -> str:
    return suit_title(str(value)) if value in tuple(SUITS) else _WORDS.get(str(value), str(value))
