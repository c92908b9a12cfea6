"""Writing to a terminal or a pipe, whatever its encoding."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ohhell.words import one_line

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

INTERRUPTED = 130
"""The exit status after Ctrl+C."""
_PLAIN = dict(zip("♣♦♥♠’‘“”−–·×", "CDHS''\"\"--|x", strict=True)) | {"…": "...", "±": "+/-"}
_UNLIMITED = 10_000


def stand_in_for_closed_streams() -> None:
    """Python gives None for a stream that was closed with `>&-`. It becomes one that leads nowhere."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 (for good)


def tolerate_any_encoding() -> None:
    """A character that the terminal lacks becomes its nearest plain one."""
    codecs.register_error("ohhell-plain", _plainer)
    for stream, errors in (
        (sys.stdout, "ohhell-plain"),
        (sys.stderr, "ohhell-plain"),
        (sys.stdin, "replace"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # It has been read from already.
                stream.reconfigure(errors=errors)


def warn(message: str) -> None:
    print(one_line(message, 2000), file=sys.stderr, flush=True)


def print_json(data: object) -> None:
    print(json.dumps(data))


def console(*, stderr: bool = False) -> "Console":
    """Prints names and reasons as they are: nothing in them is taken for markup."""
    from rich.console import Console

    class Plain(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # `main` deals with it, after every process has been ended.

    return Plain(stderr=stderr, markup=False, emoji=False, highlight=False)


@contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[], object]]:
    """Shows a bar on standard error, and gives the function that counts one more done."""
    if not (total and sys.stderr.isatty()):  # In a log, a bar would be noise.
        yield lambda: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(what, total=total)
        yield lambda: bar.advance(task)


def new_table(*headings: str, numbers_from: int = 1) -> "Table":
    from rich import box
    from rich.table import Table

    table = Table(
        box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True, padding=(0, 0, 0, 1)
    )
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place >= numbers_from else "left", overflow="fold")
    return table


def print_table(table: "Table") -> None:
    """Only a terminal has a width to fit."""
    out = console()
    if not out.is_terminal:
        out.width = _UNLIMITED
    out.print(table)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)

    def plain(letter: str) -> str:
        return _PLAIN.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()

    return "".join(plain(letter) or "?" for letter in error.object[error.start : error.end]), error.end
