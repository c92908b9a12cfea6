"""A scoreboard in use: every change can be undone, and is saved at once."""

from collections import deque
from pathlib import Path

from ohhell.app.scorekeeper.archive import scoreboards_folder
from ohhell.app.scorekeeper.entries import unwound
from ohhell.core.scoreboard import Board
from ohhell.language import tr
from ohhell.records.home import new_record_path
from ohhell.records.saves import SaveFile
from ohhell.records.scoreboard import read_scoreboard, scoreboard_to_json

_MOST_UNDONE = 10_000


class Scorekeeper:
    def __init__(self, board: Board, file: SaveFile) -> None:
        self.board, self.file = board, file
        self.news: list[str] = []
        """For the player to be told; whoever tells them empties it."""
        self._past: deque[Board] = deque(maxlen=_MOST_UNDONE)
        self._future: list[Board] = []

    @classmethod
    def start(cls, board: Board) -> "Scorekeeper":
        keeper = cls(board, SaveFile(new_record_path(scoreboards_folder())))
        keeper._show(board)
        return keeper

    @classmethod
    def reopen(cls, path: Path) -> "Scorekeeper":
        """Reads the file afresh, since another copy of the program may have added to it."""
        keeper = cls(read_scoreboard(path), SaveFile(path))
        if keeper.file.forked:
            news = tr("That scoreboard is open in another window, so this one goes on as a copy.")
            keeper.news.append(news)
        return keeper

    @property
    def can_undo(self) -> bool:
        return bool(self._past or unwound(self.board))

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, board: Board) -> None:
        if board != self.board:
            self._past.append(self.board)
            self._future.clear()
            self._show(board)

    def undo(self) -> None:
        """Beyond the changes made since the scoreboard was opened, it takes back one entry at a time."""
        if earlier := self._past.pop() if self._past else unwound(self.board):
            self._future.append(self.board)
            self._show(earlier)

    def redo(self) -> None:
        if self._future:
            self._past.append(self.board)
            self._show(self._future.pop())

    def close(self) -> None:
        self.file.close()

    def _show(self, board: Board) -> None:
        self.board = board
        if news := self.file.save(scoreboard_to_json(board)):
            self.news.append(news)
