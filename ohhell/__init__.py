"""Oh Hell and Whist. Only what `__all__` lists is public: enough to write a bot."""

from ohhell.bots.interface import Bot, Budget, Choice, Value
from ohhell.core.cards import (
    DECK,
    NO_TRUMP,
    RANKS,
    SUITS,
    Card,
    Move,
    Suit,
    card_name,
    cards,
    rank,
    rank_name,
    suit,
    suit_name,
)
from ohhell.core.errors import OhHellError
from ohhell.core.odds import win_chances
from ohhell.core.rules import CLASSIC, WHIST, Rules
from ohhell.core.scoring import ScoreTable, Terms
from ohhell.core.tricks import Play, beats
from ohhell.core.view import View

__all__ = [
    "CLASSIC",
    "DECK",
    "NO_TRUMP",
    "RANKS",
    "SUITS",
    "WHIST",
    "Bot",
    "Budget",
    "Card",
    "Choice",
    "Move",
    "OhHellError",
    "Play",
    "Rules",
    "ScoreTable",
    "Suit",
    "Terms",
    "Value",
    "View",
    "beats",
    "card_name",
    "cards",
    "rank",
    "rank_name",
    "suit",
    "suit_name",
    "win_chances",
]
