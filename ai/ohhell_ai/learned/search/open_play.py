"""For spectators: how a hand is likely to end, given the cards that everyone really holds.

The policy plays the hand out many times. In each seat it sees that seat's cards alone, as the players do.
"""

from collections.abc import Sequence

import numpy as np

from ohhell import Card, Move, View, strength
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.winning import game_chances
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import BIT, Ints, lowest

PLAY_OUTS, FEWEST, MOST = 768, 48, 256
"""At a work of 1: the play-outs for all the moves together, and the bounds for each one."""
WHIM = 4.0
"""How much more often than the policy itself a player tries its second thoughts. Real players vary,
and with less than this the chances come out too sure of themselves."""


def foresee(view: View, hands: Sequence[Sequence[Card]], made: Move, work: float) -> dict[str, object]:
    """The fields of the game's `Forecast`, where `made` is the move that comes next."""
    position, rng = Position(view), np.random.default_rng(len(view.plays))
    if position.blind:
        return {"made": [], "wins": [], "key_cards": []}
    batch = position.with_hands(np.array([[position.mask(hands[seat])] for seat in position.seats]))
    equals = {move: position.stand_in(move) for move in view.legal}
    tried = sorted(set(equals.values()) if position.now.playing else {equals[made]})
    each = max(1, round(work * np.clip(PLAY_OUTS / len(tried), FEWEST, MOST)))
    batch = batch.take(np.zeros(each * len(tried), np.int64))
    batch.apply(np.repeat(tried, each))
    winners = np.zeros(len(batch), np.int64)
    while batch.left:
        options = batch.distinct()
        moves = lowest(options)
        if len(deals := np.flatnonzero(options & (options - 1))):
            opinion = position.policy.consider(batch, deals, options[deals])
            noise = WHIM * rng.gumbel(size=len(opinion.moves)).astype(np.float32)
            moves[deals] = opinion.moves[opinion.pick(noise)]
        batch.apply(moves)
        winners |= BIT[batch.best] * (batch.step > view.players and not batch.place)
    order = np.argsort(position.seats)
    chances = batch.made()[order].reshape(view.players, len(tried), each).mean(2)
    rows = {move: tried.index(equal) for move, equal in equals.items() if equal in tried}
    real = np.arange(each) + each * rows[made]
    ends, first_lead = batch.take(real), position.now.playing and not view.plays
    scores, times = np.unique(ends.points().round().astype(np.int64), axis=1, return_counts=True)
    return {
        "made": [(move, chances[:, row].tolist()) for move, row in rows.items()],
        "wins": (times @ [game_chances(position, points) for points in scores.T.tolist()] / each).tolist(),
        "key_cards": [
            _key_card(position, hand, ends, order[seat], winners[real]) if first_lead else None
            for seat, hand in enumerate(hands)
        ],
    }


def _key_card(
    position: Position, hand: Sequence[Card], ends: Batch, seat: int, winners: Ints
) -> tuple[Card, bool] | None:
    """The card whose fate does most to tell a made bid from a missed one, and whether it has to win."""
    made = ends.made()[seat]
    if made.all():
        return None
    must_win = bool((ends.won[seat] - ends.bids[seat])[~made].mean() < 0)
    cards = sorted(hand, key=lambda card: strength(card, position.view.trump), reverse=must_win)
    goes_well = (
        winners[:, None] & BIT[[position.number(card) for card in cards]] > 0
    ) == must_win  # [deal, card]
    gains = (goes_well[made].mean(0) if made.any() else 1) - goes_well[~made].mean(0)
    return cards[gains.argmax()], must_win
