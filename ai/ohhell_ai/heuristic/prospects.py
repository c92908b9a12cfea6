"""Each card's chances in the tricks to come, judged from a few signs that a player would look at."""

from collections.abc import Sequence
from math import exp, log, log1p, prod
from operator import mul
from typing import NamedTuple

from ohhell import SUITS, Card, Suit, suit
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.weights import SIGN_WEIGHTS


class Signs(NamedTuple):
    """What bears on one card's chances. Counts are damped, since the first card or two matter most."""

    base: float
    top: float
    """The chance that nobody holds a higher card of its suit."""
    outranked: float
    """The higher cards that others hold, for each trick left in which to flush them out."""
    outranks: float
    """The lower cards that others hold."""
    guards: float
    """This seat's lower cards of the suit, to be played instead of it."""
    escape: float
    """`guards`, times the chance that nobody holds a card below the lowest of them."""
    seniors: float
    """This seat's higher cards of the suit."""
    ruff: float
    """For a side card, the risk of being ruffed; for a trump, the short suits that it can ruff."""
    own_trumps: float
    their_trumps: float
    no_trumps: float
    """1 if nobody else can hold a trump."""
    greed: float
    """How many more tricks the others want than their fair share, for each trick left."""
    crowd: float
    """0 at a table of four, and more at a larger one."""
    length: float
    """The tricks left."""
    lead: float
    """1 if this seat leads to the next trick."""
    cash: float
    """`top` over the tricks left, if this seat has the lead: a winner that can be cashed at once."""


class Prospect(NamedTuple):
    """A card's chance of taking a trick."""

    can: float
    """When its holder tries to win with it."""
    must: float
    """When its holder tries to get rid of it."""


_SIDE_CAN, _SIDE_STUCK, _TRUMP_CAN, _TRUMP_STUCK = zip(*map(SIGN_WEIGHTS.get, Signs._fields), strict=True)


def prospect(signs: Signs, is_trump: bool) -> Prospect:
    can, stuck = (_TRUMP_CAN, _TRUMP_STUCK) if is_trump else (_SIDE_CAN, _SIDE_STUCK)
    chance = _chance(can, signs)
    return Prospect(chance, chance * _chance(stuck, signs))


def _chance(weights: Sequence[float], signs: Signs) -> float:
    return 1 / (1 + exp(-sum(map(mul, weights, signs))))


class Forecast:
    """The other hands as they will be when everyone has `left` cards."""

    def __init__(self, table: Table, left: int) -> None:
        self.table, self.left, self.trump = table, left, table.view.trump
        self.holds = {
            each: [table.holds[seat][each] * left / table.held(seat) for seat in table.others]
            for each in SUITS
        }
        dealt = {each: sum(self.holds[each]) for each in SUITS}
        self.above = {card: dealt[suit(card)] * table.above(card) for card in table.view.hand}
        self.below = {card: dealt[suit(card)] * table.below(card) for card in table.view.hand}
        self.ruff_risk = {each: self._ruff_risk(each) for each in SUITS if each != self.trump}
        self.their_trumps = log1p(dealt.get(self.trump, 0) * table.trumps_out)
        self.greed = sum(map(table.greed, table.others)) / table.left
        self.crowd = log(len(table.others) / 3)

    def _ruff_risk(self, led: Suit) -> float:
        trumps, followers = self.table.trumps_out, len(self.table.out[led])
        if not trumps:
            return 0.0
        seats = zip(self.holds[led], self.holds[self.trump], strict=True)
        return 1 - prod(1 - (1 - side) ** followers * (1 - (1 - trump) ** trumps) for side, trump in seats)

    def signs(self, *, without: Card | None, lead: bool) -> dict[Card, Signs]:
        """The signs for each card that this seat will still hold."""
        suits = {each: [card for card in held if card != without] for each, held in self.table.suits.items()}
        short_suits = sum(0.5 ** len(suits[each]) for each in self.ruff_risk if self.table.out[each])
        found = {}
        for each, held in suits.items():
            for lower, card in enumerate(held):
                top, guards = exp(-self.above[card]), 1 - 0.5**lower
                found[card] = Signs(
                    base=1.0,
                    top=top,
                    outranked=self.above[card] / self.left,
                    outranks=log1p(self.below[card]),
                    guards=guards,
                    escape=guards * exp(-self.below[held[0]]),
                    seniors=log(len(held) - lower),
                    ruff=self.ruff_risk.get(each, short_suits),
                    own_trumps=len(suits.get(self.trump, ())) / self.left,
                    their_trumps=self.their_trumps,
                    no_trumps=not self.table.trumps_out,
                    greed=self.greed,
                    crowd=self.crowd,
                    length=log(self.left),
                    lead=lead,
                    cash=lead * top / self.left,
                )
        return found
