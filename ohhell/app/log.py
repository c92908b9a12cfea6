"""The log of unexpected errors, for a bug report."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version

from ohhell.app.home import home
from ohhell.core.words import one_line

MAX_LOG_BYTES = 1_000_000
"""Past this the log is set aside as `ohhell.log.old`, and a new one begins."""


def log_crash(error: BaseException) -> str:
    """Writes the traceback to the log, and returns a line for the player that says where it is."""
    path = home() / "ohhell.log"
    headline = f"Something went wrong ({one_line(f'{type(error).__name__}: {error}')})."
    system = f"Python {platform.python_version()} on {platform.platform()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Oh Hell {version('ohhell')}, {system}"
    with suppress(OSError):
        if path.stat().st_size > MAX_LOG_BYTES:
            path.replace(path.with_suffix(".log.old"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{''.join(traceback.format_exception(error))}\n")
    except OSError as problem:
        return f"{headline} The details could not be written to {path}: {problem.strerror or problem}."
    return f"{headline} Any game in progress is saved. The details are in {path}"
