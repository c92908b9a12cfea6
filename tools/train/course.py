"""One family's training: rounds of self-play and study, until its hands are played."""

from pathlib import Path

import numpy as np

from ohhell_ai.learned.policy.policy import Policy
from ohhell_ai.learned.simulator.batch import Batch
from tools.train.families import Family
from tools.train.learner import Learner
from tools.train.selfplay import Experience, play_out

# The learning rate, and the reward for trying unlikely moves, fall evenly from start to finish.
LAST_RATE = 1e-5
LAST_ENTROPY = 0.002
BID_ENTROPY = 2.0
"""The reward is this much greater for a bid. Bids differ by more than cards, so few others would be tried."""
ROUNDS_PER_SAVE = 20


def train(policy: Policy, family: Family, out: Path, rng: np.random.Generator) -> None:
    learners = {net: Learner(weights) for net, weights in policy.nets.items()}
    hands = rounds = 0
    while (done := hands / family.hands) < 1:
        rate = family.rate + (LAST_RATE - family.rate) * done
        entropy = family.entropy + (LAST_ENTROPY - family.entropy) * done
        batches = [Batch.dealt(rules, min(family.deals, family.hands), rng) for rules in family.round(rng)]
        lessons = [lesson for batch in batches for lesson in play_out(policy, batch, rng)]
        for net, learner in learners.items():
            if parts := [part for name, part in lessons if name == net]:
                learner.study(
                    Experience.joined(parts), rate, entropy * (BID_ENTROPY if net == "bid" else 1), rng
                )
        hands, rounds = hands + sum(map(len, batches)), rounds + 1
        if rounds % ROUNDS_PER_SAVE == 0:
            policy.save(out)
            made = np.mean([batch.made().mean() for batch in batches])
            print(f"{out.stem} {done:4.0%}: {hands:,} hands, {made:.1%} of bids made", flush=True)
    policy.save(out)
