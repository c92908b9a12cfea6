"""The coach at the table: it judges a hand while it is played, so that hints and the story come at once."""

from concurrent.futures import Future
from dataclasses import replace

from ohhell.app.coach.reports import keep_report
from ohhell.app.coach.review import Decision, Review, Verdict, decisions
from ohhell.app.coach.story import Story
from ohhell.app.play.hints import Adviser, Hint, Searches
from ohhell.app.play.replay import before_hand
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.core.engine import apply, move_of
from ohhell.core.errors import OhHellError
from ohhell.core.phase import Phase
from ohhell.core.sides import side_tricks
from ohhell.core.state import Deal, State
from ohhell.core.view import View, view
from ohhell.records.game import GameRecord

_DOUBT = 0.005
"""A sample cannot show that anything is certain, so its chance is kept this far from 0 and 1."""


class Storyteller:
    """It needs a worker of its own, so that no opponent waits for it. Nothing here waits unless asked to."""

    def __init__(
        self, worker: BotWorker, names: tuple[str, ...], searches: Searches, seat: int = PERSON, seed: int = 0
    ) -> None:
        self.story: Story | None = None
        """Of the hand that is being followed, once it is over and has been worked out."""
        self.failure: str | None = None
        self._worker, self._names, self._seat = worker, names, seat
        self._adviser = Adviser(worker, names, searches, seed)
        self._prospects: dict[View, Future[float]] = {}
        self._last_hint: Hint | None = None
        self._state: State | None = None
        self._decisions: list[Decision] = []
        self._pauses: list[View] = []
        """The seat's view after the bids, and after each trick."""
        self._to_do: list[View] = []

    def hint(self, seen: View, *, wait: bool = False) -> Hint | None:
        """For the person to see. None until it is ready."""
        if hint := self._adviser.hint(seen, wait=wait):
            hint = self._last_hint = hint.after(self._last_hint)
        return hint

    def follow(self, record: GameRecord, *, wait: bool = False) -> bool:
        """Works on the last hand that was dealt. Says whether its story has just come, or has failed."""
        if record.state is not self._state and record.hands_dealt:
            self._catch_up(record)
        if self.story or self.failure or not self._state:
            return False
        try:
            while self._to_do and self._chance(self._to_do[-1], wait=wait) is not None:
                self._to_do.pop()
        except OhHellError as error:
            self.failure = str(error)
        if self._state.hand.result and not self._to_do:
            hints = ((each, self._adviser.hint(each.view)) for each in self._decisions)
            verdicts = tuple(Verdict(decision, hint) for decision, hint in hints if hint)
            chances = tuple(self._chance(seen, wait=True) or 0.0 for seen in self._pauses)
            self.story = Story(self._state.hand, self._seat, self._names, chances, verdicts)
        return bool(self.story or self.failure)

    def story_of(self, record: GameRecord, hand: int) -> Story:
        """Of any finished hand. It waits, and raises if the coach fails."""
        self.follow(before_hand(record, hand + 1), wait=True)
        if self.story is None:
            raise OhHellError(self.failure)
        return self.story

    def keep_review(self, record: GameRecord) -> None:
        """If the game is over, and its review needs no further search."""
        if not record.state.over:
            return
        pending, searches = list(decisions(record, self._seat)), self._adviser.searches
        if all(decision.view in searches for decision in pending):
            review = Review(self._worker, pending, names=self._names, searches=searches)
            while not review.done:
                review.advance()
            keep_report(record, review)

    def close(self) -> None:
        self._worker.close()

    def _catch_up(self, record: GameRecord) -> None:
        state, seat = before_hand(record, record.hands_dealt - 1).state, self._seat
        self._state, self.story, self._decisions, self._pauses = record.state, None, [], []
        for step, action in enumerate(record.state.hand.actions(), len(state.actions())):
            if not isinstance(action, Deal) and action.seat == seat and (seen := view(state, seat)).legal[1:]:
                self._decisions.append(Decision(step, seen, move_of(action)))
            state = apply(state, action)[0]
            playing = state.hand.result or state.phase is Phase.PLAY
            if playing and not len(state.hand.plays) % state.players:
                self._pauses.append(_between_tricks(view(state, seat)))
        number = record.hands_dealt - 1
        self._prospects = {seen: it for seen, it in self._prospects.items() if seen.hand_number == number}
        self._to_do = [*self._pauses, *(decision.view for decision in self._decisions)]
        if (seen := view(state, seat)).legal[1:]:
            self._to_do.append(seen)

    def _chance(self, seen: View, *, wait: bool) -> float | None:
        found = known = _outcome(seen)
        if seen.legal:
            hint = self._adviser.hint(seen, wait=wait)
            found = self._adviser.valued(hint).values[hint.move].made if hint else None
        elif known is None:
            if seen not in self._prospects:
                self._prospects[seen] = self._worker.prospect(seen)
            found = self._prospects[seen].result() if wait or self._prospects[seen].done() else None
        if found is None:
            return None
        return min(max(found, _DOUBT), 1 - _DOUBT) if known is None else known


def _between_tricks(seen: View) -> View:
    """A seat with a choice of lead is searched anyway. A card on its forehead stays hidden."""
    return seen if seen.legal[1:] else replace(seen, legal=(), hand=() if seen.on_foreheads else seen.hand)


def _outcome(seen: View) -> float | None:
    """1 or 0, if the tricks so far have settled it."""
    left, need = seen.cards - len(seen.past_tricks), seen.need(seen.seat)
    if not seen.rules.has_bids:
        taken = side_tricks(seen.rules, seen.tricks, seen.seat)
        return 1.0 if 2 * taken > seen.cards else 0.0 if 2 * (taken + left) <= seen.cards else None
    if need is None or (0 <= need <= left and left):
        return None
    return float(need == 0)
