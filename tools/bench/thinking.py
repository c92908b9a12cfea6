"""Compares thinking time with another version's: `python -m tools.bench.thinking "COMMAND"`.

COMMAND starts the other version, such as `old/.venv/bin/ohhell`. Both answer the same requests in turn, so
that a busy machine slows both alike, and what is counted is processor time.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
from dataclasses import replace

import psutil

from ohhell import Budget
from ohhell.app.coach.review import FIRST_LOOK, SECOND_LOOK
from ohhell.app.play.hints import HINT
from ohhell.bots.wire.messages import request_to_data
from ohhell.bots.wire.process import ONE_THREAD
from tools.bench.positions import scattered

FIRST_HINT = Budget(work=2, values=True)
"""What a hint asked for in the first release."""
# For each job: the bot, our budget and theirs, and how many times over the positions are asked.
JOBS = {
    "a move of `steady`": ("steady", Budget(), Budget(), 20),
    "a move of `strong`": ("strong", Budget(), Budget(), 10),
    "a move of `expert`": ("expert", Budget(), Budget(), 1),
    "a hint": ("expert", HINT, FIRST_HINT, 1),
    "a review's first look": (
        "expert",
        replace(HINT, work=FIRST_LOOK),
        replace(FIRST_HINT, work=FIRST_LOOK),
        1,
    ),
    "its second look": ("expert", replace(HINT, work=SECOND_LOOK), replace(FIRST_HINT, work=SECOND_LOOK), 1),
}


def ask(process: "subprocess.Popen[str]", request: str) -> None:
    assert process.stdin and process.stdout
    print(request, file=process.stdin, flush=True)
    assert "move" in json.loads(process.stdout.readline())


def seconds(process: "subprocess.Popen[str]") -> float:
    return float(sum(psutil.Process(process.pid).cpu_times()[:2]))


def start(command: list[str], bot: str) -> "subprocess.Popen[str]":
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*command, "bot", bot], stdin=pipe, stdout=pipe, text=True, env=os.environ | ONE_THREAD
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    views = [replace(view, history=()) for view in scattered(args.size, args.seed)]
    for job, (bot, *budgets, times) in JOBS.items():
        with (
            start([sys.executable, "-m", "ohhell"], bot) as ours,
            start(shlex.split(args.command), bot) as theirs,
        ):
            before: list[float] = []
            for view in [views[0], *views * times]:
                for process, budget in zip((ours, theirs), budgets, strict=True):
                    ask(process, json.dumps(request_to_data(view, budget)))
                before = before or [seconds(ours), seconds(theirs)]  # The first answer includes starting up.
            new, old = (
                1000 * (seconds(p) - b) / len(views) / times
                for p, b in zip((ours, theirs), before, strict=True)
            )
        print(f"{job}: {new:.1f} ms against {old:.1f}, {new / old:.2f} times", flush=True)


if __name__ == "__main__":
    main()
