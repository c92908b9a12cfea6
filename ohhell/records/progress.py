"""What the player has done that no record of a game shows, kept in progress.json."""

import json
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Self

import msgspec

from ohhell.core.errors import OhHellError
from ohhell.records.home import home, locked, write_atomically
from ohhell.records.json_files import read_optional
from ohhell.records.notices import notice, within
from ohhell.records.reading import MAX_RECORD_BYTES
from ohhell.records.spelling import read_as

MOST_STARS = 3


class Day(msgspec.Struct, omit_defaults=True):
    """One day's deal: the expert's score, and how the player's first game went."""

    par: int | None = None
    score: int | None = None
    made: list[bool] = []
    helped: bool = False
    par_hands: list[tuple[int, int, int]] = []
    """The expert's bid, tricks and points in each hand."""


class SavedProgress(msgspec.Struct):
    """Stars and daily scores follow from the games. Version 1.1 kept them here, and those still count."""

    lessons: list[str] = []
    tour: dict[str, Annotated[int, msgspec.Meta(ge=0, le=MOST_STARS)]] = {}
    days: dict[str, Day] = {}
    puzzles: dict[str, bool] = {}
    """Each that has been tried, the latest last, and whether it has been solved at the first go."""

    def add(self, news: "SavedProgress") -> Self:
        """Takes in its lessons, puzzles and pars."""
        self.lessons = list(dict.fromkeys(self.lessons + news.lessons))
        tried = {name: right for name, right in news.puzzles.items() if not self.puzzles.get(name)}
        self.puzzles = {name: right for name, right in self.puzzles.items() if name not in tried} | tried
        for date, day in news.days.items():
            kept = self.days.setdefault(date, Day())
            kept.par, kept.par_hands = day.par, day.par_hands
        return self


_unsaved: dict[Path, SavedProgress] = {}
"""What each file has still to take."""


def read_progress() -> SavedProgress:
    """What could not be saved is in it too, and is tried again. A damaged file is left as it is."""
    path, progress = _path(), SavedProgress()
    news = _unsaved.get(path)
    try:
        with locked("progress") if news else nullcontext():
            stored = read_optional(path, SavedProgress.__struct_fields__, MAX_RECORD_BYTES)
            with within(path):
                progress = read_as(stored, SavedProgress, ["format"])
            if news:
                write_atomically(path, json.dumps(stored | msgspec.to_builtins(progress.add(news))) + "\n")
                del _unsaved[path]
    except OhHellError as error:
        notice(f"Lessons and puzzles are not being saved. {error}")
    return progress.add(news) if news else progress


def add_progress(news: SavedProgress) -> None:
    _unsaved.setdefault(_path(), SavedProgress()).add(news)
    read_progress()


def _path() -> Path:
    return home() / "progress.json"
