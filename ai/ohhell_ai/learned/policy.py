"""A pair of nets, one to bid and one to play, and their opinion of a batch."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from ohhell_ai.learned.features import Inputs, observe
from ohhell_ai.learned.masks import Floats, Ints
from ohhell_ai.learned.net import Weights, forward
from ohhell_ai.learned.simulator import Batch

WEIGHTS = Path(__file__).with_name("weights")

# The scorings that the general policy is trained on, and how often each is drawn.
TRAINED_SCORINGS: dict[Any, int] = {
    "classic": 4,
    "ohsc": 2,
    "wizard": 2,
    "exact-only": 1,
    "difference": 1,
    "square": 1,
    "cheap-zero": 1,
    "romanian": 1,
}


@dataclass(frozen=True)
class Opinion:
    """What a policy makes of one decision in each of some deals."""

    inputs: Inputs
    moves: Ints  # [move], in order of decision
    log_chances: Floats  # [move]
    forecasts: Floats  # [decision, MARGIN or MADE]

    def pick(self, noise: Floats | float = 0) -> Ints:
        """[decision]: where its best move lies in `moves`. With Gumbel noise, that is a fair draw."""
        scores, inputs = self.log_chances + noise, self.inputs
        tops = np.flatnonzero(scores == np.maximum.reduceat(scores, inputs.starts)[inputs.owners])
        return tops[np.searchsorted(tops, inputs.starts)]


@dataclass(frozen=True)
class Policy:
    nets: dict[str, Weights]  # "bid" and "play"

    @classmethod
    def load(cls, path: Path) -> Self:
        nets: dict[str, Weights] = {}
        with np.load(path, allow_pickle=False) as arrays:
            for key in arrays:
                net, layer = key.split(".")
                nets.setdefault(net, {})[layer] = arrays[key].astype(np.float32)
        return cls(nets)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            f"{net}.{layer}": matrix for net, layers in self.nets.items() for layer, matrix in layers.items()
        }
        draft = path.with_suffix(".draft.npz")
        np.savez_compressed(draft, **arrays)
        draft.replace(path)

    def consider(self, batch: Batch, deals: Ints, options: Ints) -> Opinion:
        """Weighs a set of moves in each of the given deals."""
        inputs, moves = observe(batch, deals, options)
        log_chances, forecasts = forward(self.nets["bid" if batch.bidding else "play"], inputs)
        return Opinion(inputs, moves, log_chances, forecasts)


@cache
def shipped(family: str) -> Policy:
    """The policy that comes with the package for `classic`, `general` or `whist`."""
    return Policy.load(WEIGHTS / f"{family}.npz")
