"""A hint: the coach's move for the player's own view, why, and the chances after every move."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ohhell.bots.host.worker import BotWorker
from ohhell.bots.interface import Budget, Choice, Value
from ohhell.bots.roster import COACH
from ohhell.core.cards import Move
from ohhell.core.view import View
from ohhell.text.coaching import advice

HINT = Budget(work=1.8, values=True, advice=True)
_NAMING = re.compile(r"[^.:,]+, (?=not )")


@dataclass(frozen=True)
class Hint:
    move: Move
    advice: str
    """Such as `Play the king`."""
    why: str
    """Whole sentences, which begin by naming the move and its runner-up."""
    values: Mapping[Move, Value]
    """For every legal move. Empty if the coach has failed, and a stand-in gave the hint."""

    @property
    def wording(self) -> tuple[str, str]:
        """The advice and the reason, to be read one after the other without naming the move twice."""
        naming = _NAMING.match(self.why)
        return (f"{self.advice},", self.why[naming.end() :]) if naming else (f"{self.advice}.", self.why)


def ask_for_hint(worker: BotWorker, view: View, names: tuple[str, ...] = ()) -> None:
    worker.ask(COACH, view, replace(HINT, names=names))


def hint_from(choice: Choice, view: View) -> Hint:
    return Hint(choice.move, advice(choice.move, view.hand), choice.reason or "", choice.values or {})
