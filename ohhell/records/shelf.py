"""Tidying what is stored: giving a record a title, and deleting a file in a way that can be undone."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ohhell.core.errors import OhHellError
from ohhell.records.envelope import read_record, record_to_json
from ohhell.records.home import home, write_atomically
from ohhell.records.reading import clean_name, within
from ohhell.records.saves import SaveFile
from ohhell.records.spelling import respelled
from ohhell.words import excerpt


class Deleted(NamedTuple):
    was: Path
    kept: Path

    def restore(self) -> None:
        move(self.kept, self.was)


def delete(path: Path) -> Deleted:
    """Moves the file to `deleted/`, where the program never looks and the player still can."""
    kept = home() / "deleted" / path.parent.name / path.name
    if os.path.lexists(kept):
        kept = kept.with_stem(f"{kept.stem}-{secrets.token_hex(3)}")
    with _held(path):
        move(path, kept)
    return Deleted(path, kept)


def retitle(path: Path, title: str) -> None:
    """For a game or a scoreboard. An empty title removes it. The record keeps its place among the newest."""
    with _held(path), within(path):
        data = respelled(read_record(path), ["title"])
        rest = {key: value for key, value in data.items() if key not in ("kind", "title", "hands")}
        head = ({"title": clean_name(title)} if title else {}) | rest
        hands = map(json.dumps, data.get("hands", ()))
        was = path.stat()
        write_atomically(path, record_to_json(data.get("kind", ""), head, hands))
        with suppress(OSError):
            # Not quite the same time, or a cache would take the file for unchanged.
            os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns + 1_000_000))


def move(path: Path, to: Path) -> None:
    """Never over another file."""
    try:
        if os.path.lexists(to) and not to.samefile(path):
            raise OhHellError(f"There is already another {excerpt(to.stem)} in {to.parent}.")
        to.parent.mkdir(parents=True, exist_ok=True)
        path.rename(to)
    except OSError as error:
        raise OhHellError(f"Could not move {path}: {error.strerror or error}.") from None


@contextmanager
def _held(path: Path) -> Iterator[None]:
    with closing(SaveFile(path)) as file:
        if file.forked:
            raise OhHellError("That is open in another window. Close it there first.")
        yield
