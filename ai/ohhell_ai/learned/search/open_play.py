"""For spectators: how a hand is likely to end, given the cards that everyone really holds.

The policy plays the hand out many times. In each seat it sees that seat's cards alone, as the players do.
"""

from collections.abc import Sequence

import numpy as np

from ohhell import Card, Move, View
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.masks import lowest

PLAY_OUTS, FEWEST, MOST = 768, 48, 256
"""At a work of 1: the play-outs for all the moves together, and the bounds for each one."""
WHIM = 4.0
"""How much more often than the policy itself a player tries its second thoughts. Real players vary,
and with less than this the chances come out too sure of themselves."""


def foresee(view: View, hands: Sequence[Sequence[Card]], work: float) -> dict[Move, list[float]]:
    """After each legal move, every seat's chance of making its bid."""
    position, rng = Position(view), np.random.default_rng(len(view.plays))
    if position.blind:
        return {}
    batch = position.with_hands(np.array([[position.mask(hands[seat])] for seat in position.seats]))
    equals = {move: position.stand_in(move) for move in view.legal}
    tried = sorted(set(equals.values()))
    each = max(1, round(work * np.clip(PLAY_OUTS / len(tried), FEWEST, MOST)))
    batch = batch.take(np.zeros(each * len(tried), np.int64))
    batch.apply(np.repeat(tried, each))
    while batch.left:
        options = batch.distinct()
        moves = lowest(options)
        if len(deals := np.flatnonzero(options & (options - 1))):
            opinion = position.policy.consider(batch, deals, options[deals])
            noise = WHIM * rng.gumbel(size=len(opinion.moves)).astype(np.float32)
            moves[deals] = opinion.moves[opinion.pick(noise)]
        batch.apply(moves)
    made = batch.made()[np.argsort(position.seats)].reshape(view.players, len(tried), each).mean(2)
    return {move: made[:, tried.index(equal)].tolist() for move, equal in equals.items()}
