"""The chance that each seat holds each unseen card."""

import numpy as np

from ohhell import Card
from ohhell_ai.learned.inference.belief import Belief, infer
from ohhell_ai.learned.inference.players import style_of
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.masks import BIT, SAME_SUIT, Floats, Ints

HANDS, FEWEST = 3000, 50
"""How many hands are weighed for each other seat: at a work of 1, and at least."""
LOOSENESS = 3.5
"""As in `belief`, but looser: to choose a move it pays to be bold, and to state a chance it does not."""
SPREAD = 0.8
"""How far, in ranks, a card's chance is blended with its neighbours', to smooth out the sample's luck."""
IGNORANCE, THIN_SAMPLE = 0.05, 6.0
"""A share of each chance comes from knowing only the voids: IGNORANCE, plus more where the sample is worth
not many more hands than THIN_SAMPLE."""
BALANCING_ROUNDS = 60


def card_chances(position: Position, work: float, rng: np.random.Generator) -> dict[Card, tuple[float, ...]]:
    """By seat, as the view numbers them. What is left of 1 is the chance that the card is in the stock."""
    view = position.view
    beliefs = infer(position, style_of(position), max(round(HANDS * work), FEWEST), rng, LOOSENESS)
    cards = np.array([position.number(card) for card in view.unseen])
    by_seat = np.zeros((view.players, len(cards)))
    if beliefs:
        odds, held = np.stack([_odds(belief, cards) for belief in beliefs]), [each.held for each in beliefs]
        by_seat[[position.seats[belief.seat] for belief in beliefs]] = balanced(odds, held)
    return {card: tuple(column) for card, column in zip(view.unseen, by_seat.T.tolist(), strict=True)}


def _odds(belief: Belief, cards: Ints) -> Floats:
    """[card]: the odds that one seat holds it, judged from that seat's own moves alone."""
    allowed = BIT[cards] & belief.allowed > 0
    held = belief.weights @ (belief.hands[:, None] & BIT[cards] > 0) / belief.weights.sum()
    places = np.arange(len(cards))
    near = np.exp(-0.5 * np.square((places[:, None] - places) / SPREAD))
    near *= SAME_SUIT[cards][:, None] == SAME_SUIT[cards]
    held = near @ held / near.sum(1)
    doubt = IGNORANCE + (1 - IGNORANCE) * THIN_SAMPLE / (THIN_SAMPLE + belief.spread)
    held = ((1 - doubt) * held + doubt * belief.held / max(int(allowed.sum()), 1)).clip(0, 0.99)
    odds: Floats = allowed * held / (1 - held)
    return odds


def balanced(odds: Floats, held: list[int]) -> Floats:
    """[seat, card]: scaled until each card is in just one place, and each seat has its number of cards."""
    sizes = np.array([*held, odds.shape[1] - sum(held)])[:, None]
    shares = np.vstack([odds, np.ones(odds.shape[1])])  # The last row is the stock.
    for _ in range(BALANCING_ROUNDS):
        shares *= sizes / np.maximum(shares.sum(1, keepdims=True), 1e-12)
        shares /= np.maximum(shares.sum(0), 1e-12)
    return shares[:-1]
