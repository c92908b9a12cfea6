"""What each bid and each card is worth, in points under the scoring in force."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ohhell import JESTER, WIZARD, Card, Suit, View, suit
from ohhell_ai.heuristic.odds import Prospect, best_aim, trick_odds, weigh
from ohhell_ai.heuristic.prospects import Doubtful, HandsToCome
from ohhell_ai.heuristic.rivals import Rivals
from ohhell_ai.heuristic.scores import point_scale, scores
from ohhell_ai.heuristic.signs import Extras, HandSigns
from ohhell_ai.heuristic.spoiling import harm, win_chance
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.weights import for_hand, weights_of

SURE = Prospect(can=1.0, must=1.0)
HARMLESS = Prospect(can=0.0, must=0.0)
FAIR_CHANCE = 0.1
"""Until some bid has this chance of being made, a fall in the chance means nothing."""
MOST_EXCESS = 2
"""The rivals suffer no more once the bids are this many tricks too high or too low."""


class Future(NamedTuple):
    """One way for a move to turn out: the trick is won, or it is lost. A bid has only one."""

    chance: float
    won: bool
    sure: list[Card]
    """The wizards kept, and the trumps that nothing can beat."""
    jesters: list[Card]
    doubtful: list[Doubtful]
    """The other cards kept."""
    hand: HandSigns
    chances: list[Prospect]
    """One for each doubtful card."""
    certain: int
    """The tricks taken, this one included, and one for each sure trump."""
    wanted: int
    """How many doubtful cards must take a trick for the bid to be made. It may be out of reach."""
    points: Sequence[float]
    """The score if none, one, two... of them do."""
    odds: list[float]
    """The chance that none, one, two... of them do."""

    @property
    def made(self) -> float:
        return self.odds[self.wanted] if 0 <= self.wanted < len(self.odds) else 0.0

    @property
    def prospects(self) -> dict[Card, Prospect]:
        doubtful = {each.card: chance for each, chance in zip(self.doubtful, self.chances, strict=True)}
        return doubtful | dict.fromkeys(self.sure, SURE) | dict.fromkeys(self.jesters, HARMLESS)


@dataclass(frozen=True)
class Outlook:
    """The ways in which one move may turn out."""

    bid: int
    """That the hand is played for."""
    futures: list[Future]
    extras: Extras
    takers: Mapping[int, float]
    """Each seat's chance of taking this trick. A seat that cannot may be left out; a bid has none."""
    harms: Mapping[int, float]
    """How far the mean of the rivals' scores falls if each of them takes it."""
    view: View

    @cached_property
    def worth(self) -> float:
        """What the move is chosen by."""
        return self.points + self._weighed(self.extras)

    def _weighed(self, extras: Iterable[float]) -> float:
        return weigh(weights_of(for_hand("extra", self.view), Extras._fields), extras)

    @property
    def points(self) -> float:
        """This seat's expected score for the hand."""
        return sum(future.chance * weigh(future.odds, future.points) for future in self.futures)

    @property
    def spoiling(self) -> float:
        """How far this trick is expected to lower the mean of the rivals' scores. It is 0 for a bid."""
        return self._weighed((self.extras.spoil_full, self.extras.spoil_hungry, self.extras.spoil_lost))

    @property
    def made(self) -> float:
        """The chance of making the bid."""
        return sum(future.chance * future.made for future in self.futures)

    def win(self, table: Table) -> float:
        """After a card of the last hand: the chance of winning the game."""
        return sum(
            chance * win_chance(table, taker, zip(future.odds, future.points, strict=True))
            for future in self.futures
            for taker, chance in self.takers.items()
            if future.won == (taker == table.view.seat)
        )

    @property
    def tricks(self) -> list[float]:
        """The chance of ending the hand with none, one, two... tricks."""
        found = [0.0] * max(future.certain + len(future.odds) for future in self.futures)
        for future in self.futures:
            for count, chance in enumerate(future.odds, future.certain):
                found[count] += future.chance * chance
        return found

    @property
    def prospects(self) -> dict[Card, Prospect]:
        """The chances of each card that is kept, whoever takes this trick."""
        first, last = self.futures[0], self.futures[-1]
        if first is last:
            return first.prospects
        won, lost = first.chance, last.chance
        return {
            card: Prospect(won * one.can + lost * other.can, won * one.must + lost * other.must)
            for (card, one), other in zip(first.prospects.items(), last.prospects.values(), strict=True)
        }


def bid_outlooks(table: Table, long_shot: float = 0) -> dict[int, Outlook]:
    """From the lowest, until a bid has under the share `long_shot` of an earlier one's chance."""
    view, scale, forecast = table.view, point_scale(table.view), HandsToCome(Rivals(table))
    greed = sum(map(table.greed, table.others))

    def outlook(bid: int) -> Outlook:
        excess = greed + bid - table.left / view.players
        extras = Extras(starve=scale * min(abs(excess), MOST_EXCESS), zero_bid=scale * (bid == 0))
        future = _future(forecast, None, bid, 1.0, {likely_leader(view, bid): 1.0})
        return Outlook(bid, [future], extras, {}, {}, view)

    found, likeliest = {}, 0.0
    for bid in sorted(map(int, view.legal)):
        found[bid] = outlook(bid)
        likeliest = max(likeliest, made := found[bid].made)
        if long_shot and made < long_shot * likeliest and likeliest > FAIR_CHANCE:
            break
    return found


def is_high_bid(view: View, bid: int) -> bool:
    """Whether this seat's bid will probably be the highest. Of equal bids, the earlier counts."""
    order = view.progress.bidders
    earlier, later = order[: order.index(view.seat)], order[order.index(view.seat) + 1 :]
    guess = view.cards // view.players + 1
    others = {seat: guess if (known := view.bids[seat]) is None else known for seat in (*earlier, *later)}
    return all(bid > others[seat] for seat in earlier) and all(bid >= others[seat] for seat in later)


def likely_leader(view: View, bid: int) -> int:
    if view.rules.lead != "high-bidder":
        return view.progress.first_leader
    rivals = [seat for seat in view.progress.bidders if seat != view.seat]
    return view.seat if is_high_bid(view, bid) else max(rivals, key=lambda seat: view.bids[seat] or 0)


def card_outlooks(table: Table) -> dict[Card, Outlook]:
    view, rivals = table.view, Rivals(table)
    bid = view.bids[view.seat] or 0
    harms = {seat: harm(table, seat) for seat in table.others}
    forecasts: dict[Suit | None, HandsToCome] = {}

    def outlook(card: Card) -> Outlook:
        _, led = rivals.trick_after(card)
        if led not in forecasts:
            forecasts[led] = HandsToCome(rivals, led)
        takers = rivals.takers(card)
        others = {seat: chance for seat, chance in takers.items() if seat != view.seat}
        futures = []
        if wins := takers.get(view.seat):
            futures.append(_future(forecasts[led], card, bid, wins, {view.seat: 1.0}))
        if loses := sum(others.values()):
            leaders = {seat: chance / loses for seat, chance in others.items()}
            futures.append(_future(forecasts[led], card, bid, loses, leaders))
        full = hungry = lost = 0.0
        for seat, chance in others.items():
            need = table.view.need(seat) or 0
            if need == 0:
                full += chance * harms[seat]
            elif 0 < need <= table.left:
                hungry += chance * harms[seat]
            else:
                lost += chance * harms[seat]
        extras = _extras(table, card, wins or 0.0)._replace(
            spoil_full=full, spoil_hungry=hungry, spoil_lost=lost
        )
        return Outlook(bid, futures, extras, takers, harms, view)

    return {card: outlook(card) for card in table.distinct}


def _extras(table: Table, card: Card, wins: float) -> Extras:
    """What the count of single cards misses: when a trick is taken, and with what."""
    view, left, own, scale = table.view, table.left, suit(card), point_scale(table.view)
    need, out, held = view.need(view.seat) or 0, len(table.out.get(own, ())), table.suits.get(own, [])
    hungry, leads = len(table.sure) < need <= left, not view.trick
    wanted, wizard = scale * wins * (0 < need <= left), scale * (own == WIZARD and wins > 0)
    side = scale * (bool(held) and own != table.trump)
    height = side * (table.below(card) + 0.5) / (out + 1)
    cashes = leads and card in table.sure and need == len(table.sure) < left
    return Extras(
        cashed_early=scale / (left - need) ** 2 if cashes else 0.0,
        wizard_early=wizard * (1 - need / left),
        jester_early=scale * (own == JESTER and need > 0),
        wins_spare=wanted * (not hungry),
        wins_covered=wanted * len(table.wizards),
        wins_urgent=wanted * need / left,
        wins_late=wanted / left,
        sheds_high=height * (not hungry and not view.goes_ahead(card)),
        leads_high=height * (hungry and leads),
        leads_long=side * (len(held) - out / len(table.others)) * (hungry and leads),
        leads_top=scale * (leads and card in held[1:][-1:]),
        trump_spare=scale * (own == table.trump and not hungry),
        wizard_spare=wizard * (not hungry),
        wizard_late=wizard / left,
        jester_hungry=scale * (own == JESTER and hungry),
    )


def _future(
    forecast: HandsToCome,
    played: Card | None,
    bid: int,
    chance: float,
    leaders: Mapping[int, float],
) -> Future:
    """After the card `played`, if any. `leaders` is each seat's chance of leading to the next trick."""
    table, view = forecast.table, forecast.table.view
    lead = view.seat in leaders
    won = lead and forecast.left < table.left
    taken = view.tricks[view.seat] + won
    suits = table.suits
    if played and suit(played) in suits:
        suits = suits | {suit(played): [card for card in suits[suit(played)] if card != played]}
    sure = [card for card in view.hand if card in table.sure and card != played]
    jesters = [card for card in table.jesters if card != played]
    doubtful = forecast.doubtful(suits, lead)
    hand = forecast.hand_signs(suits, bid - taken, sure + jesters, leaders)
    chances = forecast.prospects(doubtful, hand)
    certain = taken + len(sure)
    points = scores(view, view.seat, bid)[certain : certain + len(doubtful) + 1]
    odds = trick_odds(chances, best_aim(points))
    return Future(chance, won, sure, jesters, doubtful, hand, chances, certain, bid - certain, points, odds)
