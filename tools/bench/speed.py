"""Times `expert` beside another version of the game: `python -m tools.bench.speed FOLDER`.

FOLDER holds the other version's source. It plays the games, so that both can read them. The two then work
in turn or at once, so that a busy machine slows both alike, and what is counted is processor time.
The first move and the first review are not counted, since they compile the source.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median_grouped
from typing import TypeAlias

import psutil

from ohhell import Budget, View
from ohhell.app.coach.review import decisions
from ohhell.app.play.hints import COACHING
from ohhell.bots.wire.messages import request_to_data
from ohhell.bots.wire.process import ONE_THREAD
from ohhell.records.game import read_game
from tools.environment import ROOT

Program: TypeAlias = "subprocess.Popen[str]"
TABLE = ("steady", "casual", "bold", "cautious")
TICK = 0.01


def start(source: Path, home: str, *words: object) -> Program:
    paths = os.pathsep.join(str(source / part) for part in ("", "ai", "art"))
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}
    variables = os.environ | ONE_THREAD | compiled | {"PYTHONPATH": paths, "OHHELL_HOME": home}
    command, pipe = [sys.executable, "-m", "ohhell", *map(str, words)], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=variables, cwd=home)


def move_time(bot: Program, view: View, budget: Budget) -> float:
    assert bot.stdin and bot.stdout
    before = sum(psutil.Process(bot.pid).cpu_times()[:2])
    print(json.dumps(request_to_data(view, budget)), file=bot.stdin, flush=True)
    assert "move" in json.loads(bot.stdout.readline())
    return float(sum(psutil.Process(bot.pid).cpu_times()[:2]) - before)


def whole_time(program: Program) -> float:
    """With its start, and the bots' process. Windows does not count it."""
    before = sum(os.times()[2:4])
    program.communicate()
    assert program.returncode == 0
    return sum(os.times()[2:4]) - before


def median(times: Iterable[float]) -> float:
    """Processor time comes in whole ticks, so the median is placed within its tick."""
    return median_grouped([round(time / TICK) for time in times]) * TICK


def report(job: str, ours: float, theirs: float) -> None:
    print(f"{job}: {ours:.3f} s against {theirs:.3f} s, {ours / theirs:.2f} times", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=4, help="one seat of each is timed")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--hints", type=float, metavar="WORK", help="time hints, on which FOLDER spends this")
    args = parser.parse_args()
    budgets = (COACHING, replace(COACHING, work=args.hints)) if args.hints else (Budget(), Budget())
    sources = (ROOT, args.folder.resolve())
    with tempfile.TemporaryDirectory() as home, ExitStack() as running:
        options = ("--games", len(TABLE) * args.games, "--seed", args.seed, "--records", "games", "--jobs", 1)
        whole_time(start(sources[1], home, "match", *TABLE, *options))
        games = sorted(Path(home, "games").glob("*.json"))[:: len(TABLE)]
        seats = {game: number % len(TABLE) for number, game in enumerate(games)}
        views = [each.view for game, seat in seats.items() for each in decisions(read_game(game), seat)]
        bots = [running.enter_context(start(source, home, "bot", "expert")) for source in sources]
        _, *moves = ([*map(move_time, bots, (view, view), budgets)] for view in [views[0], *views])
        report(f"the median of {len(moves)} moves", *map(median, zip(*moves, strict=True)))
        report("their mean", *map(fmean, zip(*moves, strict=True)))
        if args.hints:
            return
        _, *reviews = [
            [*map(whole_time, [start(source, home, "review", game, "--seat", seat) for source in sources])]
            for game, seat in [(games[0], 0), *seats.items()]
        ]
        report(f"the mean of {len(reviews)} reviews", *map(fmean, zip(*reviews, strict=True)))


if __name__ == "__main__":
    main()
