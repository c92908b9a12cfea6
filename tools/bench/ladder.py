"""Plays the ladder's matches and prints their rows for the docs: `python -m tools.bench.ladder`."""

import argparse
import json
import subprocess
import sys
from dataclasses import dataclass

SEED = 2026
HEADER = "| bot | against | rules | games | margin, ±95% | bids made | games won |\n" + "| --- " * 7 + "|"


@dataclass(frozen=True)
class Rung:
    bot: str
    against: str
    games: int
    players: int = 4
    rules: str = "classic"

    @property
    def name(self) -> str:
        return f"{self.bot}-{self.against}-{self.rules}-{self.players}"


RUNGS = [
    Rung("novice", "random", 40),
    Rung("casual", "novice", 40),
    Rung("steady", "casual", 40),
    Rung("strong", "steady", 40),
    Rung("expert", "steady", 40),
    Rung("strong", "steady", 160, rules="wizard"),
]


def play(rung: Rung, options: list[str]) -> str:
    """The rung's row of the table."""
    command = [sys.executable, "-m", "ohhell", "match", rung.bot, rung.against, "--json"]
    command += ["--games", str(rung.games), "--players", str(rung.players), "--rules", rung.rules, *options]
    finished = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if finished.returncode:
        sys.exit(finished.returncode)
    result = json.loads(finished.stdout)["bots"][0]
    cells = [
        f"`{rung.bot}`",
        f"`{rung.against}`",
        rung.rules + (f", {rung.players} players" if rung.players != 4 else ""),
        str(rung.games),
        f"{result['margin']:+.2f} ± {result['ci95']:.2f}",
        "" if result["bids_made"] is None else f"{result['bids_made']:.0%}",
        f"{result['wins']:.0%}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[rung.name for rung in RUNGS], help="just these rungs")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    args = parser.parse_args()
    options = ["--seed", str(args.seed), *(["--jobs", str(args.jobs)] if args.jobs else [])]
    print(HEADER)
    for rung in RUNGS:
        if not args.only or rung.name in args.only:
            print(play(rung, options), flush=True)


if __name__ == "__main__":
    main()
