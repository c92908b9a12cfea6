"""Fits one net to its lessons, with JAX's gradients and Optax's Muon optimiser."""

from typing import Any, TypeAlias

import jax
import numpy as np
import optax

from ohhell_ai.learned.masks import Floats
from ohhell_ai.learned.net import Net, Weights
from tools.train.lessons import Lessons, Memory

BATCH = 2048
PASSES = 6.0
"""How often a lesson is studied, on average. An old one teaches nearly as much as a new, and costs less."""
MEMORY, RECENT = 3_000_000, 0.4
"""Lessons are drawn from the latest: at most MEMORY of them, and at most this share of all so far."""
FORECAST_WEIGHTS = np.array([0.3, 0.2], np.float32)  # margin and made, against 1 for the gap
LEAST_SPREAD = 0.3
"""Added to each feature's standard deviation, so that a rare feature is not blown up."""
SLOWER = {"score": 0.2, "forecast": 0.2}
"""The last layers learn at this share of the rate, since their weights are small."""
OPTIMIZER = optax.contrib.muon(learning_rate=1.0, weight_decay=0.1, consistent_rms=0.5)

Scales: TypeAlias = dict[str, tuple[Floats, Floats]]  # by layer: the mean and the spread of each input


class Learner:
    """It learns faster on features of mean 0 and even spread, so it keeps weights for those."""

    def __init__(self, weights: Weights, example: Lessons) -> None:
        read = {"suit": example.suits, "light": example.table, "table": example.table, "move": example.moves}
        rows = {name: each.reshape(-1, each.shape[-1]).astype(np.float32) for name, each in read.items()}
        self._scales = {name: (each.mean(0), each.std(0) + LEAST_SPREAD) for name, each in rows.items()}
        undone = {name: (-mean / spread, 1 / spread) for name, (mean, spread) in self._scales.items()}
        self._weights = _folded(weights, undone)
        self._state = OPTIMIZER.init(self._weights)
        self._memory = Memory(example, MEMORY)
        self._met = self._studied = 0

    @property
    def weights(self) -> Weights:
        """For the features as they come."""
        return {name: np.array(matrix) for name, matrix in _folded(self._weights, self._scales).items()}

    def study(self, lessons: Lessons, rate: float, rng: np.random.Generator) -> None:
        self._memory.add(lessons)
        self._met += lessons.size
        while self._studied < PASSES * self._met:
            batch = self._memory.recall(BATCH, max(round(RECENT * self._met), lessons.size), rng)
            self._weights, self._state = _step(self._weights, self._state, batch, self._scales, rate)
            self._studied += BATCH


def _fold(weights: Weights, scales: Scales) -> Weights:
    """Weights that take in the step of scaling their inputs."""
    folded = dict(weights)
    for name, (mean, spread) in scales.items():
        matrix = weights[name][:-1] / spread[:, None]
        folded[name] = jax.numpy.vstack([matrix, weights[name][-1] - mean @ matrix])
    return folded


def _loss(weights: Weights, batch: Lessons, scales: Scales) -> Any:
    net = Net(_folded(weights, scales), jax.nn.relu)
    suits, table, moves = (each.astype(np.float32) for each in batch[:3])
    read, contexts, forecasts = net.survey([suits[:, lane] for lane in range(4)], table)
    move, rival = (
        net.score(
            moves[:, at], sum(read[lane] * (batch.lanes[:, at, None] == lane) for lane in range(4)), contexts
        )
        for at in range(2)
    )
    return ((move - rival - batch.gaps) ** 2 + (forecasts - batch.targets) ** 2 @ FORECAST_WEIGHTS).mean()


def _update(weights: Weights, state: Any, batch: Lessons, scales: Scales, rate: float) -> Any:
    changes, state = OPTIMIZER.update(jax.grad(_loss)(weights, batch, scales), state, weights)
    return {name: weights[name] + rate * SLOWER.get(name, 1) * changes[name] for name in weights}, state


_folded, _step = jax.jit(_fold), jax.jit(_update)
