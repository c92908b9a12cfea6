"""The player's own panels on the home screen: their rating, and their next puzzle."""

from datetime import date
from itertools import pairwise

from ohhell.app.coach.profile import Profile
from ohhell.app.coach.rating import Rating, in_words
from ohhell.app.learn.puzzles import GRADES, next_puzzle, puzzle_of
from ohhell.app.play.daily import date_in_words
from ohhell.app.play.results import Results
from ohhell.core.cards import arranged
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, SMALL, TITLE
from ohhell.kit.widgets.buttons import button, focus_ring
from ohhell.kit.widgets.panels import RADIUS, panel
from ohhell.screens.menu.card import HomeCard, card_panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.text.coaching import puzzle_task
from ohhell.text.ideas import IDEA_WORDS
from ohhell.words import NOTHING, count

_LEAST_SPAN = 200
"""Of the rating's little chart, so that noise does not look like a trend."""


class RatingCard(HomeCard):
    _profile: Profile | None = None

    def learn(self, profile: Profile) -> None:
        self._profile = profile

    def draw(self, c: CardCanvas, rect: Rect) -> None:
        shell, profile = self.shell, self._profile
        reviewed = bool(profile and profile.progress.reports)
        panel(c, rect, c.theme.raised if "rating" in (c.hover, c.pressed) else None)
        if reviewed:
            focus_ring(c, "rating", rect, RADIUS)
            c.add(Control("rating", rect, lambda: shell.push(shell.routes.profile())))
        c.portrait("you", rect.x + 68, rect.cy, 84)
        x, right, ratings = rect.x + 130, rect.right - 24, profile.ratings if profile else []
        c.text(shell.settings.name, x, rect.y + 40, TITLE, fit=340)
        if profile is None:
            c.text("Reading your games…", x, rect.y + 72, BODY, c.theme.muted)
            return
        words = in_words(ratings[-1]) if ratings else "Finish a game with no help, and you get a rating"
        c.text(words, x, rect.y + 72, BODY, c.theme.muted)
        c.text(_footnote(profile), x, rect.y + 98, SMALL, c.theme.muted, fit=rect.w - 290)
        c.text(
            str(ratings[-1].value) if ratings else NOTHING,
            right,
            rect.y + 56,
            HEADING.sized(36),
            align="right",
        )
        words = f"rating, ± {ratings[-1].error}" if ratings else "rating"
        c.text(words, right, rect.y + 90, SMALL, c.theme.muted, align="right")
        _draw_trend(c, Rect(right - 270, rect.y + 28, 150, 44), ratings)


class PuzzleCard(HomeCard):
    def __init__(self, shell: GameShell, results: Results) -> None:
        super().__init__(shell, results)
        self._puzzle = next_puzzle(results.progress, None)

    def learn(self, profile: Profile) -> None:
        self._puzzle = next_puzzle(self.results.progress, profile.history)

    def draw(self, c: CardCanvas, rect: Rect) -> None:
        shell, puzzle = self.shell, self._puzzle
        area = card_panel(c, rect, "Puzzle", GRADES[puzzle.grade] if puzzle else "")
        solved = sum(self.results.progress.puzzles.values())
        c.text(f"{solved} solved" if solved else "", area.x, area.bottom - 22, SMALL.sized(15), c.theme.muted)
        place = Rect(area.right - 120, area.bottom - 44, 120, 44)
        button(c, "puzzle", place, "Solve", lambda: shell.push(shell.routes.puzzles()))
        if puzzle is None:
            return
        view = puzzle.view
        c.text(puzzle_task(view), area.x, area.y + 14, TITLE.sized(24), fit=area.w - 116)
        if puzzle.game:
            words = f"From your game on {date_in_words(date.fromtimestamp(puzzle.game.started))}."
        else:
            words = (
                "The puzzle of the day." if puzzle is puzzle_of(date.today()) else "One move is clearly best."
            )
        c.paragraph(words, Rect(area.x, area.y + 38, area.w - 130, 66), SMALL.sized(15), c.theme.muted)
        c.fan(arranged(view.hand, view.trump)[:3], area.right - 56, area.y + 54, 62, 24, 8)


def _footnote(profile: Profile) -> str:
    if profile.waiting:
        return f"Reviewing your games: {count(profile.waiting, 'game')} to go"
    tally = profile.progress.to_practise
    return f"Practise next: {IDEA_WORDS[tally.key].name}" if tally else ""


def _draw_trend(c: CardCanvas, rect: Rect, ratings: list[Rating]) -> None:
    values = [rating.value for rating in ratings]
    if len(values) < 2:
        return
    middle, span = (max(values) + min(values)) / 2, max(_LEAST_SPAN, max(values) - min(values))
    step = rect.w / (len(values) - 1)
    points = [
        (rect.x + step * n, rect.cy - rect.h * (value - middle) / span) for n, value in enumerate(values)
    ]
    for start, end in pairwise(points):
        c.line(start, end, c.theme.accent, 2.5)
