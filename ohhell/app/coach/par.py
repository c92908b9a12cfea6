"""What the expert scores from the person's seat, on the same deals against the same opponents."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from ohhell.app.play.daily import hands_of
from ohhell.app.play.games import daily_record, with_stand_ins
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.roster import COACH
from ohhell.core.engine import new_game
from ohhell.core.schedule import schedule
from ohhell.core.sheet import Sheet
from ohhell.records.game import GameRecord, Player
from ohhell.records.progress import Day, SavedProgress, add_progress
from ohhell.text.results import YOU


class Par:
    """Plays the record's finished hands again, or all the hands of a game that has not begun.

    It goes a move at a time. Nothing is saved, and nothing waits. It closes its worker when it is done.
    """

    def __init__(self, worker: BotWorker, record: GameRecord) -> None:
        old = record.state
        players = (Player(COACH.capitalize(), COACH), *record.players[1:])
        fresh = replace(
            record, state=new_game(old.rules, old.players), players=players, ended_early=False, occasion=None
        )
        self.session = with_stand_ins(fresh, worker, None, for_person=COACH)
        self.session.remember_deals(old)
        sizes = [hand.cards for hand in old.results] if old.hands else schedule(old.rules, old.players)
        self._hands = len(sizes)
        self._steps = sum(1 + old.players * (cards + old.rules.has_bids) for cards in sizes)
        self._taken, self._worker = 0, worker

    @property
    def sheet(self) -> Sheet:
        return self.session.record.sheet

    @property
    def done(self) -> bool:
        """A game to a target may end sooner than the person's did; it never goes on to other deals."""
        return self.session.record.state.over or len(self.session.record.state.results) == self._hands

    @property
    def progress(self) -> float:
        return 1.0 if self.done else min(1, self._taken / self._steps)

    def advance(self) -> bool:
        """Deals, or makes a move if its bot has chosen one. Says whether it did."""
        if self.done:
            return False
        events = self.session.deal() if self.session.deal_due else self.session.bot_move()
        self._taken += events is not None
        if self.done:
            self.close()
        return events is not None

    def close(self) -> None:
        self._worker.close()


class DailyPar(Par):
    def __init__(self, new_worker: Callable[[], BotWorker], day: date) -> None:
        super().__init__(new_worker(), daily_record(day, YOU))
        self.day = day

    def advance(self) -> bool:
        """Says whether the par has just been found, and kept with the day's result."""
        found = super().advance() and self.done
        if found:
            par = Day(self.sheet.totals[PERSON], par_hands=hands_of(self.sheet))
            add_progress(SavedProgress(days={self.day.isoformat(): par}))
        return found
