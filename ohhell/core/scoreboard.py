"""A scoreboard: what was written down at a real table, and the checks on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ohhell.core.bidding import forbidden_bid
from ohhell.core.cards import Suit
from ohhell.core.deck import deck_size
from ohhell.core.phase import bidding_order, turn_order
from ohhell.core.rules import Rules
from ohhell.core.schedule import hand_size, has_run_its_course, is_over, most_cards, planned_length
from ohhell.core.sheet import HandResult, Sheet, add_points, runs_after, score_hand
from ohhell.core.trumps import fixed_trump, trump_source
from ohhell.language import tr, trn
from ohhell.words import listing

MAX_ADJUST = 1_000_000_000
_MOST_NAMED = 3


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One hand as it is written down. A seat that sits out has None for its bid and its tricks."""

    dealer: int
    cards: int
    trump: Suit | None = None
    bids: tuple[int | None, ...]
    tricks: tuple[int | None, ...] | None = None
    """None until the bids are in."""
    out: frozenset[int] = frozenset()
    adjust: tuple[int, ...]
    """Points given or taken by hand."""
    override: bool = False

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that are dealt in, from the dealer's left."""
        return tuple(seat for seat in turn_order(len(self.bids), self.dealer) if seat not in self.out)

    def bidders(self, rules: Rules) -> tuple[int, ...]:
        """The same seats, in the order that they bid."""
        order = bidding_order(rules, len(self.bids), self.dealer)
        return tuple(seat for seat in order if seat not in self.out)

    def yet_to_bid(self, rules: Rules) -> tuple[int, ...]:
        return tuple(seat for seat in self.bidders(rules) if self.bids[seat] is None)

    @property
    def numbers(self) -> tuple[int | None, ...]:
        """What is being entered: the bids, and then the tricks."""
        return self.bids if self.tricks is None else self.tricks

    @property
    def begun(self) -> bool:
        """Whether a bid or a trick has been entered."""
        return bool(self.total_taken) or any(bid is not None for bid in self.bids)

    @property
    def total_bid(self) -> int:
        return sum(bid or 0 for bid in self.bids)

    @property
    def total_taken(self) -> int:
        return sum(tricks or 0 for tricks in self.tricks or ())

    def forbidden(self, rules: Rules) -> int | None:
        """What the last bidder may not bid, once all the others have."""
        earlier = [bid for seat in self.bidders(rules)[:-1] if (bid := self.bids[seat]) is not None]
        return forbidden_bid(rules, self.cards, earlier) if len(earlier) == len(self.playing) - 1 else None

    def result(self, rules: Rules, before: HandResult | None = None) -> HandResult:
        """`before` is the hand before, whose streaks this one carries on."""
        tricks = self.tricks or (None,) * len(self.bids)
        earned = score_hand(rules, self.cards, self.trump, self.bids, tricks, before)
        return replace(earned, points=tuple(map(sum, zip(earned.points, self.adjust, strict=True))))


def bid_problem(rules: Rules, names: Sequence[str], hand: Entry) -> str | None:
    if not rules.has_bids:
        return None
    if waiting := [names[seat] for seat in hand.yet_to_bid(rules)]:
        if len(waiting) > _MOST_NAMED:
            return tr("{name} and {n} others have not bid.", name=waiting[0], n=len(waiting) - 1)
        return trn("{names} has not bid.", "{names} have not bid.", len(waiting), names=listing(waiting))
    for seat in hand.playing:
        if (bid := hand.bids[seat] or 0) > hand.cards:
            return trn(
                "{name} bid {bid} with only {n} card.",
                "{name} bid {bid} with only {n} cards.",
                hand.cards,
                name=names[seat],
                bid=bid,
            )
    if (barred := hand.forbidden(rules)) is not None and hand.bids[last := hand.bidders(rules)[-1]] == barred:
        words = tr("{name} can’t bid {barred}: the bids would total {cards}.")
        return words.format(name=names[last], barred=barred, cards=hand.cards)
    return None


def trick_problem(rules: Rules, hand: Entry) -> str | None:
    if (taken := hand.total_taken) != hand.cards:
        return tr("The tricks add up to {total_taken}, not {cards}.", total_taken=taken, cards=hand.cards)
    if rules.double and hand.trump is None:
        return tr("The trump is not entered, and it may double the points.")
    return None


def hand_problem(rules: Rules, names: Sequence[str], hand: Entry) -> str | None:
    """The first check that a whole hand fails."""
    return bid_problem(rules, names, hand) or trick_problem(rules, hand)


@dataclass(frozen=True, kw_only=True)
class Board:
    rules: Rules
    names: tuple[str, ...]
    planned_for: int
    """How many players the hand sizes were worked out for: a latecomer does not change the game's length."""
    skipped: int = 0
    """The hands of the sequence that come before the first one played."""
    hands: tuple[Entry, ...] = ()
    """The finished ones."""
    current: Entry
    """The hand being entered. Once the game is over, the one that would come next."""
    left: frozenset[int] = frozenset()
    """The seats that sit out every hand until they come back."""
    started: str | None = None
    ended_early: bool = False
    extra_hand: bool = False
    """The game was over, and the table chose to play the current hand as well."""
    colours: tuple[int, ...] = ()
    """Which of the theme's colours each seat has. It is empty while they are in the theme's order."""
    title: str | None = None

    def colour(self, seat: int) -> int:
        return self.colours[seat] if self.colours else seat

    @cached_property
    def sheet(self) -> Sheet:
        results: tuple[HandResult, ...] = ()
        for hand in self.hands:
            results += (hand.result(self.rules, results[-1] if results else None),)
        totals = Sheet(self.rules, self.names, results, False).totals
        over = is_over(self.rules, self.planned_for, self._place, totals) and bool(results)
        return Sheet(self.rules, self.names, results, (self.ended_early or over) and not self.extra_hand)

    @property
    def finished(self) -> bool:
        return self.sheet.finished

    @property
    def totals(self) -> tuple[int, ...]:
        """The sheet's, with any manual points that wait for the first hand to be scored."""
        return add_points(self.rules, self.sheet.totals, self.current.adjust)

    @property
    def length(self) -> int | None:
        """How many hands will be played, where that is known beforehand."""
        planned = planned_length(self.rules, self.planned_for)
        return planned and planned - self.skipped

    @property
    def problem(self) -> str | None:
        """What stands in the way of going on from the bids, or from the tricks."""
        rules, hand = self.rules, self.current
        if hand.tricks is not None:
            return trick_problem(rules, hand)
        if problem := bid_problem(rules, self.names, hand):
            return problem
        if hand.trump is None and rules.trump in ("dealer", "high-bidder"):
            namer = hand.dealer if rules.trump == "dealer" else self.high_bidder
            return tr("Enter the trump that {name} names.", name=self.names[namer])
        return None

    @property
    def bidders(self) -> tuple[int, ...]:
        return self.current.bidders(self.rules)

    @property
    def yet_to_bid(self) -> tuple[int, ...]:
        return self.current.yet_to_bid(self.rules)

    @property
    def high_bidder(self) -> int:
        """The earlier of equals."""
        return max(self.bidders, key=lambda seat: self.current.bids[seat] or 0)

    @property
    def runs(self) -> tuple[int, ...]:
        """Each seat's streak so far; empty where streaks do not count."""
        return runs_after(self.rules, self.sheet.hands[-1] if self.hands else None, len(self.names))

    def earned(self, hand: Entry, number: int) -> tuple[int, ...]:
        """Each seat's points if this were hand `number`, from 0, with any streak that it would complete."""
        return hand.result(self.rules, self.sheet.hands[number - 1] if number else None).points

    def next_entry(self, dealer: int, out: frozenset[int]) -> Entry:
        """The hand after the finished ones, with nothing entered. The deal skips those who sit out."""
        rules, seats = self.rules, len(self.names)
        playing = [seat for seat in turn_order(seats, dealer - 1) if seat not in out]
        extra = self.hands and has_run_its_course(rules, self.planned_for, self._place, self.sheet.totals)
        if rules.sequence != "free" and not extra:
            cards = hand_size(rules, self.planned_for, self._place)
        else:
            cards = self.hands[-1].cards if self.hands else most_cards(rules, len(playing))
        if (dealt_in := len(playing)) > self.planned_for:  # With a latecomer, a big hand may not go round.
            named = rules.sequence != "free" and isinstance(rules.sequence, str)
            fits = most_cards(rules, dealt_in) if named else deck_size(rules, dealt_in) // dealt_in
            cards = min(cards, fits)
        return Entry(
            dealer=playing[0],
            cards=max(1, cards),
            trump=fixed_trump(trump_source(rules, len(playing), self._place, cards)),
            bids=(None,) * seats,
            tricks=None if rules.has_bids else no_tricks(seats, out),
            out=out,
            adjust=(0,) * seats,
        )

    @property
    def _place(self) -> int:
        return self.skipped + len(self.hands)


def no_tricks(seats: int, out: frozenset[int]) -> tuple[int | None, ...]:
    """Tricks start at zero."""
    return tuple(None if seat in out else 0 for seat in range(seats))


def blank_entry(seats: int) -> Entry:
    """Holds the place of a board's current hand until `next_entry` can be asked for it."""
    return Entry(dealer=seats - 1, cards=1, bids=(None,) * seats, adjust=(0,) * seats)
