"""Practice: what the puzzles so far say of the player, which one comes next, and a go at one."""

from collections.abc import Container, Iterable
from datetime import date
from itertools import chain, takewhile

from ohhell.app.history.archive import History
from ohhell.app.learn.puzzles import GRADES, Puzzle, own_puzzles, puzzle_of, shipped
from ohhell.app.play.hints import Hint, ask_for_hint
from ohhell.app.play.plan import Plan
from ohhell.bots.host.worker import BotWorker
from ohhell.core.cards import Move
from ohhell.core.ideas import IDEAS
from ohhell.records.progress import SavedProgress, add_progress
from ohhell.text.ideas import IDEA_WORDS

ROUND = 5
"""An idea is practised in so many puzzles at a time."""
MASTERED = 3
"""An idea is the player's once this many of its puzzles have been solved."""
RUNGS, FALL = 4, 2
"""A grade has so many rungs. A puzzle solved climbs one, and a miss falls by more."""
REST = 3
"""An idea that was missed comes back after this many other puzzles."""


class Practice:
    def __init__(self, done: SavedProgress) -> None:
        self._results, self._lessons = done.puzzles, done.lessons
        ideas = {puzzle.id: puzzle.idea for puzzle in shipped()}
        self._tries = [(ideas.get(name), solved) for name, solved in done.puzzles.items()]

    @property
    def streak(self) -> int:
        return len(list(takewhile(bool, reversed(self._results.values()))))

    @property
    def grade(self) -> int:
        """The one that suits the player."""
        rung = 0
        for solved in self._results.values():
            rung = min(rung + 1, RUNGS * len(GRADES) - 1) if solved else max(rung - FALL, 0)
        return 1 + rung // RUNGS

    def mastery(self, idea: str) -> int:
        """From 0 to MASTERED. An idea that was missed last time is not mastered."""
        results = [solved for each, solved in self._tries if each == idea]
        return min(sum(results), MASTERED - (results[-1:] == [False]))

    def next_puzzle(
        self, history: History | None, idea: str | None = None, not_now: Container[str] = ()
    ) -> Puzzle | None:
        """Today's, a missed idea's, one of the player's own mistakes, or else a new one at their level."""
        skip = {name for name, solved in self._results.items() if solved}
        own = own_puzzles(history, skip, idea) if history and not history.unread else ()
        queue: Iterable[Puzzle]
        if idea:
            queue = chain(own, self._suited({idea}))
        else:
            today = [puzzle_of(date.today(), grade) for grade in GRADES]
            fresh = [] if any(each.id in self._results for each in today) else [today[self.grade - 1]]
            known = (
                it for it in self._suited(IDEAS) if it.is_classic or IDEAS[it.idea or ""] in self._lessons
            )
            queue = chain(fresh, self._suited(self._due()), own, known)
        return next((puzzle for puzzle in queue if puzzle.id not in not_now), None)

    def _due(self) -> set[str]:
        resting = {idea for idea, _ in self._tries[-REST:]}
        return {idea for idea, solved in dict(self._tries).items() if idea and not solved} - resting

    def _suited(self, ideas: Container[str | None]) -> list[Puzzle]:
        """New ones first, then those that were missed, then the solved. The ids shuffle the ideas."""
        grade, turn = self.grade, {None: 0, False: 1, True: 2}
        found = (puzzle for puzzle in shipped() if puzzle.idea in ideas)
        return sorted(found, key=lambda it: (turn[self._results.get(it.id)], abs(it.grade - grade), it.id))


class Solving:
    """One puzzle, tried until it is solved. Only the first go counts."""

    def __init__(self, puzzle: Puzzle, worker: BotWorker) -> None:
        self.puzzle, self._worker = puzzle, worker
        self.answers: list[Move] = []
        self.selected: Move | None = None
        self.first_go: bool | None = None
        self._hint: Hint | None = None
        worker.cancel()

    @property
    def solved(self) -> bool | None:
        """None until a move has been tried."""
        return self.answers[-1] in self.puzzle.best if self.answers else None

    @property
    def why(self) -> str:
        """The coach's line, if it has come and is about the player's move, or else the idea's advice."""
        if self._hint and self._hint.move == self.selected:
            return self._hint.words().line
        return IDEA_WORDS[self.puzzle.idea].advice if self.puzzle.idea else ""

    @property
    def plan(self) -> Plan:
        """The count of a hand shows after any bid, since it does not give the answer away."""
        return self._hint.plan if self._hint and (self.solved or self.puzzle.view.bidding) else {}

    def select(self, move: Move) -> None:
        self.selected = move

    def answer(self, move: Move) -> None:
        if not self.answers:
            ask_for_hint(self._worker, self.puzzle.view, self.puzzle.names)
        self.selected = move
        self.answers.append(move)
        self.keep(right=move in self.puzzle.best)

    def keep(self, *, right: bool) -> None:
        if self.first_go is None:
            self.first_go = right
            add_progress(SavedProgress(puzzles={self.puzzle.id: right}))

    def advance(self) -> bool:
        """Takes the coach's answer if it is ready, and says whether it did."""
        answer = self._worker.poll()
        if answer and answer.choice.move in self.puzzle.best:
            self._hint = Hint(self.puzzle.view, answer.choice, self.puzzle.names)
        return answer is not None
