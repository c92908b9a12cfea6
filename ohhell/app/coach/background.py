"""A review that runs in the background while screens come and go."""

from ohhell.app.coach.reports import keep_report
from ohhell.app.coach.review import Decision, Review, Verdict, decisions
from ohhell.app.play.hints import Searches
from ohhell.app.play.replay import finished_hands
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError
from ohhell.language import tr
from ohhell.records.game import GameRecord


class BackgroundReview:
    """It owns its worker, and closes it as soon as it has no more use for it."""

    def __init__(
        self,
        worker: BotWorker,
        pending: list[Decision],
        names: tuple[str, ...],
        record: GameRecord | None = None,
        searches: Searches | None = None,
        *,
        whole_game: bool = False,
    ) -> None:
        """A position that is from no game, such as a puzzle, has no `record`."""
        self.record, self.names = record, names
        self.review = Review(worker, pending, names=names, searches=searches)
        self.decisions = sorted(pending, key=lambda decision: decision.step)
        self.failure: str | None = None
        self._worker, self._whole_game = worker, whole_game

    def verdict(self, decision: Decision) -> Verdict | None:
        """None until it has been judged."""
        return next((each for each in self.review.verdicts if each.decision is decision), None)

    def advance(self) -> bool:
        """Says whether there is news."""
        if self.review.done or self.failure:
            return False
        try:
            judged = self.review.advance()
        except OhHellError as error:
            self.failure, judged = str(error), True
        if self.review.done or self.failure:
            self.close()
        if self.review.done and self.record and self._whole_game:
            keep_report(self.record, self.review)
        return judged

    def close(self) -> None:
        self._worker.close()


def review_game(
    worker: BotWorker, record: GameRecord, hand: int | None = None, searches: Searches | None = None
) -> BackgroundReview:
    """The person's decisions in one hand, or in all. A hand that is still in play is left out."""
    record = finished_hands(record)
    chosen = [each for each in decisions(record, PERSON) if hand in (None, each.hand)]
    whole_game = hand is None and record.finished
    return BackgroundReview(worker, chosen, record.names, record, searches, whole_game=whole_game)


def review_from(worker: BotWorker, record: GameRecord, step: int, searches: Searches) -> BackgroundReview:
    """All the decisions of whoever made the first one at or after `step`, starting with that one."""
    record = finished_hands(record)
    by_seat = [list(decisions(record, seat)) for seat in range(len(record.players))]
    later = [each for own in by_seat for each in own if each.step >= step]
    if not later:
        raise OhHellError(tr("No choice is left to analyse here. A hand can be analysed once it is over."))
    first = min(later, key=lambda decision: decision.step)
    pending = sorted(by_seat[first.view.seat], key=lambda decision: decision.step < first.step)
    return BackgroundReview(worker, pending, record.names, record, searches)
