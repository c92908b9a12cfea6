"""Finding the par of a day's deal in the background, once."""

from collections.abc import Callable
from datetime import date

from ohhell.app.coach.par import Par
from ohhell.app.play.games import daily_record
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.records.achievements import Day, achieving


class DailyPar:
    def __init__(self, new_worker: Callable[[], BotWorker], day: date) -> None:
        self.day, self.done = day, False
        self._worker = new_worker()
        self._par = Par(self._worker, daily_record(day, "You"))

    def advance(self) -> bool:
        """Says whether the par has just been found, and kept with the day's result."""
        if self.done or not (self._par.advance() and self._par.done):
            return False
        self.close()
        with achieving() as done:
            done.days.setdefault(self.day.isoformat(), Day()).par = self._par.sheet.totals[PERSON]
        return True

    def close(self) -> None:
        self.done = True
        self._worker.close()
