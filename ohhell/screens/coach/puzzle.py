"""Solving puzzles, one after another."""

from ohhell.app.coach.background import BackgroundReview
from ohhell.app.coach.review import Decision
from ohhell.app.history.archive import History
from ohhell.app.learn.practice import ROUND, Practice, Solving
from ohhell.app.learn.puzzles import GRADES, Puzzle, puzzles_on
from ohhell.core.cards import Move
from ohhell.core.errors import OhHellError
from ohhell.core.tricks import winning_play
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, STRONG
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, Link, button_row
from ohhell.kit.widgets.panels import label, panel, tag
from ohhell.language import tr
from ohhell.records.progress import read_progress
from ohhell.screens.coach.analysis import AnalysisScreen
from ohhell.screens.coach.move_picker import MovePicker
from ohhell.screens.coach.parts import draw_outcomes, move_chip
from ohhell.screens.coach.side_panel import draw_attempt
from ohhell.screens.coach.study_page import study_page
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.book import puzzle_setting, puzzle_task
from ohhell.text.ideas import IDEA_WORDS

_TRICK_ROW = 34


class PuzzleScreen(GameScreen):
    """With an idea it sets five puzzles on that, and otherwise goes on for as long as the player likes."""

    solving: Solving

    def __init__(self, shell: GameShell, idea: str | None = None) -> None:
        super().__init__(shell)
        self._idea, self._history, self._worker = idea, History(), shell.new_worker()
        self._round: list[Solving] = []
        self._length = min(ROUND, len(puzzles_on(idea))) if idea else None
        self._next()

    @property
    def puzzle(self) -> Puzzle:
        return self.solving.puzzle

    def update(self, seconds: float) -> bool:
        return self.solving.advance()

    def resume(self) -> None:
        self._practice = Practice(read_progress())

    def close(self) -> None:
        self._worker.close()

    def draw(self, c: CardCanvas) -> None:
        solving, puzzle, view = self.solving, self.puzzle, self.puzzle.view
        told = puzzle.idea if solving.solved and not self._idea else None
        book = Link(tr("In the book"), lambda: self.open_book(told), "b")
        title = IDEA_WORDS[self._idea].name if self._idea else tr("Puzzle")
        places = study_page(c, self, title, view, puzzle.names, [book] if told else [])
        picker = MovePicker(c, view, solving.selected, {})
        picker.draw(places.hand, places.middle, solving.select, self._answer, solving.plan)
        self._draw_source(c, places.foot)
        area, buttons = places.side.cut_top(places.side.h - BUTTON_HEIGHT - 12, 12)
        how = tr("One move is clearly best, on what you can see. Click it, or use the arrow keys and Enter.")
        guide = IDEA_WORDS[self._idea].advice if self._idea else how
        retry = tr("Try another move, or see the answer. This idea will come back later.")
        headline, words = {
            None: (puzzle_task(view), f"{guide}\n{puzzle_setting(view, puzzle.names)}"),
            False: (tr("Not that one"), retry),
            True: (IDEA_WORDS[told].name if told else tr("That’s it!"), solving.why),
        }[solving.solved]
        draw_attempt(c, area, solving.solved, headline, words)
        self._draw_tricks(c, area.cut_top(196)[1])
        last = len(self._round) == self._length
        onward = (tr("Finish"), self.back) if last else (tr("Next puzzle"), self._next)
        options = [
            Button("see-why", tr("See why") if solving.solved else tr("The answer"), self._analyse, "a"),
            Button("next-puzzle", *onward, "n", primary=bool(solving.solved)),
        ]
        button_row(c, buttons, options)

    def _draw_source(self, c: CardCanvas, rect: Rect) -> None:
        puzzle, rect = self.puzzle, rect.cut_top(rect.h - 64)[1]
        panel(c, rect)
        numbered = tr("Puzzle {n} of {all}", n=len(self._round), all=self._length)
        words = numbered if self._idea and not puzzle.game else puzzle.source
        x = rect.x + 32 + c.text(words, rect.x + 20, rect.cy, STRONG)
        tag(c, GRADES[puzzle.grade], x, rect.cy)
        streak = tr("Right in a row: {n}", n=self._practice.streak)
        used = c.text(streak, rect.right - 20, rect.cy, STRONG, align="right")
        goes = [each.first_go for each in self._round if each.first_go is not None]
        draw_outcomes(c, goes[-ROUND:], rect.right - used - 36, rect.cy)

    def _draw_tricks(self, c: CardCanvas, area: Rect) -> None:
        """The hand so far, in a column for each seat. An arrow marks the lead, and a ring the winner."""
        view, names = self.puzzle.view, self.puzzle.names
        tricks = view.past_tricks[-int(area.h / _TRICK_ROW - 2) :]
        if not tricks:
            return
        label(c, tr("The tricks so far"), area.x, area.y + 8)
        columns = area._replace(w=min(area.w, 84 * view.players)).columns(view.players)
        for place, column in enumerate(columns):
            seat, top = (view.seat + place) % view.players, area.y + 38
            c.text(names[seat], column.cx, top, SMALL, c.theme.muted, align="center", fit=column.w - 4)
            for number, trick in enumerate(tricks):
                play, y = next(play for play in trick if play.seat == seat), area.y + 68 + number * _TRICK_ROW
                move_chip(c, play.card, column.cx - 26, y)
                if play == winning_play(trick, view.trump):
                    c.box(Rect.around(column.cx, y, 58, 33), c.theme.made, 8, stroke=2)
                if play == trick[0]:
                    c.icon("play", column.cx - 35, y, 10, c.theme.muted)

    def _next(self) -> None:
        self.resume()
        seen = [each.puzzle.id for each in self._round]
        if not (puzzle := self._practice.next_puzzle(self._history, self._idea, seen)):
            raise OhHellError(tr("There are no more puzzles on this idea just now."))
        self.solving, self.focus = Solving(puzzle, self._worker), "moves"
        self._round.append(self.solving)

    def _answer(self, move: Move) -> None:
        self.solving.answer(move)
        self.shell.sound("made" if self.solving.solved else "refuse")
        self.focus = "next-puzzle" if self.solving.solved else "moves"
        self.resume()

    def _analyse(self) -> None:
        """Seeing the answer first counts as not having found it."""
        puzzle = self.puzzle
        self.solving.keep(right=False)
        decision = Decision(0, puzzle.view, (*self.solving.answers, *puzzle.best)[0])
        reviewing = BackgroundReview(self.shell.new_worker(), [decision], puzzle.names)
        self.shell.push(AnalysisScreen(self.shell, reviewing))
