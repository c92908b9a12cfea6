"""The policy's own choice, and why. It searches nothing, so it is asked what would change its mind."""

import numpy as np

from ohhell import Card, Explanation, Move, View
from ohhell_ai.ideas.estimate import Estimate
from ohhell_ai.ideas.explainer import Explainer, no_choice
from ohhell_ai.learned.policy.features import HOLDS
from ohhell_ai.learned.policy.net import MADE
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.masks import BIT, DECK, LANE, TRUMPS, Floats, lowest

COST_OF_DOUBT = 0.01
"""The chance of making the bid that a move is taken to lose, for each unit that its log chance falls."""
EVENED = 3.0
"""Log chances are divided by this, so that a card counts before it tips the bid."""


def policy_move(view: View) -> Move:
    position = Position(view)
    return position.options[position.opinion.moves[position.opinion.log_chances.argmax()]]


def first_choice(position: Position) -> Explanation:
    view, opinion = position.view, position.opinion
    moves = [position.options[number] for number in opinion.moves]
    best = moves[opinion.log_chances.argmax()]
    if len(moves) == 1:
        return no_choice(view, best)
    losses = COST_OF_DOUBT * (opinion.log_chances.max() - opinion.log_chances)
    found = (_bid_estimates if view.bidding else _card_estimates)(position, losses.tolist())
    return Explainer(view, best, dict(zip(moves, found, strict=True)), 1, policy_move, "instinct").explain()


def _bid_estimates(position: Position, losses: list[float]) -> list[Estimate]:
    """A card's chance is how far the mean bid falls without it."""
    count, chances = 0.0, dict[Card, float]()
    if position.view.hand:
        batch = _without_each_card(position)
        opinion = position.policy.consider(
            batch, np.arange(len(batch)), np.full(len(batch), (2 << batch.left) - 1)
        )
        odds = np.exp(opinion.log_chances / EVENED).reshape(len(batch), -1)  # [hand, bid]
        counts = odds @ np.arange(odds.shape[1]) / odds.sum(1)
        count, chances = float(counts[0]), _falls(position, counts)
    return [
        Estimate(worth=-loss, own_points=-loss, short=loss, tricks=count, can=chances, must=chances)
        for loss in losses
    ]


def _card_estimates(position: Position, losses: list[float]) -> list[Estimate]:
    """The policy is asked again, as if it had bid one less and one more.

    A card that it would like better with a higher bid takes too many tricks now, and any other too few.
    """
    view, seat, opinion = position.view, position.seat, position.opinion
    hands = _without_each_card(position)
    batch = hands.take(np.tile(np.arange(len(hands)), 3))
    shifts = np.repeat((-1, 0, 1), len(hands))
    batch.bids[seat] += shifts
    options = batch.distinct()
    options[:: len(hands)] = position.mask(position.options.values())
    asked = position.policy.consider(batch, np.arange(len(batch)), options)
    made = asked.forecasts[:, MADE].clip(0.01, 1).reshape(3, -1)  # [shift, hand]
    chances = _falls(position, (made[2] - made[0]) / made.sum(0))
    lower, _, higher = (asked.log_chances[at : at + len(losses)] for at in asked.inputs.starts[:: len(hands)])
    greed = higher - (lower if view.need(view.seat) else opinion.log_chances)
    greed -= greed[opinion.log_chances.argmax()]
    conventional, missed = position.is_conventional(opinion.moves), 1 - float(made[1, 0])
    estimates = []
    for at, loss in enumerate(losses):
        kept = {
            card: chance for card, chance in chances.items() if card != position.options[opinion.moves[at]]
        }
        estimates.append(
            Estimate(
                worth=-loss,
                own_points=-loss,
                short=missed / 2 + loss * (greed[at] <= 0),
                over=missed / 2 + loss * (greed[at] > 0),
                tricks=float(greed[at]),
                can=kept,
                must=kept,
                takers={view.seat: float(opinion.inputs.moves[at, HOLDS])},
                conventional=bool(conventional[at]),
            )
        )
    return estimates


def _without_each_card(position: Position) -> Batch:
    """The hand as it is, and then with each card in turn swapped for a poor one."""
    numbers = np.array([position.number(card) for card in position.view.hand])
    # A card gives way to the lowest unseen card of its suit, or of a side suit if it is a trump.
    side = position.unseen & DECK & ~(TRUMPS * position.rules.trumps)
    pools = np.array(
        [side & TRUMPS << number // LANE * LANE or side or position.unseen for number in numbers]
    )
    batch = position.now.take(np.zeros(len(numbers) + 1, np.int64))
    batch.hands[position.seat, 1:] ^= BIT[numbers] | BIT[lowest(pools)]
    return batch


def _falls(position: Position, tricks: Floats) -> dict[Card, float]:
    """From [hand], as `_without_each_card` has them."""
    return dict(zip(position.view.hand, (tricks[0] - tricks[1:]).clip(0, 1).tolist(), strict=True))
