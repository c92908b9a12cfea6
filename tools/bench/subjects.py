"""The processes that `window` measures. Each imports only what it would really need."""

import json
import sys
import time
from collections.abc import Callable
from statistics import fmean
from typing import Any

_FRAMES = 90
_IDLE_SECONDS = 8


def bare(began: float) -> dict[str, float]:
    import arcade

    window = arcade.Window(1280, 800, antialiasing=False)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    background = arcade.Sprite(":resources:images/backgrounds/abstract_1.jpg", center_x=640, center_y=400)
    background.size = window.size
    sprites.append(background)
    for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
        for rank in (*map(str, range(2, 11)), *"JQKA"):
            sprites.append(arcade.Sprite(f":resources:images/cards/card{suit}{rank}.png"))

    def frame(number: int) -> None:
        for index, card in enumerate(sprites.sprite_list[1:]):
            card.position = 100 + (index * 83 + number * 7) % 1080, 120 + (index * 47 + number * 3) % 560
        window.clear()
        sprites.draw()
        window.flip()

    frame(0)
    first = time.time() - began
    times = [_timed(window, frame, number) for number in range(_FRAMES)]
    return {"first_frame": 1000 * first, "frame": fmean(times), "memory": _memory()}


def table(began: float) -> dict[str, float]:
    """As `ohhell play` does it."""
    import ohhell.cli.main  # noqa: F401
    from ohhell.app.play.games import start_game
    from ohhell.bots.host.worker import BotWorker
    from ohhell.bots.roster import DEFAULT_TABLE
    from ohhell.core.rules import CLASSIC
    from ohhell.gui.launch import open_window
    from ohhell.screens import openings
    from ohhell.screens.routes import new_shell

    with BotWorker() as worker:
        shell = new_shell(worker)
        window = open_window(shell)
        session = start_game(worker, CLASSIC, "You", DEFAULT_TABLE, 7)
        openings.table(shell, session)
        window.draw(0)
        figures = {"first_frame": 1000 * (time.time() - began)}
        figures["idle"] = _idle_share(window)
        figures["memory"] = _memory()
        figures["frame"], figures["frame_thinking"] = _deal_frames(window)
        return figures | {"memory_with_expert": _memory()}


def demos(_: float) -> dict[str, float]:
    from ohhell.app.play.games import Demo
    from ohhell.bots.host.worker import BotWorker
    from ohhell.bots.roster import default_bots
    from ohhell.core.rules import CLASSIC
    from ohhell.gui.launch import open_window
    from ohhell.screens.routes import new_shell
    from ohhell.screens.table.broadcast.demo import DemoScreen

    with BotWorker() as worker:
        shell = new_shell(worker, "instant")
        window = open_window(shell)
        screen = DemoScreen(shell, Demo(CLASSIC, default_bots(4), seed=1))
        shell.push(screen)
        after: dict[str, float] = {}
        while len(after) < 10:
            game = screen.broadcast
            while screen.broadcast is game:
                window.on_update(1 / 60)
                window.draw(0)
            after[str(len(after))] = _memory()
        return after


def _idle_share(window: Any) -> float:
    """Runs the real loop until the player's turn has been on screen a while, then for a measured stretch."""
    import pyglet

    marks: list[tuple[float, float]] = []

    def mark(_: float) -> None:
        marks.append((time.monotonic(), sum(sum(process.cpu_times()[:2]) for process in _processes())))
        if len(marks) == 2:
            pyglet.app.exit()

    def watch(_: float) -> None:
        if "confirm" in [control.id for control in window.shell.frame().controls]:
            pyglet.clock.unschedule(watch)
            pyglet.clock.schedule_once(mark, 4)
            pyglet.clock.schedule_once(mark, 4 + _IDLE_SECONDS)

    pyglet.clock.schedule_interval(watch, 0.2)
    window.run()
    return (marks[1][1] - marks[0][1]) / (marks[1][0] - marks[0][0])


def _deal_frames(window: Any) -> tuple[float, float]:
    """The mean frame of a ten-card deal: with the bots' process at rest, and with `expert` hard at work."""
    from ohhell.bots.interface import Budget
    from ohhell.core.engine import apply, new_game
    from ohhell.core.shuffle import next_deal
    from ohhell.core.view import seen_by, view
    from ohhell.screens.table.animation.scene import empty_scene
    from ohhell.screens.table.seated import SeatedTable

    shell, playing = window.shell, window.shell.screens[-1]
    fresh = new_game(playing.record.state.rules, 4)

    class Dealing(SeatedTable):
        record = playing.record

        def draw(self, c: Any) -> None:
            self.draw_table(c, self.table_links())

        def update(self, seconds: float) -> bool:
            return self.animate(seconds)

    def frame(_: int) -> None:
        window.on_update(1 / 30)
        window.draw(0)

    times: dict[bool, list[float]] = {False: [], True: []}
    for seed, thinking in enumerate((False, True) * 2):
        state, events = apply(fresh, next_deal(fresh, seed))
        screen = Dealing(shell, empty_scene(fresh.rules, 4))
        screen.timeline.add(seen_by(events, 0))
        shell.replace(screen)
        assert state.turn is not None
        question = ("expert", view(state, state.turn), Budget(values=True))
        if thinking:
            shell.worker.ask(*question)
        while screen.timeline.step:
            if thinking and shell.worker.poll():
                shell.worker.ask(*question)
            times[thinking].append(_timed(window, frame, 0))
        if thinking:
            shell.worker.wait()
    return fmean(times[False]), fmean(times[True])


def _timed(window: Any, frame: Callable[[int], None], number: int) -> float:
    start = time.perf_counter()
    frame(number)
    window.ctx.finish()
    return 1000 * (time.perf_counter() - start)


def _processes() -> list[Any]:
    import psutil

    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def _memory() -> float:
    """Resident megabytes, of this process and its children."""
    return float(sum(process.memory_info().rss for process in _processes())) / 1e6


if __name__ == "__main__":
    print(json.dumps({"bare": bare, "table": table, "demos": demos}[sys.argv[1]](float(sys.argv[2]))))
