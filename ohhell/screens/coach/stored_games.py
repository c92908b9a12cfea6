"""What the history and the statistics share: reading the stored games, and owning up to damaged ones."""

from ohhell.app.history.archive import History
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import LINE_HEIGHT, SMALL, wrapped
from ohhell.kit.widgets.bars import bar
from ohhell.kit.widgets.buttons import Button, Link, button_row
from ohhell.kit.widgets.panels import dialog, page
from ohhell.kit.widgets.scroller import Scroller
from ohhell.screens.coach.parts import message
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.words import count

_PROBLEM_HEIGHT = 76


class StoredGamesScreen(GameScreen):
    """Shows progress until every stored game has been read, and then its `draw_games`."""

    title: str

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self.read_again()

    def read_again(self) -> None:
        self.history = History()
        self._to_read = self.history.unread
        self.history.read_some()

    def draw_games(self, c: CardCanvas, area: Rect) -> None:
        raise NotImplementedError

    def links(self) -> list[Link]:
        """For the top bar."""
        return []

    def draw(self, c: CardCanvas) -> None:
        problems = self.history.problems
        damaged = Link(count(len(problems), "damaged file"), self._show_problems, "f", "info", lit=True)
        area = page(c, self.title, self.back, *([damaged] if problems else []), *self.links())
        if unread := self.history.unread:
            read = self._to_read - unread
            words = f"{read:,} of {self._to_read:,}. Each is read once, so next time this opens at once."
            row = message(c, area, "clock", "Reading your games", words)
            bar(c, row._replace(h=8), read / self._to_read, c.theme.accent)
        else:
            self.draw_games(c, area)

    def draw_nothing(self, c: CardCanvas, area: Rect, icon: str, title: str, words: str) -> None:
        row = message(c, area, icon, title, words)
        back = Button("back-to-the-menu", "Back to the menu", self.back, primary=True)
        button_row(c, Rect.around(row.cx, row.cy, 240, row.h), [back])

    def update(self, seconds: float) -> bool:
        return self.history.read_some()

    def close(self) -> None:
        self.history.save()

    def _show_problems(self) -> None:
        self.shell.push(DamagedFilesDialog(self.shell, self.history.problems))


class DamagedFilesDialog(GameScreen):
    overlay = True

    def __init__(self, shell: GameShell, problems: list[str]) -> None:
        super().__init__(shell)
        self._problems = problems
        self._list = Scroller()

    def draw(self, c: CardCanvas) -> None:
        height = _PROBLEM_HEIGHT * min(5, len(self._problems))
        advice = "These cannot be read. They are left as they are, for you to mend or delete."
        area = dialog(c, "Damaged files", 860, height + 196, advice)
        listed = area._replace(h=height)
        for index, row in self._list.rows(c, "files", listed, len(self._problems), _PROBLEM_HEIGHT):
            c.box(row.inset(0, 3), c.theme.raised, 10)
            words, room = self._problems[index], row.inset(16, 8)
            spare = room.h - len(wrapped(words, SMALL, room.w)) * SMALL.size * LINE_HEIGHT
            c.paragraph(words, room.moved(0, max(0, spare) / 2), SMALL)
        button_row(c, area.inset(280, 0), [Button("close", "Close", self.back, primary=True)])

    def key(self, key: str) -> bool:
        self._list.scroll({"up": -1, "down": 1}.get(key, 0))
        return key in ("up", "down")
