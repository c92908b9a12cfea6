"""Kills the program at random moments, and checks that nothing is lost: `python -m tools.harness.kills`.

A child process takes lessons, solves puzzles and plays the tour through the real screens. When a screen has
shown it some progress, it reports that. After each kill, the files must hold all that was reported.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from random import Random

from ohhell.app.learn.course import lessons
from ohhell.app.learn.lesson_run import LessonStage
from ohhell.app.play.games import tour_game
from ohhell.app.play.results import Results
from ohhell.app.play.tour import STOPS
from ohhell.records.game import read_game
from ohhell.records.saves import games_folder
from ohhell.screens import openings
from ohhell.screens.coach.puzzle import PuzzleScreen
from ohhell.screens.table.lesson import LessonScreen
from ohhell.screens.table.play import PlayScreen
from tools.harness.camera import scratch_home
from tools.harness.driver import Driver
from tools.harness.remote import ROOT

_LONGEST_LIFE = 1.5


def report(kind: str, name: str, amount: int = 1) -> None:
    print(json.dumps([kind, name, amount]), flush=True)


def take_a_lesson(driver: Driver, dice: Random) -> None:
    driver.shell.go_home(screen := LessonScreen(driver.shell, lesson := dice.choice(lessons())))
    while not (screen.run.is_last and screen.run.stage is LessonStage.DONE and "go-on" in driver.controls):
        driver.keys(*["right"] * dice.randrange(3), "enter") if driver.shows("Choose a") else driver.wait(0)
        if "go-on" in driver.controls and not (screen.run.is_last and screen.run.stage is LessonStage.DONE):
            driver.keys("enter")
    report("lesson", lesson.key)


def solve_a_puzzle(driver: Driver, _: Random) -> None:
    driver.shell.go_home(screen := PuzzleScreen(driver.shell))
    driver.click(f"move:{screen.puzzle.best[0]}")
    report("puzzle", screen.puzzle.id)


def play_a_stop(driver: Driver, _: Random) -> None:
    stop = STOPS[min(Results().next_stop(), 3)]
    driver.shell.go_home(PlayScreen(driver.shell, session := tour_game(driver.shell.worker, stop, "You")))
    while not session.record.finished:
        driver.keys("enter")
        if session.file and session.record.hands_dealt:
            report("game", session.file.path.name, len(session.record.state.actions()))
    report("stop", stop.key)


def live(seed: int) -> None:
    driver, dice = Driver(), Random(seed)
    openings.menu(driver.shell)
    report("ready", "")
    pastimes: list[Callable[[Driver, Random], None]] = [
        take_a_lesson,
        solve_a_puzzle,
        solve_a_puzzle,
        play_a_stop,
    ]
    while True:
        dice.choice(pastimes)(driver, dice)


def kill_and_check(kills: int, seed: int) -> Counter[str]:
    """In the data folder that is in force. Returns how much of each kind was reported."""
    dice, reported = Random(seed), dict[tuple[str, str], int]()
    for life in range(kills):
        command = [sys.executable, "-m", "tools.harness.kills", "--live", str(seed + life)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, text=True) as child:
            assert child.stdout and child.stdout.readline()
            time.sleep(dice.uniform(0, _LONGEST_LIFE))
            assert child.poll() is None, "it stopped by itself"
            child.kill()
            for kind, name, amount in map(json.loads, child.stdout):
                reported[kind, name] = amount
        results = Results()
        done = results.progress
        kept = {
            ("game", path.name): len(read_game(path).state.actions())
            for path in games_folder().glob("*.json")
        }
        kept |= {("lesson", key): 1 for key in done.lessons} | {
            ("stop", stop.key): results.stars(stop) for stop in STOPS
        }
        kept |= {("puzzle", name): int(solved) for name, solved in done.puzzles.items()}
        if lost := [what for what, amount in reported.items() if kept.get(what, 0) < amount]:
            raise AssertionError(f"Kill {life + 1} lost {lost}.")
    return Counter(kind for kind, _ in reported)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--live", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.live is not None:
        live(arguments.live)
    with scratch_home():
        reported = kill_and_check(arguments.kills, arguments.seed)
    print(f"{arguments.kills} kills lost nothing of {dict(reported)}.")


if __name__ == "__main__":
    main()
