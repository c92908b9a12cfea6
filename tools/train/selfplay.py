"""Plays hands with the policy in every seat, and searches its close decisions for lessons.

A search here is a fork: the deal is copied, and the copy goes on with a rival move. That is `expert`'s search
with one deal, the true one, which is a fair draw from all that the seat might be facing. Only the result
depends on the hidden cards: no seat sees them.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ohhell_ai.learned.hand_rules import HandRules
from ohhell_ai.learned.masks import BIT, Floats, Ints, lowest
from ohhell_ai.learned.naming import favourite_suit
from ohhell_ai.learned.net import MARGIN
from ohhell_ai.learned.policy import Opinion, Policy
from ohhell_ai.learned.simulator import Batch
from tools.train.lessons import Lessons

# Pure self-play trusts bids too much, so some tables have careless seats, which are not learned from.
LOOSE_TABLES, CARELESS_SEATS = 0.2, 0.5
CARELESS_HEAT = (2.0, 150.0)  # from a little loose to nearly random

RIVAL_HEAT = 3.0
"""The rival is drawn from the other moves, at this temperature."""
FORKS, CLOSE, FEWEST_FORKS = 1.3, 4.0, 0.04
"""The chance of a fork falls from FORKS, by e times for each CLOSE between the two moves' log chances."""
EARLY, EARLY_FORKS = 6, 0.5
"""With this many tricks left a card matters less, and gets only this share of the forks."""
UNFORKED = 0.12
"""The share of the other decisions that are kept, to learn the forecast from."""

HORIZON = np.array([0.3, 0.7], np.float32)
"""The weights of the seat's forecasts at its next choices, in a move's result. A fork ends after them."""
TRUST_IN_OUTCOME = 0.6
"""How far a result counts against the next forecast, in the target for a forecast: TD(lambda)'s lambda."""


class _Step(NamedTuple):
    """The decisions of one step. A line is a deal, or a fork of one, and deals are numbered first."""

    net: str
    lines: Ints
    seats: Ints
    forecasts: Floats
    kept: Ints  # the decisions that become lessons
    rival_lines: Ints  # [lesson]: its fork, or its own line if it has none
    lessons: Lessons  # still without their results


def play_round(
    policy: Policy, hands: Sequence[HandRules], deals: int, rng: np.random.Generator
) -> tuple[int, dict[str, Lessons]]:
    """How many deals were played, with a batch under each of the rules, and the lessons for each net."""
    by_net = defaultdict(list)
    for rules in hands:
        for net, lessons in _play_out(policy, Batch.dealt(rules, deals, rng), rng):
            by_net[net].append(lessons)
    return deals * len(hands), {net: Lessons.joined(parts) for net, parts in by_net.items()}


def _play_out(policy: Policy, batch: Batch, rng: np.random.Generator) -> list[tuple[str, Lessons]]:
    """Each step's lessons from a batch of fresh deals, with the name of the net that they are for."""
    size, heats = len(batch), _heats(batch, rng)
    # A deal and its forks share their dice, so that nothing but the one move sets them apart.
    dice = rng.gumbel(size=(*heats.shape, len(BIT))) * heats[:, :, None]  # [seat, deal, move]
    # For each line that is in play: its number, its deal, the seat that forked it, and its choices since.
    live = np.stack([np.arange(size), np.arange(size), np.full(size, -1), np.zeros(size, np.int64)])
    steps, numbered = [], size
    while not batch.playing or batch.left > 1:
        if batch.naming:
            batch.apply(favourite_suit(batch.hand))
            continue
        options = batch.distinct()
        moves, rows = lowest(options), np.flatnonzero(options & (options - 1))
        if len(rows):
            (lines, deals, forkers, _), seats = live[:, rows], batch.turn[rows]
            opinion = policy.consider(batch, rows, options[rows])
            owners = opinion.inputs.owners
            picks = opinion.pick(dice[seats[owners], deals[owners], opinion.moves])
            moves[rows] = opinion.moves[picks]
            rivals = _rivals(opinion, picks, batch, rng)
            studied = (lines < size) & (heats[seats, deals] == 1)
            kept = np.flatnonzero(studied & ((rivals != picks) | (rng.random(len(rows)) < UNFORKED)))
            forked, rival_lines = kept[rivals[kept] != picks[kept]], lines.copy()
            rival_lines[forked] = numbered + np.arange(len(forked))
            numbered += len(forked)
            lessons = Lessons.about(opinion.inputs, np.stack([picks, rivals], 1)[kept])
            net = "bid" if batch.bidding else "play"
            steps.append(_Step(net, lines, seats, opinion.forecasts, kept, rival_lines[kept], lessons))

            live[-1, rows] += forkers == seats
            going = np.flatnonzero(live[-1] < len(HORIZON))
            forks = np.stack([rival_lines, deals, seats, np.zeros_like(seats)])[:, forked]
            batch, live = batch.take(np.r_[going, rows[forked]]), np.hstack([live[:, going], forks])
            moves = np.r_[moves[going], opinion.moves[rivals[forked]]]
        batch.apply(moves)
    batch.play_last_trick()
    ends = np.zeros((batch.rules.players, numbered, 2), np.float32)
    ends[:, live[0]] = np.stack([batch.margins() / batch.rules.unit, batch.made()], axis=2)
    return _with_results(steps, ends)


def _rivals(opinion: Opinion, picks: Ints, batch: Batch, rng: np.random.Generator) -> Ints:
    """[decision]: the move to fork with, or the pick itself where there is to be no fork."""
    noise = RIVAL_HEAT * rng.gumbel(size=len(opinion.moves))
    noise[picks] = -np.inf
    rivals = opinion.pick(noise)
    gaps = opinion.log_chances[picks] - opinion.log_chances[rivals]
    share = EARLY_FORKS if batch.playing and batch.left >= EARLY else 1
    chances = share * np.clip(FORKS * np.exp(-gaps.clip(0) / CLOSE), FEWEST_FORKS, 1)
    return np.where(rng.random(len(picks)) < chances, rivals, picks)


def _with_results(steps: list[_Step], ends: Floats) -> list[tuple[str, Lessons]]:
    """Works back from `ends`, which is [seat, line, MARGIN or MADE]."""
    ahead = ends[:, :, [MARGIN] * len(HORIZON)]  # [seat, line, choice]: the next forecasts of the margin
    found = []
    for net, lines, seats, forecasts, kept, rival_lines, lessons in reversed(steps):
        gaps = (ahead[seats[kept], lines[kept]] - ahead[seats[kept], rival_lines]) @ HORIZON
        targets = ends[seats, lines]
        found.append((net, lessons._replace(gaps=gaps, targets=targets[kept])))
        ends[seats, lines] = forecasts + TRUST_IN_OUTCOME * (targets - forecasts)
        ahead[seats, lines] = np.c_[forecasts[:, MARGIN], ahead[seats, lines, :-1]]
    return found


def _heats(batch: Batch, rng: np.random.Generator) -> Floats:
    """[seat, deal]: the temperature of each seat's choices."""
    shape = batch.hands.shape
    careless = (rng.random(len(batch)) < LOOSE_TABLES) & (rng.random(shape) < CARELESS_SEATS)
    low, high = np.log(CARELESS_HEAT)
    return np.where(careless, np.exp(rng.uniform(low, high, shape)), 1)
