"""Each card's chances in the tricks to come."""

from collections.abc import Mapping, Sequence
from math import exp, inf, log, log1p
from typing import NamedTuple

from ohhell import JESTER, SUITS, WIZARD, Card, Suit, suit
from ohhell_ai.heuristic.odds import Prospect, chance_from, log_odds_of, weigh
from ohhell_ai.heuristic.reading import Holding
from ohhell_ai.heuristic.rivals import Rivals
from ohhell_ai.heuristic.signs import CardSigns, HandSigns
from ohhell_ai.heuristic.weights import for_hand, weights_of

SIDE, TRUMP, LAST_SIDE, LAST_TRUMP = 0, 2, 4, 5
"""Each kind of card's first column in the weights. A last card has one column, since it leaves no choice."""
_LONGEST_FITTED, _LONG_DUEL = 16, 0.11
"""Two players may hold more cards than the weights know of. Each adds this to the log odds of a win."""
_FORCED_TO_RUFF = 1.0
"""Added to the log odds that a trump cannot be got rid of, where a player who cannot follow must trump."""


class Doubtful(NamedTuple):
    """A card that may or may not take a trick, judged by its own signs."""

    card: Card
    kind: int
    signs: CardSigns
    can: float
    stuck: float
    """What the signs add to the log odds that it can win, and that it then cannot be got rid of."""


class Guess(NamedTuple):
    """One rival's cards of one suit, once the trick is over."""

    holding: Holding
    void: float
    """The chance that it has none."""
    ruff: float
    """The chance that it has none, and has a trump."""
    hungry: bool
    """Whether it has anything to gain by a trick."""


class IfLed(NamedTuple):
    """How one of this seat's cards would fare if it were led."""

    above: float
    below: float
    """How many higher and lower cards of its suit the rivals will hold."""
    stands: float
    """The chance that nobody could beat it."""
    stands_hungry: float
    """The chance that nobody who wants tricks could."""
    forced_out: float
    """The chance that somebody would have to."""


class HandsToCome:
    """The hands as they will be after this trick in the suit `led`, or as they are in the bidding."""

    def __init__(self, rivals: Rivals, led: Suit | None = None) -> None:
        self.table = table = rivals.table
        self.left, self.trump = table.left - (not table.view.bidding), table.trump
        self.needs = [table.view.need(seat) for seat in table.others]
        self.guesses: dict[Suit, list[Guess]] = {each: [] for each in SUITS}
        self.dealt = dict.fromkeys(SUITS, 0.0)
        """How many cards of each suit the rivals will hold between them."""
        self.wizards = 0.0
        """And how many wizards."""
        for seat, need in zip(table.others, self.needs, strict=True):
            holdings = rivals.holdings[seat]
            if self.left < table.left and seat in table.behind:
                holdings = self._after(holdings, led)
            self.wizards += holdings[WIZARD].expected() if WIZARD in holdings else 0.0
            trumps = holdings[self.trump].expected() if self.trump in holdings else 0.0
            for each in SUITS:
                holding = holdings[each]
                count, void, ruff = holding.expected(), holding.lacks(), 0.0
                if trumps and void and each != self.trump:
                    # With none of this suit, more of its cards are trumps.
                    share = trumps / max(self.left - count, trumps)
                    ruff = void * (1 - (1 - share) ** self.left)
                self.guesses[each].append(Guess(holding, void, ruff, need != 0))
                self.dealt[each] += count
        self._judged: dict[tuple[tuple[Card, ...], bool], list[Doubtful]] = {}
        self._appetites_by_lead: dict[object, tuple[float, float, float, float]] = {}
        self._if_led: dict[Card, IfLed] = {}

    def _after(self, holdings: Mapping[Suit, Holding], led: Suit | None) -> dict[Suit, Holding]:
        """A rival's suits once it has played to the trick. It follows suit if it can."""
        void, count = (holdings[led].lacks(), holdings[led].expected()) if led else (1.0, 0.0)
        kept_led = max(0.0, 1 - (1 - void) / count) if count else 0.0
        kept_other = max(0.0, 1 - void / max(self.table.left - count, 1e-6))
        found = {}
        for each, holding in holdings.items():
            kept = kept_led if each == led else kept_other
            found[each] = Holding(self.left, [kept * running for running in holding.running])
        return found

    def if_led(self, card: Card) -> IfLed:
        if card not in self._if_led:
            place, own = self.table.below(card), suit(card)
            stands = stands_hungry = ducked = 1.0
            below = 0.0
            for holding, void, ruff, hungry in self.guesses[own]:
                safe = max(0.0, holding.lacks(place) - ruff)
                stands *= safe
                if hungry:
                    stands_hungry *= safe
                ducked *= min(1.0, 1 - holding.lacks(0, place) + void) if self.left > 1 else safe
                below += holding.running[place]
            self._if_led[card] = IfLed(
                max(0.0, self.dealt[own] - below), below, stands, stands_hungry, 1 - ducked
            )
        return self._if_led[card]

    def doubtful(self, suits: Mapping[Suit, Sequence[Card]], lead: bool) -> list[Doubtful]:
        """All of a hand but its sure trumps."""
        found = []
        for held in filter(None, suits.values()):
            key = tuple(held), lead
            if key not in self._judged:
                self._judged[key] = self._judge(held, lead)
            found += self._judged[key]
        return found

    def _judge(self, held: Sequence[Card], lead: bool) -> list[Doubtful]:
        """One suit of this seat's hand, lowest first."""
        table, left, own = self.table, self.left, suit(held[0])
        is_trump, dealt = own == self.trump, self.dealt[own]
        kind = (TRUMP if is_trump else SIDE) if left > 1 else (LAST_TRUMP if is_trump else LAST_SIDE)
        ruff = 0.0
        for guess in self.guesses[own]:
            ruff += (1 - ruff) * guess.ruff
        bottom, best = exp(-self.if_led(held[0]).below), exp(-self.if_led(held[-1]).above)
        suit_out, rounds = dealt / left, dealt / len(table.others)
        forced = _FORCED_TO_RUFF if is_trump and table.view.rules.must_trump else 0.0
        longer = _LONG_DUEL * max(0, left - _LONGEST_FITTED) * (len(table.others) == 1)
        weights, found = weights_of(for_hand("card", table.view), CardSigns._fields), []
        for lower, card in enumerate(held):
            if card in table.sure:
                break
            above, below, stands, stands_hungry, forced_out = self.if_led(card)
            top, guards, seniors = exp(-above), 1 - 0.5**lower, len(held) - lower - 1
            stands_odds = log_odds_of(stands)
            signs = CardSigns(
                top=top,
                stands=stands_odds,
                forced_out=log_odds_of(forced_out),
                outranked=above / left,
                outranks=log1p(below),
                height=(below + 0.1) / (dealt + 0.2),
                guards=guards,
                guarded=lower / (lower + above) if lower else 0.0,
                escape=guards * bottom,
                outlasts=lower / (lower + rounds) if lower else 0.0,
                seniors=log1p(seniors),
                backed=best if seniors else 0.0,
                suit_out=suit_out,
                ruff=ruff,
                top_ruff=top * ruff,
                hungry_top=stands_hungry,
                cash=lead * stands,
                cash_late=lead * stands / left,
                exit=lead * forced_out,
                lead_stands=lead * stands_odds,
                lead_suit_out=lead * suit_out,
            )
            stuck = weigh(weights[kind + 1], signs) if left > 1 else 0.0
            found.append(Doubtful(card, kind, signs, weigh(weights[kind], signs) + longer, stuck + forced))
        return found

    def hand_signs(
        self,
        suits: Mapping[Suit, Sequence[Card]],
        need: int,
        specials: Sequence[Card],
        takers: Mapping[int, float],
    ) -> HandSigns:
        """`specials` are the sure cards and the jesters. `takers` is each seat's chance of the lead."""
        kinds = [suit(card) for card in specials]
        sure = len(kinds) - kinds.count(JESTER)
        table, left, rivals = self.table, self.left, len(self.needs)
        trumps = suits.get(self.trump, ())
        lead = takers.get(table.view.seat, 0.0)
        short = [0.0, 0.0]
        trapped = lead
        for each, held in suits.items():
            if len(held) < len(short) and each != self.trump:
                short[len(held)] += self.dealt[each] / (left * rivals)
            if lead and held:
                trapped *= 1 - self.if_led(held[0]).forced_out
        if (leaders := tuple(takers.items())) not in self._appetites_by_lead:
            self._appetites_by_lead[leaders] = self._appetites(takers)
        greed, hungry, full, low_lead = self._appetites_by_lead[leaders]
        unheard = self.needs.count(None) / rivals
        return HandSigns(
            base=1.0,
            own_trumps=len(trumps) / left,
            any_trump=bool(trumps),
            sure_trumps=sure / left,
            their_trumps=log1p(self.dealt.get(self.trump, 0)),
            no_trumps=not table.trumps_out,
            voids=short[0],
            singletons=short[1],
            greed=greed / left,
            hungry=hungry / rivals,
            full=full / rivals,
            crowd=log(rivals / 3),
            length=log(left),
            late=1 / left,
            lead=lead,
            lead_late=lead / left,
            lead_trapped=trapped,
            lead_trumps=lead * len(trumps) / left,
            last_seat=takers.get(table.others[0], 0.0),
            low_lead=low_lead,
            need=need / left if 0 <= need <= left else 0.0,
            needs_none=need == 0,
            needs_all=need == left,
            sure_suffice=0 < need == sure,
            lost=not sure <= need <= left,
            bidding=left == table.left,
            unheard=unheard,
            hooked=bool(unheard) * greed / left,
            wizards=kinds.count(WIZARD) / left,
            jesters=kinds.count(JESTER) / left,
            their_wizards=self.wizards / left,
        )

    def prospects(self, cards: Sequence[Doubtful], hand: HandSigns) -> list[Prospect]:
        """The chances of some cards, once the signs of the whole hand are added to their own."""
        weights = weights_of(for_hand("hand", self.table.view), HandSigns._fields)
        added: dict[int, tuple[float, float]] = {}
        found = []
        for _, kind, _, can, stuck in cards:
            if kind not in added:
                stuck_by_hand = weigh(weights[kind + 1], hand) if kind < LAST_SIDE else inf
                added[kind] = weigh(weights[kind], hand), stuck_by_hand
            wins = chance_from(can + added[kind][0])
            found.append(Prospect(wins, wins * chance_from(stuck + added[kind][1])))
        return found

    def _appetites(self, takers: Mapping[int, float]) -> tuple[float, float, float, float]:
        """The rivals' greed, how many are hungry, how many full, and the chance that a full one leads."""
        greed = hungry = full = low_lead = 0.0
        left, took = self.left, self.table.left - self.left
        for seat, need in zip(self.table.others, self.needs, strict=True):
            if need is None:
                continue
            leads = takers.get(seat, 0.0)
            for chance, still in ((leads, need - took), (1 - leads, need)):
                if still == 0:
                    full += chance
                elif 0 < still <= left:
                    hungry += chance
                if 0 <= still <= left:
                    greed += chance * (still - left / self.table.view.players)
            low_lead += leads * (need == took)
        return greed, hungry, full, low_lead
