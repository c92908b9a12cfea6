"""Comparing moves by playing each of them out on the same sampled deals."""

from dataclasses import dataclass

import numpy as np

from ohhell_ai.learned.inference.belief import infer
from ohhell_ai.learned.inference.manners import Manners
from ohhell_ai.learned.inference.sampling import sample_deals
from ohhell_ai.learned.policy.net import MADE, MARGIN
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.rollout import Log, Step, advance, roll_out
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import Flags, Floats, Ints

FEWEST, FEWEST_AT_ANY_WORK = 24, 8  # deals
HANDS_A_DEAL = 3  # that are weighed for each other seat
COST_OF_DEALING, COST_OF_WEIGHING = 12, 1.3
"""In moves of a play-out: the work of sampling one deal, and of weighing its hands by one earlier move."""
ONE_CARD_DEALS = 1000  # at least. They cost little, and luck counts for most in them.
HORIZON = (0.0, 0.3, 0.3)
"""How much the net's forecasts at the seat's next three choices count in a play-out's result. The first
counts for nothing: it is made before the sampled deal has shown itself, so it tells nothing new."""
FEW_DEALS, NEAR_HORIZON = 48, (0.2, 0.3, 0.25, 0.15)
"""On fewer deals, luck misleads more than the forecasts' bias does, so the forecasts count for more."""


@dataclass(frozen=True)
class Trial:
    """How each of some moves fared."""

    moves: Ints
    results: Floats  # [move, deal, MARGIN or MADE]
    # A deal that was sampled twice is played out once. What follows goes by these distinct deals, and
    # "move and deal" is one axis that has them all for the first move, then for the second, and so on.
    shares: Floats  # [deal]: its share of the sample
    repeats: Ints  # [sampled deal]: which distinct deal it is
    log: Log  # [step][move and deal]
    end: Batch  # [move and deal]: the finished hands

    @property
    def margins(self) -> Floats:
        margins: Floats = self.results[:, :, MARGIN].mean(1)
        return margins

    @property
    def made(self) -> Floats:
        made: Floats = self.results[:, :, MADE].mean(1).clip(0, 1)
        return made

    def mean(self, values: Floats | Flags | Ints) -> Floats:
        """[..., move] from [..., move and deal]."""
        mean: Floats = values.reshape(*values.shape[:-1], len(self.moves), -1) @ self.shares
        return mean

    def by_deal(self, values: Floats) -> Floats:
        """[move, sampled deal] from [move and deal]."""
        return values.reshape(len(self.moves), -1)[:, self.repeats]


def try_moves(
    position: Position, style: Manners | None, moves: Ints, size: int, work: float, rng: np.random.Generator
) -> Trial:
    """With about `size` moves made in all, at a work of 1. So a short hand is played out on more deals."""
    policy, players = position.policy, position.rules.players
    to_come = players * position.rules.cards - position.now.step  # without the last trick, which is forced
    cost = len(moves) * max(to_come, 1) + COST_OF_DEALING + COST_OF_WEIGHING * len(position.history)
    deals = max(round(work * max(size / cost, FEWEST)), FEWEST_AT_ANY_WORK)
    deals = max(deals, ONE_CARD_DEALS * (position.rules.cards == 1))
    beliefs = infer(position, style, round(HANDS_A_DEAL * deals), rng)
    hands = sample_deals(position, beliefs, deals, rng)
    if style:
        hands = np.vstack([hands, *style.draw(deals, rng)])
    hands, repeats = np.unique(hands, axis=1, return_inverse=True)
    batch = position.with_hands(hands[:players])
    batch.manners = hands[players:].reshape(2, players, -1) if style else None
    distinct, log = len(batch), Log()
    batch = batch.take(np.tile(np.arange(distinct), len(moves)))
    while batch.step < position.now.step:  # Others have bid blind before this seat.
        advance(policy, batch, log)
    log.append(Step(batch.turn, np.repeat(moves, distinct), batch.naming))
    batch.apply(log[-1].moves)
    horizon = NEAR_HORIZON if deals < FEW_DEALS else HORIZON
    results = roll_out(policy, batch, position.seat, horizon if position.trained else (), log)
    repeats = repeats.ravel()
    shares = np.bincount(repeats) / deals
    return Trial(moves, results.reshape(len(moves), distinct, 2)[:, repeats], shares, repeats, log, batch)


def errors(results: Floats, against: int | np.integer) -> Floats:
    """[move] from [move, deal]: the standard error of its gap to one move, on the deals that are not NaN."""
    gaps = results - results[against]
    found: Floats = np.nanstd(gaps, axis=1, ddof=1) / np.sqrt(np.isfinite(gaps).sum(1))
    return found
