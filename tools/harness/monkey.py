"""Sends seeded random clicks, keys and resizes to every screen: python -m tools.harness.monkey [--window].

It fails on any error, on a game that is stuck, and on a stored record that does not read back.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

from ohhell.app.play.daily import DAILY_RULES, occasion_of
from ohhell.app.play.games import Demo, resume_game
from ohhell.app.play.tour import STOPS
from ohhell.app.settings import SPEEDS
from ohhell.bots.roster import default_bots
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.core.schedule import schedule
from ohhell.core.state import State
from ohhell.kit.geometry import scale_for
from ohhell.kit.raster import stamps
from ohhell.records.game import read_game
from ohhell.records.reading import MAX_RECORD_BYTES, parse_json, read_text
from ohhell.records.scoreboard import scoreboard_from_data
from ohhell.screens import openings
from ohhell.screens.table.play import PlayScreen
from tools.harness.camera import camera_on, scratch_home
from tools.harness.driver import Driver
from tools.harness.staging import staged, store

_COMMON_KEYS = ["enter"] * 8 + ["left", "right", "up", "down", "tab", "space"] * 2 + ["escape"] * 2
_RARE_KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789+-",
    *("f1", "f2", "f3", "f4", "f5", "home", "end", "pageup", "pagedown", "backspace", "delete"),
    *("shift+tab", "shift+enter", "ctrl+z", "ctrl+y", "ctrl+a", "ctrl+v", "ctrl+d"),
]
_TEXTS = [
    "7",
    "0",
    "-",
    "3 2 1",
    " ",
    "Zoë",
    "Пётр",
    "=1+1",
    'a,"b"',
    "W" * 70,
    "\x00\n\t",
    "../x",
    "٣",
    "S H",
]
_SIZES = [(960, 600), (1280, 800), (1920, 1080), (2560, 1440), (1000, 1400), (2560, 700)]
_LONGEST_VISIT = 400
_ENDING_EVERY = 3 * _LONGEST_VISIT
_DRAW_EVERY = 100
_TURNS_TO_MOVE = 20


class Monkey:
    def __init__(self, home: Path, seed: int) -> None:
        """`home` must be the data folder in force."""
        self.driver = Driver(work=0.01)
        self.visits: Counter[str] = Counter()
        self.resize: Callable[[int, int], None] = self._resize_layout
        self.draw: Callable[[], None] = self._stamp
        self._home, self._dice = home, Random(seed)
        for rules, players in (
            (PRESETS["quick"], 7),
            (PRESETS["whist"], 4),
            (PRESETS["quick"], 3),
            (PRESETS["wizard"], 3),
            (Rules(sequence=(1, 3), trump="high-bidder", forehead=True), 2),
        ):
            store(home, staged(lambda _: False, rules, players, seed))
        (home / "games" / "damaged.json").write_text("{")
        self.driver.shell.clipboard = lambda: self._dice.choice(_TEXTS)

    def run(self, events: int) -> None:
        shell = self.driver.shell
        for event in range(events):
            if not shell.screens:
                openings.menu(shell)
            elif event % _LONGEST_VISIT == 0:
                self._check_not_stuck()
                shell.go_home()
                shell.speed = self._dice.choice([*SPEEDS, "instant", "instant"])
                if event % _ENDING_EVERY == 0:
                    self._skip_to_an_ending(event)
            self.visits[type(self.driver.screen).__name__] += 1
            self._act()
            shell.update(self._dice.choice((0.016, 0.016, 0.1, 0.25)))
            shell.sounds.clear()
            if event % _DRAW_EVERY == 0 and shell.screens:
                self.draw()
        shell.quit()
        self._check_records()

    def _skip_to_an_ending(self, seed: int) -> None:
        """Random keys seldom finish a game, so they would never meet the screens that follow one."""
        shell, stop, short = self.driver.shell, self._dice.choice(STOPS), Rules(sequence=(2, 1))
        ending = self._dice.choice(("demo", "review", "story", "tour", "day"))
        if ending == "demo":
            shell.push(shell.routes.demo(Demo(short, default_bots(4), seed, games=1)))
            shell.speed = "instant"
            self.driver.wait(self._dice.choice((0, 5)))
        elif ending == "review":
            shell.push(shell.routes.review(staged(lambda _: False, short, seed=seed)))
        elif ending == "story":
            rules = self._dice.choice(list(PRESETS.values()))
            record = staged(lambda state: len(state.hands) == 2 and state.turn is None, rules, seed=seed)
            shell.push(shell.routes.play(resume_game(shell.worker, store(self._home, record), record)))
        else:
            rules, occasion = (
                (stop.rules, stop.occasion) if ending == "tour" else (DAILY_RULES, occasion_of(date.today()))
            )
            record = replace(staged(_in_last_trick, rules, seed=seed), occasion=occasion)
            shell.push(shell.routes.play(resume_game(shell.worker, store(self._home, record), record)))

    def _act(self) -> None:
        dice, shell = self._dice, self.driver.shell
        roll, controls = dice.random(), shell.frame().controls
        x, y = dice.uniform(0, shell.size[0]), dice.uniform(0, shell.size[1])
        if controls and dice.random() < 0.8:
            rect = dice.choice(controls).rect
            x, y = dice.uniform(rect.x, rect.right), dice.uniform(rect.y, rect.bottom)
        elif isinstance(table := self.driver.screen, PlayScreen):  # Cards to play ahead have no controls.
            y = table.layout.in_own_hand(0, 1).y if dice.random() < 0.5 else y
        if roll < 0.5:
            key = dice.choice(_COMMON_KEYS if roll < 0.38 else _RARE_KEYS)
            shell.held.add(key)
            shell.key(key)
            shell.key_up(key)
        elif roll < 0.82:
            shell.point(x, y)
            shell.press(x, y)
            if roll > 0.78:
                x, y = x + dice.uniform(-200, 200), y + dice.uniform(-300, 100)
                shell.point(x, y)
            if roll < 0.815:  # Now and then the button stays down through the next events.
                shell.release(x, y)
        elif roll < 0.87:
            shell.right_click(x, y)
        elif roll < 0.93:
            shell.type(dice.choice(_TEXTS))
        elif roll < 0.96:
            shell.point(x, y)
        elif roll < 0.995:
            shell.scroll(dice.randint(-4, 4))
        else:
            self.resize(*dice.choice(_SIZES))

    def _resize_layout(self, width: int, height: int) -> None:
        scale = scale_for(width, height)
        self.driver.shell.resize(width / scale, height / scale)

    def _stamp(self) -> None:
        for shape in self.driver.shell.frame().shapes:
            stamps(shape, 1)

    def _check_not_stuck(self) -> None:
        """At the table, time and Enter alone must always lead to another move."""
        table = self.driver.screen
        if isinstance(table, PlayScreen) and table.session.record.state.turn is not None:
            before = table.session.record.state
            for _ in range(_TURNS_TO_MOVE):
                self.driver.wait(1)
                self.driver.keys("enter")
                if table.session.record.state is not before:
                    return
            raise AssertionError(f"the game is stuck at {self.driver.texts}")

    def _check_records(self) -> None:
        for path in self._home.glob("games/*.json"):
            if path.stem != "damaged":
                read_game(path)
        for path in self._home.glob("scoreboards/*.json"):
            scoreboard_from_data(parse_json(read_text(path, MAX_RECORD_BYTES)))


def _in_last_trick(state: State) -> bool:
    last_hand = len(state.hands) == len(schedule(state.rules, 4))
    return last_hand and sum(map(len, state.hand.held)) < 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--window", action="store_true", help="also draw in the real window, under Xvfb")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        home = stack.enter_context(scratch_home())
        monkey = Monkey(home, arguments.seed)
        if arguments.window:
            camera = stack.enter_context(camera_on(monkey.driver))
            monkey.resize, monkey.draw = camera.resize, camera.draw
        monkey.run(arguments.events)
        records = len(list(home.glob("*/*.json")))
        print(f"{arguments.events} events, no error; {records} files written and read back")
        for screen, visits in monkey.visits.most_common():
            print(f"{visits:7} {screen}", flush=True)


if __name__ == "__main__":
    main()
