"""Changing the rules of a running scoreboard, with the totals that would follow."""

from dataclasses import replace
from typing import Any

from ohhell.app.scorekeeper.entries import with_rules
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup
from ohhell.core.errors import OhHellError
from ohhell.core.scoreboard import Board
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, button
from ohhell.kit.widgets.panels import page
from ohhell.language import mark, tr
from ohhell.screens.scoreboard.parts import KeeperScreen, ask_to_save, seat_table
from ohhell.screens.scoreboard.rules_panel import RulesPanel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import player_name
from ohhell.screens.shared.shell import GameShell
from ohhell.words import NOTHING, numeral


class RuleChangeScreen(KeeperScreen):
    def __init__(self, shell: GameShell, keeper: Scorekeeper) -> None:
        super().__init__(shell, keeper)
        self._panel = RulesPanel(shell)
        self._was = Setup(("",) * self.board.planned_for, self.board.rules, skipped=self.board.skipped)
        self._setup = self._was

    def draw(self, c: CardCanvas) -> None:
        area = page(c, tr("Change the rules"), self.back)
        body, foot = area.cut_top(area.h - BUTTON_HEIGHT - 14, 14)
        totals, rules = body.cut_left(body.w * 0.46, 16)
        self._panel.draw(c, rules, self._setup, self._change)
        try:
            after = self._changed()
            words, ink = _what_follows(self.board, after), c.theme.muted
        except OhHellError as error:
            after, words, ink = None, str(error), c.theme.error
        self._totals(c, totals, after)
        rest, save = foot.cut_left(foot.w - 216, 16)
        c.text(words, rest.right, rest.cy, BODY, ink, align="right", fit=rest.w)
        button(c, "save", save, tr("Save"), self._save if after else None, key="enter", primary=True)

    def back(self) -> None:
        if self._setup == self._was:
            self.shell.pop()
        else:
            words = tr("Every hand will be scored again.")
            ask_to_save(self.shell, tr("Save the new rules?"), words, self._save)

    def _totals(self, c: CardCanvas, area: Rect, after: Board | None) -> None:
        board, columns = self.board, {mark("Now"): 86, mark("Will be"): 86}
        for seat, name, cells in seat_table(c, area, board, columns):
            old, new = numeral(board.totals[seat]), numeral(after.totals[seat]) if after else NOTHING
            player_name(c, name, board.names[seat], 18, c.theme.text)
            c.text(old, cells["Now"].cx, name.cy, BODY.sized(20), c.theme.muted, align="center")
            c.text(new, cells["Will be"].cx, name.cy, HEADING, align="center")

    def _change(self, **values: Any) -> None:
        self._setup = replace(self._setup, **values)

    def _changed(self) -> Board:
        return with_rules(self.board, self._setup.rules, self._setup.skipped)

    def _save(self) -> None:
        self.keeper.change(self._changed())
        self.shell.pop()


def _what_follows(before: Board, after: Board) -> str:
    if after.finished and not before.finished:
        return tr("By these rules the game is already over.")
    return tr("Every hand is scored again. Those already dealt keep their size and trump.")
