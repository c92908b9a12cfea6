"""The menu's first frame in a language, against English: python -m tools.bench.languages [CODE].

Each start is a fresh process under Xvfb, the two in turns, and a figure is the median of the rounds. The very
first start in a language compiles its catalogue, and is given apart.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from statistics import median

from tools.harness.remote import ROOT, virtual_display

_START = """
import sys, time
from ohhell.cli.main import main
from ohhell.gui.window import Window
Window.run = lambda window: (window.draw(0), print(time.process_time(), "babel" in sys.modules))
main(["menu", "--language", sys.argv[1]])
"""


def first_frame(code: str) -> tuple[float, bool]:
    """The processor's seconds, which other programs disturb less than the clock's, and whether Babel came."""
    command = [sys.executable, "-c", _START, code]
    seconds, babel = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.split()
    return float(seconds), babel == b"True"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="?", default="de")
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    with virtual_display() as os.environ["DISPLAY"], tempfile.TemporaryDirectory() as home:
        os.environ["OHHELL_HOME"] = home
        first_frame("en")
        compiling, _ = first_frame(args.code)
        rounds = [(first_frame("en"), first_frame(args.code)) for _ in range(args.rounds)]
    english, other = (median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True))
    print(f"{args.code} against English: {other / english:.3f}× ({other:.2f} s against {english:.2f})")
    print(f"its very first start: {compiling / english:.2f}×")
    print(f"Babel was imported: {any(babel for runs in rounds for _, babel in runs)}")


if __name__ == "__main__":
    main()
