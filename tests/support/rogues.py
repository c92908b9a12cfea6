"""Bots that misbehave: classes for the entry-point group, and programs for `exec:`."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

from ohhell import Choice, Value

NAMES = "first crasher quitter dier cheat mute sleeper dozer sticker hog chatter nosy valuer missing"


def install(folder):
    """Makes `folder` hold a package that offers the classes below."""
    info = folder / "rogues-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: rogues\nVersion: 1\n")
    entries = "".join(f"{name} = rogues:{name.title()}\n" for name in NAMES.split())
    (info / "entry_points.txt").write_text(f"[ohhell.bots]\n{entries}")
    (folder / "rogues.py").write_bytes(Path(__file__).read_bytes())


def command(*words):
    return "exec:" + (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(words)


def program(source):
    """The name of a bot that runs this Python."""
    return command(sys.executable, "-S", "-c", source)


class First:
    """Plays the first legal move.

    Nothing more.
    """

    def choose(self, view, budget):
        return Choice(view.legal[0], f"Seed {budget.seed}.")


class Crasher:
    def choose(self, view, budget):
        raise ZeroDivisionError("oops\non two lines")


class Quitter:
    def choose(self, view, budget):
        sys.exit(3)


class Dier:
    def choose(self, view, budget):
        os._exit(3)


class Cheat:
    def choose(self, view, budget):
        return Choice(99)


class Mute:
    def choose(self, view, budget):
        return None


class Sleeper:
    def choose(self, view, budget):
        time.sleep(600)


class Dozer:
    """Stalls after one move."""

    moves = 0

    def choose(self, view, budget):
        time.sleep(600 * self.moves)
        self.moves += 1
        return Choice(view.legal[0])


class Sticker:
    """After one move it never lets go of the interpreter's lock."""

    moves = 0

    def choose(self, view, budget):
        sum(range(10**14 * self.moves))
        self.moves += 1
        return Choice(view.legal[0])


class Hog:
    def choose(self, view, budget):
        Path(os.environ["ROGUE_THINKING"]).touch()
        sum(range(10**14))  # It never lets go of the interpreter's lock.


class Chatter:
    def choose(self, view, budget):
        print("chatter " * 20_000)
        os.write(1, b"more chatter\n")
        return Choice(view.legal[-1], "Look:\n\x1b[2Jtwo lines")


class Nosy:
    def choose(self, view, budget):
        return Choice(view.legal[0], f"{'arcade' in sys.modules} {os.environ['OPENBLAS_NUM_THREADS']}")


class Valuer:
    def choose(self, view, budget):
        values = {move: Value(budget.work, 0.5, 0.25) for move in view.legal}
        return Choice(view.legal[0], None, values if budget.values else None)
