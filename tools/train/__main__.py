"""Trains the policies by self-play, and writes them to a folder. One seed gives one set of weights."""

import os

# The matrices are too small to share out, and sums that are shared out do not repeat exactly.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from pathlib import Path

import numpy as np

from ohhell_ai.learned.policy.policy import Policy
from tools.train.course import train
from tools.train.families import FAMILIES
from tools.train.fresh import fresh_policy, with_house_features


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--only", choices=list(FAMILIES), help="train one family, not all of them")
    parser.add_argument("--hands", type=int, help="for each family, in place of its usual number")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, help="the first learning rate, in place of the usual one")
    parser.add_argument("--out", type=Path, default=Path("build/weights"), help="the folder to write to")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for name in [args.only] if args.only else FAMILIES:
        family, rng = FAMILIES[name], np.random.default_rng(args.seed)
        start = args.start or (family.parent and args.out / f"{family.parent}.npz")
        if start and not start.is_file():
            parser.error(f"{start} is missing: train that family first, or give --start")
        policy = Policy.load(start) if start else fresh_policy(rng, house=family.house)
        if family.house and not policy.house:
            policy = with_house_features(policy)
        family = family._replace(hands=args.hands or family.hands, rate=args.rate or family.rate)
        train(policy, family, args.out / f"{name}.npz", rng)


if __name__ == "__main__":
    main()
