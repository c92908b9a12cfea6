"""Measures the hints, over whole hands in which one seat follows them against the default table.

`--print` shows each position with its hint, for a reader to judge: is it true, to the point and natural?
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, groupby, islice
from statistics import fmean, median

from ohhell import NO_TRUMP, Bot, Budget, Card, Choice, Play, Rules, View, suit_name
from ohhell.app.coach.review import smallest_mistake
from ohhell.app.play.hints import COACHING, Hint
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import COACH, default_bots
from ohhell.core.cards import arranged
from ohhell.core.tricks import finished_tricks, winning_play
from ohhell.records.rulebook import find_rules
from tools.bench.idea_tests import fits
from tools.bench.positions import NAMES
from tools.harness.staging import decisions

BINS = 5


class Coached:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def choose(self, view: View, budget: Budget) -> Choice:
        return self.bot.choose(view, replace(COACHING, names=NAMES))


def hints(rules: Rules, seed: int, bot: str = COACH) -> Iterator[tuple[Hint, set[Card]]]:
    """Seat 0's, each with the cards that went on to take a trick."""
    table = [Coached(load_bot(bot)), *map(load_bot, default_bots(3))]
    for game in count(1000 * seed):
        for _, steps in groupby(decisions(rules, table, game), key=lambda step: step[0].hand_number):
            views, choices, states = zip(*steps, strict=True)
            hand, last = states[-1].hand, None
            winners = {winning_play(trick, hand.trump).card for trick in finished_tricks(hand.plays, 4)}
            for view, choice in zip(views, choices, strict=True):
                if view.seat == 0 and len(view.legal) > 1:
                    last = Hint(view, choice, NAMES).after(last)
                    yield last, winners


def position(view: View) -> str:
    def plays(trick: Iterable[Play]) -> str:
        return ", ".join(f"{NAMES[seat]} {card}" for seat, card in trick)

    trumps = "no trumps" if view.trump in (NO_TRUMP, None) else f"{suit_name(view.trump or '')} are trumps"
    bids = ["-" if bid is None else bid for bid in view.bids]
    standing = [
        NAMES[seat]
        + f" bid {bids[seat]}" * view.rules.has_bids
        + f" has {view.tricks[seat]}" * bool(view.plays)
        + (f" ({view.totals[seat]} points)" if any(view.totals) else "")
        for seat in view.progress.bidders
    ]
    lines = [
        f"{view.cards} cards each, {trumps}" + (f", {view.turned} turned up. " if view.turned else ". ")
        + "; ".join(standing) + (f". {NAMES[view.partner]} is partner." if view.partner else "."),
        *(f"Trick {number}: {plays(trick)}" for number, trick in enumerate(view.past_tricks, 1)),
        *([] if view.bidding else [f"This trick: {plays(view.trick) or 'not yet led'}"]),
        *([f"Showing: {plays(view.showing)}"] if view.showing else []),
        f"{NAMES[view.seat]} holds {' '.join(arranged(view.hand, view.trump))}.",
        *([f"Legal bids: {' '.join(map(str, view.legal))}"] if view.bidding else []),
    ]  # fmt: skip
    return "\n".join(f"   {line}" for line in lines)


def show(number: int, hint: Hint) -> None:
    roles = ", ".join(f"{card} {hint.plan[card].role}" for card in arranged(hint.plan, hint.view.trump))
    said = f"{hint.words()} {hint.news}".strip()
    print(f"{number}.\n{position(hint.view)}\n   HINT {hint.move}: “{said}”")
    print(f"   Marks on the cards: {roles or 'none'}\n")


def measure(name: str, found: list[tuple[Hint, set[Card]]]) -> None:
    reasons = [str(hint.words()) for hint, _ in found]
    named, unfit, bins = [], Counter[str | None](), defaultdict[int, list[tuple[float, bool]]](list)
    for hint, winners in found:
        view, best = hint.view, hint.values[hint.move].margin
        unfit.update(
            why.idea for move in view.legal if (why := hint.choice.explanation(move)) and not fits(view, why)
        )
        costly = [it for it in hint.values.values() if best - it.margin > smallest_mistake(view.rules)]
        named += [value.idea is not None for value in costly if view.trump and not view.bidding]
        for card, chance in (hint.choice.plan or {}).items():
            bins[min(int(chance * BINS), BINS - 1)].append((chance, card in winners))
    figures = fmean(bool(re.search(r"\d%|\d\.\d", reason)) for reason in reasons)
    print(f"{name}, {len(found)} decisions")
    words = median(len(reason.split()) for reason in reasons)
    print(f"  words at the median: {words:g}; with a figure: {figures:.1%}")
    print(f"  hints with a named idea: {fmean(hint.choice.idea is not None for hint, _ in found):.1%}")
    print(f"  costly cards with a named idea: {fmean(named):.1%} of {len(named)}")
    print(f"  ideas told where their test fails: {unfit.total()} {dict(unfit) or ''}")
    for _, pairs in sorted(bins.items()):
        said, happened = map(fmean, zip(*pairs, strict=True))
        print(f"  the plan said {said:4.0%}, and {happened:4.0%} won, of {len(pairs)} cards")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="classic,wizard,whist", help="with commas between them")
    parser.add_argument(
        "--print", nargs="?", const=COACH, metavar="BOT", help="another bot's reasons, if named"
    )
    args = parser.parse_args()
    for name in args.rules.split(","):
        found = list(islice(hints(find_rules(name), args.seed, args.print or COACH), args.size))
        if not args.print:
            measure(name, found)
        for number, (hint, _) in enumerate(found if args.print else (), 1):
            show(number, hint)


if __name__ == "__main__":
    main()
