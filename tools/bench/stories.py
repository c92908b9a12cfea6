"""To what the stories put missed bids down: `python -m tools.bench.stories [--games N] [--seed N]`.

Each bot has the person's seat against the usual opponents. `--print N` writes N stories beside their cards.
"""

import argparse
import os
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from ohhell import Rules
from ohhell.app.coach.story import Story
from ohhell.app.coach.storyteller import Storyteller
from ohhell.bots.roster import DEFAULT_TABLE
from ohhell.bots.wire.process import ONE_THREAD
from ohhell.core.tricks import finished_tricks, winning_play
from ohhell.records.game import GameRecord
from ohhell.records.rulebook import find_rules
from tools.harness.driver import InlineWorker
from tools.harness.staging import whole_game

LEVELS = ("novice", "steady", "casual", "strong", "random")
CAUSES = ("mistake", "spoiled", "luck", "no surprise")
HANDS_A_GAME = 5


def story_of(record: GameRecord, hand: int) -> Story:
    return Storyteller(InlineWorker(work=1), record.names, {}).story_of(record, hand)


def causes(rules: Rules, bot: str, games: int, seed: int) -> Counter[str]:
    found: Counter[str] = Counter()
    for game in range(games):
        record = whole_game(rules, (bot, *DEFAULT_TABLE), seed + game)
        missed = (hand for hand, result in enumerate(record.state.results) if not result.made(0))
        found.update(turn.cause if (turn := story_of(record, hand).turn) else CAUSES[-1] for hand in missed)
    return found


def samples(rules: Rules, seed: int) -> Iterator[Story]:
    """A few hands drawn at random from each game, whatever happened in them."""
    dice = Random(seed)
    for game in count():
        bot = LEVELS[game % len(LEVELS)]
        record = whole_game(rules, (bot, *DEFAULT_TABLE), seed + game)
        for hand in dice.sample(range(record.hands_dealt), min(HANDS_A_GAME, record.hands_dealt)):
            yield story_of(record, hand)


def print_story(story: Story) -> None:
    hand, names = story.hand, story.names
    print(f"Trumps: {hand.trump}. Dealer: {names[hand.deal.dealer]}. Turned card: {hand.deal.turned}.")
    for seat in hand.progress.bidders:
        held = " ".join(hand.deal.hands[seat])
        print(f"  {names[seat]:6} bid {hand.bids[seat]}, took {hand.tricks[seat]}: {held}")
    for number, trick in enumerate(finished_tricks(hand.plays, len(names)), 1):
        plays = ", ".join(f"{names[seat]} {card}" for seat, card in trick)
        print(f"  Trick {number}: {plays}; won by {names[winning_play(trick, hand.trump).seat]}")
    print("  Your chance, after the bids and each trick:", *(f"{chance:.0%}" for chance in story.chances))
    turn = story.turn
    where = "" if turn is None else ", before the play" if turn.trick is None else f", trick {turn.trick + 1}"
    print(f"  STORY [{story.cause_name or 'No surprise'}{where}] {''.join(story.line)} {story.aside}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--bots", default="random,expert")
    parser.add_argument("--print", type=int, metavar="N")
    args = parser.parse_args()
    os.environ.update(ONE_THREAD)  # Before numpy is imported, as in the bots' own process.
    rules = find_rules(args.rules)
    if args.print:
        for number, story in enumerate(islice(samples(rules, args.seed), args.print), 1):
            print(f"{number}. ", end="")
            print_story(story)
        return
    print("| bot | missed bids |", " | ".join(CAUSES), "|\n" + "| --- " * 6 + "|")
    for bot in args.bots.split(","):
        found = causes(rules, bot, args.games, args.seed)
        shares = " | ".join(f"{found[cause] / max(1, found.total()):.0%}" for cause in CAUSES)
        print(f"| {bot} | {found.total()} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
