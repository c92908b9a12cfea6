"""Sets one file of weights against a table of another, in the simulator: `python -m tools.train.duel`."""

import argparse
from pathlib import Path

import numpy as np

from ohhell_ai.learned.policy.naming_trumps import favourite_suit
from ohhell_ai.learned.policy.policy import Policy
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import Floats, lowest
from tools.train.families import FAMILIES


def margins(one: Policy, others: Policy, deals: Batch) -> Floats:
    """[deal]: the margin of `one`, in the nets’ units, over a play of the deal from each seat."""
    players, size = deals.rules.players, len(deals)
    batch, seats = deals.take(np.tile(np.arange(size), players)), np.arange(players).repeat(size)
    while batch.left:
        options = batch.distinct()
        moves = favourite_suit(batch.hand) if batch.naming else lowest(options)
        own = batch.turn % 2 == seats % 2 if batch.rules.partners else batch.turn == seats
        for policy, turns in ((one, own), (others, ~own)):
            open_deals = np.flatnonzero(turns & (options & (options - 1) > 0))
            if len(open_deals) and not batch.naming:
                opinion = policy.consider(batch, open_deals, options[open_deals])
                moves[open_deals] = opinion.moves[opinion.pick()]
        batch.apply(moves)
    found: Floats = batch.margins()[seats, np.arange(len(batch))].reshape(players, size).mean(0)
    return found / batch.rules.unit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=list(FAMILIES), help="the hands to play")
    parser.add_argument("one", type=Path)
    parser.add_argument("others", type=Path)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--deals", type=int, default=50, help="in each batch of a round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, one, others = np.random.default_rng(args.seed), Policy.load(args.one), Policy.load(args.others)
    hands = [rules for _ in range(args.rounds) for rules in FAMILIES[args.family].round(rng)]
    found = np.concatenate([margins(one, others, Batch.dealt(rules, args.deals, rng)) for rules in hands])
    interval = 1.96 * found.std() / np.sqrt(len(found))
    print(f"{found.mean():+.4f} ± {interval:.4f} missed bids a hand, over {len(found):,} deals")


if __name__ == "__main__":
    main()
