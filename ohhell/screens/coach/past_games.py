"""The list of past games, and what can be done with one."""

from collections import Counter
from datetime import datetime
from functools import partial

from ohhell.app.history.archive import History
from ohhell.app.history.summary import Summary
from ohhell.app.play.games import occasion_title, resume_game
from ohhell.app.play.replay import finished_hands
from ohhell.bots.roster import bot_title
from ohhell.core.errors import OhHellError
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL, STRONG, TITLE
from ohhell.kit.widgets.buttons import Button, Link, buttons
from ohhell.kit.widgets.panels import label, panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import mark, tr, trn
from ohhell.records.file_actions import retitle
from ohhell.records.game import GameRecord
from ohhell.screens.coach.parts import GAP, PADDING
from ohhell.screens.coach.review import ReviewScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.file_actions import FileActions, Stored
from ohhell.screens.shared.shell import GameShell
from ohhell.text.results import sides_by_place
from ohhell.words import count, date_text, numeral, ordinal

_ROW_HEIGHT = 54
DETAIL_WIDTH = 400
_STANDING_HEIGHT = 30
# Each column's heading, and where it starts as a share of the row.
_COLUMNS = {
    mark("Date"): 0.0,
    mark("Game and opponents"): 0.18,
    mark("Deal number"): 0.61,
    mark("Result"): 0.79,
}


class PastGames:
    """A part of the profile, which gives it the `history`."""

    history: History

    def __init__(self, shell: GameShell, changed: Callback) -> None:
        self.shell = shell
        self._list = Scroller()
        self._opened: tuple[Summary, GameRecord | OhHellError] | None = None
        self._file_actions = FileActions(shell, retitle, changed)

    def links(self) -> list[Link]:
        if self.history.unread or not self.history.games:
            return self._file_actions.links(None)
        game = self._selected
        return self._file_actions.links(Stored(self.history.path(game), game.title, self._untitled(game)))

    def draw(self, c: CardCanvas, area: Rect) -> None:
        games = self.history.games
        listed, detail = area.cut_left(area.w - DETAIL_WIDTH - GAP, GAP)
        panel(c, listed)
        heading, rows = listed.inset(PADDING, 14).cut_top(28, 4)
        for title, x in zip(_COLUMNS, _column_starts(heading), strict=True):
            label(c, tr(title), x, heading.cy)
        height = rows.h / (rows.h // _ROW_HEIGHT)
        for index, row in self._list.choices(c, "games", rows, len(games), height, lambda _: None):
            self._draw_row(c, row, games[-1 - index])
        self._draw_detail(c, detail, self._selected)

    def press_enter(self) -> bool:
        """In the list a click only selects, and Enter continues the game or else reviews it."""
        if self.history.unread or not self.history.games:
            return False
        game = self._selected
        if _resumable(game):
            self._continue(game)
        elif game.hands:
            self._review(game)
        return True

    @property
    def _selected(self) -> Summary:
        return self.history.games[max(-len(self.history.games), -1 - self._list.selected)]

    def _untitled(self, game: Summary) -> str:
        return occasion_title(game.occasion) or self.history.titles[game.rules]

    def _draw_row(self, c: CardCanvas, row: Rect, game: Summary) -> None:
        started = datetime.fromtimestamp(game.started)
        cells = (
            (date_text(started, "medium"), f"{started:%H:%M}"),
            (game.title or self._untitled(game), _opponents(game)),
            (game.deal_number or "–", _aid(game)),
            _result(game),
        )
        starts = _column_starts(row)
        for (first, second), x, end in zip(cells, starts, [*starts[1:], row.right], strict=True):
            c.text(first, x, row.cy - 10, BODY if x == starts[2] else STRONG, fit=end - x - 14)
            c.text(second, x, row.cy + 11, SMALL, c.theme.muted, fit=end - x - 14)
        if game.ending == "finished" and game.place == 1:
            c.icon("crown", row.right - 28, row.cy, 20, c.theme.highlight)

    def _draw_detail(self, c: CardCanvas, rect: Rect, game: Summary) -> None:
        panel(c, rect)
        area, record = rect.inset(PADDING, 16), self._record(game)
        if isinstance(record, OhHellError):
            words = tr("This game can no longer be opened: {problem}", problem=record)
            c.paragraph(words, area, BODY, c.theme.error)
            return
        c.text(game.title or self._untitled(game), area.x, area.y + 14, TITLE, fit=area.w)
        standings, choices = area.cut_top(36)[1].cut_top(area.h - 132, 8)
        _draw_standings(c, standings, record)
        upper, lower = choices.rows(2, 8)
        resume = partial(self._continue, game) if _resumable(game) else None
        options = [
            Button("review", tr("Review"), partial(self._review, game) if game.hands else None, "r"),
            Button("replay", tr("Replay"), partial(self._replay, game) if game.hands else None, "p"),
            Button("play-these-deals-again", tr("Same deals"), partial(self._play_again, game), "d"),
            Button("continue", tr("Continue"), resume, "c"),
        ]
        buttons(c, (*upper.columns(2, 8), *lower.columns(2, 8)), options)

    def _record(self, game: Summary) -> GameRecord | OhHellError:
        if self._opened is None or self._opened[0] is not game:
            try:
                self._opened = game, self.history.record(game)
            except OhHellError as error:
                self._opened = game, error
        return self._opened[1]

    # Each of these reads the file afresh, since another window may have played on.

    def _review(self, game: Summary) -> None:
        self.shell.push(ReviewScreen(self.shell, self.history.record(game)))

    def _replay(self, game: Summary) -> None:
        self.shell.push(self.shell.routes.replay(finished_hands(self.history.record(game))))

    def _play_again(self, game: Summary) -> None:
        self.shell.play_on_from(self.history.record(game))

    def _continue(self, game: Summary) -> None:
        session = resume_game(self.shell.worker, self.history.path(game), self.history.record(game))
        self.shell.go_home(then=self.shell.routes.play(session))


def _resumable(game: Summary) -> bool:
    return game.ending == "unfinished" and not game.watched


def _column_starts(row: Rect) -> list[float]:
    return [row.x + GAP + share * (row.w - GAP) for share in _COLUMNS.values()]


def _opponents(game: Summary) -> str:
    seats = Counter(bot_title(bot) if bot else tr("Person") for bot in game.opponents)
    return ", ".join(name if number == 1 else f"{number} × {name}" for name, number in seats.items())


def _aid(game: Summary) -> str:
    if game.watched:
        return tr("Bots only")
    if game.opponents_changed:
        return tr("New opponents")
    return tr("Played before") if game.repeated else tr("With help") if game.assisted else ""


def _result(game: Summary) -> tuple[str, str]:
    if game.ending != "finished":
        ending = tr("Unfinished") if game.ending == "unfinished" else tr("Ended early")
        return ending, trn("after {n} hand", "after {n} hands", game.hands)
    partnered = len(game.opponents) < game.players - 1
    place = tr("Lost") if partnered else tr("{place} of {all}", place=ordinal(game.place), all=game.players)
    return tr("tag: won the game|Won") if game.place == 1 else place, count(game.score, "point")


def _draw_standings(c: CardCanvas, area: Rect, record: GameRecord) -> None:
    """Each side's total, the leader first."""
    sheet = record.sheet
    ordered = sides_by_place(sheet)
    height = min(_STANDING_HEIGHT, area.h / len(ordered))
    for place, (seat, name) in enumerate(ordered):
        y = area.y + height * (place + 0.5)
        c.portrait(sheet.names[seat], area.x + 12, y, height - 3)
        used = c.text(name, area.x + 34, y, STRONG, c.theme.players[seat], fit=area.w - 190)
        if (bot := record.players[seat].bot) and not sheet.rules.partners:
            c.text(bot_title(bot), area.x + 44 + used, y, SMALL, c.theme.muted, fit=90)
        c.text(numeral(sheet.totals[seat]), area.right, y, STRONG, align="right")
