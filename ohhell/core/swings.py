"""The trick that decided a seat's bid in a finished hand, and what happened there in the cards' own terms."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ohhell.core.cards import WIZARD, Card, Suit, has_suit, rank, suit
from ohhell.core.state import Hand
from ohhell.core.tricks import Play, beats, finished_tricks, legal_cards, suit_led, winning_play

DANGER, COUNTED_ON, SURE = 0.1, 0.45, 0.8
"""Chances of taking a trick: a card to be rid of, one that should win, and one whose win is no news."""
TRUMP_FACES = (0.3, 0.3, 0.3, 0.35, 0.35, 0.4, 0.45, 0.5, 0.55, 0.65, 0.75, 0.9, 1)
FACES = {"9": 0.05, "T": 0.1, "J": 0.15, "Q": 0.3, "K": 0.55, "A": 0.8, WIZARD: 1}
"""The same chance, by rank alone."""
STANDS_OUT = 0.2
"""A ruff, or the trick that takes a seat over its bid, is told unless another stands out by this much."""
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


def as_counted(chances: Mapping[Card, float], trump: Suit | None) -> dict[Card, float]:
    """Halfway to each card's face value: a player counts an ace, however the play-outs happened to use it."""
    return {card: (chance + _face(card, trump)) / 2 for card, chance in chances.items()}


def _face(card: Card, trump: Suit | None) -> float:
    return TRUMP_FACES[rank(card)] if suit(card) == trump else FACES.get(card[0], 0)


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
        losses = losses[: hand.cards - bid + 1]
        counted = [it for it in losses if it.hope >= COUNTED_ON] or losses
        news = {it: 2 * it.hope + STANDS_OUT * it.ruffed for it in counted}
    elif took > bid:  # The trick too many or, if that card was a likely winner, an earlier surprise.
        last = wins[bid]
        unplanned = max(last.hope - STANDS_OUT, COUNTED_ON * (suit(last.own) == hand.trump))
        news = {it: 1 - it.hope for it in wins[:bid] if it.hope < unplanned}
        news[last] = 1 - last.hope + STANDS_OUT
    else:  # A doubtful card that won, or a danger that did not.
        doubtful = [it for it in tricks if (it.hope < SURE if it.won else it.hope >= DANGER)]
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


def stand_in(hand: Hand, seat: int, hopes: Mapping[Card, float]) -> tuple[Card, ...]:
    """A card that was counted on and lost, with one of another suit that won, and that few would count."""
    ranked, winners = sorted(hopes, key=hopes.__getitem__), winners_of(hand)
    lost = [it for it in ranked[::-1] if Play(seat, it) not in winners and hopes[it] >= COUNTED_ON]
    won = [it for it in ranked if Play(seat, it) in winners and _face(it, hand.trump) < COUNTED_ON]
    pairs = ((a, b) for a in lost for b in won if suit(a) != suit(b) and hopes[a] - hopes[b] > STANDS_OUT)
    return next(pairs, ())


def winners_of(hand: Hand, *swapped: Card) -> list[Play]:
    """Of each trick. If two cards are `swapped` in time, it holds until the lead goes to another seat."""
    swap, players, plays = dict(zip(swapped, swapped[::-1], strict=True)), len(hand.bids), list[Play]()
    left = [Play(by, swap.get(card, card)) for by, card in hand.plays]
    for seat, _ in hand.plays:
        held = [card for by, card in left if by == seat]
        card = min(legal_cards(hand.rules, held, plays, players, hand.trump), key=held.index)
        plays.append(left.pop(left.index(Play(seat, card))))
    return [winning_play(trick, hand.trump) for trick in finished_tricks(plays, players)]


class _Trick:
    def __init__(self, hand: Hand, seat: int, number: int, hopes: Mapping[Card, float]) -> None:
        tricks = finished_tricks(hand.plays, len(hand.bids))
        winners = [winning_play(trick, hand.trump) for trick in tricks]
        self._hand, self._seat, self.number = hand, seat, number
        self._plays, self._best, self._led = tricks[number], winners[number], suit_led(tricks[number])
        self._had = Counter(play.seat for play in winners[:number])
        self._earlier = list(zip(map(suit_led, tricks), winners[:number], strict=False))
        self._place = [play.seat for play in self._plays].index(seat)
        self._leader = next((by for by, card in self._plays if suit(card) == self._led), seat)
        """Who set the suit: not always the first to play, who may have led a jester."""
        self.own, self.won = self._plays[self._place].card, self._best.seat == seat
        self.hope = hopes.get(self.own, 0.0)
        self.ruffed = suit(self.own) == self._led and self._ruffs(self._best.card)
        self._discards = self._led is not None and suit(self.own) not in (self._led, hand.trump)
        self.later_wins = [card for by, card in winners[number + 1 :] if by == seat]

    def swing(self, case: str, seat: int | None = None, other: Card | None = None) -> Swing:
        culprit = self._best.seat if seat is None else seat
        return Swing(case, culprit, self.own, other or self._best.card, self._led)

    def welcome_win(self) -> Swing:
        if self._ruffs(self.own):
            return self.swing("you-ruffed", self._leader)
        if duckers := self._duckers():
            return self.swing("let-win", duckers[0].seat)
        return self.swing("held" if self._leader == self._seat else "chance-came", self._leader)

    def welcome_loss(self) -> Swing:
        if self._goes_ahead(self.own):
            return self.swing("rescued")
        return self.swing("thrown", self._leader) if self._discards else self.swing("went-under")

    def unwanted_win(self) -> Swing:
        if (need := (self._hand.bids[self._seat] or 0) - self._had[self._seat]) > 0:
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
            seat, bids = duckers[0].seat, self._hand.bids
            return self.swing("held-back" if self._had[seat] < (bids[seat] or 0) else "ducked", seat)
        alone = self._led and all(suit(card) != self._led for by, card in self._plays if by != self._seat)
        return self.swing("unopposed" if alone else "uncovered")

    def needed_loss(self) -> Swing:
        if self._goes_ahead(self.own):
            return self.swing(self._how_beaten())
        if suit(self._best.card) == WIZARD:
            return self.swing("wizard")
        if self._discards:
            chances = [best for led, best in self._earlier if led == suit(self.own)]
            if any(by != self._seat and beats(self.own, card, self._hand.trump) for by, card in chances):
                return self.swing("kept-back", self._leader)
            return self.swing("forced-out" if chances or not has_suit(self.own) else "unled", self._leader)
        if self._led == self._hand.trump == suit(self.own):
            return self.swing("drawn", self._leader)
        return self.swing("ruffed" if self.ruffed else "under")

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
        had = self._had[seat]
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
