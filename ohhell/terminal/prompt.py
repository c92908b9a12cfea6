"""Asking for a line in the terminal."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ohhell.bots.wire.process import LONGEST_WAIT
from ohhell.words import one_line


def ask(prompt: str) -> str:
    """Raises EOFError when the input has ended."""
    with _breaking_waits():
        print(prompt, end="", flush=True)
        if not (line := sys.stdin.readline()):
            raise EOFError
    typed = one_line(line)
    if not sys.stdin.isatty():
        print(typed)  # A terminal would have shown it.
    return typed


@contextmanager
def _breaking_waits() -> Iterator[None]:
    """Python sleeps through a Ctrl+C that comes just as a read begins, until another signal wakes it."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            undo.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, lambda *_: None))
            undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, LONGEST_WAIT, LONGEST_WAIT)
        yield
