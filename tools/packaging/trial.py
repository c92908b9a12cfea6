"""Plays a built download from outside, with real keys, and judges it by what it shows, stores and logs."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageGrab

from tools.environment import ROOT
from tools.harness.remote import PATIENCE

FIXTURES = ROOT / "tests" / "fixtures"
STORED = {"games": ("game.json", "whist.json"), "scoreboards": ("scoreboard.json",), "rules": ("rules.toml",)}
"""Files of the first release, by their folder."""
_MIDDLE = (400, 250, 1040, 650)


@dataclass
class Trial:
    window: list[str]
    console: list[str]
    """The commands for the download's two programs."""
    env: dict[str, str]
    home: Path
    pictures: Path

    def run(self, announce: Callable[[str], None]) -> None:
        """Raises unless every step holds."""
        shutil.rmtree(self.pictures, ignore_errors=True)
        self.pictures.mkdir(parents=True)
        steps = {
            "old files": self._old_files,
            "a hand against expert": self._hand,
            "a demo": self._demo,
            "the scoreboard": self._scoreboard,
            "another language": self._language,
            "an empty log": self._empty_log,
            "an error in a window": self._error,
        }
        with subprocess.Popen(["openbox"], env=self._desktop, stderr=subprocess.DEVNULL) as manager:
            try:
                for name, step in steps.items():
                    announce(name)
                    step()
            finally:
                manager.terminate()

    def _old_files(self) -> None:
        for folder, names in STORED.items():
            (self.home / folder).mkdir(parents=True)
            for name in names:
                shutil.copy(FIXTURES / name, self.home / folder)
        sheets = [f"{folder}/{name}" for folder in ("games", "scoreboards") for name in STORED[folder]]
        _require(all(self._json("sheet", sheet)["hands"] for sheet in sheets), "an old file has no hands")
        _require("rules" in [each["name"] for each in self._json("rules")], "saved rules are not listed")

    def _hand(self) -> None:
        with self._open("play", "--rules", "quick", "--bots", "expert", "--speed", "fast", "--seed", "7"):
            self._keys("h", "sleep", "5")
            self._photograph("hint")
            self._until(lambda: len(self._newest("games").get("hands", ())) > 1, "a hand is over", "Return")
            self._photograph("second-hand")
        game = self._newest("games")
        _require(not game.get("opponents_changed"), "expert failed, and another bot stood in")

    def _demo(self) -> None:
        with self._open("demo", "--seed", "7"):
            before = self._photograph("demo-deal")
            time.sleep(15)
            _require(
                ImageChops.difference(before, self._photograph("demo")).getbbox(), "the demo stands still"
            )

    def _scoreboard(self) -> None:
        with self._open("score", "--names", "Zoë,Łukasz,Ann"):
            self._keys("2", "1", "0")
            self._until(lambda: "[2, 1, 0]" in json.dumps(self._newest("scoreboards")), "the bids are saved")
            self._photograph("scoreboard")
        _require("Łukasz" in json.dumps(self._newest("scoreboards"), ensure_ascii=False), "a name is garbled")

    def _language(self) -> None:
        _require("Stich" in self._say("rules", "classic", "--language", "de"), "the rules are not in German")
        with self._open("menu", "--language", "de"):
            self._photograph("german")

    def _empty_log(self) -> None:
        log = self.home / "ohhell.log"
        _require(
            not log.exists(), f"the log is not empty:\n{log.exists() and log.read_text(encoding='utf-8')}"
        )

    def _error(self) -> None:
        with self._start("replay", "missing.json") as process:
            self._xdotool("search", "--sync", "--onlyvisible", "--name", "Oh Hell stopped", "sleep", "2")
            self._photograph("error")
            self._keys("alt+n")
            _require(process.wait(PATIENCE), "an error ended with status 0")

    @contextmanager
    def _start(self, *words: str) -> Iterator["subprocess.Popen[bytes]"]:
        command, quiet = [*self.window, *words], subprocess.DEVNULL
        pipe = subprocess.PIPE  # Under Wine, Python cannot start if its output is a file.
        with subprocess.Popen(
            command, env=self.env, cwd=self.home, stdin=quiet, stdout=pipe, stderr=pipe
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def _open(self, *words: str) -> Iterator[None]:
        """The window, which is then closed as a player would close it."""
        with self._start(*words) as process:
            self._xdotool("search", "--sync", "--onlyvisible", "--name", "^Oh Hell$")
            self._until(
                lambda: self._screen().crop(_MIDDLE).getcolors() is None, "the window shows a picture"
            )
            self._xdotool("mousemove", "700", "120", "sleep", "2")
            yield
            self._keys("alt+F4")
            _require(process.wait(PATIENCE) == 0, f"`{words[0]}` did not end cleanly")

    def _say(self, *words: str) -> str:
        command, quiet = [*self.console, *words], subprocess.DEVNULL
        done = subprocess.run(command, env=self.env, cwd=self.home, stdin=quiet, capture_output=True)
        _require(not (done.returncode or done.stderr), f"`{words[0]}` said: {done.stderr!r}")
        return done.stdout.decode(errors="replace")

    def _json(self, *words: str) -> Any:
        return json.loads(self._say(*words, "--json"))

    def _newest(self, folder: str) -> dict[str, Any]:
        """The file that the trial has made there; empty until there is one."""
        made = (path for path in (self.home / folder).glob("*.json") if path.name not in STORED[folder])
        return next((json.loads(path.read_bytes()) for path in made), {})

    def _until(self, holds: Callable[[], object], what: str, *keys: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            _require(time.monotonic() < deadline, f"it never came to pass that {what}")
            self._keys(*keys, "sleep", "0.5")

    def _screen(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def _photograph(self, name: str) -> Image.Image:
        (picture := self._screen()).save(self.pictures / f"{name}.png")
        return picture

    def _keys(self, *words: str) -> None:
        self._xdotool(*words if words[0] == "sleep" else ("key", "--delay", "200", *words))

    def _xdotool(self, *words: str) -> None:
        quiet = subprocess.DEVNULL
        subprocess.run(["xdotool", *words], env=self._desktop, stdout=quiet, timeout=PATIENCE, check=True)

    @property
    def _desktop(self) -> dict[str, str]:
        return {**os.environ, "DISPLAY": self.env["DISPLAY"]}


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise SystemExit(f"The trial failed: {otherwise}")
