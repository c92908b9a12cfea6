"""The net: it scores each move of a decision, and forecasts how the hand will end.

One layer reads each suit, with the same weights for all four. The trunk takes the first suit (trumps),
the sum of the others and the table. Each move is then scored from its own features, which the trunk
scales and shifts: what makes a card good depends on whether the seat wants the trick.
"""

from typing import TypeAlias

import numpy as np

from ohhell_ai.learned.policy.inputs import Inputs
from ohhell_ai.learned.simulator.masks import Floats

Weights: TypeAlias = dict[str, Floats]  # by layer: [input, output], with the bias as a last input
Trace: TypeAlias = dict[str, tuple[Floats, Floats]]  # by layer: what went in, and what came out

MARGIN, MADE = 0, 1  # the columns of a forecast; the margin is counted in `HandRules.unit`


def forward(
    weights: Weights, inputs: Inputs, likings: Floats | float = 0, trace: Trace | None = None
) -> tuple[Floats, Floats]:
    """The logarithm of each move's chance, as [move], and the forecasts, as [decision, MARGIN or MADE]."""

    def layer(name: str, x: Floats) -> Floats:
        y: Floats = x @ weights[name][:-1]
        y += weights[name][-1]
        if trace is not None:
            trace[name] = x, y
        return y

    size, owners = len(inputs.table), inputs.owners
    read = _rectify(layer("suit", inputs.suits.reshape(4 * size, -1))).reshape(size, 4, -1)
    trumps, sides = read[:, 0], read[:, 1] + read[:, 2] + read[:, 3]  # [decision, unit]
    lower = layer("hand", np.concatenate([trumps, sides], axis=1))
    lower += layer("table", inputs.table)
    trunk = _rectify(layer("upper", _rectify(lower)))
    mixed = layer("gate", trunk).take(owners, axis=0)
    mixed *= layer("move", inputs.moves)
    mixed += layer("context", trunk).take(owners, axis=0)
    scores = layer("score", _rectify(layer("judge", _rectify(mixed))))[:, 0]
    scores += likings
    scores -= np.maximum.reduceat(scores, inputs.starts)[owners]
    scores -= np.log(np.add.reduceat(np.exp(scores), inputs.starts))[owners]
    return scores, layer("forecast", trunk)


def _rectify(x: Floats) -> Floats:
    # Against a row of zeros numpy takes a vectorised loop that it does not take against a scalar.
    np.maximum(x, np.zeros(x.shape[1], x.dtype), out=x)
    return x
