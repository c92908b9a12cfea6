"""Choosing a theme. The whole page takes it on at once, beside a piece of the table and of the scoreboard."""

import os
from dataclasses import replace

from ohhell.app.scorekeeper.setup import Setup
from ohhell.app.themes import all_palettes
from ohhell.core.cards import cards
from ohhell.core.rules import Rules
from ohhell.core.scoreboard import Board, Entry
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import Theme, ink_on
from ohhell.kit.typography import HEADING, SMALL, STRONG, TITLE
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Link, button
from ohhell.kit.widgets.panels import RADIUS, label, page, panel, tag
from ohhell.kit.widgets.scroller import Scroller
from ohhell.records.themes import themes_folder
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.score_tile import tile
from ohhell.screens.shared.seats import dealer_chip, seat_dot
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.screens.shared.themes import make_theme

_MOST_PROBLEMS = 2


class ThemeScreen(GameScreen):
    """Like every setting, a choice counts as soon as it is made."""

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self._list = Scroller()
        self._sample = _sample_board()
        self._load()

    def draw(self, c: CardCanvas) -> None:
        area = page(c, "Theme", self.back, Link("Read the files again", self._reload, "f5", "redo"))
        left, right = area.cut_left(380, 16)
        panel(c, left)
        inner = left.inset(18, 14)
        listed, rest = inner.cut_top(inner.h - BUTTON_HEIGHT - 4 - (200 if self._problems else 100))
        self._choices(c, listed)
        self._notes(c, rest._replace(h=rest.h - BUTTON_HEIGHT - 12))
        done = Rect(inner.x, inner.bottom - BUTTON_HEIGHT - 4, inner.w, BUTTON_HEIGHT)
        button(c, "done", done, "Done", self.back, key="enter", primary=True)
        board, table = right.cut_top(right.h * 0.52, 16)
        _board_preview(c, board, self._sample)
        _table_preview(c, table)

    def key(self, key: str) -> bool:
        if key == "enter":
            self.back()
        return key == "enter"

    def _choices(self, c: CardCanvas, area: Rect) -> None:
        for index, row in self._list.choices(c, "themes", area, len(self._themes), 58, self._use, self._use):
            theme = self._themes[index]
            _swatch(c, Rect(row.x + 10, row.cy - 18, 76, 36), theme)
            c.text(theme.name, row.x + 100, row.cy, STRONG.sized(18), fit=row.w - 140)
            if index == self._list.selected:
                c.icon("check", row.right - 22, row.cy, 20, c.theme.text)

    def _notes(self, c: CardCanvas, area: Rect) -> None:
        if not self._problems:
            words = f"For your own, put a .ohsctheme file in {themes_folder()}"
            c.paragraph(words, area.cut_top(8)[1], SMALL, c.theme.muted)
            return
        lines = [
            problem.replace(f"{themes_folder()}{os.sep}", "") for problem in self._problems[:_MOST_PROBLEMS]
        ]
        if more := self._problems[_MOST_PROBLEMS:]:
            lines.append(f"{len(more)} more: `ohhell themes` lists them.")
        c.icon("info", area.x + 10, area.y + 18, 18, c.theme.error)
        c.paragraph("\n".join(lines), area.cut_top(8)[1].cut_left(28)[1], SMALL, c.theme.error)

    def _load(self) -> None:
        palettes, self._problems = all_palettes()
        self._themes = [make_theme(palette) for palette in palettes]
        names = [theme.name for theme in self._themes]
        self._list.selected = names.index(self.shell.theme.name) if self.shell.theme.name in names else 0
        self._list.reveal(self._list.selected)

    def _reload(self) -> None:
        self._load()
        self._use(self._list.selected)

    def _use(self, index: int) -> None:
        if self._themes[index] != self.shell.theme:
            self.shell.theme = self._themes[index]
            self.shell.change_settings(theme=self.shell.theme.name)


def _swatch(c: CardCanvas, rect: Rect, theme: Theme) -> None:
    c.box(rect, theme.felt, 8)
    c.box(rect, c.theme.line, 8, stroke=1)
    c.text("Aa", rect.x + 9, rect.cy, STRONG, theme.text)
    c.dot(rect.right - 30, rect.cy, 13, theme.accent)
    c.dot(rect.right - 14, rect.cy, 13, theme.players[1])


def _sample_board() -> Board:
    board = Setup(("North", "East", "South", "West"), Rules(sequence=(6, 5))).board()
    first = Entry(dealer=2, cards=6, bids=(2, 1, 1, 3), tricks=(2, 2, 1, 1), adjust=(0,) * 4)
    return replace(board, hands=(first,), current=replace(first, dealer=3, cards=5, tricks=(2, 2, 0, 1)))


def _board_preview(c: CardCanvas, area: Rect, board: Board) -> None:
    panel(c, area, c.theme.background)
    tiles, colors = area.inset(16).cut_top(area.h - 72, 12)
    for seat, rect in enumerate(tiles.columns(len(board.names), 10)):
        tile(c, rect, board, seat, board.totals[seat], None)
    for seat, cell in enumerate(colors.columns(len(c.theme.players))):
        seat_dot(c, seat, cell.cx, cell.cy)


def _table_preview(c: CardCanvas, area: Rect) -> None:
    theme = c.theme
    panel(c, area, theme.felt_edge)
    c.box(area.inset(10), theme.felt, RADIUS - 6)
    seat = Rect(area.x + 32, area.y + 32, 250, 112)
    panel(c, seat, lifted=True)
    c.box(seat.inset(1).cut_top(72)[1], theme.raised, RADIUS, corners="bottom")
    c.portrait("mabel", seat.x + 40, seat.y + 38, 54)
    c.text("Mabel", seat.x + 78, seat.y + 26, HEADING)
    dealer_chip(c, seat.x + 90, seat.y + 53, 24)
    c.text("35", seat.right - 16, seat.y + 30, HEADING.sized(26), align="right")
    c.text("points", seat.right - 16, seat.y + 54, SMALL, theme.muted, align="right")
    c.text("Bid 2", seat.x + 16, seat.bottom - 20, STRONG.sized(18))
    c.icon("check", seat.x + 88, seat.bottom - 20, 18, theme.made)
    c.text("On the bid", seat.x + 102, seat.bottom - 20, STRONG, theme.made)
    y = area.bottom - 84
    c.text("Your lead", seat.x, y - 40, TITLE, theme.highlight)
    c.icon("forbidden", seat.x + 10, y, 20, theme.error)
    c.text("You must follow hearts.", seat.x + 28, y, STRONG, theme.error)
    tag(c, "Bid 3", seat.x, y + 36, theme.accent, ink_on(theme.accent), style=STRONG)
    middle = (seat.right + area.right) / 2
    label(c, "Card faces never change", middle, area.y + 40, align="center")
    c.fan((None, *cards("AS QH 7D JC")), middle, area.cy + 20, 124, 74, 6)
