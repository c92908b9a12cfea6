"""A policy that has learned nothing yet."""

import numpy as np

from ohhell_ai.learned.policy.inputs import Inputs, observe
from ohhell_ai.learned.policy.net import Weights
from ohhell_ai.learned.policy.policy import Policy
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import lowest
from tools.train.families import classic

SUIT_UNITS, LOWER_UNITS, UPPER_UNITS, MOVE_UNITS, JUDGE_UNITS = 40, 128, 88, 64, 32
GAINS = {"forecast": 0.1, "score": 0.1, "gate": 0.5}  # small, so that a new net has no opinions


def fresh_weights(example: Inputs, rng: np.random.Generator) -> Weights:
    """Random weights that fit inputs of this shape."""
    shapes = {
        "suit": (example.suits.shape[2], SUIT_UNITS),
        "hand": (2 * SUIT_UNITS, LOWER_UNITS),
        "table": (example.table.shape[1], LOWER_UNITS),
        "upper": (LOWER_UNITS, UPPER_UNITS),
        "forecast": (UPPER_UNITS, 2),
        "context": (UPPER_UNITS, MOVE_UNITS),
        "gate": (UPPER_UNITS, MOVE_UNITS),
        "move": (example.moves.shape[1], MOVE_UNITS),
        "judge": (MOVE_UNITS, JUDGE_UNITS),
        "score": (JUDGE_UNITS, 1),
    }
    weights: Weights = {}
    for name, (inputs, outputs) in shapes.items():
        gain = GAINS.get(name, 1.0)
        weights[name] = rng.normal(0, gain / inputs**0.5, (inputs + 1, outputs)).astype(np.float32)
        weights[name][-1] = name == "gate"
    return weights


def fresh_policy(rng: np.random.Generator, *, house: bool = False) -> Policy:
    batch, nets = Batch.dealt(classic(rng)[-1], 1, rng), {}
    for net in ("bid", "play"):
        nets[net] = fresh_weights(observe(batch, np.arange(1), batch.distinct(), house=house)[0], rng)
        for _ in range(batch.rules.players):
            batch.apply(lowest(batch.legal()))
    return Policy(nets, house)


def with_house_features(policy: Policy) -> Policy:
    """The same policy, with weights of zero for the features of the rarer rules."""
    nets = fresh_policy(np.random.default_rng(0), house=True).nets
    for net, layers in nets.items():
        for name, wider in layers.items():
            known = policy.nets[net][name]
            wider[:] = 0
            wider[: len(known) - 1], wider[-1] = known[:-1], known[-1]
    return Policy(nets, house=True)
