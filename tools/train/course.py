"""One family's training: rounds of self-play and study, until its hands are played."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from ohhell_ai.learned.net import MADE
from ohhell_ai.learned.policy import Policy
from tools.train.families import Family
from tools.train.learner import Learner
from tools.train.selfplay import play_round

ROUNDS_PER_SAVE = 25
WARM_UP = 0.01
"""The learning rate rises for this share of the hands, and falls evenly to nothing at the end."""


def train(policy: Policy, family: Family, out: Path, rng: np.random.Generator) -> None:
    """A second process plays each round while this one studies the round before."""
    learners: dict[str, Learner] = {}
    hands = rounds = 0
    with ProcessPoolExecutor(1, get_context("spawn")) as player:
        coming = player.submit(play_round, policy, family.round(rng), family.deals, rng.spawn(1)[0])
        while hands < family.hands:
            played, lessons = coming.result()
            coming = player.submit(play_round, policy, family.round(rng), family.deals, rng.spawn(1)[0])
            done, hands, rounds = (hands + played / 2) / (family.hands + played), hands + played, rounds + 1
            for net, new in lessons.items():
                if net not in learners:
                    learners[net] = Learner(policy.nets[net], new)
                learners[net].study(new, family.rate * min(done / WARM_UP, 1 - done), rng)
            policy = replace(policy, nets=policy.nets | {net: each.weights for net, each in learners.items()})
            if rounds % ROUNDS_PER_SAVE == 0:
                policy.save(out)
                made = lessons["play"].targets[:, MADE].mean()
                print(f"{out.stem} {done:4.0%}: {hands:,} hands, {made:.1%} made", flush=True)
    policy.save(out)
