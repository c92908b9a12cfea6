"""The log of unexpected errors, for a bug report."""

import platform
from contextlib import closing, suppress
from datetime import datetime
from importlib.metadata import version
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from ohhell.records.home import home
from ohhell.words import one_line

MAX_LOG_BYTES = 1_000_000
"""Past this the log is set aside as `ohhell.log.1`, and a new one begins."""


def log_path() -> Path:
    return home() / "ohhell.log"


def log_crash(error: BaseException) -> str:
    """Writes the traceback to the log, and returns a line for the player that says where it is."""
    headline = f"Something went wrong ({one_line(f'{type(error).__name__}: {error}')})."
    try:
        _write("", error)
    except OSError as problem:
        return f"{headline} The details could not be written to {log_path()}: {problem.strerror or problem}."
    return f"{headline} Any game in progress is saved. The details are in {log_path()}"


def log_warnings(text: str) -> None:
    with suppress(OSError):
        _write(f"\n{text}", None)


def _write(text: str, error: BaseException | None) -> None:
    system = f"Python {platform.python_version()} on {platform.platform()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Oh Hell {version('ohhell')}, {system}"
    raised = error and (type(error), error, error.__traceback__)
    log_path().parent.mkdir(parents=True, exist_ok=True)
    log = RotatingFileHandler(
        log_path(), maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
    )
    with closing(log):
        log.handle(makeLogRecord({"msg": heading + text, "exc_info": raised}))
