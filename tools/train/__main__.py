"""Trains the policies by self-play, and writes them into the package."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to share out.

import argparse
import time
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from ohhell_ai.learned.policy import WEIGHTS, Policy
from ohhell_ai.learned.simulator import Batch
from tools.train.families import FAMILIES
from tools.train.fresh import fresh_policy
from tools.train.selfplay import Experience, play_out

# The learning rate, and the reward for trying unlikely moves. Each falls evenly from start to finish.
RATE = (1.6e-3, 1e-5)
ENTROPY = (0.012, 0.002)
ROUNDS_PER_SAVE = 10


def train(policy: Policy, family: str, minutes: float, out: Path, rng: np.random.Generator) -> None:
    from tools.train.learner import Learner

    draw_rules, deals, _ = FAMILIES[family]
    learners = {net: Learner(weights) for net, weights in policy.nets.items()}
    started, rounds = time.monotonic(), 0
    while (done := (time.monotonic() - started) / 60 / minutes) < 1:
        rate, entropy = (first + (last - first) * done for first, last in (RATE, ENTROPY))
        batches = [Batch.dealt(rules, deals, rng) for rules in draw_rules(rng)]
        lessons = [lesson for batch in batches for lesson in play_out(policy, batch, rng)]
        for net, learner in learners.items():
            if parts := [part for name, part in lessons if name == net]:
                learner.study(Experience.joined(parts), rate, entropy, rng)
        rounds += 1
        if rounds % ROUNDS_PER_SAVE == 0:
            policy.save(out)
            hands, made = rounds * deals * len(batches), np.mean([batch.made().mean() for batch in batches])
            print(f"{family} {done:4.0%}: {hands:,} hands, {made:.1%} of bids made", flush=True)
    policy.save(out)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--only", choices=list(FAMILIES), help="train one family, not all three")
    parser.add_argument("--minutes", type=float, help="for each family, in place of its usual time")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder to write to")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if not (find_spec("jax") and find_spec("optax")):
        parser.error("training needs JAX and Optax: pip install -e '.[train]'")
    args.out.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(args.seed)
    for family in [args.only] if args.only else FAMILIES:
        # The other families start from what the classic one has learned.
        start = args.start or (None if family == "classic" else args.out / "classic.npz")
        if start and not start.is_file():
            parser.error(f"{start} is missing: train the classic family first, or give --start")
        policy = Policy.load(start) if start else fresh_policy(rng)
        train(policy, family, args.minutes or FAMILIES[family][2], args.out / f"{family}.npz", rng)


if __name__ == "__main__":
    main()
