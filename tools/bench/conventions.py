"""How often a bot returns its partner's opening suit at Whist: `python -m tools.bench.conventions [BOT...]`.

The positions come from games among `steady`: the seat is on lead, and holds that suit and another, and no
opponent has shown out of it.
"""

import argparse
from itertools import islice

from ohhell import WHIST, Budget, Suit, View, suit
from ohhell.bots.registry import load_bot
from tools.bench.positions import moments


def partners_suit(view: View) -> Suit | None:
    leads = (suit(trick[0].card) for trick in view.past_tricks if trick[0].seat == view.partner)
    opened, held = next(leads, None), set(map(suit, view.hand))
    ruffed = opened != view.trump and any(opened in view.voids[(view.seat + step) % 4] for step in (1, 3))
    return opened if not view.trick and opened in held and len(held) > 1 and not ruffed else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["cautious", "steady", "bold", "strong", "expert"])
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    views = (moment.view for moment in moments([load_bot("steady")] * 4, args.seed, WHIST))
    positions = list(islice(filter(partners_suit, views), args.size))
    first = [not any(trick[0].seat == view.seat for trick in view.past_tricks) for view in positions]
    for name in args.bots:
        bot = load_bot(name)
        returned = [suit(str(bot.choose(view, Budget()).move)) == partners_suit(view) for view in positions]
        at_once = [each for each, is_first in zip(returned, first, strict=True) if is_first]
        print(f"{name}: {sum(returned) / len(returned):.0%} of {len(returned)} leads, ", end="")
        print(f"and {sum(at_once) / len(at_once):.0%} of the {len(at_once)} that were its first")


if __name__ == "__main__":
    main()
