"""The presets, as a player chooses among them."""

from typing import NamedTuple

from ohhell.core.rules import Rules
from ohhell.core.schedule import schedule
from ohhell.core.scoring import BOOK
from ohhell.language import Messages, tr, trn

_SECONDS_A_HAND, _SECONDS_A_TRICK, _SECONDS_A_CARD = 10, 3, 0.8
"""At normal speed, with a person who takes a couple of seconds over each card."""


class Game(NamedTuple):
    title: str
    where: str
    difference: str


GAMES = Messages(
    {
        "classic": Game("Classic", "Played everywhere", "Hands shrink to a single card, and grow again."),
        "quick": Game("Quick game", "A short classic", "The same game, with five cards at most."),
        "ohsc": Game(
            "OHSC", "From a score-keeping app", "The biggest hands, and a trick too many costs ten points."
        ),
        "whist": Game("Whist", "Britain", "No bids: you and a partner take all the tricks that you can."),
        "nomination": Game(
            "Nomination Whist", "Britain", "Trumps come in a set order, and every fifth hand has none."
        ),
        "kachuful": Game("Kachuful", "India", "Hands grow to eight cards, and a missed bid scores nothing."),
        "ascenseur": Game("Ascenseur", "France", "Up to the whole deck and back. A miss loses points."),
        "rikiki": Game("Rikiki", "Hungary", "Everyone bids at the same moment, in secret."),
        "boerenbridge": Game(
            "Boerenbridge", "The Netherlands", "In one-card hands you see every card but your own."
        ),
        "plump": Game("Plump", "Sweden", "No trumps, and the highest bidder leads."),
        "romanian": Game(
            "Romanian Whist", "Romania", "A short deck, you must trump, and a run of made bids pays."
        ),
        "wizard": Game(
            "Wizard", "Canada and Germany", "Four wizards beat everything, and four jesters lose."
        ),
        "traditional-whist": Game(
            "Traditional Whist",
            "Georgian England",
            "Whist to five points. The dealer’s last card sets trumps.",
        ),
    }
)


def length_in_words(rules: Rules, players: int) -> str:
    """`19 hands · about 15 min`. A game to a target has no fixed length, so that is a guess too."""
    sizes = schedule(rules, players)
    hands = len(sizes) if rules.target is None else _hands_to(rules.target, rules, players, max(sizes))
    cards = sum(sizes) / len(sizes)
    seconds = hands * (_SECONDS_A_HAND + cards * (_SECONDS_A_TRICK + players * _SECONDS_A_CARD))
    minutes = max(1, round(seconds / 60) if seconds < 600 else 5 * round(seconds / 300))
    if rules.target is not None:
        return tr("To {target} · about {minutes} min", target=rules.target, minutes=minutes)
    return trn("{n} hand · about {minutes} min", "{n} hands · about {minutes} min", hands, minutes=minutes)


def _hands_to(target: int, rules: Rules, players: int, cards: int) -> int:
    fair = round(cards / players)
    usual = rules.points(fair, fair, cards) * 0.7 if rules.has_bids else (cards - 2 * BOOK) * 1.1
    return round(target / max(1, usual))
