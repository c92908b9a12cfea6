"""Proximal policy optimisation (PPO) for one net, with JAX's gradients and Optax's Muon optimiser."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ohhell_ai.learned.policy.net import Weights, layers
from tools.train.selfplay import Experience

BATCH = 2048
CLIP = 0.25
"""A lesson stops counting once the chance of its move has changed by this share."""
FORECAST_WEIGHTS = np.array([0.6, 0.3], np.float32)  # margin, made
PADDING = 2048
"""JAX compiles again for each new shape, so lengths are rounded up to a multiple of this."""
OPTIMIZER = optax.contrib.muon(learning_rate=1.0, weight_decay=0.003, consistent_rms=0.5)


class _Arrays(NamedTuple):
    """Experience, with empty ones of no weight added at the end."""

    suits: Any  # [decision, suit, feature]
    table: Any  # [decision, feature]
    moves: Any  # [move, feature]
    owners: Any  # [move]: its decision
    picked: Any  # [decision]: where the move that was made lies in `moves`
    log_chances: Any  # [decision]
    advantages: Any  # [decision]
    targets: Any  # [decision, MARGIN or MADE]
    weights: Any  # [decision]


class Learner:
    """Improves the weights in place."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._state = OPTIMIZER.init(weights)

    def study(self, lessons: Experience, rate: float, entropy: float, rng: np.random.Generator) -> None:
        """Goes once through the lessons. `entropy` is the reward, in stakes, for trying unlikely moves."""
        weights = self.weights
        for part in np.array_split(rng.permutation(len(lessons)), len(lessons) // (BATCH - 1) + 1):
            gradient = _gradient(weights, _padded(lessons.take(part)), entropy)
            weights, self._state = _step(weights, self._state, gradient, rate)
        self.weights.update({name: np.array(matrix) for name, matrix in weights.items()})


def _padded(lessons: Experience) -> _Arrays:
    def pad(array: Any, value: int = 0) -> Any:
        extra = PADDING - len(array) % PADDING
        return np.pad(array, [(0, extra)] + [(0, 0)] * (array.ndim - 1), constant_values=value)

    inputs = lessons.inputs
    by_decision = lessons.log_chances, lessons.advantages, lessons.targets, lessons.weights
    return _Arrays(
        pad(inputs.suits),
        pad(inputs.table),
        pad(inputs.moves),
        pad(inputs.owners, len(lessons)),
        pad(inputs.starts + lessons.picks),
        *map(pad, by_decision),
    )


def _loss(weights: Weights, batch: _Arrays, entropy: float) -> Any:
    size, owners = len(batch.table), batch.owners
    scores, forecasts = layers(weights, batch.suits, batch.table, batch.moves, owners, jax.nn.relu)
    scores -= jax.lax.stop_gradient(jax.ops.segment_max(scores, owners, size))[owners]
    log_chances = scores - jnp.log(jax.ops.segment_sum(jnp.exp(scores), owners, size)[owners])
    ratios = jnp.minimum(jnp.exp(log_chances[batch.picked] - batch.log_chances), 2)
    gain = jnp.minimum(ratios * batch.advantages, ratios.clip(1 - CLIP, 1 + CLIP) * batch.advantages)
    variety = -jax.ops.segment_sum(jnp.exp(log_chances) * log_chances, owners, size)
    error = jnp.square(forecasts - batch.targets) @ FORECAST_WEIGHTS / 2
    return (error - gain - entropy * variety) @ batch.weights / BATCH


def _update(weights: Weights, state: Any, gradient: Weights, rate: float) -> Any:
    changes, state = OPTIMIZER.update(gradient, state, weights)
    return {name: matrix + rate * changes[name] for name, matrix in weights.items()}, state


_gradient, _step = jax.jit(jax.grad(_loss)), jax.jit(_update)
