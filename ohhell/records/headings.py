"""The records in a folder, put in order by what they say. A file's own time changes when it is copied."""

from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ohhell.core.errors import OhHellError
from ohhell.records.notices import notice
from ohhell.records.reading import MAX_RECORD_BYTES, convert, read_text
from ohhell.records.spelling import respelled

_YEARS = range(1971, 3000)
"""Every system's clock can show these."""


class Heading(msgspec.Struct, frozen=True):
    """What a record says of itself, read without checking its moves. A damaged one says nothing."""

    path: Path
    stamp: tuple[int, int] = (0, 0)
    """The file's time and size, which tell whether it has changed."""
    started: float = 0
    """In seconds since 1970."""
    saved: float = 0
    """When it was last played, if it is unfinished."""
    finished: bool = False
    ended_early: bool = False
    repeated: bool = False
    occasion: str | None = None
    seed: int | None = None


def headings(folder: Path) -> list[Heading]:
    """Oldest first, and one for each game."""
    found: list[Heading] = []
    try:
        # A Mac leaves a hidden twin, `._NAME`, beside each file that it copies to another kind of disk.
        paths = [path for path in folder.iterdir() if not path.name.startswith("._")]
        found = [_heading(path) for path in paths if path.suffix.lower() == ".json"]
    except FileNotFoundError:
        pass
    except OSError as error:
        notice(f"{folder} cannot be read: {error.strerror or error}")
    # Of two that started together, a copy has the longer or the later name.
    found.sort(key=lambda one: (one.started, one.repeated, len(one.path.name), one.path.name))
    return _without_copies(found)


def last_played_first(folder: Path) -> list[Heading]:
    return sorted(headings(folder), key=lambda heading: heading.saved or heading.started)[::-1]


def _without_copies(found: list[Heading]) -> list[Heading]:
    """A game that went on in a second window has a copy, marked `repeated`. The further one counts."""
    games = found[:1]
    for one in found[1:]:
        last = games[-1]
        if one.repeated and one.started and (one.started, one.seed) == (last.started, last.seed):
            games[-1] = replace(max(last, one, key=_how_far), repeated=last.repeated)
        else:
            games.append(one)
    return games


def _how_far(game: Heading) -> tuple[float, ...]:
    return (1, not game.ended_early) if game.finished else (0, game.saved, game.stamp[1])


def _heading(path: Path) -> Heading:
    with suppress(OSError, OhHellError, msgspec.DecodeError, RecursionError):
        status = path.stat()
        return _read(path, (status.st_mtime_ns, status.st_size))
    return Heading(path)  # Reading the whole record will say what is wrong.


@cache
def _read(path: Path, stamp: tuple[int, int]) -> Heading:
    keys = Heading.__struct_fields__
    unparsed = msgspec.json.decode(read_text(path, MAX_RECORD_BYTES), type=dict[str, msgspec.Raw])
    said = {key: msgspec.json.decode(raw) for key, raw in respelled(unparsed, keys).items() if key in keys}
    times = {key: _seconds(said.get(key)) for key in ("started", "saved")}
    return convert(said | times | {"path": path, "stamp": stamp}, Heading)


def _seconds(written: object) -> float:
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(str(written))).year in _YEARS:
            return moment.timestamp()
    return 0
