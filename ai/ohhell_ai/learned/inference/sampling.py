"""Whole deals, put together from the beliefs about each seat."""

from collections.abc import Sequence

import numpy as np

from ohhell_ai.learned.inference.belief import Belief
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.masks import BIT, SPECIALS, SUITS, Ints, count, lowest, pick

# Each seat's hand is drawn from its own belief, so two seats may ask for the same card. To make that rare,
# the seats take turns to draw again, and prefer hands that share few cards with the others' hands.
SWEEPS = 2
"""How many times every seat draws."""
SHORTLIST = 48
"""How many hands a seat draws among."""
CLASH = 0.05
"""A hand's weight is multiplied by this for each card that another seat has drawn too."""

# All the cards of every group of suits. Anyone may hold a wizard or a jester, so they are in each.
_GROUPS = (np.arange(16)[:, None] >> np.arange(4) & 1) @ SUITS | SPECIALS


def sample_deals(position: Position, beliefs: Sequence[Belief], size: int, rng: np.random.Generator) -> Ints:
    """[seat, deal]: the cards still held, in deals that fit all that this seat has seen."""
    # Those about whom most is known go first, and so keep most of their cards.
    beliefs = sorted(beliefs, key=lambda belief: belief.spread)
    hands = position.known[:, None].repeat(size, 1)
    if seats := [belief.seat for belief in beliefs]:
        hands[seats] |= _settle(position.unseen, beliefs, _wishes(beliefs, size, rng), rng)
    return hands


def _wishes(beliefs: Sequence[Belief], size: int, rng: np.random.Generator) -> Ints:
    """[belief, deal]: likely hands that share few cards, by Gibbs sampling."""
    wishes = np.zeros((len(beliefs), size), np.int64)
    for _ in range(SWEEPS):
        for at, belief in enumerate(beliefs):
            wishes[at] = 0
            supply = rng.choice(belief.hands, size + SHORTLIST, p=belief.weights / belief.weights.sum())
            offered = supply[np.arange(SHORTLIST)[:, None] + np.arange(size)]  # [choice, deal]
            clashes = count(offered & np.bitwise_or.reduce(wishes))
            odds = np.exp((clashes - clashes.min(0)) * np.float32(np.log(CLASH))).cumsum(0)
            chosen = (odds[:-1] < rng.random(size) * odds[-1]).sum(0)
            wishes[at] = offered[chosen, np.arange(size)]
    return wishes


def _settle(unseen: int, beliefs: Sequence[Belief], wishes: Ints, rng: np.random.Generator) -> Ints:
    """Gives each seat the cards that it wished for, or near ones where those are needed elsewhere."""
    allowed = np.array([belief.allowed for belief in beliefs])
    held = np.array([belief.held for belief in beliefs])
    clashing = np.flatnonzero(count(np.bitwise_or.reduce(wishes)) < held.sum())
    if not len(clashing):
        return wishes
    if (_spare(unseen, allowed, held) < 0).any():
        allowed[:] = unseen  # No deal fits the voids: somebody has revoked.
    hands = wishes.copy()
    hands[:, clashing] = _deal(unseen, allowed, held, wishes[:, clashing], rng)
    return hands


def _spare(unseen: int, allowed: Ints, held: Ints) -> Ints:
    """[group]: how many cards a group of suits has left over, after the seats that are void in all the rest.

    By Hall's theorem, a deal can be finished so long as none of these is negative.
    """
    confined = allowed & ~_GROUPS[:, None] == 0  # [group, seat]
    spare: Ints = count(_GROUPS & unseen).astype(np.int64) - confined @ held
    return spare


def _deal(unseen: int, allowed: Ints, held: Ints, wishes: Ints, rng: np.random.Generator) -> Ints:
    """Deals one card at a time, and never one that a later seat cannot do without."""
    size = wishes.shape[1]
    hands, free = np.zeros_like(wishes), np.full(size, unseen)
    spare = np.repeat(_spare(unseen, allowed, held)[:, None], size, axis=1)  # [group, deal]
    for at, (hand, wish) in enumerate(zip(hands, wishes, strict=True)):
        # The groups of suits whose spare cards this seat could use up, leaving a later seat short.
        at_risk = np.flatnonzero((allowed[at] & ~_GROUPS != 0) & (spare.min(1) < held[at:].sum()))
        lost = wish & ~free
        near = lost << 1 | lost >> 1 | lost << 2 | lost >> 2
        for _ in range(held[at]):
            barred = np.bitwise_or.reduce(_GROUPS[at_risk, None] * (spare[at_risk] == 0))
            options = free & allowed[at] & ~barred
            cards = lowest(options & wish)
            denied = np.flatnonzero(options & wish == 0)
            if len(denied):
                close = (options & near)[denied]
                cards[denied] = pick(np.where(close > 0, close, options[denied]), rng)
            hand |= BIT[cards]
            free &= ~hand
            spare[at_risk] -= _GROUPS[at_risk, None] & BIT[cards] > 0
    return hands
