"""Makes the shipped puzzles again, or checks them: `python -m tools.puzzles {make,check}`.

`make` lets bots of mixed levels play, and keeps the positions in which `expert` finds one move clearly best.
`check` asks again, with a search ten times as long and another seed.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import count, zip_longest
from pathlib import Path
from random import Random

from ohhell import CLASSIC, WHIST, Budget, Move, Rules, View
from ohhell.app.coach.review import Decision, Verdict
from ohhell.app.learn.puzzles import GRADES, SHIPPED, Puzzle, grade_of, shipped
from ohhell.app.play.hints import Hint
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import COACH
from ohhell.bots.wire.messages import request_to_data
from ohhell.bots.wire.process import ONE_THREAD
from ohhell.core.ideas import kind_of
from tools.harness.staging import decisions

PUZZLES, MOST_OF_A_KIND, MOST_EASY = 520, 95, 90
RARE = 30
"""A kind with fewer puzzles than this takes easy ones too, however many of those there are."""
GLANCE_WORK, WORK, CHECK_WORK = 0.15, 1.0, 10.0
CLEARLY = 2.5
"""How many times the smallest mistake every other move must give away."""
GLANCE = 1.5
"""The same, for the quick look that picks out what is worth a search."""
SAMPLED = 0.08
"""The share of the moves that `strong` agrees with that are looked at too, for the easy puzzles."""
_SHORT = Rules(sequence=(8, 7, 6, 5, 4, 3))
TABLES = (
    *[(_SHORT, 4)] * 6,
    (_SHORT, 3),
    (replace(_SHORT, sequence=(6, 5, 4, 3)), 5),
    (replace(WHIST, target=None), 4),
    (replace(CLASSIC, sequence=(6, 5, 4), trump="dealer"), 4),
)
PLAYERS = ("novice", "novice", "cautious", "steady", "bold")


def judge(view: View, move: Move, work: float, seed: int = 0) -> Verdict:
    choice = load_bot(COACH).choose(view, Budget(work=work, seed=seed, values=True))
    return Verdict(Decision(0, view, move), Hint(view, choice, ()))


def candidates(seed: int) -> Iterator[tuple[View, Move]]:
    """Positions as a stranger would be shown them, with no totals or history, and the move that was made."""
    dice = Random(seed)
    for game in count(seed):
        rules, players = TABLES[game % len(TABLES)]
        bots = [load_bot(dice.choice(PLAYERS)) for _ in range(players)]
        for seen, choice, _ in decisions(rules, bots, game):
            view = replace(seen, totals=(), history=(), hand_number=0)
            if len(view.legal) == 1:
                continue
            suspect = load_bot("strong").choose(view, Budget()).move != choice.move or dice.random() < SAMPLED
            if suspect and judge(view, choice.move, GLANCE_WORK).clear_answers(GLANCE):
                yield view, choice.move


def make(seed: int) -> None:
    by_grade: dict[int, list[Puzzle]] = {grade: [] for grade in GRADES}
    kinds: Counter[str] = Counter()
    for view, move in candidates(seed):
        verdict = judge(view, move, WORK)
        if not (best := verdict.clear_answers(CLEARLY)):
            continue
        wrong = (
            move if move not in best else min((m for m in verdict.values if m not in best), key=verdict.cost)
        )
        kind, grade = kind_of(view, wrong, best[0], verdict.values[wrong].idea), grade_of(view, best)
        if kinds[kind] < MOST_OF_A_KIND and (grade > 1 or kinds[kind] < RARE or len(by_grade[1]) < MOST_EASY):
            kinds[kind] += 1
            request = {key: value for key, value in request_to_data(view, Budget()).items() if key != "seed"}
            name = sha256(json.dumps(request).encode()).hexdigest()[:8]
            by_grade[grade].append(Puzzle(name, request, best, kind, grade))
        if kinds.total() == PUZZLES:
            break
    in_turn = (puzzle for row in zip_longest(*by_grade.values()) for puzzle in row if puzzle)
    lines = (json.dumps(puzzle.to_data(), separators=(",", ":")) + "\n" for puzzle in in_turn)
    Path(str(SHIPPED)).write_text("".join(lines), encoding="utf-8")
    print(dict(kinds.most_common()), {GRADES[grade]: len(found) for grade, found in by_grade.items()})


def check(seed: int) -> None:
    puzzles = shipped()
    wrong = [p.id for p in puzzles if judge(p.view, p.best[0], CHECK_WORK, seed).hint.move not in p.best]
    print(f"Confirmed {len(puzzles) - len(wrong)} of {len(puzzles)}. Not: {', '.join(wrong) or 'none'}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("make", "check"))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.update(ONE_THREAD)
    (make if arguments.what == "make" else check)(arguments.seed)


if __name__ == "__main__":
    main()
