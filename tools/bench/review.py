"""Checks the review against the arena: `python -m tools.bench.review [--games N] [--rules NAME_OR_FILE]`.

Four bots share a table, and every seat of every game is reviewed, with other dice than the bots played with.
"""

import argparse
import os
import time
from dataclasses import dataclass, field
from statistics import fmean, stdev

from ohhell.bots.wire.process import ONE_THREAD

BOTS = ("random", "novice", "steady", "expert")
Z95 = 1.96


@dataclass
class Marks:
    """One bot's results. Losses and margins are points a hand, one entry a game."""

    losses: list[float] = field(default_factory=list)
    margins: list[float] = field(default_factory=list)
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
            marks[bot].mistakes += len(review.mistakes)
            marks[bot].decisions += len(review.verdicts)
    return marks


def mean_and_interval(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {Z95 * stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rules", default="classic")
    args = parser.parse_args()
    os.environ.update(ONE_THREAD)  # Before numpy is imported, as in the bots' own process.
    print("| bot | loss a hand | margin a hand | mistakes | CPU s a review |\n" + "| --- " * 5 + "|")
    for bot, marks in measure(args.rules, max(2, args.games)).items():
        share = f"{marks.mistakes} of {marks.decisions} ({marks.mistakes / marks.decisions:.1%})"
        means = " | ".join(map(mean_and_interval, (marks.losses, marks.margins)))
        print(f"| {bot} | {means} | {share} | {marks.seconds / len(marks.losses):.1f} |")


if __name__ == "__main__":
    main()
