"""A closer look at one verdict: what its seat could infer, and how two moves play out."""

from ohhell.app.coach.lines import Playout, playout_from
from ohhell.app.coach.reading import LikelyHand, read_table
from ohhell.app.coach.review import Verdict
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.interface import Budget
from ohhell.bots.referee import seed_for
from ohhell.bots.roster import COACH
from ohhell.core.errors import OhHellError


class Study:
    """Asks the coach one question, so the worker must be free. It depends on the decision's view alone."""

    def __init__(self, worker: BotWorker, verdict: Verdict) -> None:
        """It plays out the verdict's rival move, and the one that was made."""
        self.holdings: list[LikelyHand] = []
        self.lines: list[Playout] = []
        """In the order of the moves, all on one deal."""
        self._worker, self._view = worker, verdict.decision.view
        self._moves = verdict.rival, verdict.decision.move
        worker.ask(COACH, self._view, Budget(seed=seed_for(self._view), beliefs=True, lines=self._moves))

    @property
    def done(self) -> bool:
        return bool(self.lines)

    def advance(self) -> bool:
        """Takes the coach's answer if it is ready, and says whether it did."""
        answer = None if self.done else self._worker.poll()
        if answer is None:
            return False
        choice = answer.choice
        if not choice.lines:
            raise OhHellError(f"The analysis needs '{COACH}', which failed. {answer.notice or ''}".strip())
        self.holdings = read_table(self._view, choice.beliefs or {})
        self.lines = [playout_from(self._view, move, choice.lines[move]) for move in self._moves]
        return True
