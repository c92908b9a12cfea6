"""Times 2,000 stored games against 200: `python -m tools.bench.history`.

Every game is a whole classic one, and five files in each folder are damaged. The two folders take turns,
and each figure is a median. The window runs under Xvfb.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from ohhell.app.history.archive import History
from ohhell.core.rules import CLASSIC
from ohhell.records.saves import newest_unfinished
from tools.harness.remote import Remote, virtual_display
from tools.harness.staging import store, whole_game

FEW, MANY = 200, 2000
DAMAGED = 5
START_UP = "start-up, to the menu"
Timings = dict[str, float]


def fill(homes: dict[int, Path]) -> None:
    for number in range(MANY):
        started = (datetime(2026, 1, 1) + timedelta(hours=number)).isoformat()
        game = whole_game(CLASSIC, ["random"] * 4, number)
        record = replace(game, started=started, assisted=number % 10 == 0)
        for games, home in homes.items():
            if number < games:
                path = store(home, record, f"{number:04}")
                if number % (games // DAMAGED) == 1:
                    path.write_bytes(path.read_bytes()[:2000])


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def read_all() -> None:
    history = History()
    while history.unread:
        history.read_next()
    assert len(history.games) + DAMAGED in (FEW, MANY)


def time_everything(display: str, home: Path) -> Timings:
    os.environ["OHHELL_HOME"] = str(home)
    command = [sys.executable, "-m", "ohhell", "stats", "--json"]
    timings = {
        "`ohhell stats --json`": seconds(partial(subprocess.run, command, capture_output=True, check=True)),
        "checking each file against the cache, alone": seconds(read_all),
        "the menu’s look for an unfinished game, alone": seconds(newest_unfinished),
    }
    started = time.perf_counter()
    with Remote(display, home) as window:
        timings[START_UP] = time.perf_counter() - started
        window.settle()
        timings["Profile, click to full frame"] = seconds(partial(open_profile, window))
    return timings


def open_profile(window: Remote) -> None:
    window.click("profile")
    window.until(lambda seen: seen.shows("MEAN SCORE"))


def time_empty_start(display: str, home: Path) -> float:
    started = time.perf_counter()
    with Remote(display, home):
        return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--folder", type=Path, help="keep the games here, for another run")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, virtual_display(960, 600) as display:
        homes = {games: (args.folder or Path(scratch)) / str(games) for games in (FEW, MANY)}
        if not homes[MANY].exists():
            fill(homes)
        first = {}
        for games, home in homes.items():
            os.environ["OHHELL_HOME"] = str(home)
            shutil.rmtree(home / "cache", ignore_errors=True)
            first[games] = seconds(read_all)
        runs, empty = [], []
        for _ in range(args.runs):
            runs.append({games: time_everything(display, homes[games]) for games in homes})
            empty.append(time_empty_start(display, Path(scratch) / "none"))
    rows = {name: [median(run[games][name] for run in runs) for games in homes] for name in runs[0][FEW]}
    rows["the first reading, with no cache (once)"] = list(first.values())
    print(f"| ms | {FEW} games | {MANY:,} games | ratio |\n" + "| --- " * 4 + "|")
    for name, (few, many) in rows.items():
        print(f"| {name} | {1000 * few:,.0f} | {1000 * many:,.0f} | {many / few:.2f} |")
    many, none = rows[START_UP][-1], median(empty)
    print(f"\nStart-up with no games takes {1000 * none:,.0f} ms: a ratio of {many / none:.2f} for {MANY:,}.")


if __name__ == "__main__":
    main()
