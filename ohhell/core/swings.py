"""What happened to a seat in one trick of a finished hand, in the cards' own terms."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from ohhell.core.cards import WIZARD, Card, Suit, has_suit, rank, suit
from ohhell.core.state import Hand
from ohhell.core.tricks import Play, beats, finished_tricks, legal_cards, suit_led, winning_play

COUNTED_ON, SURE = 0.15, 0.85
"""Chances of taking a trick: a card that mattered, and one whose win was no news."""
SPOILS = ("spoil-take", "spoil-duck")
"""The cases in which an opponent hurt the seat, and would have scored as much or more by not doing so."""


class Swing(NamedTuple):
    case: str
    seat: int
    """Who did it."""
    card: Card
    """The seat's own, in this trick."""
    other: Card
    """The card that won the trick or, in some cases, another of the seat's own."""
    led: Suit | None


def swing_in(hand: Hand, seat: int, number: int, hopes: Mapping[Card, float]) -> Swing:
    """How a trick helped a bid that was made, or hurt one that was not.

    `hopes` has the chance that each of the seat's cards had of taking a trick, before this one.
    """
    trick, bid = _Trick(hand, seat, number, hopes), hand.bids[seat]
    if bid is None:
        return trick.swing("you-turned" if trick.won else "turned")
    if hand.tricks[seat] == bid:
        return trick.welcome_win() if trick.won else trick.welcome_loss()
    if hand.tricks[seat] > bid:
        return trick.unwanted_win() if trick.won else trick.danger_kept()
    return trick.needed_loss()


class _Trick:
    def __init__(self, hand: Hand, seat: int, number: int, hopes: Mapping[Card, float]) -> None:
        tricks = finished_tricks(hand.plays, len(hand.bids))
        winners = [winning_play(trick, hand.trump) for trick in tricks]
        self._hand, self._seat, self._hopes = hand, seat, hopes
        self._plays, self._best, self._led = tricks[number], winners[number], suit_led(tricks[number])
        self._earlier_winners = [play.seat for play in winners[:number]]
        self._place = [play.seat for play in self._plays].index(seat)
        self._own = self._plays[self._place].card
        later = [card for trick in tricks[number + 1 :] for by, card in trick if by == seat]
        self._later_wins = [card for card in later if Play(seat, card) in winners]
        self._later_losses = [card for card in later if card not in self._later_wins]
        self.won = self._best.seat == seat

    def swing(self, case: str, seat: int | None = None, other: Card | None = None) -> Swing:
        culprit = self._best.seat if seat is None else seat
        return Swing(case, culprit, self._own, other or self._best.card, self._led)

    def welcome_win(self) -> Swing:
        if self._ruffs(self._own):
            return self.swing("you-ruffed", self._plays[0].seat)
        if self._hope(self._own) > SURE and self._later_wins:
            return self.swing("set-up", other=min(self._later_wins, key=self._hope))
        if duckers := self._duckers():
            return self.swing("let-win", duckers[0].seat)
        if self._hope(self._own) > SURE and self._later_losses:
            return self.swing("won-and-out", other=max(self._later_losses, key=self._hope))
        if self._place and self._led:
            return self.swing("chance-came", self._plays[0].seat)
        return self.swing("held")

    def welcome_loss(self) -> Swing:
        if self._later_wins and self._hope(self._own) < COUNTED_ON:
            hopes = sorted(self._later_wins, key=self._hope)
            for hope, (by, card) in product(hopes, self._plays):
                if by != self._seat and suit(card) == suit(hope) and rank(card) > rank(hope):
                    return self.swing("promoted", by, hope)
            return self.swing("came-good", other=hopes[0])
        if self._was_ahead:
            return self.swing("rescued")
        return self.swing("thrown", self._plays[0].seat) if self._discards else self.swing("went-under")

    def unwanted_win(self) -> Swing:
        if self._hope(self._own) > SURE and self._later_wins:
            return self.swing("stuck", other=min(self._later_wins, key=self._hope))
        if self._earlier_winners.count(self._seat) < (self._hand.bids[self._seat] or 0):
            return self.swing("too-soon", other=max(self._later_wins, key=self._hope))
        duckers = self._duckers()
        if spoiler := next((play for play in duckers if self._spoils(play.seat, 1)), None):
            return self.swing("spoil-duck", spoiler.seat)
        if self._place and all(self._goes_ahead(card) for card in self._choices(self._plays[self._place])):
            if self._ruffs(self._own):
                return self.swing("had-to-ruff", self._plays[0].seat)
            if not duckers and self._led:
                return self.swing("had-to-win", self._plays[0].seat)
        if duckers:
            seat = duckers[0].seat
            had_enough = self._earlier_winners.count(seat) >= (self._hand.bids[seat] or 0)
            return self.swing("ducked" if had_enough else "held-back", seat)
        alone = self._led and all(suit(card) != self._led for by, card in self._plays if by != self._seat)
        return self.swing("unopposed" if alone else "uncovered")

    def danger_kept(self) -> Swing:
        danger = min(self._later_wins, key=self._hope, default=None)
        if danger and (out := self._out_of(danger)):
            return self.swing("ran-out", out[0], danger)
        bared = danger and suit(danger) == suit(self._own) and rank(danger) > rank(self._own)
        return self.swing("bared" if bared else "danger-kept", other=danger)

    def needed_loss(self) -> Swing:
        hope = max(self._later_losses, key=self._hope, default=None)
        if hope and (self.won or self._hope(self._own) < min(2 * COUNTED_ON, self._hope(hope))):
            if (out := self._out_of(hope)) and self._led != self._hand.trump:
                return self.swing("showed-out", out[0], hope)
            return self.swing("spent" if self.won else "no-chance", other=hope)
        if self._was_ahead:
            return self.swing(self._how_beaten())
        if suit(self._best.card) == WIZARD:
            return self.swing("wizard")
        if self._discards:
            return self.swing("unled", self._plays[0].seat)
        if self._led == self._hand.trump == suit(self._own):
            return self.swing("drawn", self._plays[0].seat)
        ruffed = self._ruffs(self._best.card) and not self._ruffs(self._own)
        return self.swing("ruffed" if ruffed else "under")

    def _how_beaten(self) -> str:
        best, trump = self._best, self._hand.trump
        only_one = sum(beats(card, self._own, trump) for _, card in self._plays[self._place + 1 :]) == 1
        could_lose = not all(beats(card, self._own, trump) for card in self._choices(best))
        if only_one and could_lose and self._spoils(best.seat, -1):
            return "spoil-take"
        if self._ruffs(best.card):
            return "overruffed" if self._ruffs(self._own) else "ruffed"
        return "wizard" if suit(best.card) == WIZARD else "beaten"

    def _out_of(self, card: Card) -> list[int]:
        """The others who showed in this trick that they have none of a card's suit."""
        others = [play for play in self._plays if play.seat != self._seat and has_suit(play.card)]
        return [by for by, played in others if suit(played) != self._led == suit(card)]

    def _duckers(self) -> list[Play]:
        """The plays of those who came after the seat, and could have beaten its card."""
        later, trump = self._plays[self._place + 1 :], self._hand.trump
        return [play for play in later if any(beats(card, self._own, trump) for card in self._choices(play))]

    def _spoils(self, seat: int, change: int) -> bool:
        """Whether an opponent's bid called for one trick more, or fewer, and that would have cost nothing."""
        hand, bid, took = self._hand, self._hand.bids[seat] or 0, self._hand.tricks[seat]
        had = self._earlier_winners.count(seat)
        if had == bid:  # Then winning this trick breaks their own bid, and losing it is only sense.
            return change < 0
        called_for = had > bid or (change > 0 and took < bid)
        scored, instead = (hand.rules.points(bid, n, hand.cards, hand.trump) for n in (took, took + change))
        return called_for and instead >= scored

    def _choices(self, play: Play) -> tuple[Card, ...]:
        hand, at = self._hand, self._hand.plays.index(play)
        held = [card for by, card in hand.plays[at:] if by == play.seat]
        return legal_cards(hand.rules, held, hand.plays[:at], len(hand.bids), hand.trump)

    def _hope(self, card: Card) -> float:
        return self._hopes.get(card, COUNTED_ON)

    def _ruffs(self, card: Card) -> bool:
        return self._led is not None and suit(card) == self._hand.trump != self._led

    def _goes_ahead(self, card: Card) -> bool:
        before, trump = self._plays[: self._place], self._hand.trump
        return not before or beats(card, winning_play(before, trump).card, trump)

    @property
    def _was_ahead(self) -> bool:
        return self._goes_ahead(self._own)

    @property
    def _discards(self) -> bool:
        return self._led is not None and suit(self._own) not in (self._led, self._hand.trump)
