"""Past scoreboards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ohhell.core.errors import OhHellError
from ohhell.core.scoreboard import Board
from ohhell.records.home import home, newest_first
from ohhell.records.scoreboard import read_scoreboard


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
    """Newest first. Each file that cannot be read adds a line to `problems`."""
    for path in newest_first(scoreboards_folder()):
        try:
            yield Saved(path, read_scoreboard(path))
        except OhHellError as error:
            problems.append(f"A scoreboard cannot be read and was left as it is: {error}")


def unfinished(boards: Iterable[Saved]) -> Saved | None:
    return next((saved for saved in boards if not saved.board.finished), None)


def all_time(boards: Iterable[Board]) -> list[Career]:
    """Finished games by name, whatever its letter case, with most wins first. A tie is a win for each."""
    careers: dict[str, Career] = {}
    for board in (board for board in boards if board.finished and board.hands):
        for seat, name in enumerate(board.names):
            career = careers.setdefault(name.casefold(), Career(name))
            career.games += 1
            career.wins += seat in board.sheet.winners
    return sorted(careers.values(), key=lambda career: (-career.wins, career.games, career.name.casefold()))


def day_of(board: Board) -> str:
    """`14 March 2026`; empty if the record does not say."""
    try:
        day = datetime.fromisoformat(board.started or "")
    except ValueError:
        return ""
    return f"{day.day} {day:%B} {day.year}"
