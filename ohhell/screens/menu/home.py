"""The home screen: one obvious next thing to do, and a few reasons to come back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ohhell.app.coach.profile import Profile
from ohhell.app.play.games import resume_game, start_game
from ohhell.app.play.results import Results
from ohhell.app.scorekeeper.archive import Saved, saved_boards, unfinished
from ohhell.bots.registry import bot_names
from ohhell.bots.roster import DEFAULT_TABLE
from ohhell.core.cards import cards
from ohhell.core.rules import CLASSIC
from ohhell.core.schedule import schedule
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, DISPLAY, STRONG
from ohhell.kit.widgets.buttons import Button, button, text_button
from ohhell.language import tr
from ohhell.records.game import GameRecord, read_game
from ohhell.records.saves import newest_unfinished
from ohhell.screens.menu.card import HomeCard
from ohhell.screens.menu.daily import DailyCard
from ohhell.screens.menu.how_to_play import HowToPlay
from ohhell.screens.menu.learn import LearnScreen
from ohhell.screens.menu.new_game import NewGame, remembered_rules
from ohhell.screens.menu.player import NextStepCard, PuzzleCard
from ohhell.screens.menu.tour import TourCard
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import AnyScreen, GameScreen, GameShell
from ohhell.text.rules import rules_title

_SETTLING_SECONDS = 1.5
"""The cards' background work waits this long, so that a player who is only passing through starts none."""
_FAN = (None, *cards("JC QH KS"))
_ROW, _GAP = 48, 10


class MenuScreen(GameScreen):
    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self._told: set[str] = set()
        self._saved: tuple[Path, GameRecord] | None = None
        self._scoreboard: Saved | None = None
        self._cards: list[HomeCard] = []
        self._profile: Profile | None = None
        self._newcomer, self._drawn, self._shown_for = False, False, 0.0

    def update(self, seconds: float) -> bool:
        self._look()
        self._shown_for += seconds
        if not self._drawn:  # The first frame waits for nothing.
            return False
        settled = self._shown_for > _SETTLING_SECONDS
        self._profile = self._profile or Profile(self.shell.new_worker, self.shell.searches)
        if self._profile.advance(review=settled):
            for card in self._cards:
                card.learn(self._profile)
            self.shell.rating = self._profile.ratings[-1] if self._profile.ratings else None
            return True
        return settled and any(card.work() for card in self._cards)

    def cover(self) -> None:
        for card in self._cards:
            card.close()
        if self._profile:
            self._profile.close()
            self._profile = None

    def resume(self) -> None:
        self.cover()
        self._cards, self._shown_for = [], 0

    def close(self) -> None:
        self.cover()

    def back(self) -> None:
        self.focus = "quit"

    def draw(self, c: CardCanvas) -> None:
        self._look()
        self._drawn = True
        c.felt()
        area = Rect.around(c.width / 2, c.height / 2, 1176, 704)
        left, right = area.cut_left(320, 64)
        _draw_title(c, left)
        self._draw_choices(c, left.cut_top(296)[1])
        top, rest = right.cut_top(132, 20)
        middle, bottom = rest.cut_top(288, 20)
        for card, rect in zip(self._cards, (top, middle, *bottom.columns(2, 20)), strict=True):
            card.draw(c, rect)

    def _look(self) -> None:
        """Reads the data folder, when the screen has come into sight."""
        if self._cards:
            return
        shell, before, results = self.shell, self._saved, Results()
        self._saved, problems = newest_unfinished()
        for problem in [problem for problem in problems if problem not in self._told][:2]:
            shell.tell(problem)
        self._told |= set(problems)
        self._newcomer = not (results.games or results.progress.lessons)
        self._scoreboard = unfinished(saved_boards([]))
        self.focus = self.focus if before == self._saved else None
        self._cards = [card(shell, results) for card in (NextStepCard, TourCard, DailyCard, PuzzleCard)]

    def _draw_choices(self, c: CardCanvas, area: Rect) -> None:
        shell, saved = self.shell, self._saved
        learn = Button("learn", tr("Learn to play"), lambda: shell.push(LearnScreen(shell)))
        choices = [
            *(
                [Button("continue", _continue_words(saved[1]), partial(self._continue, saved[0]))]
                if saved
                else []
            ),
            Button("classic", tr("Play a classic game"), self._play_classic),
            Button("new-game", tr("New game…"), lambda: shell.push(NewGame(shell))),
            Button("watch", tr("Watch the bots"), lambda: shell.push(NewGame(shell, watching=True))),
            Button("scoreboard", tr("Keep score"), self._opener(shell.routes.scoreboard)),
        ]
        choices.insert(0 if self._newcomer else len(choices) - 1, learn)
        self.focus, style = self.focus or choices[0].name, STRONG.sized(17)
        for index, choice in enumerate(choices):
            row, area = area.cut_top(_ROW, _GAP)
            if choice is learn:
                row, beside = row.cut_left(170, _GAP)
                button(c, "book", beside, tr("The book"), self.open_book, style=style)
            if choice.name == "scoreboard" and (kept := self._scoreboard):
                row, beside = row.cut_left(136, _GAP)
                reopen = self._opener(partial(shell.routes.scoreboard, kept.path))
                words = tr("Back to hand {n}", n=len(kept.board.hands) + 1)
                button(c, "continue-scoreboard", beside, words, reopen, style=style)
            button(c, choice.name, row, choice.text, choice.action, primary=index == 0, style=style)
        x, rules = area.x, self._opener(lambda: HowToPlay(shell, *remembered_rules(shell.settings)[1:]))
        for name, text, action in (
            ("profile", tr("Profile"), self._opener(shell.routes.profile)),
            ("settings", tr("Settings"), self._opener(shell.routes.settings)),
            ("how-to-play", tr("Rules"), rules),
            ("quit", tr("Quit"), shell.quit),
        ):
            x += text_button(c, name, x, area.y + 24, text, action) + 20

    def _opener(self, screen: Callable[[], AnyScreen]) -> Callback:
        return lambda: self.shell.push(screen())

    def _continue(self, path: Path) -> None:
        # Read again: another window may have played on since the menu looked.
        self.shell.push(self.shell.routes.play(resume_game(self.shell.worker, path, read_game(path))))

    def _play_classic(self) -> None:
        shell, settings = self.shell, self.shell.settings
        usable = len(settings.opponents) == len(DEFAULT_TABLE) and set(settings.opponents) <= set(bot_names())
        opponents = settings.opponents if usable else DEFAULT_TABLE
        shell.push(shell.routes.play(start_game(shell.worker, CLASSIC, settings.name, opponents)))


def _draw_title(c: CardCanvas, area: Rect) -> None:
    c.fan(_FAN, area.cx, area.y + 88, 104, 62, 9)
    c.text("Oh Hell", area.x, area.y + 220, DISPLAY.sized(66))
    motto = tr("Bid your tricks. Take exactly those.")
    c.text(motto, area.x, area.y + 268, BODY.sized(17), c.theme.muted, fit=area.w + 40)


def _continue_words(record: GameRecord) -> str:
    hand = max(1, record.hands_dealt)
    if record.title or record.occasion or record.rules != CLASSIC:
        return tr("Continue: {game}, hand {n}", game=rules_title(record.rules), n=hand)
    return tr("Continue: hand {n} of {all}", n=hand, all=len(schedule(record.rules, len(record.players))))
