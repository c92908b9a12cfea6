"""Fresh weights for the net, and its backward pass."""

import numpy as np

from ohhell_ai.learned.features import Inputs
from ohhell_ai.learned.masks import Floats
from ohhell_ai.learned.net import Pass, Weights

SUIT_UNITS, LOWER_UNITS, UPPER_UNITS, MOVE_UNITS, JUDGE_UNITS = 48, 160, 112, 64, 32
OUTPUT_GAIN = 0.1  # so that a new net has no opinions
BLOCK = 128


def fresh_weights(example: Inputs, rng: np.random.Generator) -> Weights:
    """Random weights that fit inputs of this shape."""
    shapes = {
        "suit": (example.suits.shape[2], SUIT_UNITS),
        "hand": (2 * SUIT_UNITS, LOWER_UNITS),
        "table": (example.table.shape[1], LOWER_UNITS),
        "upper": (LOWER_UNITS, UPPER_UNITS),
        "forecast": (UPPER_UNITS, 2),
        "context": (UPPER_UNITS, MOVE_UNITS),
        "move": (example.moves.shape[1], MOVE_UNITS),
        "judge": (MOVE_UNITS, JUDGE_UNITS),
        "score": (JUDGE_UNITS, 1),
    }
    weights: Weights = {}
    for name, (inputs, outputs) in shapes.items():
        gain = OUTPUT_GAIN if name in ("forecast", "score") else 1.0
        weights[name] = rng.normal(0, gain / inputs**0.5, (inputs + 1, outputs)).astype(np.float32)
        weights[name][-1] = 0
    return weights


def backward(weights: Weights, inputs: Inputs, result: Pass, scores: Floats, forecasts: Floats) -> Weights:
    """The gradient for each layer, given those for the moves' scores and for the forecasts."""
    gradients: Weights = {}

    def note(name: str, output: Floats) -> None:
        gradients[name] = np.vstack(
            [_correlate(result.fed[name], output), np.ones(len(output), output.dtype) @ output]
        )

    def through(name: str, output: Floats) -> Floats:
        """Carries a gradient back through a layer and the rectifier that fed it."""
        note(name, output)
        before: Floats = np.dot(output, weights[name][:-1].T)
        before *= result.fed[name] > 0
        return before

    mixed = through("judge", through("score", scores[:, None]))
    note("move", mixed)
    trunk = through("context", _sum_by_decision(mixed, inputs)) + through("forecast", forecasts)
    lower = through("upper", trunk)
    note("hand", lower)
    note("table", lower)
    units = result.suits.shape[2]
    pooled = (lower @ weights["hand"][:-1].T).reshape(-1, 2, units)
    note("suit", (pooled.take([0, 1, 1, 1], axis=1) * (result.suits > 0)).reshape(-1, units))
    return gradients


def _correlate(x: Floats, y: Floats) -> Floats:
    """`x.T @ y`, in blocks of rows: OpenBLAS does that up to twice as fast."""
    whole = len(x) - len(x) % BLOCK
    blocks = x[:whole].reshape(-1, BLOCK, x.shape[1]).mT @ y[:whole].reshape(-1, BLOCK, y.shape[1])
    total: Floats = blocks.sum(0) + x[whole:].T @ y[whole:]
    return total


def _sum_by_decision(values: Floats, inputs: Inputs) -> Floats:
    # Several times faster than np.add.reduceat, which walks down each column in turn.
    total = values[inputs.starts]
    for nth in range(1, inputs.widths.max()):
        wide = np.flatnonzero(inputs.widths > nth)
        total[wide] += values[inputs.starts[wide] + nth]
    return total
