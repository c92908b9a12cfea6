"""What a player who counts can tell about the other hands."""

from bisect import bisect_left
from functools import cached_property
from math import exp, prod

from ohhell import SUITS, Card, Play, Suit, View, beats, rank, suit

TRUMP_TELL = 0.4
"""How strongly wanting more than a fair share of the tricks suggests holding trumps."""
KEEN = 0.5
"""The chance that a rival who needs just one trick of many takes this one if it can."""
SPITE = 0.25
"""The same for a rival who has exactly its bid."""
ADRIFT = 0.8
"""The same for a rival who has too many already."""


class Table:
    """One seat's count of the unseen cards, and its guesses about who holds them and who wants tricks."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.left = len(view.hand)
        by_rank = sorted(view.hand, key=rank)
        self.legal = [card for card in by_rank if card in view.legal]
        """Lowest first, so that a tie goes to the lower card."""
        self.suits = {each: [card for card in by_rank if suit(card) == each] for each in SUITS}
        """This seat's cards of each suit, lowest first."""
        self.others = [(view.seat + step) % view.players for step in range(1, view.players)]
        self.behind = self.others[: view.players - 1 - len(view.trick)]
        """The seats that play to this trick after this one."""
        self.out: dict[Suit, list[int]] = {each: [] for each in SUITS}
        """The unseen ranks of each suit, lowest first."""
        for card in view.unseen:
            self.out[suit(card)].append(rank(card))
        self.sure = {card for card in self.suits.get(view.trump, ()) if not self.above(card)}
        """The trumps that nothing can beat."""

    def below(self, card: Card) -> int:
        """How many unseen cards of its suit are lower."""
        return bisect_left(self.out[suit(card)], rank(card))

    def above(self, card: Card) -> int:
        return len(self.out[suit(card)]) - self.below(card)

    @property
    def trumps_out(self) -> int:
        return len(self.out.get(self.view.trump, ()))

    def may_hold(self, seat: int, wanted: Suit) -> bool:
        return bool(self.out.get(wanted)) and wanted not in self.view.voids[seat]

    def may_ruff(self, seat: int, led: Suit) -> bool:
        """Whether another seat is known to be out of this suit and may still have a trump."""
        return not self.may_hold(seat, led) and self.may_hold(seat, self.view.trump)

    def first_lead(self, seat: int) -> Suit | None:
        """The suit that a seat led first."""
        return next((suit(trick[0].card) for trick in self.view.past_tricks if trick[0].seat == seat), None)

    def held(self, seat: int) -> int:
        """How many cards another seat holds."""
        return self.left - (seat not in self.behind)

    def need(self, seat: int) -> int | None:
        """The tricks that a seat is short of its bid; None while the bid is unknown."""
        bid = self.view.bids[seat]
        return None if bid is None else bid - self.view.tricks[seat]

    def greed(self, seat: int) -> float:
        """How many tricks a seat wants beyond a fair share of those left."""
        need = self.need(seat)
        if need is None or need < 0:
            return 0.0
        return min(need, self.left) - self.left / self.view.players

    def appetite(self, seat: int) -> float:
        """The chance that a seat takes this trick if it can."""
        need = self.need(seat)
        if need is None or need >= self.left:
            return 1.0
        if need <= 0:
            return ADRIFT if need else SPITE
        return KEEN + (1 - KEEN) * need / self.left

    @cached_property
    def holds(self) -> dict[int, dict[Suit, float]]:
        """For each other seat and suit, the chance that the seat holds any one unseen card of it."""
        return {seat: self._holds(seat) for seat in self.others}

    def _holds(self, seat: int) -> dict[Suit, float]:
        liking = {each: float(each not in self.view.voids[seat]) for each in SUITS}
        if self.view.trump in liking:
            liking[self.view.trump] *= exp(TRUMP_TELL * self.greed(seat) / self.left**0.5)
        room = sum(liking[each] * len(self.out[each]) for each in SUITS) or 1
        return {each: min(1.0, self.held(seat) * liking[each] / room) for each in SUITS}

    def overtakes(self, seat: int, best: Card, led: Suit) -> float:
        """The chance that a seat still to play beats `best`, by choice or for want of a lower card."""
        trump, holds = self.view.trump, self.holds[seat]
        void = (1 - holds[led]) ** len(self.out[led])
        can = must = 0.0
        if suit(best) == led:
            can = 1 - (1 - holds[led]) ** self.above(best)
            must = can * (1 - holds[led]) ** self.below(best)
        if led != trump and self.trumps_out:
            ruffs = self.above(best) if suit(best) == trump else self.trumps_out
            ruff = void * (1 - (1 - holds[trump]) ** ruffs)
            can += ruff
            must += ruff * (holds[trump] * ruffs / self.left) ** (self.left - 1)
        return must + self.appetite(seat) * (can - must)

    def takers(self, card: Card) -> dict[int, float]:
        """Each seat's chance of taking the trick if this seat plays `card`."""
        view, best = self.view, self.view.winning
        if best is None or beats(card, best.card, view.trump):
            best = Play(view.seat, card)
        led = suit(view.trick[0].card if view.trick else card)
        threats = {seat: self.overtakes(seat, best.card, led) for seat in self.behind}
        stands = prod(1 - threat for threat in threats.values())
        share = (1 - stands) / (sum(threats.values()) or 1)
        return {best.seat: stands} | {seat: threat * share for seat, threat in threats.items()}
