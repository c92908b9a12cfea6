"""Proximal policy optimisation (PPO) for one net.

The gradients are worked out in numpy. The nets are so small, and each batch has so different a number of
moves, that a framework would spend more time on padding and dispatch than on the sums.
"""

import numpy as np

from ohhell_ai.learned.policy.inputs import Inputs
from ohhell_ai.learned.policy.net import Trace, Weights, forward
from ohhell_ai.learned.simulator.masks import Floats
from tools.train.selfplay import Experience
from tools.train.soap import Soap

BATCH = 1500
CLIP = 0.35
"""A lesson stops counting once the chance of its move has changed by this share."""
FORECAST_WEIGHTS = np.array([1.0, 0.5], np.float32)  # margin, made
LEAST_LOG_CHANCE = -30.0
"""Anything less would lead to numbers so small that processors are slow with them."""


class Learner:
    """Improves the weights in place."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._optimizers = {name: Soap(matrix) for name, matrix in weights.items()}

    def study(self, lessons: Experience, rate: float, entropy: float, rng: np.random.Generator) -> None:
        """Goes once through the lessons. `entropy` is the reward, in stakes, for trying unlikely moves."""
        for part in np.array_split(rng.permutation(len(lessons)), len(lessons) // BATCH + 1):
            for name, gradient in gradients(self.weights, lessons.take(part), entropy).items():
                self._optimizers[name].step(gradient, rate)


def gradients(weights: Weights, lessons: Experience, entropy: float) -> Weights:
    """Of the loss: half the forecasts' squared error, less the clipped advantage and the entropy's reward."""
    inputs, trace, counts = lessons.inputs, Trace(), lessons.weights / BATCH
    log_chances, forecasts = forward(weights, inputs, trace=trace)
    owners, picked = inputs.owners, inputs.starts + lessons.picks
    chances = np.exp(np.maximum(log_chances, LEAST_LOG_CHANCE))
    ratios = np.exp(log_chances[picked] - lessons.log_chances)
    counting = np.where(lessons.advantages > 0, ratios < 1 + CLIP, ratios > 1 - CLIP)
    gains = np.minimum(ratios, 2) * lessons.advantages * counting * counts
    sureness = log_chances - np.add.reduceat(chances * log_chances, inputs.starts)[owners]
    by_score = chances * (gains[owners] + entropy * counts[owners] * sureness)
    by_score[picked] -= gains
    by_forecast = (forecasts - lessons.targets) * FORECAST_WEIGHTS * counts[:, None]
    return _backward(weights, inputs, trace, by_score[:, None], by_forecast)


def _backward(
    weights: Weights, inputs: Inputs, trace: Trace, by_score: Floats, by_forecast: Floats
) -> Weights:
    """Retraces `forward`. Each array is the slope of the loss by the one that has its name there."""
    found: Weights = {}

    def note(name: str, slope: Floats) -> None:
        found[name] = np.vstack([trace[name][0].T @ slope, np.ones(len(slope), slope.dtype) @ slope])

    def through(name: str, slope: Floats) -> Floats:
        """Carries a slope back through a layer, and through the rectifier that fed it."""
        note(name, slope)
        before: Floats = np.dot(slope, weights[name][:-1].T)
        before *= trace[name][0] > 0
        return before

    mixed = through("judge", through("score", by_score))
    note("move", mixed * trace["gate"][1].take(inputs.owners, axis=0))
    trunk = through("forecast", by_forecast) + through("context", _by_decision(mixed, inputs))
    trunk += through("gate", _by_decision(mixed * trace["move"][1], inputs))
    lower = through("upper", trunk)
    note("table", lower)
    read = trace["suit"][1]
    by_suit = through("hand", lower).reshape(len(lower), 2, -1).take([0, 1, 1, 1], axis=1)
    note("suit", by_suit.reshape(read.shape) * (read > 0))
    return found


def _by_decision(values: Floats, inputs: Inputs) -> Floats:
    """The sum over each decision's moves. It is several times faster than `np.add.reduceat`."""
    total = values[inputs.starts]
    for nth in range(1, inputs.widths.max()):
        wide = np.flatnonzero(inputs.widths > nth)
        total[wide] += values[inputs.starts[wide] + nth]
    return total
