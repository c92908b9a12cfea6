"""Checks the review against the arena: `python -m tools.bench.review [--games N] [--rules NAME_OR_FILE]`.

Four bots share a table, and every seat of every game is reviewed, on newly sampled deals. It also
measures the anchors of the rating, and how often five games put the four in the right order.
"""

import argparse
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from ohhell.app.coach.rating import rate, waste_of
from ohhell.app.coach.reports import ReviewReport, report_of
from ohhell.bots.wire.process import ONE_THREAD

BOTS = ("random", "novice", "steady", "expert")
Z95 = 1.96
FEW_GAMES, DRAWS = 5, 2000


@dataclass
class Marks:
    """One bot's results. Losses and margins are points a hand, one entry a game."""

    losses: list[float] = field(default_factory=list)
    margins: list[float] = field(default_factory=list)
    reports: list[ReviewReport] = field(default_factory=list)
    mistakes: int = 0
    decisions: int = 0
    seconds: float = 0


def measure(rules_name: str, games: int) -> dict[str, Marks]:
    from ohhell.app.coach.review import Review, decisions
    from ohhell.core.sides import margin
    from ohhell.records.rulebook import find_rules
    from tools.harness.driver import InlineWorker
    from tools.harness.staging import whole_game

    rules, marks = find_rules(rules_name), {bot: Marks() for bot in BOTS}
    for game in range(games):
        # As in the arena, the bots take turns at each seat of the same deals.
        deal, turn = divmod(game, len(BOTS))
        seating = BOTS[turn:] + BOTS[:turn]
        record = whole_game(rules, seating, deal + 1)
        for seat, bot in enumerate(seating):
            started = time.process_time()
            review = Review(InlineWorker(work=1), list(decisions(record, seat)))
            while not review.done:
                review.advance()
            marks[bot].seconds += time.process_time() - started
            marks[bot].losses.append((review.lost_in_bidding + review.lost_in_play) / record.hands_dealt)
            marks[bot].margins.append(margin(rules, record.sheet.totals, seat) / record.hands_dealt)
            marks[bot].reports.append(report_of(review, rules))
            marks[bot].mistakes += len(review.mistakes)
            marks[bot].decisions += len(review.verdicts)
    return marks


def mean_and_interval(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {Z95 * stdev(values) / len(values) ** 0.5:.2f}"


def in_order(marks: dict[str, Marks], games: Sequence[int]) -> bool:
    """Whether the ratings from these games alone rise from the first bot to the last."""
    ratings = [rate([marks[bot].reports[game] for game in games]) for bot in BOTS]
    return all(worse and better and worse.value < better.value for worse, better in pairwise(ratings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rules", default="classic")
    args = parser.parse_args()
    os.environ.update(ONE_THREAD)  # Before numpy is imported, as in the bots' own process.
    print("| bot | loss a hand | margin a hand | mistakes | CPU s a review | waste | rating |")
    print("| --- " * 7 + "|")
    games = max(FEW_GAMES, args.games)
    measured = measure(args.rules, games)
    for bot, marks in measured.items():
        share = f"{marks.mistakes} of {marks.decisions} ({marks.mistakes / marks.decisions:.1%})"
        means = " | ".join(map(mean_and_interval, (marks.losses, marks.margins)))
        waste, rating = waste_of(marks.reports), rate(marks.reports)
        assert waste and rating
        rated = f"{waste[0]:.3f} | {rating.value} ± {rating.error}"
        print(f"| {bot} | {means} | {share} | {marks.seconds / games:.1f} | {rated} |")
    dice = Random(1)
    right = sum(in_order(measured, dice.sample(range(games), FEW_GAMES)) for _ in range(DRAWS))
    print(f"\nOf {DRAWS} draws of {FEW_GAMES} of these games, {right / DRAWS:.1%} rate the four in order.")


if __name__ == "__main__":
    main()
