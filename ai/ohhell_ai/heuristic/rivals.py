"""Who will take the trick in progress."""

from math import prod
from typing import NamedTuple

from ohhell import JESTER, WIZARD, Card, Play, Suit, beats, suit
from ohhell_ai.heuristic.odds import chance_from, log_odds_of, weigh
from ohhell_ai.heuristic.reading import Reading
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.weights import weights_of


class Threat(NamedTuple):
    """What bears on whether a rival who has still to play will beat the best card in the trick."""

    base: float
    able: float
    """The log odds that it holds a card that would."""
    forced: float
    """The log odds that it holds nothing else that it may play."""
    ruff: float
    """The share of its chance that comes from ruffing."""
    wants: float
    """1 if it needs more tricks."""
    wants_able: float
    wants_ruff: float
    hurry: float
    """The share of the tricks left that it needs."""
    needs_all: float
    full: float
    """1 if it has exactly its bid."""
    full_able: float
    full_forced: float
    full_ruff: float
    last: float
    """1 if it needs tricks and plays last, and so can win cheaply."""
    late: float
    """1 over the tricks left."""
    wants_late: float
    trump_led: float
    wants_trump_led: float
    holder_full: float
    """1 if the trick would spoil the bid of the seat that holds it."""
    holder_needs_all: float


_THREAT = weights_of("threat", Threat._fields)
_DUCKS_WITH_A_JESTER = 0.9
"""How often a rival who has its bid, and a jester, uses it to get out of a trick."""
_WIZARD_THRIFT = 1.2
"""Above 1, a rival keeps its wizards for longer than its need alone would suggest."""


class Rivals:
    """What the other players probably hold, and what they will do with it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.holdings = Reading(table).holdings()
        self._takers: dict[tuple[Play, Suit | None], dict[int, float]] = {}

    def threat(self, seat: int, best: Play, led: Suit) -> Threat | None:
        """The signs that a seat still to play will beat `best`; None if it cannot."""
        table, holdings = self.table, self.holdings[seat]
        trump, card, left = table.trump, best.card, table.left
        may_follow = suit(card) == led and table.above(card) and table.may_hold(seat, led)
        ruffs = table.above(card) if suit(card) == trump else table.trumps_out
        may_ruff = led != trump and ruffs and table.may_hold(seat, trump)
        if not (may_follow or may_ruff):
            return None
        void = holdings[led].lacks()
        able = forced = ruff = 0.0
        if may_follow:
            able = 1 - holdings[led].lacks(low=table.below(card))
            forced = max(0.0, holdings[led].lacks(high=table.below(card)) - void)
        if may_ruff:
            # With none of the suit led, more of its cards are trumps.
            others = max(left - holdings[led].expected(), 1e-6)
            share = min(1.0, holdings[trump].expected(low=table.trumps_out - ruffs) / others)
            ruff = void * (1 - (1 - share) ** left)
            forced += ruff if table.view.rules.must_trump else void * share**left
        able = min(1.0, able + ruff)
        need, holders_need = table.view.need(seat) or 0, table.view.need(best.seat)
        wants, full = 0 < need <= left, need == 0
        ruff, able, forced = ruff / (able or 1), log_odds_of(able), log_odds_of(min(1.0, forced))
        return Threat(
            base=1.0,
            able=able,
            forced=forced,
            ruff=ruff,
            wants=wants,
            wants_able=wants * able,
            wants_ruff=wants * ruff,
            hurry=wants * need / left,
            needs_all=need == left,
            full=full,
            full_able=full * able,
            full_forced=full * forced,
            full_ruff=full * ruff,
            last=wants and seat == table.behind[-1],
            late=1 / left,
            wants_late=wants / left,
            trump_led=led == trump,
            wants_trump_led=wants and led == trump,
            holder_full=not full and holders_need == 0,
            holder_needs_all=not full and holders_need == left,
        )

    def trick_after(self, card: Card) -> tuple[Play, Suit | None]:
        """The best play in the trick and the suit to follow, once this seat has played `card`."""
        table, best = self.table, self.table.view.winning
        if best is None or beats(card, best.card, table.trump):
            best = Play(table.view.seat, card)
        return best, table.led_after(card)

    def risk(self, seat: int, best: Play, led: Suit | None) -> float:
        """The chance that a seat still to play beats `best`."""
        table, holdings = self.table, self.holdings[seat]
        if suit(best.card) == WIZARD:
            return 0.0
        need = table.view.need(seat) or 0
        if led is None:
            risk = 1.0  # Only jesters have been played.
        else:
            threat = self.threat(seat, best, led)
            risk = chance_from(weigh(_THREAT, threat)) if threat else 0.0
        if JESTER in holdings and need == 0:
            risk *= 1 - _DUCKS_WITH_A_JESTER * (1 - holdings[JESTER].lacks())
        if WIZARD in holdings:
            # It spends a wizard when it is short of time, or when that is all that it has left.
            spends = max(1, need) / table.left if need <= table.left else 1.0
            risk += (1 - risk) * (1 - holdings[WIZARD].lacks()) * spends**_WIZARD_THRIFT
        return risk

    def takers(self, card: Card) -> dict[int, float]:
        """Each seat's chance of taking the trick if this seat plays `card`."""
        best, led = trick = self.trick_after(card)
        if trick not in self._takers:
            risks = {seat: self.risk(seat, best, led) for seat in self.table.behind}
            stands = prod(1 - risk for risk in risks.values())
            share = (1 - stands) / (sum(risks.values()) or 1)
            self._takers[trick] = {best.seat: stands} | {seat: risk * share for seat, risk in risks.items()}
        return self._takers[trick]
