"""A pair of nets, one to bid and one to play, and their opinion of a batch."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from ohhell_ai.learned.policy import foreheads, naming_trumps
from ohhell_ai.learned.policy.conventions import LIKING, is_conventional
from ohhell_ai.learned.policy.inputs import Inputs, observe
from ohhell_ai.learned.policy.net import MADE, Weights, forward
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import Floats, Ints, members

WEIGHTS = Path(__file__).parents[1] / "weights"


@dataclass(frozen=True)
class Opinion:
    """What a policy makes of one decision in each of some deals."""

    inputs: Inputs  # with no features where no net was asked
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
    house: bool = False  # whether they take the features of the rarer rules
    conventions: bool = False  # whether it keeps to a partner's expectations, as it does outside training

    @classmethod
    def load(cls, path: Path) -> Self:
        nets: dict[str, Weights] = {}
        with np.load(path, allow_pickle=False) as arrays:
            for key in sorted(set(arrays) - {"house"}):
                net, layer = key.split(".")
                nets.setdefault(net, {})[layer] = arrays[key].astype(np.float32)
            return cls(nets, "house" in arrays)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            f"{net}.{layer}": matrix for net, layers in self.nets.items() for layer, matrix in layers.items()
        }
        draft = path.with_suffix(".draft.npz")
        np.savez_compressed(draft, **arrays | ({"house": True} if self.house else {}))
        draft.replace(path)

    def consider(self, batch: Batch, deals: Ints, options: Ints) -> Opinion:
        """Weighs a set of moves in each of the given deals."""
        if batch.naming or (batch.rules.forehead and batch.bidding):
            return _without_a_net(batch.take(deals), options)
        inputs, moves = observe(batch, deals, options, house=self.house)
        likings: Floats | float = 0
        if batch.rules.partners and self.conventions and not batch.place:
            likings = LIKING * is_conventional(batch, deals[inputs.owners], moves)
        log_chances, forecasts = forward(self.nets["bid" if batch.bidding else "play"], inputs, likings)
        return Opinion(inputs, moves, log_chances, forecasts)


def _without_a_net(batch: Batch, options: Ints) -> Opinion:
    """Naming trumps, or a bid on foreheads. There the forecast is only the chance of taking the trick."""
    rows, moves = members(options)
    forecasts = np.zeros((len(batch), 2))
    if batch.naming:
        log_chances = naming_trumps.log_chances(batch.hand * (not batch.rules.forehead))
    else:
        log_chances, forecasts[:, MADE] = foreheads.opinion(batch)
    nothing = np.zeros(0)
    inputs = Inputs(nothing, nothing, nothing, np.bincount(rows))
    return Opinion(inputs, moves, log_chances[rows, moves], forecasts)


@cache
def shipped(family: str) -> Policy:
    """The policy that comes with the package for `classic`, `general`, `wizard` or `whist`."""
    return replace(Policy.load(WEIGHTS / f"{family}.npz"), conventions=True)
