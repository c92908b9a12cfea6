"""The user's data folder, and writing there without ever losing what it held."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from ohhell.core.errors import OhHellError
from ohhell.language import tr

_TRIES = 6
_LOCK_SECONDS = 1
_PAUSE = 0.02


def home() -> Path:
    """It may not exist yet: only writing creates it."""
    chosen = os.environ.get("OHHELL_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("ohhell", appauthor=False)


def cache_folder() -> Path:
    """For what can be worked out again."""
    return home() / "cache"


def new_record_path(folder: Path) -> Path:
    """A name that sorts by date, and that another running copy will not pick."""
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.json"


def now(timespec: str = "seconds") -> str:
    return datetime.now().astimezone().isoformat(timespec=timespec)


def write_atomically(path: Path, content: str | bytes) -> None:
    """After a crash at any moment the file holds all of its old content or all of the new."""
    draft = path.with_name(f".{path.name}.tmp")  # One that a crash leaves is used again by the next save.
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        for _ in range(_TRIES - 1):
            # Windows refuses to replace a file while a reader, such as a virus scanner, has it open.
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(_PAUSE)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        folder, problem = path.parent, error.strerror or error
        raise OhHellError(
            tr("Could not save to {folder}: {problem}.", folder=folder, problem=problem)
        ) from None


@contextmanager
def locked(name: str) -> Iterator[None]:
    """For reading a file and writing it back, while another copy of the program may be doing the same."""
    lock = FileLock(home() / "locks" / f"{name}.lock", timeout=_LOCK_SECONDS)
    with suppress(OSError):  # If the folder cannot be written, the write itself says so.
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
