"""Measures the direction of classic demos among the default table: `python -m tools.bench.commentary`.

It watches them at normal speed, in the program's own time and with no window.
"""

import argparse
import io
import re
from collections import Counter
from contextlib import redirect_stdout
from itertools import pairwise
from statistics import fmean

from ohhell import CLASSIC
from ohhell.app.play.games import Demo
from ohhell.app.watch.broadcast import Broadcast
from ohhell.bots.roster import default_bots
from ohhell.core.phase import is_card
from ohhell.screens import openings
from ohhell.screens.table.broadcast.demo import DemoScreen
from ohhell.terminal.table import narrate
from ohhell.text.commentary import commentary
from tools.harness.camera import scratch_home
from tools.harness.driver import FRAME, Driver

BIG_SWING = 0.5
_MOVE = re.compile(r"  \w+ +(bids|plays) ")


def watch(seed: int) -> tuple[Broadcast, list[float]]:
    """One game, and the seconds that each hand took."""
    driver = Driver("normal", work=1)
    openings.demo(driver.shell, Demo(CLASSIC, default_bots(4), seed, games=1))
    demo, frames = driver.screen, Counter[int]()
    assert isinstance(demo, DemoScreen)
    while driver.screen is demo:
        driver.wait(FRAME)
        frames[sum(deal <= demo.step for deal in demo.broadcast.deals)] += 1
    return demo.broadcast, [frames[hand + 1] * FRAME for hand in range(demo.record.hands_dealt)]


def big_swings(game: Broadcast) -> list[bool]:
    """For each card that moves a bid's chance that far: whether its trick is spoken of."""

    def trick(step: int) -> tuple[int, int]:
        view = game.table(step, None).view
        return view.hand_number, len(view.past_tricks)

    spoken = {trick(step - 1) for step, remark in game.remarks.items() if remark.before != remark.after}
    return [
        trick(step) in spoken
        for step, (before, after) in enumerate(pairwise(map(game.chances, range(game.last + 1))))
        if before and after and is_card(game.next_move(step) or 0)
        if max(abs(new - old) for old, new in zip(before, after, strict=True)) >= BIG_SWING
    ]


def words_a_move(game: Broadcast) -> tuple[float, float]:
    """In the text demo: in a move's own line, and with the commentary shared out among the moves."""
    with redirect_stdout(io.StringIO()) as out:
        narrate(game, 0)
    lines = out.getvalue().splitlines()
    moves = [len(line.split()) for line in lines if _MOVE.match(line)]
    remarks = sum(len(line.split()) - 1 for line in lines if line.startswith("  »"))
    return fmean(moves), fmean(moves) + remarks / len(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with scratch_home():
        games, seconds = zip(*(watch(args.seed + number) for number in range(args.games)), strict=True)
    told = [commentary(it.remark, CLASSIC, game.record.names) for game in games for it in game.story]
    opening, times = Counter(headline for headline, _ in told).most_common(1)[0]
    word, word_times = Counter(headline.split()[0] for headline, _ in told).most_common(1)[0]
    hands = sum(len({it.hand for it in game.story}) for game in games)
    swings = [spoken for game in games for spoken in big_swings(game)]
    longest = [taken for game in seconds for taken in (game[0], game[-1])]
    own, with_remarks = map(fmean, zip(*map(words_a_move, games), strict=True))
    print(f"hands with commentary: {hands} of {sum(map(len, seconds))}, in {len(told)} lines")
    print(f"commonest opening: “{opening}”, {times / len(told):.1%}")
    print(f"commonest first word: “{word}”, {word_times / len(told):.1%}")
    print(f"swings of {BIG_SWING:.0%} whose trick is spoken of: {fmean(swings):.1%} of {len(swings)}")
    print(f"cruxes a hand: {sum(len(game.cruxes) for game in games) / hands:.1f}")
    print(f"a ten-card hand: {fmean(longest):.0f} s, and {max(longest):.0f} s at most")
    print(f"words a move in the text demo: {own:.1f}, or {with_remarks:.1f} with the commentary")


if __name__ == "__main__":
    main()
