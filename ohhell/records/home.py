"""The user's data folder, and writing there without ever losing what it held."""

import os
import secrets
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from ohhell.core.errors import OhHellError

_REPLACE_TRIES = 5
_REPLACE_PAUSE = 0.02


def home() -> Path:
    """It may not exist yet: only writing creates it."""
    chosen = os.environ.get("OHHELL_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("ohhell", appauthor=False)


def new_record_path(folder: Path) -> Path:
    """A name that sorts by date, and that another running copy will not pick."""
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.json"


def newest_first(folder: Path, most: int | None = None) -> list[Path]:
    """The records in a folder, by when they last changed."""
    dated = []
    with suppress(OSError):
        for entry in os.scandir(folder):
            if entry.name.endswith(".json"):
                with suppress(OSError):
                    dated.append((entry.stat().st_mtime_ns, entry.name))
    return [folder / name for _, name in sorted(dated, reverse=True)[:most]]


def write_atomically(path: Path, content: str | bytes) -> None:
    """After a crash at any moment the file holds all of its old content or all of the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OhHellError(f"Could not save to {path.parent}: {error.strerror or error}.") from None


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses to replace a file while a reader, such as a virus scanner, has it open.
    for _ in range(_REPLACE_TRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_REPLACE_PAUSE)
    draft.replace(path)
