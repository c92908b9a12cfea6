"""Past scoreboards."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from pathvalidate import sanitize_filename

from ohhell.core.errors import OhHellError
from ohhell.core.scoreboard import Board
from ohhell.language import tr
from ohhell.records.headings import last_played_first
from ohhell.records.home import home
from ohhell.records.scoreboard import read_scoreboard
from ohhell.words import date_text

_LONGEST_FILE_NAME = 120
"""In bytes. Windows allows a whole path only 260 characters."""


class Saved(NamedTuple):
    path: Path
    board: Board


@dataclass
class Career:
    name: str
    games: int = 0
    wins: int = 0


def scoreboards_folder() -> Path:
    return home() / "scoreboards"


def saved_boards(problems: list[str]) -> Iterator[Saved]:
    """The last played first. Each file that cannot be read adds a line to `problems`."""
    for heading in last_played_first(scoreboards_folder()):
        try:
            yield Saved(heading.path, read_scoreboard(heading.path))
        except OhHellError as error:
            problems.append(tr("A scoreboard cannot be read and was left as it is: {problem}", problem=error))


def unfinished(boards: Iterable[Saved]) -> Saved | None:
    return next((saved for saved in _once_each(boards) if not saved.board.finished), None)


def originals(saved: Iterable[Saved]) -> list[Board]:
    """Newest first, and once each."""
    boards = (board for _, board in _once_each(saved))
    return sorted(boards, key=lambda board: board.started or "", reverse=True)


def _once_each(saved: Iterable[Saved]) -> list[Saved]:
    """A scoreboard that went on in two windows has two files, with the same starting time and players.

    The one that was finished counts, or else the one that comes first.
    """
    found: dict[object, Saved] = {}
    for one in sorted(saved, key=lambda one: not one.board.finished):
        found.setdefault((one.board.started or one.path, frozenset(one.board.names)), one)
    return list(found.values())


def all_time(boards: Iterable[Board]) -> list[Career]:
    """Finished games by name, whatever its letter case, with most wins first. A tie is a win for each."""
    careers: dict[str, Career] = {}
    for board in (board for board in boards if board.finished and board.hands):
        for seat, name in enumerate(board.names):
            career = careers.setdefault(name.casefold(), Career(name))
            career.games += 1
            career.wins += seat in board.sheet.winners
    return sorted(careers.values(), key=lambda career: (-career.wins, career.games, career.name.casefold()))


def title_of(board: Board) -> str:
    """The name that it was given, or else its players."""
    return board.title or ", ".join(board.names)


def day_of(board: Board) -> str:
    """`14 March 2026`; empty if the record does not say."""
    day = _started(board)
    return date_text(day) if day else ""


def export_path(board: Board, suffix: str) -> Path:
    """`2026-03-14 Ann, Bo, Cy.csv`, with a number after it if that file exists."""
    name = f"{_started(board) or datetime.now():%Y-%m-%d} {title_of(board)}"
    stem = sanitize_filename(name, "_", platform="universal", max_len=_LONGEST_FILE_NAME, fs_encoding="utf-8")
    stems = chain([stem], (f"{stem} ({number})" for number in count(2)))
    paths = (home() / "exports" / f"{stem}{suffix}" for stem in stems)
    return next(path for path in paths if not os.path.lexists(path))


def _started(board: Board) -> datetime | None:
    try:
        return datetime.fromisoformat(board.started or "")
    except ValueError:
        return None
