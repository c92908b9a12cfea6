"""Prints random decisions as a position and a sentence, for a reader to judge.

The reader should ask of each sentence whether it is true, to the point and natural.
"""

import argparse
from collections.abc import Iterable

from ohhell import NO_TRUMP, Budget, Play, View, suit_name
from ohhell.bots.registry import load_bot
from ohhell.core.cards import arranged
from ohhell.records.rulebook import find_rules
from tools.bench.positions import NAMES, scattered

SPEAKERS = "coach,coach,coach,expert,strong,steady,cautious,bold,coach,novice"
"""They take turns. `coach` is `expert` giving a hint."""


def position(view: View) -> str:
    def plays(trick: Iterable[Play]) -> str:
        return ", ".join(f"{NAMES[seat]} {card}" for seat, card in trick)

    order = view.progress.bidders
    trumps = "no trumps" if view.trump in (NO_TRUMP, None) else f"{suit_name(view.trump or '')} are trumps"
    standing = [
        f"{NAMES[seat]} bid {'-' if view.bids[seat] is None else view.bids[seat]}"
        + ("" if view.bidding else f" has {view.tricks[seat]}")
        for seat in order
    ]
    lines = [
        f"{view.cards} cards each, {trumps}" + (f", {view.turned} turned up." if view.turned else "."),
        f"In the order of bidding: {'; '.join(standing)}.",
        *(f"Trick {number}: {plays(trick)}" for number, trick in enumerate(view.past_tricks, 1)),
        *([] if view.bidding else [f"This trick: {plays(view.trick) or 'not yet led'}"]),
        *([f"Showing: {plays(view.showing)}"] if view.showing else []),
        f"{NAMES[view.seat]} holds {' '.join(arranged(view.hand, view.trump))}, "
        f"and may choose {' '.join(map(str, view.legal))}.",
    ]
    return "\n".join(f"   {line}" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--speakers", default=SPEAKERS, help="bots, with commas between them")
    args = parser.parse_args()
    speakers = args.speakers.split(",")
    for number, view in enumerate(scattered(args.size, args.seed, find_rules(args.rules), one_in=20)):
        speaker = speakers[number % len(speakers)]
        coach = speaker == "coach"
        budget = Budget(seed=number, names=NAMES, advice=coach, values=coach, work=2 if coach else 1)
        choice = load_bot("expert" if coach else speaker).choose(view, budget)
        who = f"The coach tells {NAMES[view.seat]}" if coach else f"{NAMES[view.seat]} (`{speaker}`) chooses"
        print(f"{number + 1}.\n{position(view)}\n   {who} {choice.move}: “{choice.reason}”\n")


if __name__ == "__main__":
    main()
