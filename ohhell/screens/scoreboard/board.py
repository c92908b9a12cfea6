"""The scoreboard itself, with the hands so far; and the whole sheet, once the game is over."""

from dataclasses import replace
from functools import partial

from ohhell.app.scorekeeper.entries import gone_on, tapped, with_cards
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.typist import Typist
from ohhell.core.cards import Suit
from ohhell.core.phase import may_bid
from ohhell.core.rules import MAX_HANDS
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import MARGIN, Rect, clamp, ease_out, lerp
from ohhell.kit.typography import DISPLAY, HEADING, SMALL, fitted
from ohhell.kit.widgets.buttons import Button, Link, button, buttons, links
from ohhell.kit.widgets.panels import label, panel
from ohhell.language import tr
from ohhell.screens.scoreboard.correction import CorrectionScreen
from ohhell.screens.scoreboard.export import export_csv, export_png
from ohhell.screens.scoreboard.footer import PAD_HEIGHT, number_pad, status, way_on
from ohhell.screens.scoreboard.header import TRUMPS, header
from ohhell.screens.scoreboard.help import HelpScreen, quick_help
from ohhell.screens.scoreboard.history import LEGEND, HandGrid, seat_columns
from ohhell.screens.scoreboard.menu import BoardMenu
from ohhell.screens.scoreboard.parts import KeeperScreen, play_again
from ohhell.screens.scoreboard.players import PlayersScreen
from ohhell.screens.scoreboard.standings import StandingsScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.score_tile import (
    FULL_HEIGHT,
    MORE_KEYS,
    STRIP_WIDTH,
    Handling,
    entry_titles,
    strip,
    strip_cells,
    tile,
)
from ohhell.screens.shared.shell import GameShell
from ohhell.text.results import outcome
from ohhell.words import count

_MOST_IN_A_ROW = 7
_MOST_STRIP_HEIGHT = 62
_FOOTER_HEIGHT = 74
_COUNTING_SECONDS = 0.5


class BoardScreen(KeeperScreen):
    """Enter always goes on, so while a hand is being entered no other control takes the focus."""

    def __init__(self, shell: GameShell, keeper: Scorekeeper) -> None:
        super().__init__(shell, keeper)
        self._grid = HandGrid(self._correct)
        self._typist = Typist(keeper)
        self._refused = False
        self._enter_went_on = False
        self._counting_from, self._counted = self.board.totals, 1.0

    def draw(self, c: CardCanvas) -> None:
        board, page = self.board, Rect(MARGIN, 26, c.width - 2 * MARGIN, c.height - 26 - 8)
        top, rest = page.cut_top(72, 22)
        body, foot = rest.cut_top(rest.h - _FOOTER_HEIGHT - 8, 8)
        notes, main = foot.cut_left(foot.w - 256, 16)
        main = Rect.around(main.cx, main.cy - 2, main.w, 56)
        above, below = notes.cut_top(38, 2)
        if board.finished:
            self._game_over(c, top, body, above, main)
            links(c, self._links(), below.x, below.cy, fit=below.w - 8)
            return
        edit = partial(self._correct, len(board.hands))
        header(c, top, board, self._handling().ringed, edit, self._resize, self._set_trump)
        if self._typing:
            body, pad = body.cut_top(body.h - PAD_HEIGHT - 8, 8)
            number_pad(c, pad, board, self._typist)
        if len(board.names) > _MOST_IN_A_ROW:
            self._strips(c, body)
        else:
            self._tiles(c, body)
        status(c, above, board, self._refused, partial(self._go_on, override=True))
        switch = partial(self.shell.change_settings, type_numbers=not self._typing)
        typing = Link(tr("Type numbers"), switch, "tab", lit=self._typing)
        links(c, [*self._links(), typing], below.x, below.cy, fit=below.w - 8)
        button(
            c,
            "go-on",
            main,
            way_on(board),
            self._go_on,
            key="enter",
            primary=not board.problem,
            focusable=False,
            style=HEADING.sized(22),
            right_click=self._right_click_button,
        )

    def update(self, seconds: float) -> bool:
        counting = self._counted < 1
        self._refused &= self.board.problem is not None
        self._counted = clamp(self._counted + seconds / _COUNTING_SECONDS)
        return super().update(seconds) or counting

    def key(self, key: str) -> bool:
        actions: dict[str, Callback] = {
            "f1": partial(self._open, HelpScreen),
            "f5": partial(export_csv, self.shell, self.board),
            "f6": partial(export_png, self.shell, self.board),
            "up": partial(self._grid.scroller.scroll, -1),
            "down": partial(self._grid.scroller.scroll, 1),
        }
        if not self.board.finished:
            actions |= self._typing_keys() if self._typing else self._adding_keys()
            actions |= {suit.lower(): partial(self._set_trump, suit) for suit in TRUMPS}
            actions |= {"enter": self._enter, "shift+enter": partial(self._go_on, override=True)}
            if self.board.rules.sequence == "free":
                actions |= {"+": partial(self._resize, 1), "-": partial(self._resize, -1)}
        if action := actions.get(key):
            action()
        return key in actions

    def key_up(self, key: str) -> bool:
        self._enter_went_on &= key != "enter"
        return False

    def back(self) -> None:
        self._open(BoardMenu)

    def resume(self) -> None:
        self._refused, self._counted = False, 1

    def close(self) -> None:
        self.keeper.close()

    @property
    def _typing(self) -> bool:
        return self.shell.settings.type_numbers

    def _adding_keys(self) -> dict[str, Callback]:
        rows = {1: MORE_KEYS, -1: self.shell.letter_row}
        seats = range(min(len(self.board.names), len(MORE_KEYS)))
        return {keys[seat]: partial(self._tap, seat, by) for by, keys in rows.items() for seat in seats}

    def _typing_keys(self) -> dict[str, Callback]:
        typist = self._typist
        digits = {str(digit): partial(typist.digit, digit) for digit in range(10)}
        arrows = {"left": partial(typist.move, -1), "right": partial(typist.move, 1)}
        return {**digits, **arrows, "t": typist.ten, "backspace": typist.take_back}

    # Drawing.

    def _tiles(self, c: CardCanvas, area: Rect) -> None:
        board = self.board
        tiles, rest = area.cut_top(FULL_HEIGHT - 30 * self._typing, 12)
        for seat, rect in enumerate(seat_columns(tiles, len(board.names))):
            tile(c, rect, board, seat, self._total(seat), self._handling())
        for y, title, note in (
            (106, tr("Total"), count(len(board.hands), "hand")),
            (tiles.h - 90, tr("Now"), tr("Hand {n}", n=len(board.hands) + 1)),
        ):
            label(c, title, tiles.x, tiles.y + y, fit=70)
            c.text(note, tiles.x, tiles.y + y + 20, SMALL, c.theme.muted, fit=70)
        if not board.hands:
            quick_help(c, seat_columns(rest, 1)[0], board, self.shell)
            return
        for column in seat_columns(rest, len(board.names)):
            panel(c, column)
        self._grid.draw_down(c, rest, board)

    def _strips(self, c: CardCanvas, area: Rect) -> None:
        board = self.board
        now, past = area.cut_left(STRIP_WIDTH, 10)
        heading, body = now.cut_top(26)
        _, total, _, entries, _ = strip_cells(heading)
        label(c, tr("Total"), total.cx, total.cy, align="center")
        for title, cell in zip(titles := entry_titles(board), entries.columns(len(titles)), strict=True):
            label(c, title, cell.cx, cell.cy, align="center")
        body = body._replace(h=min(body.h, _MOST_STRIP_HEIGHT * len(board.names)))
        rows = body.rows(len(board.names), 4)
        for seat, row in enumerate(rows):
            strip(c, row, board, seat, self._total(seat), self._handling())
        if not board.hands:
            quick_help(c, past._replace(y=body.y, h=body.h), board, self.shell)
            return
        for row in rows:
            c.box(row._replace(x=past.x, w=past.w), c.theme.panel, 10)
        self._grid.draw_across(c, past._replace(h=heading.h), rows, board)

    def _total(self, seat: int) -> int:
        total = self.board.totals[seat]
        if self._counted < 1:
            return round(lerp(self._counting_from[seat], total, ease_out(self._counted)))
        return total

    def _handling(self) -> Handling:
        if self._typing:
            seat = self._typist.seat
            return Handling(self._tap, self._correct_bid, () if seat is None else (seat,), "")
        hand = self.board.current
        to_bid = may_bid(self.board.rules, self.board.yet_to_bid) if hand.tricks is None else ()
        return Handling(self._tap, self._correct_bid, to_bid, MORE_KEYS)

    def _game_over(self, c: CardCanvas, top: Rect, body: Rect, note: Rect, main: Rect) -> None:
        board = self.board
        c.felt()
        ended = tr("Ended early") if board.ended_early else tr("Game over")
        label(c, f"{ended} · {count(len(board.hands), 'hand')}", top.cx, top.y + 6, align="center")
        words, style = fitted(outcome(board.sheet), DISPLAY, top.w - 70, 0.3)
        width = c.text(words, top.cx + 30, top.y + 52, style, align="center")
        c.icon("crown", top.cx - width / 2 - 4, top.y + 50, 48, c.theme.accent)
        self._grid.draw_sheet(c, body, board)
        c.text(tr(LEGEND), note.x, note.cy, SMALL, c.theme.muted)
        one_more = self._one_more if len(board.hands) < MAX_HANDS else None
        again = Button("play-again", tr("Play again"), partial(play_again, self.shell, board), "enter", True)
        more = Button("one-more-hand", tr("One more hand"), one_more, "o")
        buttons(c, [main, main.moved(-main.w - 16, 0)], [again, more])

    def _links(self) -> list[Link]:
        return [
            Link(tr("Menu"), self.back, "escape"),
            *self.undo_links(self._travel),
            Link(tr("button: correct a hand|Correct"), partial(self._correct, self._latest_hand()), "f2"),
            Link(tr("Standings"), partial(self._open, StandingsScreen), "f3"),
            Link(tr("Players"), partial(self._open, PlayersScreen), "f4"),
        ]

    def _latest_hand(self) -> int:
        """The last one in which anything has been entered."""
        board = self.board
        return max(0, len(board.hands) - (board.finished or not board.current.begun))

    # Acting.

    def _tap(self, seat: int, by: int) -> None:
        self.keeper.change(tapped(self.board, seat, by))
        self._typist.find_place()
        self.shell.sound("bid")

    def _set_trump(self, trump: Suit | None) -> None:
        self.keeper.change(replace(self.board, current=replace(self.board.current, trump=trump)))

    def _resize(self, by: int) -> None:
        self.keeper.change(replace(self.board, current=with_cards(self.board.rules, self.board.current, by)))

    def _enter(self) -> None:
        self._enter_went_on = self.board.problem is None
        self._go_on()

    def _right_click_button(self) -> None:
        # If the held Enter has already gone on, the click must not waive the next check as well.
        if "enter" in self.shell.held and not self._enter_went_on:
            self._go_on(override=True)

    def _go_on(self, *, override: bool = False) -> None:
        before = self.board
        self._refused = bool(before.problem) and not override
        if self._refused:
            self.shell.sound("refuse")
            return
        self.keeper.change(gone_on(before))
        if len(self.board.hands) > len(before.hands):
            self._grid = HandGrid(self._correct)
            self._counting_from, self._counted = before.totals, 0 if self.shell.animated else 1
            self.shell.sound("win" if self.board.finished else "trick")

    def _travel(self, step: Callback) -> None:
        step()
        self.resume()
        self._grid = HandGrid(self._correct)

    def _correct(self, number: int, focus: str | None = None) -> None:
        self.shell.push(CorrectionScreen(self.shell, self.keeper, number, focus))

    def _correct_bid(self, seat: int) -> None:
        self._correct(len(self.board.hands), f"bids:{seat}")

    def _open(self, screen: type[KeeperScreen]) -> None:
        self.shell.push(screen(self.shell, self.keeper))

    def _one_more(self) -> None:
        self.keeper.change(replace(self.board, extra_hand=True))
