"""Times random hands in the simulator and in OpenSpiel: `python -m tools.bench.simulator`.

Each deals, bids and plays one hand of each size in the classic schedule, over and over, on one core.
"""

import argparse
import random
import time
from collections.abc import Callable

import numpy as np
import pyspiel

from ohhell import CLASSIC
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.hand_rules import HandRules, payoff_table
from ohhell_ai.learned.simulator.masks import pick

PLAYERS = 4
SCHEDULE = [*range(10, 0, -1), *range(2, 11)]
BATCH = 1000


def simulator() -> Callable[[int], int]:
    rng = np.random.default_rng(0)

    def play(cards: int) -> int:
        batch = Batch.dealt(HandRules(PLAYERS, cards, payoff_table(CLASSIC.points, cards)), BATCH, rng)
        while batch.left:
            batch.apply(pick(batch.legal(), rng))
        return len(batch.points()[0])

    return play


def open_spiel() -> Callable[[int], int]:
    rng = random.Random(0)
    games = {n: pyspiel.load_game("oh_hell", {"players": PLAYERS, "num_tricks_fixed": n}) for n in SCHEDULE}

    def play(cards: int) -> int:
        state = games[cards].new_initial_state()
        while not state.is_terminal():
            # Every chance event is uniform, so this is its quickest way to deal as well.
            state.apply_action(rng.choice(state.legal_actions()))
        state.returns()
        return 1

    return play


def hands_a_second(play: Callable[[int], int], seconds: float) -> float:
    started, hands = time.process_time(), 0
    while not hands or time.process_time() - started < seconds:
        hands += sum(play(cards) for cards in SCHEDULE)
    return hands / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="of processor time for each")
    seconds = parser.parse_args().seconds
    ours, theirs = hands_a_second(simulator(), seconds), hands_a_second(open_spiel(), seconds)
    print(f"simulator {ours:,.0f} hands a second, OpenSpiel {theirs:,.0f}: {ours / theirs:.1f} times as fast")


if __name__ == "__main__":
    main()
