"""Positions for the heuristics to learn from, each with the self-play policy's opinion of every move.

The policy plays many deals in lock step. In a sample of the positions, every move is also played out to the
end of the hand, on the real cards.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ohhell import Card, Move, Play, Rules, View
from ohhell.core.engine import apply, new_game
from ohhell.core.shuffle import next_deal
from ohhell.core.view import view
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.rollout import roll_out
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import Ints, pick

Array: TypeAlias = NDArray[Any]

CARELESS_SEATS = 0.06
"""The share of seats that move at random, so that the lessons include odd bids and lost causes."""
SLIPS = 1.3
"""How much more often than in earnest play the other seats try the policy's second thoughts."""
FORECAST_WEIGHTS = (0.5, 0.3)
"""How far a play-out trusts the policy's next two forecasts, which are less noisy than the result."""


class Mark(NamedTuple):
    """The teacher's opinion of one move."""

    log_chance: float
    """The logarithm of the policy's chance of making it."""
    margin: float
    made: float
    """The seat's margin after it, and its chance of making the bid, by one play-out."""


@dataclass(frozen=True)
class Lesson:
    view: View
    marks: dict[Move, Mark]
    """Of cards that are as good as each other, only the lowest is marked."""
    hands: list[list[Card]]
    """What each seat really holds."""
    sequel: list[Move]
    """The move that was made, and those after it to the end of the trick or of the bidding."""


def lessons_at(
    rules: Rules, players: int, cards: int, deals: int, rng: np.random.Generator
) -> Iterator[Lesson]:
    """About one seat's decisions in each of some deals of one size."""
    rules = replace(rules, sequence=(cards,))
    game = new_game(rules, players)
    game, _ = apply(game, next_deal(game, 0))
    start = Position(view(game, game.turn or 0))
    blank = replace(start.view, dealer=players - 1)
    names = {start.number(card): card for card in start.view.deck}

    def spell(mask: int) -> list[Card]:
        return [card for number, card in names.items() if mask >> number & 1]

    batch = Batch.dealt(start.rules, deals, rng)
    turned = [next(iter(spell(mask)), None) for mask in batch.seen.tolist()]
    careless = rng.random((players, deals)) < CARELESS_SEATS
    everyone = np.arange(deals)
    plays: list[tuple[Play, ...]] = [()] * deals
    open_lessons: list[tuple[int, Lesson]] = []
    while batch.left > 1 or batch.bidding:
        distinct, legal = batch.distinct(), batch.legal().tolist()
        opinion = start.policy.consider(batch, everyone, distinct)
        owners, in_earnest = opinion.inputs.owners, ~careless[batch.turn, everyone]
        seat = int(rng.choice(batch.turn))
        sampled = np.flatnonzero((batch.turn == seat) & in_earnest & (distinct & (distinct - 1) > 0))
        for deal in sampled[: deals // players].tolist():
            hands = [spell(mask) for mask in batch.hands[:, deal].tolist()]
            seen = replace(
                blank,
                seat=seat,
                turned=turned[deal],
                hand=tuple(hands[seat]),
                bids=tuple(None if bid < 0 else bid for bid in batch.bids[:, deal].tolist()),
                plays=plays[deal],
                legal=tuple(_bids(legal[deal]) if batch.bidding else spell(legal[deal])),
            )
            open_lessons.append((deal, Lesson(seen, {}, hands, [])))
        if fresh := {deal: lesson for deal, lesson in open_lessons if not lesson.marks}:
            rows = np.flatnonzero(np.isin(owners, list(fresh)))
            trial = batch.take(owners[rows])
            trial.apply(opinion.moves[rows])
            results = roll_out(start.policy, trial, seat, FORECAST_WEIGHTS).tolist()
            for row, result in zip(rows, results, strict=True):
                move = _move(batch, names, opinion.moves[row])
                fresh[owners[row]].marks[move] = Mark(float(opinion.log_chances[row]), *result)

        noise = SLIPS * rng.gumbel(size=len(owners)).astype(np.float32)
        moves: Ints = np.where(in_earnest, opinion.moves[opinion.pick(noise)], pick(distinct, rng))
        for deal, lesson in open_lessons:
            lesson.sequel.append(_move(batch, names, moves[deal]))
        if not batch.bidding:
            turns = zip(plays, batch.turn.tolist(), moves.tolist(), strict=True)
            plays = [(*before, Play(by, names[move])) for before, by, move in turns]
        batch.apply(moves)
        if not batch.place:
            yield from (lesson for _, lesson in open_lessons)
            open_lessons = []


def _bids(mask: int) -> list[int]:
    return [bid for bid in range(mask.bit_length()) if mask >> bid & 1]


def _move(batch: Batch, names: dict[int, Card], number: int) -> Move:
    return int(number) if batch.bidding else names[number]
