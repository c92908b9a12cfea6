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

HANDS, DEALS = 600, 130  # at a work of 1: hands weighed for each other seat, and deals played out
FEWEST = 8
FOREHEAD_DEALS = 2000  # They differ in one card, so few of them need playing out.
HORIZON = (0.0, 0.3, 0.3)
"""How much the net's forecasts at the seat's next three choices count in a play-out's result. The first
counts for nothing: it is made before the sampled deal has shown itself, so it tells nothing new."""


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
    position: Position, style: Manners | None, moves: Ints, work: float, rng: np.random.Generator
) -> Trial:
    policy, players = position.policy, position.rules.players
    beliefs = infer(position, style, max(round(HANDS * work), FEWEST), rng)
    deals = FOREHEAD_DEALS if position.rules.forehead else max(round(DEALS * work), FEWEST)
    hands = sample_deals(position, beliefs, deals, rng)
    if style:
        hands = np.vstack([hands, *style.draw(deals, rng)])
    hands, repeats = np.unique(hands, axis=1, return_inverse=True)
    batch = position.with_hands(hands[:players])
    batch.manners = hands[players:].reshape(2, players, -1) if style else None
    size, log = len(batch), Log()
    batch = batch.take(np.tile(np.arange(size), len(moves)))
    while batch.step < position.now.step:  # Others have bid blind before this seat.
        advance(policy, batch, log)
    log.append(Step(batch.turn, np.repeat(moves, size), batch.naming))
    batch.apply(log[-1].moves)
    results = roll_out(policy, batch, position.seat, HORIZON if position.trained else (), log)
    shares = np.bincount(repeats.ravel()) / repeats.size
    return Trial(
        moves, results.reshape(len(moves), size, 2)[:, repeats.ravel()], shares, repeats.ravel(), log, batch
    )


def errors(results: Floats) -> Floats:
    """[move] from [move, deal]: the standard error of its mean less that of the best move."""
    gaps = results - results[results.mean(1).argmax()]
    found: Floats = gaps.std(1, ddof=1) / np.sqrt(gaps.shape[1])
    return found
