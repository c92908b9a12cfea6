"""A lesson in progress. A wrong move is played out, so that its cost is seen, and then taken back."""

from enum import Enum, auto

from ohhell.app.learn.course import Exercise, Lesson, LessonStep
from ohhell.app.play.games import cast
from ohhell.app.play.session import PERSON
from ohhell.bots.roster import DEFAULT_TABLE
from ohhell.core.bidding import nearest_bid
from ohhell.core.cards import Move
from ohhell.core.engine import action_for, apply, legal_moves, new_game
from ohhell.core.events import Event, GameOver, HandScored
from ohhell.core.sides import margin, side_tricks
from ohhell.core.state import Deal, State
from ohhell.core.view import TableView, seen_by, table_view
from ohhell.language import tr, trn
from ohhell.records.game import GameRecord, Player
from ohhell.records.progress import SavedProgress, add_progress


class LessonStage(Enum):
    MOVING = auto()
    """The next move is not the learner's to choose: call `advance`."""
    ASKING = auto()
    WRONG = auto()
    """A wrong move has been shown to its end: call `take_back`."""
    DONE = auto()
    """The exercise is over: call `go_on`, unless it was the last."""


class LessonRun:
    _state: State
    _before_mistake: State | None

    def __init__(self, lesson: Lesson, name: str) -> None:
        self.lesson = lesson
        self._players = (Player(name), *cast(DEFAULT_TABLE))[: len(lesson.exercises[0].hands)]
        self._begin(0)

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.exercises) - 1

    @property
    def record(self) -> GameRecord:
        return GameRecord(self._state, self._players)

    def table(self) -> TableView:
        return table_view(self._state, PERSON)

    @property
    def stage(self) -> LessonStage:
        state, before = self._state, self._before_mistake
        if before:
            # Before bids have been taught, a move is about one trick, so that is where it ends.
            one_trick = state.rules.has_bids and not self.exercise.bids
            trick_over = one_trick and sum(state.hand.tricks) > sum(before.hand.tricks)
            return LessonStage.WRONG if state.over or trick_over else LessonStage.MOVING
        if state.over:
            return LessonStage.DONE
        chooses = state.turn == PERSON and (self.exercise.learner_bids or not state.bidding)
        return LessonStage.ASKING if chooses and self._step else LessonStage.MOVING

    @property
    def words(self) -> str:
        """What the teacher is saying."""
        stage, step = self.stage, self._step
        if stage is LessonStage.WRONG and step:
            return f"{self._outcome()} {tr(step.wrong)}".strip()
        if self._before_mistake:
            return tr("Let’s see how that turns out…")
        if stage is LessonStage.DONE:
            return tr(self.exercise.end)
        if stage is LessonStage.ASKING and step:
            return tr(step.say)
        return tr("That’s it.") if self._was_right else ""

    def choose(self, move: Move) -> tuple[Event, ...]:
        """The learner's move. Raises IllegalMove."""
        before, step = self._state, self._step
        assert step
        events = self._make(move)
        self._was_right = move == step.right
        if step.right in (None, move):
            self._steps_done += 1
        else:
            self._before_mistake = before
        return events

    def advance(self) -> tuple[Event, ...]:
        if not self._state.hands:
            exercise = self.exercise
            self._state, events = apply(self._state, Deal(exercise.dealer, exercise.held, exercise.turned))
            while not exercise.bids and self._state.bidding:
                events += self._make(0)
            return seen_by(events, PERSON)
        return self._make(next_move(self.exercise, self._state))

    def take_back(self) -> None:
        assert self._before_mistake
        self._state, self._before_mistake = self._before_mistake, None

    def go_on(self) -> None:
        self._begin(self.number + 1)

    def keep(self) -> None:
        """Notes that the lesson has been done."""
        add_progress(SavedProgress(lessons=[self.lesson.key]))

    @property
    def _step(self) -> LessonStep | None:
        return next(iter(self.exercise.steps[self._steps_done :]), None)

    def _begin(self, number: int) -> None:
        self.number, self._steps_done, self._was_right = number, 0, False
        self._state = new_game(self.lesson.rules(self.exercise), len(self._players))
        self._before_mistake = None

    def _make(self, move: Move) -> tuple[Event, ...]:
        assert self._state.turn is not None
        self._state, events = apply(self._state, action_for(self._state.turn, move))
        untaught = () if self.exercise.bids else (HandScored, GameOver)
        return seen_by((event for event in events if not isinstance(event, untaught)), PERSON)

    def _outcome(self) -> str:
        result = self._state.hand.result
        if not (result and result.bids and self.exercise.bids):
            return ""
        if result.made(PERSON):
            return tr("You made your bid, but you could have done better.")
        bid, took = result.bids[PERSON], result.tricks[PERSON] or 0
        return trn("You bid {bid}, and took {n} trick.", "You bid {bid}, and took {n} tricks.", took, bid=bid)


def next_move(exercise: Exercise, state: State) -> Move:
    """The others follow the script. The learner gets the best card, so a bad end is their choice's fault."""
    seat, legal = state.turn, legal_moves(state)
    assert seat is not None
    if state.bidding:
        return nearest_bid(legal, exercise.bids[seat] if exercise.bids else 0)
    if seat != PERSON:
        return next(card for card in exercise.held[seat] if card in legal)
    return max(legal, key=lambda card: final_margin(exercise, apply(state, action_for(seat, card))[0]))


def final_margin(exercise: Exercise, state: State) -> float:
    while (seat := state.turn) is not None:
        state, _ = apply(state, action_for(seat, next_move(exercise, state)))
    if state.rules.partners:  # The deals are too short to score.
        return side_tricks(state.rules, state.hand.tricks, PERSON)
    return margin(state.rules, state.totals, PERSON)
