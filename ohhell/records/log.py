"""The log of unexpected errors, for a bug report."""

import platform
from contextlib import closing
from datetime import datetime
from importlib.metadata import version
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler

from ohhell.records.home import home
from ohhell.words import one_line

MAX_LOG_BYTES = 1_000_000
"""Past this the log is set aside as `ohhell.log.1`, and a new one begins."""


def log_crash(error: BaseException) -> str:
    """Writes the traceback to the log, and returns a line for the player that says where it is."""
    path = home() / "ohhell.log"
    headline = f"Something went wrong ({one_line(f'{type(error).__name__}: {error}')})."
    system = f"Python {platform.python_version()} on {platform.platform()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Oh Hell {version('ohhell')}, {system}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(
            path, maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        with closing(log):
            log.handle(makeLogRecord({"msg": heading, "exc_info": (type(error), error, error.__traceback__)}))
    except OSError as problem:
        return f"{headline} The details could not be written to {path}: {problem.strerror or problem}."
    return f"{headline} Any game in progress is saved. The details are in {path}"
