"""A record, opened at any of its moves. A step counts the deals, bids and cards that have happened."""

from bisect import bisect_right
from dataclasses import replace

from ohhell.app.play.session import PERSON
from ohhell.core.engine import apply, new_game
from ohhell.core.events import Dealt, Event
from ohhell.core.sheet import Sheet
from ohhell.core.tricks import Play
from ohhell.core.view import TableView, is_secret, seen_by, table_view, without_secrets
from ohhell.records.game import GameRecord


def finished_hands(record: GameRecord) -> GameRecord:
    return replace(record, state=without_secrets(record.state))


def before_hand(record: GameRecord, number: int) -> GameRecord:
    """The game as it stood when that hand, counted from 0, was still to be dealt."""
    state = replace(record.state, hands=record.state.hands[:number], totals=record.sheet.running[number])
    return replace(record, state=state, ended_early=False)


def step_of(record: GameRecord, play: Play) -> int:
    """How many of the game's actions came before a card of its last hand."""
    plays = record.state.hand.plays
    return len(record.state.actions()) - len(plays) + plays.index(play)


class Replay:
    """Wherever a method takes a `seat`, it shows what that seat saw, or every card for None."""

    def __init__(self, record: GameRecord) -> None:
        self._states = [new_game(record.rules, len(record.players))]
        self._events: list[tuple[Event, ...]] = [()]
        self.deals: list[int] = []
        self.last = 0
        self.follow(record)

    def follow(self, record: GameRecord) -> None:
        """Takes in the same game, now that more of it has been played."""
        self.record = record
        for action in record.state.actions()[self.last :]:
            state, events = apply(self._states[-1], action)
            self._states.append(state)
            self._events.append(events)
            self.last += 1
            if isinstance(events[0], Dealt):
                self.deals.append(self.last)

    def is_open(self, step: int) -> bool:
        """False in a hand that the person can still go back to and finish."""
        record = self.record
        resumable = not record.finished and record.seed is not None and record.players[PERSON].bot is None
        return not (resumable and is_secret(record.state, len(self._states[step].hands) - 1))

    def viewer(self, step: int, seat: int | None) -> int | None:
        return seat if self.is_open(step) else PERSON

    def table(self, step: int, seat: int | None) -> TableView:
        seat = self.viewer(step, seat)
        return table_view(self._states[step], seat or PERSON, spectator=seat is None)

    def events(self, step: int, seat: int | None) -> tuple[Event, ...]:
        """What led to this step from the one before."""
        seat = self.viewer(step, seat)
        return seen_by(self._events[step], seat or PERSON, spectator=seat is None)

    def sheet(self, step: int) -> Sheet:
        return replace(self.record, state=self._states[step]).sheet

    def can_play_on(self, step: int) -> bool:
        return self.is_open(step) and not self._states[step].over

    def hand_start(self, step: int, by: int) -> int:
        """The next hand's first step. For -1, this hand's, or from there the one before's."""
        index = bisect_right(self.deals, step - (by < 0)) - (by < 0)
        return self.deals[max(0, index)] if index < len(self.deals) else self.last
