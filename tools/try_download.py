"""Tries the Linux download as a player would: `.venv/bin/python -m tools.try_download`.

It is unpacked elsewhere and run with no Python on the path, on a data folder of the first release's files.
"""

import json
import os
import shutil
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import ImageGrab

from tools.environment import ROOT, program
from tools.harness.remote import PATIENCE, virtual_display

FIXTURES = ROOT / "tests" / "fixtures"
FIRST_RELEASE = {
    "game.json": "games",
    "whist.json": "games",
    "scoreboard.json": "scoreboards",
    "rules.toml": "rules",
    "settings.json": ".",
}
STARTS = 7


class Player:
    def __init__(self, display: str, folder: Path) -> None:
        self.home, self._display = folder / "data", display
        self._env = {"PATH": str(folder / "nothing"), "HOME": str(folder), "DISPLAY": display}
        self._env["OHHELL_HOME"] = str(self.home)
        for name, place in FIRST_RELEASE.items():
            (self.home / place).mkdir(parents=True, exist_ok=True)
            shutil.copy(FIXTURES / name, self.home / place)
        shutil.copytree(FIXTURES / "themes", self.home / "themes")

    def run(self, *command: str | Path) -> str:
        done = subprocess.run(command, env=self._env, cwd=self.home, capture_output=True, text=True)
        if done.returncode or done.stderr:
            raise RuntimeError(f"{command}: {done.stderr}")
        return done.stdout

    def start(self, *command: str | Path) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(command, env=self._env, cwd=self.home)

    def xdotool(self, *words: str) -> None:
        subprocess.run(
            ["xdotool", *words], env={**os.environ, "DISPLAY": self._display}, timeout=PATIENCE, check=True
        )

    def first_frame(self, app: Path) -> float:
        """Seconds until the middle of the screen is no longer black."""
        while self._lit():
            time.sleep(0.02)
        began = time.monotonic()
        with self.start(app) as process:
            while not self._lit() and process.poll() is None:
                time.sleep(0.02)
            process.kill()
            return time.monotonic() - began

    def play_a_game(self, app: Path) -> Path:
        """With Enter alone, in the window, against three of `expert`."""
        before, deadline = set(self.home.glob("games/*.json")), time.monotonic() + 4 * PATIENCE
        with self.start(app, "play", "--rules", "quick", "--bots", "expert", "--speed", "instant") as process:
            self.xdotool("mousemove", "700", "200")
            while process.poll() is None and time.monotonic() < deadline:
                for game in set(self.home.glob("games/*.json")) - before:
                    if json.loads(game.read_text(encoding="utf-8")).get("finished"):
                        process.kill()
                        return game
                self.xdotool("key", "Return", "sleep", "0.2")
            process.kill()
        raise RuntimeError("The game in the window did not come to its end.")

    def sees_an_error(self, app: Path) -> None:
        with self.start(app, "replay", "missing.json") as process:
            try:
                self.xdotool("search", "--sync", "--onlyvisible", "--name", "Oh Hell stopped")
            finally:
                process.kill()

    def _lit(self) -> bool:
        return ImageGrab.grab((600, 300, 640, 340), xdisplay=self._display).getbbox() is not None


def main() -> None:
    download = max((ROOT / "dist").glob("ohhell-*-linux-*.tar.xz"), key=lambda path: path.stat().st_mtime)
    print(f"{download.name}: {download.stat().st_size / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory(prefix="José’s games ") as scratch, virtual_display() as display:
        with tarfile.open(download) as archive:
            archive.extractall(scratch, filter="data")
        (folder,) = Path(scratch).iterdir()
        window, ohhell, player = folder / "Oh Hell", folder / "ohhell", Player(display, Path(scratch))
        for name, place in FIRST_RELEASE.items():
            if place in ("games", "scoreboards"):
                print(name, json.loads(player.run(ohhell, "sheet", f"{place}/{name}", "--json"))["totals"])
        print(
            "saved rules:",
            "rules" in [each["name"] for each in json.loads(player.run(ohhell, "rules", "--json"))],
        )
        game = player.play_a_game(window)
        print(
            "a game in the window, with an accuracy of",
            json.loads(player.run(ohhell, "review", game, "--json"))["accuracy"],
        )
        print("rating:", json.loads(player.run(ohhell, "stats", "--rate", "--json"))["rating"])
        print(player.run(ohhell, "match", "expert", "steady", "--rules", "quick", "--games", "4"))
        print("the log is clean:", not (player.home / "ohhell.log").exists())
        installed = program(ROOT / "build" / "package" / "venv", "ohhell")
        times = [(player.first_frame(window), player.first_frame(installed)) for _ in range(STARTS)]
        app, package = (median(column) for column in zip(*times, strict=True))
        print(f"first frame: {app:.2f} s, against {package:.2f} s installed: {app / package:.2f} times")
        player.sees_an_error(window)
        print("an error is shown in a window")


if __name__ == "__main__":
    main()
