"""Fits the heuristic bots' weights, and rewrites their weights.toml.

Each stage rests on the one before, so run them in the order listed. The first two are fitted to what the
rivals really held and did. The others are fitted to the self-play policy's opinion of each move, and to how
often the bid was made after it. All start from the weights in place, and take damped Gauss-Newton steps.
"""

import argparse
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from ohhell import Rules
from ohhell.core.presets import PRESETS
from ohhell_ai.heuristic.reading import CLUES, Shape, Tells
from ohhell_ai.heuristic.rivals import Threat
from ohhell_ai.heuristic.signs import CardSigns, Extras, HandSigns
from ohhell_ai.heuristic.weights import FILE, WEIGHTS
from tools.train.heuristics.choices import Choices
from tools.train.heuristics.rivals import Hands, Threats
from tools.train.heuristics.teacher import Array, Lesson, lessons_at

Misfit: TypeAlias = Callable[[Array], tuple[float, Array, Array]]
"""From weights to a loss, its gradient and its curvature."""

NO_TRUMPS = Rules(trump=("N",))
TABLES = [
    (Rules(), 4, range(1, 11), 1200),
    (Rules(), 3, (1, 2, 4, 7, 11, 16), 110),
    (Rules(), 5, (1, 3, 6, 10), 150),
    (Rules(), 7, (1, 2, 4, 7), 150),
    (NO_TRUMPS, 4, (1, 2, 4, 7, 10, 13), 110),
    (NO_TRUMPS, 6, (1, 3, 7), 110),
    (Rules(scoring="ohsc"), 4, (3, 7, 13), 110),
]
"""The rules, the players, the hand sizes, and the deals of each size."""
WIZARD, WIZARD_NO_TRUMP = (replace(PRESETS["wizard"], trump=(trump,)) for trump in "SN")
WIZARD_TABLES = {
    "wizard": [
        (WIZARD, 4, (1, 2, 3, 5, 7, 9, 11, 13, 14), 600),
        (WIZARD, 3, (2, 6, 12, 18), 90),
        (WIZARD, 6, (2, 5, 9), 180),
        (Rules(wizards=2, jesters=2, trump=("S",)), 4, (3, 8), 150),
    ],
    "wizard_no_trump": [
        (WIZARD_NO_TRUMP, 4, (1, 3, 6, 10, 15, 15), 500),
        (WIZARD_NO_TRUMP, 3, (5, 20), 120),
        (WIZARD_NO_TRUMP, 5, (12,), 150),
        (WIZARD_NO_TRUMP, 6, (3, 10), 180),
    ],
}
"""By stage. The last hand of a game of Wizard has the whole deck, and so no trumps."""
SHRINKAGE = 3.0
"""Holds a weight near zero unless the lessons say otherwise."""
STAGES: dict[str, dict[str, Sequence[str]]] = {
    "tells": {"tell": Tells._fields, "shape": Shape._fields, "clue": tuple(CLUES)},
    "threats": {"threat": Threat._fields},
    "cards": {"card": CardSigns._fields, "hand": HandSigns._fields, "extra": Extras._fields},
}
STAGES |= {
    stage: {f"{stage}_{table}": signs for table, signs in STAGES["cards"].items()} for stage in WIZARD_TABLES
}


def misfit_for(stage: str, lessons: Sequence[Lesson]) -> Misfit:
    if stage == "tells":
        return Hands(lessons).misfit
    return Threats(lessons).misfit if stage == "threats" else Choices(lessons).misfit


def weights_in_place(stage: str) -> Array:
    return np.hstack([WEIGHTS[table][name] for table, names in STAGES[stage].items() for name in names])


def fit(misfit: Misfit, weights: Array, steps: int) -> Array:
    def shrunk(weights: Array) -> tuple[float, Array, Array]:
        loss, gradient, curvature = misfit(weights)
        return loss + SHRINKAGE * float(weights @ weights) / 2, gradient + SHRINKAGE * weights, curvature

    loss, gradient, curvature = shrunk(weights)
    damping = 30.0
    for step in range(steps):
        print(f"step {step}: loss {loss:.0f}", flush=True)
        trial = weights - np.linalg.solve(curvature + (SHRINKAGE + damping) * np.eye(len(weights)), gradient)
        if (found := shrunk(trial))[0] < loss:
            weights, (loss, gradient, curvature), damping = trial, found, damping / 4
        else:
            damping = 10 * damping + 1
    return weights


def source(tables: Mapping[str, Sequence[str]], weights: Array, text: str) -> str:
    """The text of weights.toml, with new numbers in some of its tables."""
    numbers = iter((weights.round(2) + 0.0).tolist())
    for table, names in tables.items():
        old = WEIGHTS[table][names[0]]
        rows = [[next(numbers) for _ in old] if isinstance(old, list) else next(numbers) for _ in names]
        lines = "".join(f"{name} = {row}\n" for name, row in zip(names, rows, strict=True))
        text = re.sub(rf"\[{table}\]\n(.+\n)*", f"[{table}]\n{lines}", text)
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", choices=STAGES)
    parser.add_argument("--steps", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    lessons = [
        lesson
        for rules, players, sizes, deals in WIZARD_TABLES.get(args.stage, TABLES)
        for cards in sizes
        for lesson in lessons_at(rules, players, cards, deals, rng)
    ]
    print(f"{len(lessons)} decisions")
    weights = fit(misfit_for(args.stage, lessons), weights_in_place(args.stage), args.steps)
    FILE.write_text(source(STAGES[args.stage], weights, FILE.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
