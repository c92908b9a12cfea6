"""What the player has done besides ordinary games, kept in progress.json. docs/formats.md has the format."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from ohhell.core.errors import OhHellError
from ohhell.records.home import home, taking_turns, write_atomically
from ohhell.records.notices import within
from ohhell.records.reading import FORMAT, MAX_RECORD_BYTES, check_format, parse_json, read_text
from ohhell.records.spelling import read_as, respelled

MOST_STARS = 3


class Day(msgspec.Struct, omit_defaults=True):
    """One day's deal. The score is that of the first game to be finished."""

    par: int | None = None
    score: int | None = None
    made: list[bool] = []
    helped: bool = False


class Achievements(msgspec.Struct):
    lessons: list[str] = []
    tour: dict[str, Annotated[int, Meta(ge=0, le=MOST_STARS)]] = {}
    """The most stars won at each stop."""
    days: dict[str, Day] = {}
    puzzles: dict[str, bool] = {}
    """Each that has been tried, and whether it has been solved at the first go."""


def read_achievements() -> Achievements:
    return _read()[1]


@contextmanager
def achieving() -> Iterator[Achievements]:
    """Saves whatever is changed inside. A file that cannot be read is left as it is, with an error."""
    with taking_turns("progress"):
        stored, achievements = _read()
        yield achievements
        write_atomically(_path(), json.dumps(stored | msgspec.to_builtins(achievements)) + "\n")


def _path() -> Path:
    return home() / "progress.json"


def _read() -> tuple[dict[str, Any], Achievements]:
    """The file's own keys come too, so that those of a newer version are kept."""
    stored: dict[str, Any] = {"format": FORMAT}
    try:
        with within(_path()):
            if os.path.exists(_path()):  # noqa: PTH110 (Path.exists raises in a folder that may not be read)
                data = parse_json(read_text(_path(), MAX_RECORD_BYTES))
                stored = respelled(data, ("format", *Achievements.__struct_fields__))
            check_format(stored)
            return stored, read_as(stored, Achievements, ("format",))
    except OhHellError as error:
        raise OhHellError(f"{error}. Progress is not saved until it is mended or deleted.") from None
