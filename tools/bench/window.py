"""The window's cost beside a bare arcade window, as ratios from one run: python -m tools.bench.window.

The bare window has a background and 52 moving sprites. Both run under Xvfb at 1280 by 800, each in a
fresh process and in turns; a figure is the median of the rounds.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from tools.harness.remote import ROOT, virtual_display


def measure(subject: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "tools.bench.subjects", subject, str(time.time())]
        environment = {**os.environ, "OHHELL_HOME": home}
        printed = subprocess.run(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True, timeout=1200
        ).stdout
    return dict(json.loads(printed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-demos", action="store_true", help="skip the ten demo games, which take minutes")
    arguments = parser.parse_args()
    with virtual_display() as os.environ["DISPLAY"]:
        rounds = [(measure("bare"), measure("table")) for _ in range(arguments.rounds)]
        bare, table = (
            {key: median(run[key] for run in runs) for key in runs[0]} for runs in zip(*rounds, strict=True)
        )
        for words, ours, base, unit in (
            ("time to first frame", table["first_frame"], bare["first_frame"], "ms"),
            ("frame time during a deal", table["frame"], bare["frame"], "ms"),
            ("memory, bots' process included", table["memory"], bare["memory"], "MB"),
            ("memory once expert has thought too", table["memory_with_expert"], bare["memory"], "MB"),
            ("frame time while a bot thinks, against none", table["frame_thinking"], table["frame"], "ms"),
        ):
            print(f"{words}: {ours / base:.2f}× ({ours:.0f} {unit} against {base:.0f})")
        print(f"waiting for the player: {table['idle']:.1%} of a core", flush=True)
        if not arguments.no_demos:
            after = list(measure("demos").values())
            print(f"memory after each demo game: {' '.join(f'{mb:.0f}' for mb in after)} MB")
            print(f"after a whole game, against the bare window: {after[0] / bare['memory']:.2f}×")
            print(f"tenth against second: {after[-1] / after[1]:.2f}×")


if __name__ == "__main__":
    main()
