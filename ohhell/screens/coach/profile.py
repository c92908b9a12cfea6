"""The player's one page: what to practise next, the rating, the figures and the past games."""

from functools import partial

from ohhell.app.coach.profile import HABIT_GAMES, Example, Profile
from ohhell.app.coach.rating import in_words
from ohhell.app.history.statistics import Figures, statistics
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, DISPLAY, HEADING, LINE_HEIGHT, SMALL, TITLE, wrapped
from ohhell.kit.widgets.buttons import Button, Link, button, button_row
from ohhell.kit.widgets.charts import bar, column_chart
from ohhell.kit.widgets.fields import chooser
from ohhell.kit.widgets.panels import dialog, label, page, panel, titled_panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import tr, trn
from ohhell.screens.coach.parts import GAP, PADDING, message
from ohhell.screens.coach.past_games import DETAIL_WIDTH, PastGames
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.coaching import tally_sentence
from ohhell.text.ideas import IDEA_WORDS
from ohhell.words import NOTHING, chance_text, numeral

_TOP_HEIGHT, _FIGURES_HEIGHT, _PROBLEM_HEIGHT = 176, 140, 76
_SETTLING_SECONDS = 0.5
"""Reviews wait this long, so that a player who has only come to open a game starts none."""


class ProfileScreen(GameScreen):
    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self._games = PastGames(shell, self._read_again)
        self._group: str | None = None
        self._shown_for, self.focus = 0.0, "games"
        self._read()

    def _read(self) -> None:
        self._profile = Profile(self.shell.new_worker, self.shell.searches)
        self._games.history = self._profile.history
        self._to_read = self._profile.history.unread
        self._groups: dict[str, Figures] = {}
        self.update(0)

    def _read_again(self) -> None:
        self._profile.close()
        self._read()

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds
        if news := self._profile.advance(review=self._shown_for > _SETTLING_SECONDS):
            self._groups = self._grouped()
        return news or bool(self._profile.history.unread)

    def close(self) -> None:
        self._profile.close()

    def key(self, key: str) -> bool:
        return key == "enter" and self.focus == "games" and self._games.press_enter()

    def draw(self, c: CardCanvas) -> None:
        history = self._profile.history
        show = partial(self.shell.push, DamagedFilesDialog(self.shell, history.problems))
        words = trn("{n} damaged file", "{n} damaged files", len(history.problems))
        damaged = Link(words, show, "f", "info", lit=True)
        area = page(c, tr("Profile"), self.back, *[damaged] * bool(history.problems), *self._games.links())
        if history.unread:
            read = self._to_read - history.unread
            words = tr("{read} of {to_read}. Each is read once, so next time this opens at once.")
            words = words.format(read=numeral(read, ","), to_read=numeral(self._to_read, ","))
            row = message(c, area, "clock", tr("Reading your games"), words)
            bar(c, row._replace(h=8), read / self._to_read, c.theme.accent)
        elif not history.games:
            words = tr(
                "Every game that you play is kept here. The coach reviews it, and says what to practise."
            )
            row = message(c, area, "clock", tr("No games yet"), words)
            back = Button("back-to-the-menu", tr("Back to the menu"), self.back, primary=True)
            button_row(c, Rect.around(row.cx, row.cy, 240, row.h), [back])
        else:
            top, area = area.cut_top(_TOP_HEIGHT, GAP)
            practice, rating = top.cut_left(top.w - DETAIL_WIDTH - GAP, GAP)
            self._draw_practice(c, practice)
            self._draw_rating(c, rating)
            if self._groups:
                figures, area = area.cut_top(_FIGURES_HEIGHT, GAP)
                self._draw_figures(c, figures)
            self._games.draw(c, area)

    def _draw_practice(self, c: CardCanvas, rect: Rect) -> None:
        recent, waiting = self._profile.progress, self._profile.waiting
        tally, reviewed = recent.to_practise, len(recent.reports)
        note = tr("Reviewing your games: {n} to go", n=waiting) if waiting else ""
        if tally and not waiting:
            habit = tr("A habit: missed in {games_missed} of your last {reviewed} games")
            habit = habit.format(games_missed=tally.games_missed, reviewed=reviewed)
            note = habit if tally.games_missed >= HABIT_GAMES else tr("Too early to call it a habit")
        area = titled_panel(c, rect, tr("Practise next"), note)
        if tally is None:
            found = tr("The coach finds no idea that you miss. Try stronger opponents.")
            none_yet = tr("Once a finished game is reviewed, the idea to work on is here.")
            c.paragraph(found if reviewed else none_yet, area.cut_top(8)[1], BODY.sized(18), c.theme.muted)
            return
        name, advice = IDEA_WORDS[tally.key]
        text, buttons = area.cut_left(area.w - 216, GAP)
        c.text(name, text.x, text.y + 16, TITLE.sized(30), fit=text.w)
        c.paragraph(advice, Rect(text.x, text.y + 42, text.w, 48), BODY)
        words = tally_sentence(tally.found, tally.met, tally.loss, reviewed)
        c.text(words, text.x, text.bottom - 10, SMALL.sized(15), c.theme.muted, fit=text.w)
        first, second = buttons.inset(0, 8).rows(2, 10)
        book = partial(self.open_book, tally.key)
        button(c, "practise", first, tr("Practise it"), book, key="i", primary=True)
        button(c, "last-miss", second, tr("See my last miss"), partial(self._open, tally.misses[-1]), key="m")

    def _open(self, example: Example) -> None:
        record = self._profile.history.record(example.game)
        self.shell.push(self.shell.routes.analysis(record, example.mistake.step))

    def _draw_rating(self, c: CardCanvas, rect: Rect) -> None:
        recent, rating = self._profile.progress, next(reversed(self._profile.ratings), None)
        area = titled_panel(c, rect, tr("Rating"))
        ink = c.theme.text if rating and not rating.is_a_guess else c.theme.muted
        used = c.text(str(rating.value) if rating else NOTHING, area.x, area.y + 24, DISPLAY, ink)
        c.text(f"± {rating.error}" if rating else "", area.x + used + 10, area.y + 32, BODY, c.theme.muted)
        words = in_words(rating) if rating else tr("Finish a game with no help, and you get a rating")
        c.paragraph(words, area.cut_top(62)[1], BODY)
        if recent.accuracy is not None:
            label(c, tr("Accuracy"), area.right, area.y - 18, align="right")
            accuracy = chance_text(recent.accuracy / 100)
            c.text(accuracy, area.right, area.y + 24, HEADING.sized(26), align="right")

    def _grouped(self) -> dict[str, Figures]:
        """Scores under different rules do not compare, so the rules that were played last come first."""
        history = self._profile.history
        unaided, apart, _ = statistics(history.games)
        latest_first = dict.fromkeys(game.rules for game in reversed(unaided.games))
        groups = {history.titles[key]: unaided.by_rules[key] for key in latest_first}
        for level, figures in unaided.by_level.items():
            groups[tr("Opponents: {level}", level=tr(level))] = figures
        groups |= {tr("All unaided games"): unaided, tr("With help or repeats"): apart}
        return {name: figures for name, figures in groups.items() if figures.games}

    def _draw_figures(self, c: CardCanvas, rect: Rect) -> None:
        chosen = self._group if self._group in self._groups else next(iter(self._groups))
        figures = self._groups[chosen]
        games, bids = len(figures.games), figures.bids
        panel(c, rect)
        area, sizes = rect.inset(PADDING, 14).cut_left(rect.w - DETAIL_WIDTH - GAP - PADDING, GAP + PADDING)
        top, tiles = area.cut_top(38, 12)
        chooser(c, "group", top._replace(w=320), list(self._groups), chosen, partial(setattr, self, "_group"))
        shown = {
            tr("Games"): numeral(games, ","),
            tr("number of games won|Wins"): numeral(figures.wins, ","),
            tr("Mean score"): numeral(figures.mean_score or 0, ".1f"),
        }
        if bids.hands:
            shares = (chance_text(hands / bids.hands) for hands in bids)
            shown |= zip((tr("Bids made"), tr("Too many"), tr("Too few")), shares, strict=True)
            label(c, tr("Bids made, by hand size"), sizes.x, sizes.y + 8)
            by_size = {str(size): each.made / each.hands for size, each in figures.bids_by_size.items()}
            column_chart(c, sizes.cut_top(18)[1], by_size, c.theme.made)
        for tile, (title, value) in zip(tiles.columns(6), shown.items(), strict=False):
            label(c, title, tile.x, tile.y + 10, fit=tile.w - 8)
            c.text(value, tile.x, tile.y + 42, TITLE.sized(30), fit=tile.w - 8)


class DamagedFilesDialog(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, problems: list[str]) -> None:
        super().__init__(shell)
        self._problems = problems
        self._list = Scroller()

    def draw(self, c: CardCanvas) -> None:
        height = _PROBLEM_HEIGHT * min(5, len(self._problems))
        advice = tr("These cannot be read. They are left as they are, for you to mend or delete.")
        area = dialog(c, tr("Damaged files"), 860, height + 196, advice)
        listed = area._replace(h=height)
        for index, row in self._list.rows(c, "files", listed, len(self._problems), _PROBLEM_HEIGHT):
            c.box(row.inset(0, 3), c.theme.raised, 10)
            words, room = self._problems[index], row.inset(16, 8)
            spare = room.h - len(wrapped(words, SMALL, room.w)) * SMALL.size * LINE_HEIGHT
            c.paragraph(words, room.moved(0, max(0, spare) / 2), SMALL)
        button_row(c, area.inset(280, 0), [Button("close", tr("Close"), self.back, primary=True)])

    def key(self, key: str) -> bool:
        self._list.scroll({"up": -1, "down": 1}.get(key, 0))
        return key in ("up", "down")
