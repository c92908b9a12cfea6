"""A hint: the coach's move for the player's own view, and one sentence of why."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ohhell.bots.host.worker import BotWorker
from ohhell.bots.interface import Budget, Choice
from ohhell.bots.roster import COACH
from ohhell.core.cards import Move, card_name, rank_name
from ohhell.core.phase import is_bid
from ohhell.core.view import View

_HINT_WORK = 2.0
_YOU = {"i am": "you are", "i was": "you were", "i": "you", "me": "you", "my": "your", "mine": "yours"}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_YOU)})\b", re.IGNORECASE)


@dataclass(frozen=True)
class Hint:
    move: Move
    advice: str
    """Such as `Play the king`."""
    why: str
    chances: Mapping[Move, float]
    """For each legal bid, the chance of making it."""


def ask_for_hint(worker: BotWorker, view: View) -> None:
    worker.ask(COACH, view, Budget(work=_HINT_WORK, values=True))


def hint_from(choice: Choice, view: View) -> Hint:
    move = choice.move
    if is_bid(move):
        chances = {bid: value.made for bid, value in (choice.values or {}).items()}
        advice = f"Bid {move}"
    else:
        twins = sum(rank_name(card) == rank_name(move) for card in view.hand) > 1
        chances, advice = {}, f"Play the {card_name(move) if twins else rank_name(move)}"
    return Hint(move, advice, in_second_person(choice.reason or ""), chances)


def in_second_person(reason: str) -> str:
    """A bot's reason as advice: `I need my ace.` becomes `You need your ace.`"""
    advice = _FIRST_PERSON.sub(lambda found: _YOU[found[0].lower()], reason)
    return advice[:1].upper() + advice[1:]
