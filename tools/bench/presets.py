"""One bot against a table of another, under each preset: `python -m tools.bench.presets [BOT FIELD]`."""

import argparse

from ohhell.core.presets import PRESETS
from tools.bench.ladder import HEADER, SEED, Rung, play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="steady")
    parser.add_argument("field", nargs="?", default="novice")
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--jobs", default="1")
    args = parser.parse_args()
    print(HEADER)
    for name in PRESETS:
        rung = Rung(args.bot, args.field, args.games, rules=name)
        print(play(rung, ["--seed", str(SEED), "--jobs", args.jobs]), flush=True)


if __name__ == "__main__":
    main()
