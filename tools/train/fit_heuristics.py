"""Fits the heuristic bots' weights to another bot's choices, and rewrites their weights.py.

The teacher plays itself at many tables. The fit makes its moves as likely as it can under a softmax of
the heuristic's worths, by damped Gauss-Newton steps from the weights in place.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ohhell import Bot, Move, Rules, View
from ohhell.bots.registry import load_bot
from ohhell_ai.heuristic import weights as fitted
from ohhell_ai.heuristic.odds import best_aim
from ohhell_ai.heuristic.prospects import Signs
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.worth import Extras, Outlook, bid_outlooks, card_outlooks, stake
from tools.harness.staging import decisions

Array: TypeAlias = NDArray[Any]

NO_TRUMPS = Rules(sequence="down", trump=("N",))
TABLES = [
    *[(Rules(), 4)] * 4,
    *[(Rules(sequence="down"), players) for players in (3, 5, 6, 7)],
    *[(NO_TRUMPS, players) for players in (3, 4, 6)],
    (Rules(sequence=(13, 9, 6, 3), scoring="ohsc"), 4),
    (Rules(sequence=(17, 14, 12)), 3),
]
"""One round of lessons. Classic for four comes first, so it is played most."""
SHARPNESS = 2.0
"""The softmax's log odds for a point of worth."""
SHRINKAGE = 3.0
"""Holds a weight near zero unless the lessons say otherwise."""
SIGN_COUNT = 4 * len(Signs._fields)


@dataclass
class Futures:
    """All the futures with one number of doubtful cards."""

    outlook: Array  # [future]
    chance: Array  # [future]
    signs: Array  # [card, future, sign]
    is_trump: Array  # [card, future]
    points: Array  # [tricks, future]
    aim: Array  # [future]


def outlooks(view: View) -> Iterable[tuple[Move, Outlook]]:
    return (bid_outlooks if view.bidding else card_outlooks)(Table(view)).items()


class Lessons:
    """Decisions as arrays: every outlook of each, and which one the teacher chose."""

    def __init__(self, lessons: Iterable[tuple[View, Move]]) -> None:
        rows: list[tuple[int, bool, float, Extras]] = []
        by_size: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
        for decision, (view, chosen) in enumerate(lessons):
            for move, outlook in outlooks(view):
                for chance, doubtful, points in outlook.futures:
                    signs = np.array([each for each, _ in doubtful], np.float32).reshape(
                        -1, len(Signs._fields)
                    )
                    is_trump = np.array([trump for _, trump in doubtful], bool)
                    by_size[len(doubtful)].append(
                        (len(rows), chance, signs, is_trump, points, best_aim(points))
                    )
                rows.append((decision, move == chosen, SHARPNESS / stake(view.rules), outlook.extras))
        self.decision, self.chosen, self.sharpness, self.extras = map(np.array, zip(*rows, strict=True))
        self.starts = np.flatnonzero(np.diff(self.decision, prepend=-1))
        self.futures = [
            Futures(
                *(np.stack(column, axis=min(1, np.ndim(column[0]))) for column in zip(*group, strict=True))
            )
            for group in by_size.values()
        ]

    def worths(self, weights: Array) -> tuple[Array, Array]:
        """[outlook]: its worth, and [outlook, weight]: the slope of that."""
        worth = self.extras @ weights[SIGN_COUNT:]
        slope = np.hstack([np.zeros((len(worth), SIGN_COUNT)), self.extras])
        for futures in self.futures:
            points, sign_slope = _expected_points(futures, weights[:SIGN_COUNT].reshape(-1, 4))
            np.add.at(worth, futures.outlook, futures.chance * points)
            np.add.at(slope[:, :SIGN_COUNT], futures.outlook, futures.chance[:, None] * sign_slope)
        return worth, slope

    def misfit(self, weights: Array) -> tuple[float, Array, Array]:
        """The loss, its gradient and its curvature."""
        worth, slope = self.worths(weights)
        logits, slope = worth * self.sharpness, slope * self.sharpness[:, None]
        logits -= np.logaddexp.reduceat(logits, self.starts)[self.decision]
        weighted = slope * np.exp(logits)[:, None]
        mean = np.add.reduceat(weighted, self.starts)
        return (
            float(SHRINKAGE * weights @ weights / 2 - logits[self.chosen].sum()),
            SHRINKAGE * weights + mean.sum(0) - slope[self.chosen].sum(0),
            SHRINKAGE * np.eye(len(weights)) + slope.T @ weighted - mean.T @ mean,
        )


def _expected_points(futures: Futures, weights: Array) -> tuple[Array, Array]:
    """`odds.expected_points` for many hands at once, with its slope for each weight of a sign."""
    trump = futures.is_trump
    chances = 1 / (1 + np.exp(-futures.signs @ weights))  # [card, future, column of weights]
    can, stuck = (np.where(trump, chances[..., 2 + column], chances[..., column]) for column in (0, 1))
    best = futures.points.max(0)
    loss, tricks = futures.points - best, np.arange(len(futures.points))[:, None]
    short, by_can = _mean(can, loss * (tricks < futures.aim))
    over, by_must = _mean(can * stuck, loss * (tricks > futures.aim))
    can_slope = (by_can + by_must * stuck) * can * (1 - can)
    stuck_slope = by_must * can * stuck * (1 - stuck)
    columns = np.stack([can_slope * ~trump, stuck_slope * ~trump, can_slope * trump, stuck_slope * trump], -1)
    slope = futures.signs.transpose(1, 2, 0) @ columns.transpose(1, 0, 2)  # [future, sign, column]
    return best + short + over, slope.reshape(len(best), -1)


def _mean(chances: Array, pay: Array) -> tuple[Array, Array]:
    """The mean of `pay[tricks, future]` when each card wins by `chances[card, future]`, and its slopes."""
    spreads = [np.ones((1, pay.shape[1]))]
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
    return pay[0], slopes


def lessons_from(teacher: Bot, rounds: int, seed: int) -> Iterator[tuple[View, Move]]:
    for game, (rules, players) in enumerate(TABLES * rounds):
        for view, choice, _ in decisions(rules, [teacher] * players, seed + game):
            if len(view.legal) > 1:
                yield view, choice.move


def weights_in_place() -> Array:
    signs = [weight for name in Signs._fields for weight in fitted.SIGN_WEIGHTS[name]]
    return np.array([*signs, *(fitted.EXTRA_WEIGHTS[name] for name in Extras._fields)])


def fit(lessons: Lessons, weights: Array, steps: int) -> Array:
    loss, gradient, curvature = lessons.misfit(weights)
    damping = 30.0
    for step in range(steps):
        print(f"step {step}: {loss / len(lessons.starts):.4f} nats a decision", flush=True)
        trial = weights - np.linalg.solve(curvature + damping * np.eye(len(weights)), gradient)
        if (misfit := lessons.misfit(trial))[0] < loss:
            weights, (loss, gradient, curvature), damping = trial, misfit, damping / 3
        else:
            damping *= 10
    return weights


def source(weights: Array, old: str) -> str:
    """The text of weights.py with new numbers."""
    rounded = weights.round(2)
    signs = zip(Signs._fields, rounded[:SIGN_COUNT].reshape(-1, 4).tolist(), strict=True)
    extras = zip(Extras._fields, rounded[SIGN_COUNT:].tolist(), strict=True)
    lines = [
        old.partition("SIGN_WEIGHTS = ")[0] + "SIGN_WEIGHTS = {",
        *(f'    "{name}": {tuple(row)},' for name, row in signs),
        "}\nEXTRA_WEIGHTS = {",
        *(f'    "{name}": {weight},' for name, weight in extras),
        "}\n",
    ]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", nargs="?", default="strong", help="the bot to learn from")
    parser.add_argument(
        "--rounds", type=int, default=8, help="rounds of lessons, each of about 2,900 decisions"
    )
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    lessons = Lessons(lessons_from(load_bot(args.teacher), args.rounds, args.seed))
    print(f"{len(lessons.starts)} decisions")
    path = Path(fitted.__file__)
    weights = fit(lessons, weights_in_place(), args.steps)
    path.write_text(source(weights, path.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
