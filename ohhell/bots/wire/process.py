"""Another process that answers a line with a line, and that may hang, die or flood instead."""

import os
import subprocess
import sys
import weakref
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from ohhell.bots.wire.tether import Command, start_tethered
from ohhell.system import module_command
from ohhell.words import one_line

REPLY_SECONDS = 10.0
MAX_LINE = 100_000
"""Bytes in a line of the protocol."""
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
"""A bot's matrices are small: more threads would only fight the window and each other."""
_PARTING_SECONDS = 0.5
LONGEST_WAIT = 0.2
"""Windows delivers Ctrl+C only between waits."""


class NoAnswer(Exception):
    """What the process did instead of answering, worded to follow its name. It has been ended."""


class LineProcess:
    def __init__(self, command: Command, env: Mapping[str, str] | None = None, limit: int = MAX_LINE) -> None:
        try:
            self._process, end = start_tethered(command, env)
        except (OSError, ValueError) as error:
            raise NoAnswer(f"could not be started ({getattr(error, 'strerror', None) or error})") from None
        self._limit = limit
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._complaints: deque[bytes] = deque(maxlen=2)
        self._end = weakref.finalize(self, _finish, end, self._requests, self._replies)
        # Pipes cannot time out on every system, so threads do the waiting.
        pipes = (self._process.stdin, self._process.stdout)
        Thread(target=_relay, args=(*pipes, self._requests, self._replies, limit), daemon=True).start()
        self._listener = Thread(target=_listen, args=(self._process.stderr, self._complaints), daemon=True)
        self._listener.start()

    def exchange(self, request: str, seconds: float) -> bytes:
        """Sends a line and returns the next that is not blank. Raises NoAnswer."""
        if not self._end.alive:
            raise NoAnswer("has ended")
        self._requests.put(request.encode() + b"\n")
        reply = self._reply_within(seconds)
        if reply is None:
            problem = too_slow(seconds)
        elif len(reply) > self._limit:
            problem = f"wrote a line longer than the limit of {self._limit:,} bytes"
        elif not reply:
            problem = f"ended without an answer{self._last_words()}"
        else:
            return reply
        self.close()
        raise NoAnswer(problem)

    def says_more(self) -> bool:
        """Whether a line comes that was not asked for. Nothing more can be asked of it afterwards."""
        self._requests.put(b"")
        return bool(self._reply_within(_PARTING_SECONDS))

    def dismiss(self) -> None:
        """Closes its input, and gives it a moment to end by itself."""
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_PARTING_SECONDS)
        self.close()

    def close(self) -> None:
        """Ends it now, with all that it started. Any thread may call this."""
        self._end()

    def _reply_within(self, seconds: float) -> bytes | None:
        """Counts its waits and not the clock, which on Windows runs on while the computer sleeps."""
        while seconds > 0:
            with suppress(Empty):
                return self._replies.get(timeout=min(seconds, LONGEST_WAIT))
            seconds -= LONGEST_WAIT
        return None

    def _last_words(self) -> str:
        self._listener.join(_PARTING_SECONDS)
        lines = b"".join(self._complaints.copy()).decode(errors="replace").strip().splitlines()
        return f" ({one_line(lines[-1])})" if lines else ""


def too_slow(seconds: float) -> str:
    return f"gave no answer in {seconds:g} second{'' if seconds == 1 else 's'}"


def start_module(module: str, limit: int = MAX_LINE) -> LineProcess:
    """Runs one of our modules in a fresh Python that finds what this one finds."""
    env = os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(str, filter(None, sys.path)))}
    return LineProcess(module_command(module), env, limit)


def _finish(
    end: Callable[[], None], requests: SimpleQueue[bytes | None], replies: SimpleQueue[bytes]
) -> None:
    end()
    requests.put(None)
    replies.put(b"")


def _relay(
    to: IO[bytes],
    back: IO[bytes],
    requests: SimpleQueue[bytes | None],
    replies: SimpleQueue[bytes],
    limit: int,
) -> None:
    """Reads only when a reply is due, so a flood fills the pipe and not our memory."""
    with suppress(OSError), back, to:
        for request in iter(requests.get, None):
            with suppress(OSError):  # If it has gone, reading says so.
                to.write(request)
                to.flush()
            while (reply := back.readline(limit + 1)).isspace() and len(reply) <= limit:
                pass
            replies.put(reply)


def _listen(errors: IO[bytes], tail: deque[bytes]) -> None:
    with suppress(OSError), errors:
        while chunk := os.read(errors.fileno(), 65536):
            tail.append(chunk)
