"""How badly some weights value the moves, by the teacher's opinion of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ohhell_ai.heuristic.moves import outlooks
from ohhell_ai.heuristic.odds import best_aim
from ohhell_ai.heuristic.prospects import LAST_SIDE
from ohhell_ai.heuristic.scores import point_scale
from ohhell_ai.heuristic.signs import CardSigns, HandSigns
from ohhell_ai.heuristic.table import Table
from tools.train.heuristics.teacher import Array, Lesson

SHARPNESS = 2.5
"""The log odds that the pupil prefers a move, for each point by which it is worth more."""
SOFTENING = 2.5
"""Flattens the teacher's chances, so that they also tell a near miss from a blunder."""
REGRET = 1.0
"""How much a point of margin lost in the play-outs counts, beside disagreeing with the teacher."""
HONESTY = 2.0
"""How much a wrong chance of making the bid counts."""
COLUMNS = 6
SIGN_COUNT = COLUMNS * (len(CardSigns._fields) + len(HandSigns._fields))


@dataclass
class Futures:
    """All the futures with one number of doubtful cards."""

    move: Array  # [future]
    chance: Array  # [future]
    aim: Array  # [future]
    wanted: Array  # [future]
    points: Array  # [future, tricks]
    hand: Array  # [future, sign]
    signs: Array  # [future, card, sign]
    kind: Array  # [future, card]


class Choices:
    """Decisions as arrays: every marked move of each, and what the teacher thinks of it."""

    def __init__(self, lessons: Iterable[Lesson]) -> None:
        rows: list[tuple[Any, ...]] = []
        by_size: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
        for decision, lesson in enumerate(lessons):
            found, scale = outlooks(Table(lesson.view)), point_scale(lesson.view)
            for move, mark in lesson.marks.items():
                for it in found[move].futures:
                    signs = np.array([card.signs for card in it.doubtful], np.float32)
                    by_size[len(it.doubtful)].append(
                        (
                            len(rows),
                            it.chance,
                            best_aim(it.points),
                            it.wanted,
                            it.points,
                            np.array(it.hand, np.float32),
                            signs.reshape(-1, len(CardSigns._fields)),
                            np.array([card.kind for card in it.doubtful], int),
                        )
                    )
                rows.append((decision, scale, found[move].extras, *mark))
        self.decision, self.stake, self.extras, log_chance, margin, self.made = map(
            np.array, zip(*rows, strict=True)
        )
        self.starts = np.flatnonzero(np.diff(self.decision, prepend=-1))
        self.taught = np.exp(self._log_shares(log_chance / SOFTENING))
        self.regret = (self._totals(self.taught * margin)[self.decision] - margin) / self.stake
        self.futures = [Futures(*map(np.array, zip(*group, strict=True))) for group in by_size.values()]

    def _totals(self, values: Array) -> Array:
        """[decision, ...] from [move, ...]"""
        return np.add.reduceat(values, self.starts)

    def _log_shares(self, scores: Array) -> Array:
        shares: Array = scores - np.logaddexp.reduceat(scores, self.starts)[self.decision]
        return shares

    def estimates(self, weights: Array) -> tuple[Array, Array]:
        """[worth or made, move], and [worth or made, move, weight]: the slopes of those."""
        values = np.zeros((2, len(self.decision)))
        slopes = np.zeros((*values.shape, len(weights)), np.float32)
        values[0], slopes[0, :, SIGN_COUNT:] = self.extras @ weights[SIGN_COUNT:], self.extras
        for futures in self.futures:
            for row, (value, slope) in enumerate(
                _estimates(futures, weights[:SIGN_COUNT].reshape(-1, COLUMNS))
            ):
                # The futures of one move lie side by side.
                firsts = np.flatnonzero(np.diff(futures.move, prepend=-1))
                values[row] += np.bincount(futures.move, futures.chance * value, len(self.decision))
                seconds = np.setdiff1d(np.arange(len(value)), firsts)
                slope *= futures.chance[:, None].astype(np.float32)
                for part in (firsts, seconds):
                    slopes[row, futures.move[part], :SIGN_COUNT] += slope[part]
        return values, slopes

    def misfit(self, weights: Array) -> tuple[float, Array, Array]:
        (worth, made), (slope, made_slope) = self.estimates(weights)
        sharpness = SHARPNESS / self.stake
        log_share = self._log_shares(worth * sharpness)
        share, error = np.exp(log_share), made - self.made
        regret = self._totals(share * self.regret)
        # A decision counts once, however many moves it has.
        honesty = HONESTY / np.bincount(self.decision)[self.decision]
        loss = REGRET * regret.sum() - self.taught @ log_share + honesty @ error**2
        pull = sharpness * (share - self.taught + REGRET * share * (self.regret - regret[self.decision]))
        gradient = pull.astype(np.float32) @ slope + (2 * honesty * error).astype(np.float32) @ made_slope
        mean = self._totals(slope * (share * sharpness)[:, None].astype(np.float32))
        slope *= (sharpness * np.sqrt(share))[:, None].astype(np.float32)
        made_slope *= np.sqrt(2 * honesty)[:, None].astype(np.float32)
        return (
            float(loss),
            gradient,
            (1 + REGRET) * (slope.T @ slope - mean.T @ mean) + made_slope.T @ made_slope,
        )


def _estimates(futures: Futures, weights: Array) -> Iterator[tuple[Array, Array]]:
    """The expected points and then the chance of making the bid, each with its slope for every weight."""
    count, kind = len(CardSigns._fields), futures.kind[..., None]
    weights = weights.astype(np.float32)
    odds = (
        futures.signs @ weights[:count] + (futures.hand @ weights[count:])[:, None]
    )  # [future, card, column]
    can_column, stuck_column = (
        np.arange(COLUMNS) == kind,
        (np.arange(COLUMNS) == kind + 1) & (kind < LAST_SIDE),
    )
    can = 1 / (1 + np.exp(-(odds * can_column).sum(2)))  # [future, card]
    stuck = np.where(futures.kind < LAST_SIDE, 1 / (1 + np.exp(-(odds * stuck_column).sum(2))), 1)
    tricks, aim = np.arange(futures.points.shape[1]), futures.aim[:, None]
    for pay in (futures.points, 1 * (tricks == futures.wanted[:, None])):  # [future, tricks]
        aimed = np.take_along_axis(pay, aim, 1)
        short, by_can = _mean(can, (pay - aimed) * (tricks < aim))
        over, by_must = _mean(can * stuck, (pay - aimed) * (tricks > aim))
        can_slope = (by_can + by_must * stuck) * can * (1 - can)
        stuck_slope = by_must * can * stuck * (1 - stuck)
        columns = can_slope[..., None] * can_column + stuck_slope[..., None] * stuck_column
        by_card = futures.signs.transpose(0, 2, 1) @ columns  # [future, sign, column]
        by_hand = futures.hand[:, :, None] * columns.sum(1)[:, None]
        yield aimed[:, 0] + short + over, np.hstack([by_card, by_hand]).reshape(len(pay), -1)


def _mean(chances: Array, pay: Array) -> tuple[Array, Array]:
    """The mean of `pay[future, tricks]` when each card wins by `chances[future, card]`, and its slopes."""
    chances, pay = chances.T.copy(), pay.T.astype(np.float32, order="C")
    spreads = [np.ones_like(pay[:1])]
    for chance in chances:
        last = spreads[-1]
        spreads.append(
            np.pad(last * (1 - chance), ((0, 1), (0, 0))) + np.pad(last * chance, ((1, 0), (0, 0)))
        )
    slopes = np.empty_like(chances)
    for card in reversed(range(len(chances))):
        gain = np.diff(pay, axis=0)
        slopes[card] = (spreads[card] * gain).sum(0)
        pay = pay[:-1] + gain * chances[card]
    return pay[0], slopes.T
