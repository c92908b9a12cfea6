"""Plays hands with the policy in every seat, and keeps the decisions that teach the most."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ohhell_ai.learned.policy.inputs import Inputs
from ohhell_ai.learned.policy.naming_trumps import favourite_suit
from ohhell_ai.learned.policy.net import MARGIN
from ohhell_ai.learned.policy.policy import Policy
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import Floats, Ints, lowest

# Pure self-play trusts bids too much, so some tables have careless seats, which are not learned from.
LOOSE_TABLES, CARELESS_SEATS = 0.16, 0.55
CARELESS_HEAT = (2.0, 60.0)  # from a little loose to nearly random

TRUST_IN_OUTCOME = 0.65  # How far a result counts against the next forecast: the lambda of TD(lambda).

# Decisions that would change the net little are mostly dropped, and those that stay count for more.
KEEP_RATE, BASE_SURPRISE, BASE_ERROR = 4.0, 0.2, 0.06


@dataclass(frozen=True)
class Experience:
    """Decisions and what came of them. All but `inputs` go by decision."""

    inputs: Inputs
    picks: Ints  # which of its moves was made
    log_chances: Floats  # of that move, at the time
    advantages: Floats
    targets: Floats  # [decision, MARGIN or MADE]
    weights: Floats

    def __len__(self) -> int:
        return len(self.picks)

    def _arrays(self) -> tuple[NDArray[Any], ...]:
        return self.picks, self.log_chances, self.advantages, self.targets, self.weights

    def take(self, decisions: Ints) -> Self:
        return type(self)(self.inputs.take(decisions), *(array[decisions] for array in self._arrays()))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        columns = zip(*(part._arrays() for part in parts), strict=True)
        return cls(Inputs.joined([part.inputs for part in parts]), *map(np.concatenate, columns))


def play_out(policy: Policy, batch: Batch, rng: np.random.Generator) -> list[tuple[str, Experience]]:
    """Finishes the batch, and returns each step's lessons with the name of the net that they are for."""
    heats = _heats(batch, rng)
    steps = []
    while not batch.playing or batch.left > 1:
        if batch.naming:
            batch.apply(favourite_suit(batch.hand))
            continue
        options = batch.distinct()
        moves = lowest(options)
        deals = np.flatnonzero(options & (options - 1))
        if len(deals):
            opinion, seats = policy.consider(batch, deals, options[deals]), batch.turn[deals]
            noise = rng.gumbel(size=len(opinion.moves)) * heats[seats, deals][opinion.inputs.owners]
            picks = opinion.pick(noise)
            moves[deals] = opinion.moves[picks]
            steps.append(("bid" if batch.bidding else "play", opinion, seats, deals, picks))
        batch.apply(moves)
    batch.play_last_trick()

    # [seat, deal, MARGIN or MADE]
    ahead = np.stack([batch.margins() / batch.rules.unit, batch.made()], axis=2).astype(np.float32)
    lessons = []
    for net, opinion, seats, deals, picks in reversed(steps):
        targets = ahead[seats, deals]
        ahead[seats, deals] = opinion.forecasts + TRUST_IN_OUTCOME * (targets - opinion.forecasts)
        advantages = (targets - opinion.forecasts)[:, MARGIN]
        log_chances = opinion.log_chances[picks]
        surprise = np.hypot(1 - np.exp(log_chances), BASE_SURPRISE)
        keep = np.minimum(KEEP_RATE * surprise * np.hypot(advantages, BASE_ERROR), 1)
        kept = np.flatnonzero((rng.random(len(keep)) < keep) & (heats[seats, deals] == 1))
        step = Experience(
            opinion.inputs, picks - opinion.inputs.starts, log_chances, advantages, targets, 1 / keep
        )
        lessons.append((net, step.take(kept)))
    return lessons


def _heats(batch: Batch, rng: np.random.Generator) -> Floats:
    """[seat, deal]: the temperature of each seat's choices."""
    shape = batch.hands.shape
    careless = (rng.random(len(batch)) < LOOSE_TABLES) & (rng.random(shape) < CARELESS_SEATS)
    low, high = np.log(CARELESS_HEAT)
    return np.where(careless, np.exp(rng.uniform(low, high, shape)), 1)
