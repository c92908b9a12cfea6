"""One bot against a table of another, under each preset: `python -m tools.bench.presets [BOT FIELD]`.

A short game is played more often than a long one, so that each preset gets about as many tricks.
"""

import argparse

from ohhell.core.presets import PRESETS
from ohhell.core.schedule import schedule
from tools.bench.ladder import HEADER, SEED, Rung, play

PLAYERS = 4
HANDS_TO_A_TARGET = 8
"""About how many hands a game of Whist lasts."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="steady")
    parser.add_argument("field", nargs="?", default="novice")
    parser.add_argument("--tricks", type=int, default=3200, help="for each preset")
    parser.add_argument("--only", nargs="+", choices=list(PRESETS), default=list(PRESETS))
    parser.add_argument("--jobs", default="1")
    args = parser.parse_args()
    print(HEADER)
    for name in args.only:
        rules = PRESETS[name]
        tricks = sum(schedule(rules, PLAYERS)) * (HANDS_TO_A_TARGET if rules.target else 1)
        rung = Rung(args.bot, args.field, PLAYERS * -(-args.tricks // (tricks * PLAYERS)), rules=name)
        print(play(rung, ["--seed", str(SEED), "--jobs", args.jobs]), flush=True)


if __name__ == "__main__":
    main()
