"""Decisions from games between bots, for the benchmarks of the coach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby
from random import Random

from ohhell import CLASSIC, Bot, Choice, Rules, View
from ohhell.bots.registry import load_bot
from ohhell.core.state import Hand
from tools.harness.staging import decisions

NAMES = ("Ada", "Mabel", "Otto", "Juno", "Felix", "Ines", "Theo")
MIXED_TABLE = ("steady", "strong", "bold", "cautious")


@dataclass(frozen=True)
class Moment:
    """A move that was not forced."""

    view: View
    choice: Choice
    hand: Hand
    """The whole hand, once it was over."""


def moments(bots: Sequence[Bot], seed: int, rules: Rules = CLASSIC) -> Iterator[Moment]:
    """Every seat's decisions, game after game without end."""
    for game in count(1000 * seed):
        for _, hand in groupby(decisions(rules, bots, game), key=lambda step: step[0].hand_number):
            steps = list(hand)
            finished = steps[-1][2].hand
            yield from (Moment(view, choice, finished) for view, choice, _ in steps if len(view.legal) > 1)


def scattered(size: int, seed: int, rules: Rules = CLASSIC, one_in: int = 8) -> list[View]:
    """Positions picked at random from games at a mixed table."""
    dice, stream = Random(seed), moments([load_bot(name) for name in MIXED_TABLE], seed, rules)
    picked = (moment.view for moment in stream if dice.randrange(one_in) == 0)
    return [next(picked) for _ in range(size)]
