"""Reading the other hands: how likely each rival is to hold each unseen card, from its bid and its play."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate, chain, takewhile
from math import exp
from operator import truediv
from typing import NamedTuple

from ohhell import JESTER, RANKS, SUITS, WIZARD, Card, Play, Suit, beats, rank, suit
from ohhell_ai.heuristic.odds import weigh
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.weights import WEIGHTS, weights_of

_WIZARDS_HEIGHT, _JESTERS_HEIGHT = 1.0, -0.75
"""A wizard is read as a trump well above the ace, and a jester as a side card below the two."""


class Tells(NamedTuple):
    """What suggests that a rival holds more trumps or higher cards than chance would give it."""

    base: float
    greed: float
    """The tricks that it wants beyond a fair share, for each trick left."""
    wants: float
    """1 if it needs more tricks."""
    wants_late: float
    """The same, over the tricks left: the fewer, the more a bid tells."""
    full: float
    """1 if it has exactly its bid."""
    over: float
    """1 if it has too many tricks."""
    played: float
    """The share of its cards that it has played."""
    full_played: float
    """The same if it has its bid, since it will have been throwing high cards."""


class Clue(NamedTuple):
    """Some ranks of one suit that a rival's play has made more or less likely."""

    name: str
    """A key of CLUES."""
    suit: Suit
    low: int = 0
    high: int = len(RANKS)
    """The ranks from `low` up to, but not including, `high`."""


CLUES = {
    "declined": "It needed tricks and lost this one, so it lacks the cards that would have won it.",
    "declined_ruff": "The same for trumps, when it could not follow suit.",
    "cheaper": "It needed tricks and went ahead, so it may lack cheaper cards that would have done so.",
    "dearer": "In the same case, it may lack higher cards.",
    "underplayed": "It needed tricks and lost this one, so it has no lower card to spare.",
    "forced": "It had its bid and still went ahead, so it has no card that would have lost.",
    "forced_ruff": "It had its bid and still ruffed, so it has nothing but trumps.",
    "safer": "It had its bid and ducked, so it has no higher card that would have lost too.",
    "threw_higher": "It had its bid and discarded, so it has no higher side card.",
    "led_low": "It had its bid and led, so it has no lower card of that suit.",
    "led_above": "It led while it needed tricks, and may lack higher cards of that suit.",
    "led_below": "In the same case, it may have lower ones.",
}


class Shape(NamedTuple):
    """How often a rival has played one suit in each way, which hints at how many it has left."""

    followed: float
    led: float
    discarded: float
    ruffed: float


_TRUMPS, _HIGH_TRUMPS, _HIGH_SIDE = weights_of("tell", Tells._fields)
_SHAPE = weights_of("shape", Shape._fields)
_FOLLOWED, _LED, _DISCARDED, _RUFFED = range(len(Shape._fields))


class Holding(NamedTuple):
    """A guess at one rival's cards of one suit."""

    cards: int
    """How many cards it holds in all."""
    running: list[float]
    """How many it can be expected to hold of the suit's lowest none, one, two... unseen cards."""

    def expected(self, low: int = 0, high: int = -1) -> float:
        """How many it can be expected to hold of the unseen cards from the `low`th to before the `high`th."""
        return self.running[high] - self.running[low]

    def lacks(self, low: int = 0, high: int = -1) -> float:
        """The chance that it holds none of those."""
        cards, running = self
        count = running[high] - running[low]
        if count <= 0:
            return 1.0
        among = high % len(running) - low
        # As if its cards were drawn from a pack of just the size that would give it that many.
        pack = cards * among / count
        few, many = (among, cards) if among < cards else (cards, among)
        room = pack - (few - 1) / 2
        return float((1 - many / room) ** few) if room > many else 0.0


class Reading:
    """What the rivals' bids and plays have given away."""

    def __init__(self, table: Table) -> None:
        self.table, view = table, table.view
        self.clues: dict[int, list[Clue]] = {seat: [] for seat in table.others}
        self.shapes = {seat: {each: [0] * len(Shape._fields) for each in SUITS} for seat in table.others}
        """For each rival and suit, the fields of `Shape`."""
        self.heights = _heights(rank(view.deck[0]))
        needs = [bid or 0 for bid in view.bids]
        for trick in filter(None, (*view.past_tricks, view.trick)):
            best, led = None, suit(next((card for _, card in trick if suit(card) != JESTER), trick[0].card))
            for play in trick:
                ahead = best is None or beats(play.card, best.card, table.trump)
                # A wizard or a jester may be played from any hand, and so may any card on a wizard.
                if play.seat != view.seat and suit(play.card) in SUITS and led in SUITS:
                    self._note(
                        play,
                        None if best and suit(best.card) == JESTER else best,
                        led,
                        ahead,
                        needs[play.seat],
                    )
                if ahead:
                    best, winner = play, play.seat
            needs[winner] -= 1

    def _note(self, play: Play, best: Play | None, led: Suit, ahead: bool, need: int) -> None:
        """Reads one card, played when `best` held the trick, by a rival who needed `need` tricks."""
        trump, own, height = self.table.trump, suit(play.card), rank(play.card)
        clues, shape = self.clues[play.seat], self.shapes[play.seat][own]
        if best is None:
            shape[_LED] += 1
            if need > 0:
                clues += [Clue("led_above", own, low=height), Clue("led_below", own, high=height)]
            elif need == 0:
                clues.append(Clue("led_low", own, high=height))
            return
        shape[_FOLLOWED if own == led else _RUFFED if own == trump else _DISCARDED] += 1
        # The lowest rank of its suit that would have gone ahead.
        enough = rank(best.card) if own == suit(best.card) else 0 if own == trump else len(RANKS)
        side_suits = [each for each in SUITS if each != trump] if own != led else []
        if need > 0 and ahead:
            clues += [Clue("cheaper", own, enough, height), Clue("dearer", own, low=height)]
        elif need > 0:
            clues += [Clue("declined", own, low=enough), Clue("underplayed", own, high=height)]
            if own not in (led, trump) and trump in SUITS:
                clues.append(Clue("declined_ruff", trump, rank(best.card) * (suit(best.card) == trump)))
        elif need == 0 and ahead:
            clues.append(Clue("forced", own, high=enough))
            clues += [Clue("forced_ruff", each) for each in side_suits]
        elif need == 0:
            clues.append(Clue("safer", own, height, enough))
            clues += [Clue("threw_higher", each, low=height) for each in side_suits]

    def tells(self, seat: int) -> Tells:
        table = self.table
        need, played = table.view.need(seat), 1 - table.held(seat) / table.view.cards
        wants, full = need is not None and need > 0, need == 0
        return Tells(
            base=1.0,
            greed=table.greed(seat) / table.left,
            wants=wants,
            wants_late=wants / table.left,
            full=full,
            over=need is not None and need < 0,
            played=played,
            full_played=full * played,
        )

    def likings(self, seat: int) -> dict[Suit, list[float]]:
        """How well each unseen card fits a rival's bid and play, lowest first. Only the ratios matter."""
        table, tells = self.table, self.tells(seat)
        trumps, high_trumps, high_side = (
            weigh(_TRUMPS, tells),
            weigh(_HIGH_TRUMPS, tells),
            weigh(_HIGH_SIDE, tells),
        )
        scores = {}
        for each, out in table.out.items():
            if each == WIZARD:
                scores[each] = [trumps + high_trumps * _WIZARDS_HEIGHT] * len(out)
            elif each == JESTER:
                scores[each] = [high_side * _JESTERS_HEIGHT] * len(out)
            elif each not in table.view.voids[seat]:
                base, slope = (trumps, high_trumps) if each == table.trump else (0.0, high_side)
                if any(shape := self.shapes[seat][each]):
                    base += weigh(_SHAPE, shape)
                scores[each] = [base + slope * self.heights[card] for card in out]
        for name, each, low, high in self.clues[seat]:
            if found := scores.get(each):
                out = table.out[each]
                for place in range(bisect_left(out, low), bisect_left(out, high)):
                    found[place] += WEIGHTS["clue"][name]
        return {
            each: list(map(exp, scores[each])) if each in scores else [0.0] * len(out)
            for each, out in table.out.items()
        }

    def holdings(self) -> dict[int, dict[Suit, Holding]]:
        """Every rival's suits. A card that one rival is unlikely to hold is likelier to be with another."""
        table = self.table
        held = [table.held(seat) for seat in table.others]
        rows = [list(chain(*self.likings(seat).values())) for seat in table.others]
        rows = list(map(_scaled, rows, held))
        undealt = 1 - sum(held) / max(1, len(rows[0]))
        claims = [undealt + sum(column) or 1 for column in zip(*rows, strict=True)]
        found: dict[int, dict[Suit, Holding]] = {}
        shown = {self._place(card): holder for holder, card in table.view.showing}
        for seat, cards, row in zip(table.others, held, rows, strict=True):
            chances = _scaled(list(map(truediv, row, claims)), cards)
            for place, holder in shown.items():
                chances[place] = float(holder == seat)
            found[seat], start = {}, 0
            for each, out in table.out.items():
                found[seat][each] = Holding(cards, [0.0, *accumulate(chances[start : start + len(out)])])
                start += len(out)
        return found

    def _place(self, card: Card) -> int:
        """Where a card lies among all those that the others may hold."""
        before = takewhile(lambda each: each != suit(card), self.table.out)
        return sum(len(self.table.out[each]) for each in before) + self.table.below(card)


@cache
def _heights(lowest: int) -> list[float]:
    """For each rank, from -0.5 for the lowest in the deck to 0.5 for an ace."""
    return [(each - lowest) / (len(RANKS) - 1 - lowest) - 0.5 for each in range(len(RANKS))]


def _scaled(likings: list[float], total: int) -> list[float]:
    scale = total / (sum(likings) or 1)
    return [liking * scale for liking in likings]
