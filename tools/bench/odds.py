"""Checks the chances of winning against what happens: `python -m tools.bench.odds [--games N]`.

Each game seats bots drawn at random from the ladder. Every seat's chance after every hand but the last is put
in its tenth, and each tenth's mean chance is compared with the share of those seats that went on to win.
"""

import argparse
import os
from random import Random
from statistics import fmean

from ohhell.bots.roster import LADDER
from ohhell.bots.wire.process import ONE_THREAD
from ohhell.core.odds import win_chances
from ohhell.core.sheet import Sheet
from ohhell.records.rulebook import find_rules
from tools.harness.staging import whole_game

TENTHS = 10


def forecasts(sheet: Sheet) -> list[tuple[float, float]]:
    """Each chance that was given in a game, and that seat's share of the win."""
    *during, final = (win_chances(sheet.rules, row, played) for played, row in enumerate(sheet.running))
    return [pair for chances in during[1:] for pair in zip(chances, final, strict=True)]


def report(pairs: list[tuple[float, float]]) -> None:
    print("| tenth | chances | mean chance | won |\n| --- | --- | --- | --- |")
    gaps = []
    for tenth in range(TENTHS):
        if found := [pair for pair in pairs if min(TENTHS - 1, int(pair[0] * TENTHS)) == tenth]:
            said, won = map(fmean, zip(*found, strict=True))
            gaps.append(abs(said - won))
            print(f"| {tenth + 1} | {len(found)} | {said:.1%} | {won:.1%} |")
    print(f"\nMean gap over tenths: {100 * fmean(gaps):.1f} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--bots", default=",".join(LADDER[:-1]), help="those to draw from")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ.update(ONE_THREAD)  # Before numpy is imported, as in the bots' own process.
    rules, dice, pairs = find_rules(args.rules), Random(args.seed), []
    for _ in range(args.games):
        bots = dice.choices(args.bots.split(","), k=args.players)
        pairs += forecasts(whole_game(rules, bots, dice.randrange(1, 10**9)).sheet)
    report(pairs)


if __name__ == "__main__":
    main()
