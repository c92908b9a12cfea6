"""Proximal policy optimisation for one net."""

import numpy as np

from ohhell_ai.learned.net import Weights, forward
from tools.train.gradients import backward
from tools.train.optimizer import Soap
from tools.train.selfplay import Lessons

BATCH = 2048
CLIP = 0.25
FORECAST_WEIGHTS = np.array([0.6, 0.3], np.float32)  # margin, made


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.optimizers = {name: Soap(matrix) for name, matrix in weights.items()}

    def study(self, lessons: Lessons, rate: float, entropy: float, rng: np.random.Generator) -> None:
        """Goes once through the lessons. `entropy` is the reward, in stakes, for keeping an open mind."""
        for part in np.array_split(rng.permutation(len(lessons)), max(round(len(lessons) / BATCH), 1)):
            for name, gradient in self.gradients(lessons.take(part), entropy).items():
                self.optimizers[name].step(gradient, rate)

    def gradients(self, lessons: Lessons, entropy: float) -> Weights:
        inputs, shares = lessons.inputs, lessons.weights / BATCH
        result = forward(self.weights, inputs)
        log_chances = np.maximum(result.log_chances, -30)  # denormal numbers are slow
        chances, picked = np.exp(log_chances), inputs.starts + lessons.picks

        ratios = np.exp(log_chances[picked] - lessons.log_chances)
        trusted = np.where(lessons.advantages > 0, ratios < 1 + CLIP, ratios > 1 - CLIP)
        pull = lessons.advantages * np.minimum(ratios, 2) * trusted
        doubt = -np.add.reduceat(chances * log_chances, inputs.starts)
        scores = chances * (pull[inputs.owners] + entropy * (log_chances + doubt[inputs.owners]))
        scores[picked] -= pull
        forecasts = (result.forecasts - lessons.targets) * FORECAST_WEIGHTS
        return backward(
            self.weights, inputs, result, scores * shares[inputs.owners], forecasts * shares[:, None]
        )
