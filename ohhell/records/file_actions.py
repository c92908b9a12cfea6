"""Giving a record a title, and deleting a file in a way that can be undone."""

import os
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ohhell.core.errors import OhHellError
from ohhell.language import tr
from ohhell.records.home import home, write_atomically
from ohhell.records.json_files import check_record, read_record, record_to_json
from ohhell.records.notices import within
from ohhell.records.reading import clean_name
from ohhell.records.saves import SaveFile
from ohhell.words import excerpt


def deleted_from(folder: Path) -> Path:
    """Where its deleted files are kept, until the player removes them."""
    return home() / "deleted" / folder.name


def delete(path: Path) -> Path:
    """Returns where the file is kept. To undo that, `move` it back."""
    kept = deleted_from(path.parent) / path.name
    if os.path.lexists(kept):
        kept = kept.with_stem(f"{kept.stem}-{secrets.token_hex(3)}")
    with _held(path):
        move(path, kept)
    return kept


def retitle(path: Path, title: str) -> None:
    """For a game or a scoreboard. An empty title removes it."""
    with _held(path), within(path):
        data = read_record(path)
        kind = check_record(data, "game", "scoreboard")
        rest = {key: value for key, value in data.items() if key not in ("kind", "title", "hands")}
        head = ({"title": clean_name(title)} if title else {}) | rest
        write_atomically(path, record_to_json(kind, head, data.get("hands", ())))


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
            raise OhHellError(tr("That is open in another window. Close it there first."))
        yield
