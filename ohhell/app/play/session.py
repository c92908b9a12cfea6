"""A game in progress: its record, its file and its bots. The window and the terminal both drive one."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from ohhell.app.play.hints import ExplainedMove
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.interface import Budget, Choice
from ohhell.bots.roster import STAND_IN
from ohhell.core.cards import Move
from ohhell.core.engine import action_for, apply, apply_all, legal_moves, move_of, new_game
from ohhell.core.events import Event
from ohhell.core.shuffle import next_deal
from ohhell.core.state import Action, Bid, Deal, NameTrump, State
from ohhell.core.tricks import Play
from ohhell.core.view import TableView, is_secret, seen_by, table_view, view
from ohhell.records.game import GameRecord, game_to_json
from ohhell.records.saves import SaveFile

PERSON = 0
"""The seat that the person plays."""
_Note = TypeVar("_Note")
_NEW_DEAL_NUMBERS = range(1, 1_000_000_000)


class Session:
    """Nothing here waits unless asked to: a bot starts thinking as soon as it is its turn."""

    def __init__(
        self,
        record: GameRecord,
        worker: BotWorker,
        file: SaveFile | None = None,
        bots: tuple[str | None, ...] | None = None,
    ) -> None:
        """`bots` are who really plays each seat, where that is not who the record names."""
        seed = secrets.choice(_NEW_DEAL_NUMBERS) if record.seed is None else record.seed
        self.record = replace(record, seed=seed)
        self.file = file
        self.bots = bots or tuple(player.bot for player in record.players)
        self._worker = worker
        self._notices: list[str] = []
        self._undone: list[GameRecord] = []
        self._thinking = False
        self._deals: dict[int, Deal] = {}
        self.remember_deals(record.state)

    @property
    def _state(self) -> State:
        return self.record.state

    @property
    def watching(self) -> bool:
        """Whether bots have every seat."""
        return self.bots[PERSON] is not None

    @property
    def deal_due(self) -> bool:
        return self._state.turn is None and not self.record.finished

    @property
    def persons_turn(self) -> bool:
        return self._state.turn == PERSON and not self.watching

    @property
    def bots_turn(self) -> bool:
        return self._state.turn is not None and not self.persons_turn

    def table(self) -> TableView:
        """All that the screen may show. There must have been a deal."""
        return table_view(self._state, PERSON, spectator=self.watching)

    def reasons(self) -> list[ExplainedMove]:
        """This hand's reasons so far. A person at the table gets none until the hand is over."""
        last = self.record.hands_dealt - 1
        if last < 0 or (not self.watching and is_secret(self._state, last)):
            return []
        texts, ideas, found = dict(self.record.reasons), dict(self.record.ideas), []
        for step, (before, action) in enumerate(_moves_in(self._state, last)):
            choice = Choice(move_of(action), texts.get(step))
            if why := ideas.get(step):
                choice = replace(choice, idea=why.idea, against=why.against, about=why.about)
            if choice.reason or why:
                found.append(ExplainedMove(view(before, action.seat), choice, self.record.names))
        return found

    def notify(self, notice: str) -> None:
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        """What the player should be told, once."""
        notices, self._notices = self._notices, []
        return notices

    def deal(self) -> tuple[Event, ...]:
        self.record = replace(self.record, reasons=(), ideas=())
        assert self.record.seed is not None
        known = self._deals.get(len(self._state.hands))
        fits = known and len(known.hands[0]) == self._state.next_size  # A tie-break may not come again.
        return self._apply(known if known and fits else next_deal(self._state, self.record.seed))

    def remember_deals(self, state: State) -> None:
        """A hand that was dealt once is dealt the same again, whatever the deal number would give."""
        self._deals.update({number: hand.deal for number, hand in enumerate(state.hands)})

    def move(self, move: Move) -> tuple[Event, ...]:
        """The person's bid or card. Raises IllegalMove."""
        return self._apply(action_for(PERSON, move))

    def bot_move(self, *, wait: bool = False) -> tuple[Event, ...] | None:
        """Makes the move of the bot on turn; None while it is still thinking."""
        seat = self._state.turn
        assert seat is not None and self.bots_turn
        self._think()
        answer = self._worker.wait() if wait else self._worker.poll()
        if answer is None:
            return None
        if answer.notice:
            self.notify(answer.notice)
            self.record = replace(self.record, opponents_changed=True)  # The bot failed, and has a stand-in.
        step = _steps(self._state)
        reasons = _noted(self.record.reasons, step, answer.choice.reason)
        ideas = _noted(self.record.ideas, step, answer.choice.explanation())
        self.record = replace(self.record, reasons=reasons, ideas=ideas)
        return self._apply(action_for(seat, answer.choice.move))

    @property
    def can_undo(self) -> bool:
        return not self.watching and not self.record.finished and _last_decision(self._state) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Goes back to the person's last decision."""
        state, steps = self._state, _last_decision(self._state)
        assert steps is not None
        self._undone.append(self.record)
        self.mark_assisted()
        earlier = apply_all(new_game(state.rules, state.players), state.actions()[:steps])
        if len(earlier.hands) < len(state.hands):
            self.record = replace(self.record, reasons=(), ideas=())
        self._become(earlier)

    def redo(self) -> None:
        later = self._undone.pop()
        self.record = replace(self.record, reasons=later.reasons, ideas=later.ideas)
        self._become(later.state)

    def mark_assisted(self) -> None:
        if not self.record.assisted:
            self.record = replace(self.record, assisted=True)
            self.save()

    def end_early(self) -> None:
        self.record = replace(self.record, ended_early=True)
        self.save()

    def save(self) -> None:
        if self.file and (news := self.file.save(game_to_json(self.record))):
            self.notify(news)

    def close(self) -> None:
        self._worker.cancel()
        if self.file:
            self.file.close()

    def _apply(self, action: Action) -> tuple[Event, ...]:
        state, events = apply(self._state, action)
        self._undone.clear()
        self._become(state)
        return seen_by(events, PERSON, spectator=self.watching)

    def _become(self, state: State) -> None:
        self.record = replace(self.record, state=state)
        self._thinking = False
        self._worker.cancel()
        if self.bots_turn:
            self._think()
        self.save()

    def _think(self) -> None:
        seat = self._state.turn
        if seat is not None and not self._thinking:
            budget = budget_for(self._state, tuple(player.name for player in self.record.players))
            self._worker.ask(self.bots[seat] or STAND_IN, view(self._state, seat), budget)
            self._thinking = True


def budget_for(state: State, names: tuple[str, ...]) -> Budget:
    """The seed counts moves, so play repeats and yet it says nothing of the deal number."""
    return Budget(seed=len(state.hands) * 1000 + _steps(state), names=names)


def _steps(state: State) -> int:
    """The moves made in this hand."""
    hand = state.hand
    return bool(hand.naming) + sum(bid is not None for bid in hand.bids) + len(hand.plays)


def _noted(
    notes: tuple[tuple[int, _Note], ...], step: int, note: _Note | None
) -> tuple[tuple[int, _Note], ...]:
    """The notes on the moves before a step, and then this one. Later ones are of moves that were undone."""
    return (*(each for each in notes if each[0] < step), *([(step, note)] if note else []))


def _moves_in(state: State, number: int) -> Iterator[tuple[State, Bid | NameTrump | Play]]:
    """Each move of one hand, after the game as it stood before that move."""
    before = replace(state, hands=state.hands[:number], totals=(0,) * state.players)
    for action in state.hands[number].actions():
        if not isinstance(action, Deal):
            yield before, action
        before = apply(before, action)[0]


def _last_decision(state: State) -> int | None:
    """How many actions came before the person's last move that was not forced."""
    for number in reversed(range(len(state.hands))):
        own = [before for before, move in _moves_in(state, number) if move.seat == PERSON]
        if chosen := [before for before in own if len(legal_moves(before)) > 1]:
            return len(chosen[-1].actions())
    return None
