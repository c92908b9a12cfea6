"""A move with its explanation: a bot's own, or the coach's for the player, which is a hint."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from ohhell.app.play.plan import Plan, plan_change, plan_of
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.interface import Budget, Choice, Value
from ohhell.bots.roster import COACH
from ohhell.core.cards import Move
from ohhell.core.errors import OhHellError
from ohhell.core.view import View
from ohhell.language import tr
from ohhell.text.coaching import change_sentence
from ohhell.text.ideas import IDEA_WORDS
from ohhell.text.reasons import ReasonWords, reason_words

COACHING = Budget(values=True, advice=True)
"""The one search behind a hint, a review and an analysis, so that they all tell a position the same way."""
_MOST_REMEMBERED = 600

Searches: TypeAlias = dict[View, Choice]
"""What the coach has found in the latest positions, so that it searches none twice."""


@dataclass(frozen=True)
class ExplainedMove:
    view: View
    choice: Choice
    names: tuple[str, ...]

    @property
    def move(self) -> Move:
        return self.choice.move

    def words(self, against: Move | None = None) -> ReasonWords:
        """Why the move is made or, given another, why it is better than that one."""
        if explanation := self.choice.explanation(against):
            return reason_words(self.view, explanation, self.names)
        name, advice = IDEA_WORDS.get(self.choice.idea or "", ("", ""))
        return ReasonWords(name, self.choice.reason or advice)


@dataclass(frozen=True)
class Hint(ExplainedMove):
    earlier: "Hint | None" = None
    """The last hint that was given for an earlier move of this hand."""

    @property
    def values(self) -> Mapping[Move, Value]:
        """For every legal move. Empty if the coach has failed, and a stand-in gave the hint."""
        return self.choice.values or {}

    @cached_property
    def plan(self) -> Plan:
        return plan_of(self.view, self.choice, self.earlier.plan if self.earlier else {})

    @cached_property
    def news(self) -> str:
        """What has changed the plan since the earlier hint, if anything has."""
        change = self.earlier and plan_change(self.earlier.view, self.earlier.plan, self.view)
        return change_sentence(change.cause, change.card, self.names[change.seat]) if change else ""

    def after(self, last: "Hint | None") -> "Hint":
        """With the latest of the hints so far that came before it in this hand. An undo drops some."""
        while last and not _leads_to(last.view, self.view):
            last = last.earlier
        return replace(self, earlier=last)


def _leads_to(before: View, view: View) -> bool:
    same_bid = before.bids[view.seat] in (None, view.bids[view.seat])
    goes_on = same_bid and before.plays == view.plays[: len(before.plays)]
    return before.hand_number == view.hand_number and before != view and goes_on


def ask_for_hint(worker: BotWorker, view: View, names: tuple[str, ...] = (), seed: int = 0) -> None:
    worker.ask(COACH, view, replace(COACHING, names=names, seed=seed))


class Adviser:
    """Gives the hint for any position. It searches one at a time, and always finishes a search."""

    def __init__(self, worker: BotWorker, names: tuple[str, ...], searches: Searches, seed: int = 0) -> None:
        self.searches = searches
        self._worker, self._names, self._seed = worker, names, seed
        self._asked: View | None = None
        self._notice = ""

    def hint(self, view: View, *, wait: bool = False) -> Hint | None:
        """None until it is ready, so ask again. If the coach fails, a stand-in gives one with no values."""
        while view not in self.searches:
            if self._asked is None:
                ask_for_hint(self._worker, view, self._names, self._seed)
                self._asked = view
            if (answer := self._worker.wait() if wait else self._worker.poll()) is None:
                return None
            asked, self._asked = self._asked, None
            self._notice = answer.notice or self._notice
            if answer.choice.values:
                self.searches[asked] = answer.choice
            elif asked == view:
                return Hint(view, answer.choice, self._names)
            if len(self.searches) > _MOST_REMEMBERED:
                del self.searches[next(iter(self.searches))]
        return Hint(view, self.searches[view], self._names)

    def valued(self, hint: Hint) -> Hint:
        """Raises if it is a stand-in's."""
        if not hint.values:
            words = tr("The review needs '{coach}', which gave no values. {notice}")
            raise OhHellError(words.format(coach=COACH, notice=self._notice).strip())
        return hint
