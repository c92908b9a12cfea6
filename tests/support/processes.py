"""Running the real program, and watching what it leaves behind."""

import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from subprocess import PIPE
from threading import Timer

import psutil

OHHELL = (sys.executable, "-m", "ohhell")
PATIENCE = 60
"""Seconds before a test gives up. Nothing is expected to take this long."""


@contextmanager
def running(*words, **options):
    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | options
    with subprocess.Popen([*OHHELL, *map(str, words)], **streams) as process:
        last_resort = Timer(2 * PATIENCE, process.kill)  # So that a test that reads from it cannot hang.
        last_resort.start()
        try:
            yield process
        finally:
            last_resort.cancel()
            process.kill()


def finished(*words, typed=b"", **options):
    command = [*OHHELL, *map(str, words)]
    return subprocess.run(command, input=typed, capture_output=True, timeout=PATIENCE, **options)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return outcome


def family(pid=None):
    return psutil.Process(pid).children(recursive=True)


def all_end(processes):
    return eventually(lambda: not any(map(_alive, processes)))


def _alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
