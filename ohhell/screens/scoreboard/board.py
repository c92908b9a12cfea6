"""The scoreboard itself, and the standings that take its place when the game is over."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from ohhell.app.scorekeeper.entries import gone_on, tapped, with_cards
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup, rematch
from ohhell.core.cards import Suit
from ohhell.kit.canvas import Callback
from ohhell.kit.geometry import MARGIN, Rect, clamp, ease_out, lerp
from ohhell.kit.typography import BODY, DISPLAY, HEADING, SMALL, fitted
from ohhell.kit.widgets.buttons import Link, button, links
from ohhell.kit.widgets.panels import label, panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.screens.scoreboard.correction import CorrectionScreen
from ohhell.screens.scoreboard.export import export_csv, export_png
from ohhell.screens.scoreboard.header import TRUMPS, header
from ohhell.screens.scoreboard.help import HelpScreen, quick_help
from ohhell.screens.scoreboard.history import history_grid, seat_columns
from ohhell.screens.scoreboard.menu import BoardMenu
from ohhell.screens.scoreboard.parts import KeeperScreen, complaint
from ohhell.screens.scoreboard.players import PlayersScreen
from ohhell.screens.scoreboard.scores import ScoresScreen
from ohhell.screens.scoreboard.standings import Standings
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.score_tile import FULL_HEIGHT, tile
from ohhell.screens.shared.shell import GameShell
from ohhell.text.results import outcome
from ohhell.words import count

_MOST_IN_A_ROW = 7
_FOOTER_HEIGHT = 56
_COUNTING_SECONDS = 0.5


class BoardScreen(KeeperScreen):
    """Enter always goes on, so while a hand is being entered no other control takes the focus."""

    def __init__(self, shell: GameShell, keeper: Scorekeeper, set_up: Callable[[Setup], object]) -> None:
        """`set_up` opens the set-up for another game."""
        super().__init__(shell, keeper)
        self._set_up = set_up
        self._history = Scroller(at_end=True)
        self._standings = Standings()
        self._refused = False
        self._enter_went_on = False
        self._counting_from, self._counted = self.board.totals, 1.0

    def draw(self, c: CardCanvas) -> None:
        foot = Rect(MARGIN, c.height - _FOOTER_HEIGHT - 20, c.width - 2 * MARGIN, _FOOTER_HEIGHT)
        top, body = Rect(MARGIN, 26, foot.w, foot.y - 26 - 18).cut_top(72, 26)
        if self.board.finished:
            self._game_over(c, top, body, foot)
            return
        edit = partial(self._correct, len(self.board.hands))
        header(c, top, self.board, edit, self._resize, self._set_trump)
        if len(self.board.names) > _MOST_IN_A_ROW:
            self._two_rows(c, body)
        else:
            self._one_row(c, body)
        self._footer(c, foot)

    def update(self, seconds: float) -> bool:
        counting = self._counted < 1
        self._counted = clamp(self._counted + seconds / _COUNTING_SECONDS)
        return super().update(seconds) or counting

    def key(self, key: str) -> bool:
        actions: dict[str, Callback | None] = {link.key: link.action for link in self._links()}
        actions |= {"f1": partial(self._open, HelpScreen)}
        actions |= {"f5": partial(export_csv, self.shell, self.keeper)}
        actions |= {"f6": partial(export_png, self.shell, self.keeper)}
        if not self.board.finished:
            seats = range(len(self.board.names))
            actions |= {self.shell.letter_row[seat]: partial(self._tap, seat, -1) for seat in seats}
            actions |= {suit.lower(): partial(self._set_trump, suit) for suit in TRUMPS}
            actions |= {"enter": self._enter, "shift+enter": partial(self._go_on, override=True)}
            actions |= {"up": partial(self._history.scroll, -1), "down": partial(self._history.scroll, 1)}
            if self.board.rules.sequence == "free":
                actions |= {"+": partial(self._resize, 1), "-": partial(self._resize, -1)}
        if action := actions.get(key):
            action()
        return key in actions

    def key_up(self, key: str) -> bool:
        self._enter_went_on &= key != "enter"
        return False

    def back(self) -> None:
        self.shell.push(BoardMenu(self.shell, self.keeper, self._play_again))

    def resume(self) -> None:
        self._refused, self._counted = False, 1

    def close(self) -> None:
        self.keeper.close()

    # Drawing.

    def _one_row(self, c: CardCanvas, area: Rect) -> None:
        board = self.board
        tiles, rest = area.cut_top(FULL_HEIGHT, 12)
        for seat, rect in enumerate(seat_columns(tiles, len(board.names))):
            self._tile(c, rect, seat)
        for y, title, note in (
            (106, "Total", count(len(board.hands), "hand")),
            (256, "Now", f"hand {len(board.hands) + 1}"),
        ):
            label(c, title, tiles.x, tiles.y + y)
            c.text(note, tiles.x, tiles.y + y + 20, SMALL, c.theme.muted)
        if not board.hands:
            quick_help(c, seat_columns(rest, 1)[0], board, self.shell.letter_row)
            return
        for column in seat_columns(rest, len(board.names)):
            panel(c, column)
        history_grid(c, rest, board, self._history, self._correct)

    def _two_rows(self, c: CardCanvas, area: Rect) -> None:
        across = ceil(len(self.board.names) / 2)
        places = [rect for row in area.rows(2, 10) for rect in row.columns(across, 10)]
        for seat, rect in enumerate(places[: len(self.board.names)]):
            self._tile(c, rect, seat)

    def _tile(self, c: CardCanvas, rect: Rect, seat: int) -> None:
        total = self.board.totals[seat]
        if self._counted < 1:
            total = round(lerp(self._counting_from[seat], total, ease_out(self._counted)))
        tile(c, rect, self.board, seat, total, self._tap)

    def _footer(self, c: CardCanvas, area: Rect) -> None:
        hand, problem = self.board.current, self.board.problem
        rest, main = area.cut_left(area.w - 256, 16)
        # An entry that is merely incomplete is no fault until someone tries to go on.
        wrong = not hand.yet_to_bid if hand.tricks is None else hand.total_taken > hand.cards
        if problem and (wrong or self._refused):
            used = links(c, self._links()[:2], rest.x, rest.cy)
            complaint(c, rest.cut_left(used + 24)[1], problem, partial(self._go_on, override=True))
        else:
            used = links(c, self._links(), rest.x, rest.cy)
            self._progress(c, rest.cut_left(used + 24, 0)[1].inset(8, 0))
        last = len(self.board.hands) + 1 == self.board.length
        words = "To the tricks" if hand.tricks is None else "Finish" if last else "Next hand"
        button(
            c,
            "go-on",
            main,
            words,
            self._go_on,
            key="enter",
            primary=not problem,
            focusable=False,
            style=HEADING.sized(22),
            right_click=self._right_click_button,
        )

    def _progress(self, c: CardCanvas, area: Rect) -> None:
        hand, ready = self.board.current, not self.board.problem
        if hand.tricks is None:
            words = "All bids entered" if ready else f"{count(len(hand.yet_to_bid), 'bid')} to enter"
        else:
            missing = count(hand.cards - hand.total_taken, "trick")
            words = "The tricks add up" if ready else f"{missing} to enter"
        ink = c.theme.text if ready else c.theme.muted
        width = c.text(words, area.right, area.cy, BODY.sized(19), ink, align="right", fit=area.w - 28)
        if ready:
            c.icon("check", area.right - width - 18, area.cy, 22, c.theme.made)

    def _game_over(self, c: CardCanvas, top: Rect, body: Rect, foot: Rect) -> None:
        board = self.board
        c.felt()
        ended = "Ended early" if board.ended_early else "Game over"
        label(c, f"{ended} · {count(len(board.hands), 'hand')}", top.cx, top.y + 6, align="center")
        words, style = fitted(outcome(board.sheet), DISPLAY, top.w - 70, 0.55)
        width = c.text(words, top.cx + 30, top.y + 52, style, align="center")
        c.icon("crown", top.cx - width / 2 - 4, top.y + 50, 48, c.theme.accent)
        rest, main = foot.cut_left(foot.w - 256, 16)
        button(
            c,
            "play-again",
            main,
            "Play again",
            self._play_again,
            key="enter",
            primary=True,
            style=HEADING.sized(22),
        )
        self._standings.draw(c, body, board.sheet)
        exports = [
            Link("CSV", partial(export_csv, self.shell, self.keeper), "f5", "export"),
            Link("Picture", partial(export_png, self.shell, self.keeper), "f6", "export"),
        ]
        links(c, [*self._links(), *exports], rest.x, rest.cy)

    def _links(self) -> list[Link]:
        keeper = self.keeper
        return [
            Link("Menu", self.back, "escape"),
            Link("Undo", partial(self._travel, keeper.undo) if keeper.can_undo else None, "ctrl+z"),
            Link("Redo", partial(self._travel, keeper.redo) if keeper.can_redo else None, "ctrl+y"),
            Link("Correct", partial(self._correct, max(0, len(self.board.hands) - 1)), "f2"),
            Link("Scores", partial(self._open, ScoresScreen), "f3"),
            Link("Players", partial(self._open, PlayersScreen), "f4"),
        ]

    # Acting.

    def _tap(self, seat: int, by: int) -> None:
        self.keeper.change(tapped(self.board, seat, by))
        self._refused &= self.board.problem is not None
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
            self._history = Scroller(at_end=True)
            self._counting_from, self._counted = before.totals, 0 if self.shell.animated else 1
            self.shell.sound("win" if self.board.finished else "trick")

    def _travel(self, step: Callback) -> None:
        step()
        self.resume()
        self._history = Scroller(at_end=True)

    def _correct(self, number: int) -> None:
        self.shell.push(CorrectionScreen(self.shell, self.keeper, number))

    def _open(self, screen: type[KeeperScreen]) -> None:
        self.shell.push(screen(self.shell, self.keeper))

    def _play_again(self) -> None:
        self._set_up(rematch(self.board))
