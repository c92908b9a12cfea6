"""The SOAP optimiser: Adam, run in the eigenbasis of a layer's gradients (Vyas and others, 2024).

The features overlap heavily, which Adam alone is slow to untangle. For layers this small, the rotations
cost little next to a batch.
"""

import numpy as np

from ohhell_ai.learned.simulator.masks import Floats

MOMENTUM, SMOOTHING = 0.9, 0.99
STEPS_PER_BASIS, FIRST_STEPS = 60, 10
WEIGHT_DECAY = 0.02


class Soap:
    """Updates one matrix in place."""

    def __init__(self, matrix: Floats) -> None:
        self.matrix = matrix
        self.steps = 0
        self.mean = np.zeros_like(matrix)
        self.square = np.zeros_like(matrix)  # in the rotated basis
        self.spreads = [np.zeros((size, size), matrix.dtype) for size in matrix.shape]
        self.bases: list[Floats] = [np.eye(size, dtype=matrix.dtype) for size in matrix.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        for spread, side in zip(self.spreads, (gradient, gradient.T), strict=True):
            spread += (1 - SMOOTHING) * (side @ side.T - spread)
        if self.steps % STEPS_PER_BASIS == 0 or self.steps < FIRST_STEPS:
            self._refresh_bases()
        self.steps += 1
        left, right = self.bases
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.square += (1 - SMOOTHING) * (np.square(left.T @ gradient @ right) - self.square)
        size = np.sqrt(self.square / (1 - SMOOTHING**self.steps)) + 1e-7
        update = left @ (left.T @ self.mean @ right / size) @ right.T
        self.matrix -= rate * (update + WEIGHT_DECAY * self.matrix)

    def _refresh_bases(self) -> None:
        fresh = [np.linalg.eigh(spread.astype(np.float64))[1].astype(spread.dtype) for spread in self.spreads]
        left, right = (np.square(new.T @ old) for new, old in zip(fresh, self.bases, strict=True))
        self.square = left @ self.square @ right.T + 1e-20
        self.bases = fresh
