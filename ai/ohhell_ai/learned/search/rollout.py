"""Playing sampled deals on with the policy in every seat, each seeing only its own hand."""

from typing import NamedTuple, TypeAlias

import numpy as np

from ohhell_ai.learned.inference.manners import follow
from ohhell_ai.learned.policy.net import MADE, MARGIN
from ohhell_ai.learned.policy.policy import Policy
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import Floats, Ints, lowest


class Step(NamedTuple):
    """One move in each deal of a batch."""

    seats: Ints
    moves: Ints
    naming: bool


Log: TypeAlias = list[Step]


def advance(policy: Policy, batch: Batch, log: Log | None = None) -> tuple[Ints, Floats]:
    """Makes the policy's move. Returns the deals in which there was a choice, and the forecasts there."""
    forced = batch.playing and batch.left == 1
    options = batch.hand if forced else batch.distinct()
    moves, forecasts = lowest(options), np.zeros((0, 2), np.float32)
    deals = np.flatnonzero(options & (options - 1))
    if len(deals):
        opinion = policy.consider(batch, deals, options[deals])
        moves[deals] = opinion.moves[opinion.pick()]
        forecasts = opinion.forecasts
    if batch.manners is not None and not forced:
        moves = follow(
            batch.manners[int(batch.playing), batch.turn, np.arange(len(batch))], batch, options, moves
        )
    if log is not None:
        log.append(Step(batch.turn, moves, batch.naming))
    batch.apply(moves)
    return deals, forecasts


def roll_out(
    policy: Policy, batch: Batch, seat: int, horizon: tuple[float, ...], log: Log | None = None
) -> Floats:
    """[deal, MARGIN or MADE]: how the hand ends for a seat, with the margin in points.

    `horizon` gives the weights of the seat's own forecasts at its next few choices, and the real
    result has whatever weight is left. A forecast is biased, but far less noisy.
    """
    weights = np.array([*horizon, 0])
    results = np.zeros((len(batch), 2))
    choices, owed = np.zeros(len(batch), np.int64), np.ones(len(batch))
    while batch.left:
        movers, by_net = batch.turn, not (batch.naming or batch.rules.forehead)
        deals, forecasts = advance(policy, batch, log)
        own = (movers[deals] == seat) & by_net
        deals = deals[own]
        shares = weights[np.minimum(choices[deals], len(horizon))]
        results[deals] += shares[:, None] * _in_points(batch, seat, deals, forecasts[own])
        owed[deals] -= shares
        choices[deals] += 1
    results += owed[:, None] * np.stack([batch.margins()[seat], batch.made()[seat]], axis=1)
    return results


def _in_points(batch: Batch, seat: int, deals: Ints, forecasts: Floats) -> Floats:
    """The nets count in their own unit, and know nothing of doubles or streaks."""
    forecasts = forecasts * (batch.rules.unit, 1)
    forecasts[:, MARGIN] *= batch.multiplier[deals]
    if batch.rules.streaks is not None:
        missed, made = batch.rules.streaks[seat]
        forecasts[:, MARGIN] += missed + (made - missed) * forecasts[:, MADE]
    return forecasts
