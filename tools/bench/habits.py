"""Seats cautious, steady and bold at one table, and measures how each bids and plays.

A habit's rate is the share of chances taken: turns at which some legal cards, but not all, would show it.
"""

import argparse
from collections import defaultdict
from statistics import fmean

from rich.console import Console
from rich.table import Table as Report

from ohhell import CLASSIC
from ohhell_ai.heuristic.habits import HABITS
from ohhell_ai.heuristic.table import Table
from ohhell_ai.styles import Bold, Cautious, Steady
from tools.harness.staging import decisions

STYLES = {"cautious": Cautious(), "steady": Steady(), "bold": Bold()}
MEAN_BID = "mean bid"


def measure(games: int, seed: int) -> dict[str, dict[str, list[int]]]:
    """For the bids and for each habit, and then for each style: every bid, or 1 or 0 for every chance."""
    names = list(STYLES)
    seen: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for game in range(games):
        # Each deal is played three times, so that every style holds every hand.
        seated = [names[(game + seat) % len(names)] for seat in range(4)]
        for view, choice, _ in decisions(
            CLASSIC, [STYLES[name] for name in seated], seed + game // len(names)
        ):
            if isinstance(choice.move, int):
                seen[MEAN_BID][seated[view.seat]].append(choice.move)
                continue
            table = Table(view)
            for habit in HABITS:
                if 0 < len(cards := habit(table)) < len(table.distinct):
                    seen[habit.__name__][seated[view.seat]].append(choice.move in cards)
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    seen = measure(args.games, args.seed)
    report = Report("", *STYLES)
    report.add_row(MEAN_BID, *(f"{fmean(seen[MEAN_BID][name]):.2f}" for name in STYLES))
    for habit in HABITS:
        chances = [seen[habit.__name__][name] for name in STYLES]
        report.add_row(
            habit.__name__.replace("_", " "), *(f"{fmean(c or [0]):.0%} of {len(c)}" for c in chances)
        )
    Console().print(report)


if __name__ == "__main__":
    main()
