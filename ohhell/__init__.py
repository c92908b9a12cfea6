"""Oh Hell and Whist. Only what `__all__` lists is public: enough to write a bot."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ohhell.bots.interface import Bot, Budget, Choice, Value
    from ohhell.core.bidding import nearest_bid
    from ohhell.core.cards import (
        DECK,
        JESTER,
        NO_TRUMP,
        RANKS,
        SUITS,
        WIZARD,
        Card,
        Move,
        Suit,
        card_name,
        cards,
        rank,
        rank_name,
        strength,
        suit,
        suit_name,
    )
    from ohhell.core.errors import OhHellError
    from ohhell.core.odds import hands_left, win_chances
    from ohhell.core.rules import CLASSIC, WHIST, Rules
    from ohhell.core.scoring import ScoreTable, Streak, Terms
    from ohhell.core.settled import are_equals, is_sure, may_be_beaten
    from ohhell.core.tricks import Play, beats
    from ohhell.core.view import PastHand, View
else:
    # Each name is imported when it is first used. Until this file has run, the command cannot catch Ctrl+C.
    _HOMES = (
        "bots.interface",
        "core.bidding",
        "core.cards",
        "core.errors",
        "core.odds",
        "core.rules",
        "core.scoring",
        "core.settled",
        "core.tricks",
        "core.view",
    )

    def __getattr__(name):
        homes = (import_module(f"ohhell.{home}") for home in _HOMES if name in __all__)
        for home in homes:
            if hasattr(home, name):
                return globals().setdefault(name, getattr(home, name))
        raise AttributeError(f"module 'ohhell' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "CLASSIC",
    "DECK",
    "JESTER",
    "NO_TRUMP",
    "RANKS",
    "SUITS",
    "WHIST",
    "WIZARD",
    "Bot",
    "Budget",
    "Card",
    "Choice",
    "Move",
    "OhHellError",
    "PastHand",
    "Play",
    "Rules",
    "ScoreTable",
    "Streak",
    "Suit",
    "Terms",
    "Value",
    "View",
    "are_equals",
    "beats",
    "card_name",
    "cards",
    "hands_left",
    "is_sure",
    "may_be_beaten",
    "nearest_bid",
    "rank",
    "rank_name",
    "strength",
    "suit",
    "suit_name",
    "win_chances",
]
