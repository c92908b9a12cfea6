"""Works the real window under Xvfb, with real key presses and clicks from xdotool."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from PIL import Image, ImageGrab

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 90
"""Seconds to wait for anything, so that a loaded machine is no failure."""


@contextmanager
def virtual_display(width: int = 1440, height: int = 900) -> Iterator[str]:
    """Starts Xvfb on a free display, and gives its name. The default has room for a 1280 by 800 window."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{width}x{height}x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@dataclass(frozen=True)
class Seen:
    """What a frame showed. `screen` is the top screen's class, and `controls` maps ids to pixels."""

    frame: int = 0
    inputs: int = 0  # the keys and whole clicks that came before it
    screen: str = ""
    focus: str | None = None
    size: list[int] = field(default_factory=list)
    controls: dict[str, list[float]] = field(default_factory=dict)
    texts: list[str] = field(default_factory=list)

    def shows(self, words: str) -> bool:
        return words in " ".join(self.texts)


class Remote:
    """`with Remote(display, home, "play", "--seed", "7") as window:` runs that command."""

    def __init__(self, display: str, home: Path, *arguments: str) -> None:
        self._display = display
        self._environment = {**os.environ, "DISPLAY": display, "OHHELL_HOME": str(home)}
        self._scratch = tempfile.TemporaryDirectory()
        self._report = Path(self._scratch.name) / "frame.json"
        command = [sys.executable, "-m", "tools.harness.probe", str(self._report), *arguments]
        self.process = subprocess.Popen(command, cwd=ROOT, env=self._environment)

    def __enter__(self) -> Self:
        try:
            self.until(lambda seen: seen.frame > 0)
            self._window = self.xdotool("search", "--name", "^Oh Hell$").split()[-1]
            self.xdotool("windowmove", self._window, "0", "0")
            self.point(4, 100)  # With no window manager, keys go to the window under the pointer.
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._scratch.cleanup()

    @property
    def seen(self) -> Seen:
        try:
            return Seen(**json.loads(self._report.read_text(encoding="utf-8")))
        except FileNotFoundError:
            return Seen()

    def until(self, holds: Callable[[Seen], object]) -> Seen:
        deadline = time.monotonic() + PATIENCE
        while not holds(seen := self.seen):
            if self.process.poll() is not None:
                raise RuntimeError(f"the program ended with status {self.process.returncode}")
            if time.monotonic() > deadline:
                raise TimeoutError(f"still showing {seen.screen}: {seen.texts}")
            time.sleep(0.01)
        return seen

    def keys(self, *keys: str) -> None:
        """By xdotool's names, such as `Return`, `Escape`, `Left` and `ctrl+z`."""
        for key in keys:
            self._act("key", key)

    def tab_to(self, name: str) -> None:
        while self.until(lambda seen: name in seen.controls).focus != name:
            self.keys("Tab")

    def type(self, text: str) -> None:
        self._act("type", text)

    def point(self, x: float, y: float) -> None:
        self.xdotool("mousemove", str(round(x)), str(round(y)))

    def click(self, name: str, *, right: bool = False) -> None:
        """Waits for the control with that id, and clicks its middle."""
        x, y = self.until(lambda seen: name in seen.controls).controls[name]
        self._act("mousemove", str(round(x)), str(round(y)), "click", "--delay", "0", "3" if right else "1")

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", self._window, str(width), str(height))
        self.until(lambda seen: seen.size == [width, height])

    def settle(self, quiet: float = 0.5) -> Seen:
        """Waits until no frame has been drawn for `quiet` seconds."""
        seen, deadline = Seen(), time.monotonic() + PATIENCE
        while seen.frame != (seen := self.seen).frame and time.monotonic() < deadline:
            time.sleep(quiet)
        return seen

    def picture(self) -> Image.Image:
        width, height = self.seen.size
        return ImageGrab.grab((0, 0, width, height), xdisplay=self._display)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.run(
            command, env=self._environment, capture_output=True, text=True, check=True
        ).stdout

    def _act(self, *arguments: str) -> None:
        """Sends input, and waits for a frame that has taken it in, unless it ends the program."""
        before = self.seen.inputs
        self.xdotool(*arguments)
        self.until(lambda seen: seen.inputs > before or self.process.poll() is not None)
