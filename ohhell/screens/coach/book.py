"""The book: a page for each idea, with its advice, a position to try, and how the player fares with it."""

from functools import partial

from ohhell.app.coach.profile import Profile
from ohhell.app.learn.practice import MASTERED, ROUND, Practice, Solving
from ohhell.app.learn.puzzles import puzzles_on
from ohhell.core.cards import Move
from ohhell.core.ideas import GROUPS, IDEAS
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import MARGIN, Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import BODY, DISPLAY, SMALL, STRONG, TITLE
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, Link, button_row, hotspot
from ohhell.kit.widgets.panels import BAR_HEIGHT, label, page, panel, titled_panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import tr
from ohhell.records.progress import read_progress
from ohhell.screens.coach.move_picker import MovePicker
from ohhell.screens.coach.parts import draw_outcomes, message, move_chip
from ohhell.screens.coach.study_page import draw_trick, tally
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import dealer_chip
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.book import puzzle_setting, puzzle_task
from ohhell.text.coaching import tally_sentence
from ohhell.text.ideas import GROUP_NAMES, IDEA_WORDS
from ohhell.text.moves import trumps_in_words

_ROWS = [row for group, keys in GROUPS.items() for row in (group, *keys)]
_LIST_WIDTH, _ROW, _WIDEST_PAGE, _TALLEST_PAGE = 380, 37, 940, 760
_MOST_OUTCOMES = 30


class BookScreen(GameScreen):
    idea: str
    solving: Solving | None

    def __init__(self, shell: GameShell, idea: str | None = None) -> None:
        super().__init__(shell)
        self._list, self._worker = Scroller(), shell.new_worker()
        self._profile = Profile(shell.new_worker, shell.searches)
        self.resume()
        self._open(idea if idea in IDEAS else next(iter(IDEAS)))
        self._list.first = _ROWS.index(IDEAS[self.idea])
        self.focus = "ideas"

    def update(self, seconds: float) -> bool:
        return self._profile.advance(review=False) or bool(self.solving and self.solving.advance())

    def resume(self) -> None:
        self._practice = Practice(read_progress())

    def close(self) -> None:
        self._worker.close()
        self._profile.close()

    def draw(self, c: CardCanvas) -> None:
        shell, puzzle = self.shell, self.solving.puzzle if self.solving else None
        more = []
        if puzzle and puzzle.view.past_tricks:
            tricks = partial(shell.routes.past_tricks, puzzle.view, puzzle.names)
            more.append(Link(tr("Tricks"), lambda: shell.push(tricks()), "l"))
        page(c, tr("The book"), self.back, *more)
        yours = sum(self._practice.mastery(idea) == MASTERED for idea in IDEAS)
        words = tr("Ideas that are yours: {n} of {all}", n=yours, all=len(IDEAS))
        c.text(words, MARGIN + TITLE.width(tr("The book")) + 18, BAR_HEIGHT / 2 + 2, SMALL, c.theme.muted)
        listed, rest = c.rect.cut_top(BAR_HEIGHT)[1].cut_left(_LIST_WIDTH)
        self._draw_list(c, listed)
        area = Rect.around(rest.cx, rest.cy, min(rest.w - 96, _WIDEST_PAGE), min(rest.h - 48, _TALLEST_PAGE))
        name, advice = IDEA_WORDS[self.idea]
        c.text(name, area.x, area.y + 26, DISPLAY.sized(40), fit=area.w)
        c.paragraph(advice, Rect(area.x, area.y + 58, area.w, 52), BODY.sized(18))
        position, rest = area.cut_top(116)[1].cut_top(area.h - 280, 14)
        if self.solving:
            self._draw_position(c, position, self.solving)
        else:
            words = tr("Look out for this idea in your hints.")
            message(c, position, "hint", tr("No position to try"), words)
        self._draw_games(c, rest.cut_top(rest.h - BUTTON_HEIGHT - 16)[0], rest._replace(w=520))

    def _draw_list(self, c: CardCanvas, rect: Rect) -> None:
        c.box(rect, faded(c.theme.background, 0.86))
        c.box(Rect(rect.right, rect.y, 1, rect.h), c.theme.line)
        area = rect.inset(20, 14)
        rows = dict(self._list.rows(c, "ideas", area, len(_ROWS), _ROW))
        ringed = rows.get(_ROWS.index(self.idea), area._replace(h=0))
        c.add(Control("ideas", ringed, partial(setattr, self, "focus", "moves"), on_key=self._turn_page))
        for index, row in rows.items():
            key = _ROWS[index]
            if key in GROUPS:
                label(c, GROUP_NAMES[key], row.x + 12, row.cy + 5)
                continue
            hotspot(c, Control(f"idea:{key}", row, partial(self._open, key), focusable=False, owner="ideas"))
            if chosen := key == self.idea:
                c.box(row, c.theme.chip, 10)
                c.box(row, c.theme.accent if c.focus == "ideas" else c.theme.line, 10, stroke=1.5)
            c.text(IDEA_WORDS[key].name, row.x + 16, row.cy, STRONG if chosen else BODY, fit=row.w - 92)
            for dot in range(MASTERED):
                lit, x = dot < self._practice.mastery(key), row.right - 60 + 19 * dot
                color = c.theme.made if lit else faded(c.theme.muted, 0.5)
                c.dot(x, row.cy, 11, color, stroke=0 if lit else 1)

    def _draw_position(self, c: CardCanvas, rect: Rect, solving: Solving) -> None:
        view, names = solving.puzzle.view, solving.puzzle.names
        panel(c, rect, faded(c.theme.text, 0.05))
        seats, table = rect.inset(22, 16).cut_left(210, 12)
        c.text(puzzle_task(view), seats.x, seats.y + 14, TITLE.sized(22), fit=seats.w)
        trumps = trumps_in_words(view.trump)
        c.text(trumps, seats.x, seats.y + 42, SMALL.sized(15), c.theme.muted, fit=seats.w)
        if view.turned:
            move_chip(c, view.turned, seats.right - 56, seats.y + 44)
        for place, seat in enumerate((*view.others, view.seat)):
            (figures, words, color), y = tally(c, view, seat), seats.y + 86 + 42 * place
            c.portrait(names[seat], seats.x + 16, y, 32)
            c.text(names[seat], seats.x + 42, y - 9, STRONG.sized(14))
            c.text(words, seats.x + 42, y + 9, SMALL, color)
            if seat == view.dealer:
                dealer_chip(c, seats.x + 2, y - 11, 18)
            if shown := dict(view.showing).get(seat):
                move_chip(c, shown, seats.right - 56, y)
            else:
                c.text(figures, seats.right - 4, y, STRONG, align="right")
        words, color = {
            None: (puzzle_setting(view, names), c.theme.muted),
            False: (tr("Not that one. Try another."), c.theme.too_many),
            True: (solving.why, c.theme.made),
        }[solving.solved]
        c.paragraph(words, seats.cut_top(y - seats.y + 30)[1], SMALL.sized(15), color)
        middle, hand = table.cut_top(table.h - 180)
        draw_trick(c, middle, view, names)
        picker = MovePicker(c, view, solving.selected, {})
        picker.draw(hand, middle.moved(0, -30), solving.select, partial(self._answer, solving), solving.plan)

    def _draw_games(self, c: CardCanvas, rect: Rect, buttons: Rect) -> None:
        shell, reviews = self.shell, self._profile.progress
        area, met = titled_panel(c, rect, tr("In your games")), reviews.ideas.get(self.idea)
        if met:
            draw_outcomes(c, met.outcomes[-_MOST_OUTCOMES:], area.right, rect.y + 26)
            words = tally_sentence(met.found, met.met, met.loss, len(reviews.reports))
        else:
            words = tr(
                "It has not come up in a game that you finished. Three solved puzzles make an idea yours."
            )
        c.text(words, area.x, area.y + 14, BODY, fit=area.w)
        practise = (lambda: shell.push(shell.routes.puzzles(self.idea))) if self.solving else None
        verb = tr("Practise five") if len(puzzles_on(self.idea)) >= ROUND else tr("Practise it")
        options = [
            Button("practise", verb, practise, "p", primary=True),
            Button("last-miss", tr("See my last miss"), self._last_miss if met and met.misses else None, "m"),
        ]
        button_row(c, buttons, options)

    def _turn_page(self, key: str) -> bool:
        keys, by = list(IDEAS), {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}.get(key)
        if by:
            self._open(keys[max(0, min(keys.index(self.idea) + by, len(keys) - 1))])
            self._list.reveal(_ROWS.index(self.idea) - 1)
            self._list.reveal(_ROWS.index(self.idea))
        return bool(by)

    def _open(self, idea: str) -> None:
        simplest = next(iter(puzzles_on(idea)), None)
        self.idea, self.solving = idea, Solving(simplest, self._worker) if simplest else None

    def _answer(self, solving: Solving, move: Move) -> None:
        solving.answer(move)
        self.shell.sound("made" if solving.solved else "refuse")
        self.focus = "practise" if solving.solved else "moves"
        self.resume()

    def _last_miss(self) -> None:
        game, mistake = self._profile.progress.ideas[self.idea].misses[-1]
        self.shell.push(self.shell.routes.analysis(self._profile.history.record(game), mistake.step))
