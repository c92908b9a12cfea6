"""What a broadcast costs, in the real window with its real workers: `python -m tools.bench.broadcast`."""

import argparse
import os
import time
from statistics import median
from typing import TYPE_CHECKING

import psutil

from ohhell.app.play.games import Demo, start_game
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.roster import COACH, DEFAULT_TABLE
from ohhell.core.rules import CLASSIC
from ohhell.screens import openings
from ohhell.screens.routes import new_shell
from ohhell.screens.table.broadcast.demo import DemoScreen
from ohhell.screens.table.screen import TableScreen
from tools.harness.camera import scratch_home
from tools.harness.remote import virtual_display

if TYPE_CHECKING:
    from ohhell.gui.window import Window

_FRAME, _FRAMES, _ROUNDS = 1 / 30, 60, 3
_SETTLING, _PAUSE = 4, 10


def frame_cost(window: "Window", table: TableScreen) -> float:
    """The median CPU seconds of a frame in which cards are moving. Enter takes any turn of the person's."""
    costs: list[float] = []
    while len(costs) < _FRAMES:
        start = time.process_time()
        window.on_update(_FRAME)
        if table.timeline.step and table.timeline.scene.trick:
            window.draw(0)
            window.ctx.finish()
            costs.append(time.process_time() - start)
        elif not isinstance(table, DemoScreen):
            window.shell.key("enter")
    return median(costs)


def watch(window: "Window", demo: DemoScreen, seconds: float) -> tuple[int, int, float]:
    """The choices shown, those whose figures were ready by then, and the share of a core once paused."""
    import pyglet

    ready: dict[int, bool] = {}
    marks: list[float] = []

    def look(_: float) -> None:
        if not demo.timeline.step and demo.step and len(demo.broadcast.legal(demo.step)) > 1:
            ready.setdefault(demo.step, bool(demo.broadcast.options(demo.step)))

    def pause(_: float) -> None:
        pyglet.clock.unschedule(look)
        window.shell.key("space")

    def mark(_: float) -> None:
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        marks.append(sum(sum(it.cpu_times()[:2]) for it in processes if it.name() != "Xvfb"))
        if len(marks) == 2:
            pyglet.app.exit()

    pyglet.clock.schedule_interval(look, _FRAME)
    for action, delay in ((pause, 0), (mark, _SETTLING), (mark, _SETTLING + _PAUSE)):
        pyglet.clock.schedule_once(action, seconds + delay)
    window.run()
    return len(ready), sum(ready.values()), (marks[1] - marks[0]) / _PAUSE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90, help="how long to watch at normal speed")
    args = parser.parse_args()
    with scratch_home(), virtual_display() as os.environ["DISPLAY"], BotWorker() as worker:
        from ohhell.gui.launch import open_window

        shell = new_shell(worker, "normal")
        window, ratios = open_window(shell), []
        openings.menu(shell)
        for seed in range(_ROUNDS):
            shell.go_home(table := shell.routes.play(start_game(worker, CLASSIC, "You", DEFAULT_TABLE, seed)))
            assert isinstance(table, TableScreen)
            playing = frame_cost(window, table)
            shell.go_home(demo := DemoScreen(shell, Demo(CLASSIC, (COACH, *DEFAULT_TABLE), seed)))
            ratios.append(frame_cost(window, demo) / playing)
        print(f"a frame, against the playing table's: {median(ratios):.2f}×", flush=True)
        shell.go_home(demo := DemoScreen(shell, Demo(CLASSIC, (COACH,) * 4, seed=1)))
        shown, ready, idle = watch(window, demo, args.seconds)
        print(f"choices whose figures were ready as they were shown: {ready} of {shown}")
        print(f"paused: {idle:.1%} of a core")
        shell.quit()


if __name__ == "__main__":
    main()
