"""The net: it scores each move of a decision, and forecasts how the hand will end.

One layer reads each suit in the light of the table, with the same weights for all four. The trunk takes the
first suit (trumps), the sum of the others and the table. Each move is then scored from its own features, its
suit's and the trunk's. The gap between two moves' scores is the gap that it expects between their margins.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ohhell_ai.learned.inputs import Inputs
from ohhell_ai.learned.masks import Floats

Weights: TypeAlias = dict[str, Floats]  # by layer: [input, output], with the bias as a last input

MARGIN, MADE = 0, 1  # the columns of a forecast; margins and scores are counted in `HandRules.unit`
TEMPERATURE = 0.0075
"""A move that scores this much less than another is e times less likely."""


def forward(weights: Weights, inputs: Inputs, likings: Floats | float = 0) -> tuple[Floats, Floats]:
    """The logarithm of each move's chance, as [move], and the forecasts, as [decision, MARGIN or MADE]."""
    net, owners = Net(weights, _rectify), inputs.owners
    suits, contexts, forecasts = net.survey(inputs.suits, inputs.table)
    scores = net.score(inputs.moves, np.stack(suits)[inputs.lanes, owners], contexts.take(owners, 0))
    scores = scores / TEMPERATURE + likings
    scores -= np.maximum.reduceat(scores, inputs.starts)[owners]
    scores -= np.log(np.add.reduceat(np.exp(scores), inputs.starts))[owners]
    return scores, forecasts


class Net(NamedTuple):
    """Its arrays are numpy's in play, and JAX's in training."""

    weights: Weights
    rectify: Callable[[Any], Any]

    def survey(self, suits: Any, table: Any) -> tuple[list[Any], Any, Any]:
        """For each decision: its reading of each suit, the context for its moves, and the forecast."""
        light = self._layer(light=table)
        read = [self.rectify(self._layer(light, suit=suit)) for suit in suits]
        lower = self.rectify(self._layer(trumps=read[0], sides=read[1] + read[2] + read[3], table=table))
        trunk = self.rectify(self._layer(upper=lower))
        return read, self._layer(context=trunk), self._layer(forecast=trunk)

    def score(self, moves: Any, suits: Any, contexts: Any) -> Any:
        """All three go by move."""
        mixed = self.rectify(self._layer(contexts, move=moves, own=suits))
        return self._layer(score=self.rectify(self._layer(judge=mixed)))[:, 0]

    def _layer(self, *terms: Any, **inputs: Any) -> Any:
        """The sum of the terms, and of each input through the weights of its name."""
        total, *rest = (x @ self.weights[name][:-1] for name, x in inputs.items())
        for term in (*rest, *terms, sum(self.weights[name][-1] for name in inputs)):
            total += term
        return total


def _rectify(x: Floats) -> Floats:
    # Against a row of zeros numpy takes a vectorised loop that it does not take against a scalar.
    np.maximum(x, np.zeros(x.shape[1], x.dtype), out=x)
    return x
