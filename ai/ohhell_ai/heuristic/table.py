"""What a player who counts can tell about the other hands."""

from bisect import bisect_left
from functools import cached_property

from ohhell import JESTER, NO_TRUMP, SUITS, WIZARD, Card, Suit, View, rank, suit


class Table:
    """One seat's count of the unseen cards, the voids and the tricks needed. Nothing here is a guess."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.trump = view.trump or NO_TRUMP
        self.left = view.cards - len(view.past_tricks)
        by_rank = sorted(view.hand, key=rank)
        self.legal = [card for card in by_rank if card in view.legal]
        """Lowest first, so that a tie goes to the lower card."""
        held: dict[Suit, list[Card]] = {each: [] for each in (*SUITS, JESTER, WIZARD)}
        for card in by_rank:
            held[suit(card)].append(card)
        self.jesters, self.wizards = held.pop(JESTER), held.pop(WIZARD)
        self.suits = held
        """This seat's cards of each suit, lowest first."""
        self.others = view.others
        self.behind = self.others[: view.players - 1 - len(view.trick)]
        """The seats that play to this trick after this one."""
        self.out: dict[Suit, list[int]] = {each: [] for each in SUITS}
        """The ranks of each suit that the others may hold, lowest first. Wizards and jesters are two more."""
        shown = [play.card for play in view.showing]
        for card in sorted([*view.unseen, *shown], key=rank) if shown else view.unseen:
            self.out.setdefault(suit(card), []).append(rank(card))
        trumps = () if WIZARD in self.out else self.suits.get(self.trump, ())
        self.sure = {*self.wizards, *(card for card in trumps if not self.above(card))}
        """The wizards, and the trumps that nothing can beat."""

    @cached_property
    def distinct(self) -> list[Card]:
        """The legal cards, with only the lowest of those that are as good as each other."""
        best, lowest = self.view.winning, dict[object, Card]()
        for card in self.legal:
            above_best = best is not None and suit(card) == suit(best.card) and rank(card) > rank(best.card)
            lowest.setdefault((suit(card), self.below(card), above_best), card)
        return list(lowest.values())

    def below(self, card: Card) -> int:
        """How many unseen cards of its suit are lower."""
        return bisect_left(self.out.get(suit(card), ()), rank(card))

    def above(self, card: Card) -> int:
        return len(self.out.get(suit(card), ())) - self.below(card)

    @property
    def trumps_out(self) -> int:
        return len(self.out.get(self.trump, ()))

    def may_hold(self, seat: int, wanted: Suit) -> bool:
        return bool(self.out.get(wanted)) and wanted not in self.view.voids[seat]

    def may_ruff(self, seat: int, led: Suit) -> bool:
        """Whether another seat is known to be out of this suit and may still have a trump."""
        return not self.may_hold(seat, led) and self.may_hold(seat, self.trump)

    def led_after(self, card: Card) -> Suit | None:
        """The suit to follow once this seat has played. A wizard leaves none, and a jester none as yet."""
        if self.view.led or any(suit(play.card) == WIZARD for play in self.view.trick):
            return self.view.led
        return suit(card) if suit(card) in SUITS else None

    def first_lead(self, seat: int) -> Suit | None:
        """The suit that a seat led first."""
        return next((suit(trick[0].card) for trick in self.view.past_tricks if trick[0].seat == seat), None)

    def held(self, seat: int) -> int:
        """How many cards another seat holds."""
        return self.left - (seat not in self.behind)

    def greed(self, seat: int) -> float:
        """How many tricks a seat wants beyond a fair share of those left."""
        need = self.view.need(seat)
        if need is None or need < 0:
            return 0.0
        return min(need, self.left) - self.left / self.view.players
