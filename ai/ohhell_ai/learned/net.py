"""The net: it scores each move of a decision, and forecasts how the hand will end.

One layer reads each suit, with the same weights for all four. The trunk takes the first suit (trumps),
the sum of the others and the table. Each move is then scored from its own features and the trunk's.
"""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ohhell_ai.learned.features import Inputs
from ohhell_ai.learned.masks import Floats

Weights: TypeAlias = dict[str, Floats]  # by layer: [input, output], with the bias as a last input

MARGIN, MADE = 0, 1  # the columns of a forecast; the margin is counted in stakes


@dataclass(frozen=True)
class Pass:
    """The net's answers, and what each layer was fed, which training needs."""

    log_chances: Floats  # [move]
    forecasts: Floats  # [decision, MARGIN or MADE]
    fed: dict[str, Floats]
    suits: Floats  # [decision, suit, unit]


def forward(weights: Weights, inputs: Inputs) -> Pass:
    fed: dict[str, Floats] = {}

    def layer(name: str, x: Floats) -> Floats:
        fed[name] = x
        y = x @ weights[name][:-1]
        y += weights[name][-1]
        return y

    size = len(inputs.table)
    suits = _rectify(layer("suit", inputs.suits.reshape(4 * size, -1))).reshape(size, 4, -1)
    lower = layer("hand", np.concatenate([suits[:, 0], suits[:, 1] + suits[:, 2] + suits[:, 3]], axis=1))
    lower += layer("table", inputs.table)
    trunk = _rectify(layer("upper", _rectify(lower)))
    mixed = layer("move", inputs.moves)
    mixed += layer("context", trunk).take(inputs.owners, axis=0)
    scores = layer("score", _rectify(layer("judge", _rectify(mixed))))[:, 0]
    scores -= np.maximum.reduceat(scores, inputs.starts)[inputs.owners]
    scores -= np.log(np.add.reduceat(np.exp(scores), inputs.starts))[inputs.owners]
    return Pass(scores, layer("forecast", trunk), fed, suits)


def _rectify(x: Floats) -> Floats:
    # Against a row of zeros numpy takes a vectorised loop that it does not take against a scalar.
    np.maximum(x, np.zeros(x.shape[1], x.dtype), out=x)
    return x
