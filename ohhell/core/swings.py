"""The trick that decided a seat's bid in a finished hand, and what happened there in the cards' own terms."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ohhell.core.cards import WIZARD, Card, Suit, has_suit, suit
from ohhell.core.state import Hand
from ohhell.core.tricks import Play, beats, finished_tricks, legal_cards, suit_led, winning_play

DANGER, COUNTED_ON, SURE = 0.1, 0.45, 0.8
"""Chances of taking a trick: a card to be rid of, one that should win, and one whose win is no news."""
LAST_STRAW = 0.2
"""The trick that takes a seat over its bid is the one to tell, unless another stands out by this much."""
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


def turning_trick(hand: Hand, seat: int, hopes: Mapping[Card, float], steps: Sequence[float]) -> int:
    """Where a card of the seat's did what was least expected of it, and so helped the result along.

    `hopes` has the chance that each card had of taking a trick, and `steps` how far each trick moved the
    chance of the bid towards the result. Those come from samples, so the cards say which tricks can count.
    """
    bid, took = hand.bids[seat], hand.tricks[seat]
    if bid is None:
        return max(range(hand.cards), key=steps.__getitem__)
    tricks = [_Trick(hand, seat, number, hopes) for number in range(hand.cards)]
    wins, losses = [it for it in tricks if it.won], [it for it in tricks if not it.won]
    if took < bid:  # A counted card that lost, before too few tricks were left.
        news = {it: 2 * it.hope for it in losses[: hand.cards - bid + 1]}
    elif took > bid:  # The trick too many or, if that card was a likely winner, an earlier surprise.
        last = wins[bid]
        unplanned = max(last.hope - LAST_STRAW, COUNTED_ON * (suit(last.own) == hand.trump))
        news = {it: 1 - it.hope for it in wins[:bid] if it.hope < unplanned}
        news[last] = 1 - last.hope + LAST_STRAW
    else:  # A doubtful card that won, or a danger that did not.
        doubtful = [it for it in tricks if (it.hope < SURE if it.won else it.hope >= DANGER or it.was_ahead)]
        news = {it: (1 - it.hope if it.won else it.hope) / 4 for it in doubtful or tricks}
    return max(news, key=lambda it: news[it] + steps[it.number]).number


def swing_in(hand: Hand, seat: int, number: int) -> Swing:
    """How the turning trick helped a bid that was made, or hurt one that was not."""
    trick, bid = _Trick(hand, seat, number, {}), hand.bids[seat]
    if bid is None:
        return trick.swing("you-turned" if trick.won else "turned")
    if hand.tricks[seat] == bid:
        return trick.welcome_win() if trick.won else trick.welcome_loss()
    return trick.unwanted_win() if trick.won else trick.needed_loss()


def stand_in(hand: Hand, seat: int, hopes: Mapping[Card, float]) -> tuple[Card, Card] | None:
    """A card that was counted on for the bid and lost, with an unlikely one that later won in its place."""
    counted = sorted(hopes, key=lambda card: -hopes[card])[: hand.bids[seat]]
    tricks = [_Trick(hand, seat, number, hopes) for number in range(hand.cards)]
    lost = (it for it in tricks if it.own in counted and it.hope >= COUNTED_ON and not it.won)
    pairs = ((it.own, won) for it in lost for won in it.later_wins if hopes.get(won, 0) < COUNTED_ON)
    return next(pairs, None)


class _Trick:
    def __init__(self, hand: Hand, seat: int, number: int, hopes: Mapping[Card, float]) -> None:
        tricks = finished_tricks(hand.plays, len(hand.bids))
        winners = [winning_play(trick, hand.trump) for trick in tricks]
        self._hand, self._seat, self.number = hand, seat, number
        self._plays, self._best, self._led = tricks[number], winners[number], suit_led(tricks[number])
        self._earlier_winners = [play.seat for play in winners[:number]]
        self._earlier_leads = [suit_led(trick) for trick in tricks[:number]]
        self._place = [play.seat for play in self._plays].index(seat)
        self._leader = next((by for by, card in self._plays if suit(card) == self._led), seat)
        """Who set the suit: not always the first to play, who may have led a jester."""
        self.own, self.won = self._plays[self._place].card, self._best.seat == seat
        self.hope = hopes.get(self.own, 0.0)
        self.later_wins = [card for by, card in winners[number + 1 :] if by == seat]

    def swing(self, case: str, seat: int | None = None, other: Card | None = None) -> Swing:
        culprit = self._best.seat if seat is None else seat
        return Swing(case, culprit, self.own, other or self._best.card, self._led)

    def welcome_win(self) -> Swing:
        if self._ruffs(self.own):
            return self.swing("you-ruffed", self._leader)
        if duckers := self._duckers():
            return self.swing("let-win", duckers[0].seat)
        if self._leader != self._seat:
            return self.swing("chance-came", self._leader)
        return self.swing("held")

    def welcome_loss(self) -> Swing:
        if self.was_ahead:
            return self.swing("rescued")
        return self.swing("thrown", self._leader) if self._discards else self.swing("went-under")

    def unwanted_win(self) -> Swing:
        if (need := (self._hand.bids[self._seat] or 0) - self._earlier_winners.count(self._seat)) > 0:
            return self.swing("too-soon", other=self.later_wins[need - 1])
        duckers = self._duckers()
        if spoiler := next((play for play in duckers if self._spoils(play.seat, 1)), None):
            return self.swing("spoil-duck", spoiler.seat)
        if self._leader != self._seat and all(map(self._goes_ahead, self._choices(self._plays[self._place]))):
            if self._ruffs(self.own):
                return self.swing("had-to-ruff", self._leader)
            if not duckers:
                return self.swing("had-to-win", self._leader)
        if duckers:
            seat = duckers[0].seat
            had_enough = self._earlier_winners.count(seat) >= (self._hand.bids[seat] or 0)
            return self.swing("ducked" if had_enough else "held-back", seat)
        alone = self._led and all(suit(card) != self._led for by, card in self._plays if by != self._seat)
        return self.swing("unopposed" if alone else "uncovered")

    def needed_loss(self) -> Swing:
        if self.was_ahead:
            return self.swing(self._how_beaten())
        if suit(self._best.card) == WIZARD:
            return self.swing("wizard")
        if self._discards:
            unled = has_suit(self.own) and suit(self.own) not in self._earlier_leads
            return self.swing("unled" if unled else "forced-out", self._leader)
        if self._led == self._hand.trump == suit(self.own):
            return self.swing("drawn", self._leader)
        ruffed = self._ruffs(self._best.card) and not self._ruffs(self.own)
        return self.swing("ruffed" if ruffed else "under")

    def _how_beaten(self) -> str:
        best, trump = self._best, self._hand.trump
        only_one = sum(beats(card, self.own, trump) for _, card in self._plays[self._place + 1 :]) == 1
        could_lose = not all(beats(card, self.own, trump) for card in self._choices(best))
        if only_one and could_lose and self._spoils(best.seat, -1):
            return "spoil-take"
        if self._ruffs(best.card):
            return "overruffed" if self._ruffs(self.own) else "ruffed"
        return "wizard" if suit(best.card) == WIZARD else "beaten"

    def _duckers(self) -> list[Play]:
        """The plays of those who came after the seat, and could have beaten its card."""
        later, trump = self._plays[self._place + 1 :], self._hand.trump
        return [play for play in later if any(beats(card, self.own, trump) for card in self._choices(play))]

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

    def _ruffs(self, card: Card) -> bool:
        return self._led is not None and suit(card) == self._hand.trump != self._led

    def _goes_ahead(self, card: Card) -> bool:
        before, trump = self._plays[: self._place], self._hand.trump
        return not before or beats(card, winning_play(before, trump).card, trump)

    @property
    def was_ahead(self) -> bool:
        return self._goes_ahead(self.own)

    @property
    def _discards(self) -> bool:
        return self._led is not None and suit(self.own) not in (self._led, self._hand.trump)
