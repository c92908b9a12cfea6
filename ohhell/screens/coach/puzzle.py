"""Solving puzzles, one after another."""

from datetime import date

from ohhell.app.coach.background import BackgroundReview
from ohhell.app.coach.review import Decision
from ohhell.app.history.archive import History
from ohhell.app.learn.puzzles import GRADES, Puzzle, keep_answer, next_puzzle, puzzle_of
from ohhell.app.play.daily import date_in_words
from ohhell.app.play.hints import Hint, ask_for_hint
from ohhell.core.cards import Move
from ohhell.core.errors import OhHellError
from ohhell.core.tricks import winning_play
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, STRONG
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, button_row
from ohhell.kit.widgets.panels import label, panel, tag
from ohhell.records.progress import read_progress
from ohhell.screens.coach.analysis import AnalysisScreen
from ohhell.screens.coach.move_picker import MovePicker
from ohhell.screens.coach.parts import move_chip
from ohhell.screens.coach.side_panel import draw_attempt
from ohhell.screens.coach.study_page import study_page
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.coaching import MISTAKES, puzzle_task

_TRICK_ROW = 34


class PuzzleScreen(GameScreen):
    """With a `kind` of mistake, it sets only puzzles of that kind."""

    puzzle: Puzzle
    _answers: list[Move]
    _selected: Move | None
    _first_go: bool | None
    """Whether it was right; None until it has been had."""
    _why: str
    """The coach's reason, which it works out while the player is thinking."""

    def __init__(self, shell: GameShell, kind: str | None = None) -> None:
        super().__init__(shell)
        self._kind, self._history = kind, History()
        self._seen: set[str] = set()
        self._worker = shell.new_worker()
        self._next()

    def update(self, seconds: float) -> bool:
        if answer := self._worker.poll():
            agrees = answer.choice.move in self.puzzle.best
            hint = Hint(self.puzzle.view, answer.choice, self.puzzle.names)
            self._why = str(hint.words()) if agrees else MISTAKES[self.puzzle.kind].lesson
        return answer is not None

    def close(self) -> None:
        self._worker.close()

    def draw(self, c: CardCanvas) -> None:
        puzzle, view = self.puzzle, self.puzzle.view
        places = study_page(c, self, "Puzzle", view, puzzle.names)
        MovePicker(c, view, self._selected, {}).draw(places.hand, places.middle, self._select, self._answer)
        self._draw_source(c, places.foot)
        area, buttons = places.side.cut_top(places.side.h - BUTTON_HEIGHT - 12, 12)
        solved = bool(self._answers) and self._answers[-1] in puzzle.best
        if not self._answers:
            headline = puzzle_task(view)
            words = (
                "One move is clearly best, on what you can see. Click it, or use the arrow keys and Enter."
            )
        elif solved:
            headline = "That’s it!"
            again = " You will meet this one again." * (not self._first_go)
            words = f"{self._why}{again}"
        else:
            headline, words = "Not that one", "Try another move, or see the answer."
        draw_attempt(c, area, solved if self._answers else None, headline, words)
        self._draw_tricks(c, area.cut_top(196)[1])
        options = [
            Button("see-why", "See why" if solved else "The answer", self._analyse, "a"),
            Button("next-puzzle", "Next puzzle", self._next, "n", primary=solved),
        ]
        button_row(c, buttons, options)

    def _draw_source(self, c: CardCanvas, rect: Rect) -> None:
        puzzle, rect = self.puzzle, rect.cut_top(rect.h - 64)[1]
        panel(c, rect)
        if puzzle.game:
            words = f"From your game on {date_in_words(date.fromtimestamp(puzzle.game.started))}"
        elif self._kind:
            words = f"Practice: {MISTAKES[self._kind].title.lower()}"
        else:
            words = (
                "The puzzle of the day" if puzzle is puzzle_of(date.today()) else "From a game between bots"
            )
        c.text(words, rect.x + 20, rect.cy, STRONG)
        tag(c, GRADES[puzzle.grade], rect.right - 20, rect.cy, align="right")

    def _draw_tricks(self, c: CardCanvas, area: Rect) -> None:
        """The hand so far, in a column for each seat. An arrow marks the lead, and a ring the winner."""
        view, names = self.puzzle.view, self.puzzle.names
        tricks = view.past_tricks[-int(area.h / _TRICK_ROW - 2) :]
        if not tricks:
            return
        label(c, "The tricks so far", area.x, area.y + 8)
        columns = area._replace(w=min(area.w, 84 * view.players)).columns(view.players)
        for place, column in enumerate(columns):
            seat = (view.seat + place) % view.players
            c.text(
                names[seat], column.cx, area.y + 38, SMALL, c.theme.muted, align="center", fit=column.w - 4
            )
            for number, trick in enumerate(tricks):
                play, y = next(play for play in trick if play.seat == seat), area.y + 68 + number * _TRICK_ROW
                move_chip(c, play.card, column.cx - 26, y)
                if play == winning_play(trick, view.trump):
                    c.box(Rect.around(column.cx, y, 58, 33), c.theme.made, 8, stroke=2)
                if play == trick[0]:
                    c.icon("play", column.cx - 35, y, 10, c.theme.muted)

    def _next(self) -> None:
        puzzle = next_puzzle(read_progress(), self._history, self._kind, self._seen)
        if puzzle is None:
            raise OhHellError("There are no more puzzles of this kind just now.")
        self.puzzle = puzzle
        self._seen.add(puzzle.id)
        self._answers, self._selected, self._first_go, self._why = [], None, None, ""
        ask_for_hint(self._worker, puzzle.view, puzzle.names)
        self.focus = "moves"

    def _select(self, move: Move) -> None:
        self._selected = move

    def _answer(self, move: Move) -> None:
        right, self._selected = move in self.puzzle.best, move
        self._answers.append(move)
        self.shell.sound("made" if right else "refuse")
        self.focus = "next-puzzle" if right else "moves"
        self._keep(right=right)

    def _keep(self, *, right: bool) -> None:
        """Only the first go counts."""
        if self._first_go is None:
            self._first_go = right
            keep_answer(self.puzzle, right=right)

    def _analyse(self) -> None:
        """Seeing the answer first counts as not having found it."""
        puzzle = self.puzzle
        self._keep(right=False)
        decision = Decision(0, puzzle.view, self._answers[0] if self._answers else puzzle.best[0])
        self.shell.push(
            AnalysisScreen(self.shell, BackgroundReview(self.shell.new_worker(), [decision], puzzle.names))
        )
