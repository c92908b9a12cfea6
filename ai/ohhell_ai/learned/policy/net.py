"""The net: it scores each move of a decision, and forecasts how the hand will end.

One layer reads each suit, with the same weights for all four. The trunk takes the first suit (trumps),
the sum of the others and the table. Each move is then scored from its own features and the trunk's.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from ohhell_ai.learned.policy.inputs import Inputs
from ohhell_ai.learned.simulator.masks import Floats

Weights: TypeAlias = dict[str, Floats]  # by layer: [input, output], with the bias as a last input

MARGIN, MADE = 0, 1  # the columns of a forecast; the margin is counted in `HandRules.unit`


def forward(weights: Weights, inputs: Inputs, likings: Floats | float = 0) -> tuple[Floats, Floats]:
    """The logarithm of each move's chance, as [move], and the forecasts, as [decision, MARGIN or MADE]."""
    scores, forecasts = layers(weights, inputs.suits, inputs.table, inputs.moves, inputs.owners, _rectify)
    scores += likings
    scores -= np.maximum.reduceat(scores, inputs.starts)[inputs.owners]
    scores -= np.log(np.add.reduceat(np.exp(scores), inputs.starts))[inputs.owners]
    return scores, forecasts


def layers(
    weights: Weights, suits: Any, table: Any, moves: Any, owners: Any, rectify: Callable[[Any], Any]
) -> tuple[Any, Any]:
    """The moves' scores and the forecasts. The arrays are numpy's in play, and JAX's in training."""

    def layer(name: str, x: Any) -> Any:
        y = x @ weights[name][:-1]
        y += weights[name][-1]
        return y

    size = len(table)
    read = rectify(layer("suit", suits.reshape(4 * size, -1))).reshape(size, 4, -1)  # [decision, suit, unit]
    trumps, sides = read[:, 0], read[:, 1] + read[:, 2] + read[:, 3]
    lower = layer("hand", read.__array_namespace__().concat([trumps, sides], axis=1))
    lower += layer("table", table)
    trunk = rectify(layer("upper", rectify(lower)))
    mixed = layer("move", moves)
    mixed += layer("context", trunk).take(owners, axis=0)
    return layer("score", rectify(layer("judge", rectify(mixed))))[:, 0], layer("forecast", trunk)


def _rectify(x: Floats) -> Floats:
    # Against a row of zeros numpy takes a vectorised loop that it does not take against a scalar.
    np.maximum(x, np.zeros(x.shape[1], x.dtype), out=x)
    return x
