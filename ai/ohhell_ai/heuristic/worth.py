"""What each bid and each card is worth, in points under the scoring in force."""

from operator import mul
from typing import NamedTuple

from ohhell import CLASSIC, Card, Rules, suit
from ohhell_ai.heuristic.odds import expected_points
from ohhell_ai.heuristic.prospects import Forecast, Signs, prospect
from ohhell_ai.heuristic.spoiling import harm
from ohhell_ai.heuristic.table import Table
from ohhell_ai.heuristic.weights import EXTRA_WEIGHTS


class Future(NamedTuple):
    """One way for a move to turn out."""

    chance: float
    doubtful: list[tuple[Signs, bool]]
    """The cards that may or may not take a trick: the signs of each, and whether it is a trump."""
    points: list[int]
    """The score if none, one, two... of them do."""


class Extras(NamedTuple):
    """What a move is worth apart from the count of this seat's tricks."""

    spoiling: float = 0.0
    """The harm that it does to the rivals' scores."""
    zero_bid: float = 0.0
    """A bonus for bidding zero, which is easier to make than the count of single cards suggests."""


class Outlook(NamedTuple):
    """The ways in which one move may turn out."""

    futures: list[Future]
    extras: Extras


_EXTRAS = [EXTRA_WEIGHTS[name] for name in Extras._fields]


def worth(outlook: Outlook) -> float:
    own = sum(
        chance * expected_points([prospect(*card) for card in doubtful], points)
        for chance, doubtful, points in outlook.futures
    )
    return own + float(sum(map(mul, _EXTRAS, outlook.extras)))


def stake(rules: Rules) -> float:
    """How much an exact bid matters, where classic scoring is 1: it scales what was tuned in points."""
    return rules.stake / CLASSIC.stake


def bid_outlooks(table: Table) -> dict[int, Outlook]:
    view, scale = table.view, stake(table.view.rules)
    hand = Forecast(table, table.left).signs(without=None, lead=table.others[-1] == view.dealer)
    return {
        bid: Outlook([_future(table, 1.0, hand, bid, 0)], Extras(zero_bid=scale * (bid == 0)))
        for bid in view.legal
        if isinstance(bid, int)
    }


def card_outlooks(table: Table) -> dict[Card, Outlook]:
    view, forecast = table.view, Forecast(table, table.left - 1)
    bid, taken = view.bids[view.seat] or 0, view.tricks[view.seat]
    harms = {seat: harm(table, seat) for seat in table.others}

    def outlook(card: Card) -> Outlook:
        takers = table.takers(card)
        wins = takers.pop(view.seat, 0.0)
        futures = [
            _future(table, chance, forecast.signs(without=card, lead=won), bid, taken + won)
            for won, chance in ((True, wins), (False, 1 - wins))
            if chance > 0
        ]
        return Outlook(futures, Extras(spoiling=sum(chance * harms[seat] for seat, chance in takers.items())))

    return {card: outlook(card) for card in table.legal}


def _future(table: Table, chance: float, hand: dict[Card, Signs], bid: int, taken: int) -> Future:
    view = table.view
    doubtful = [(signs, suit(card) == view.trump) for card, signs in hand.items() if card not in table.sure]
    certain = taken + len(hand) - len(doubtful)
    return Future(
        chance, doubtful, [view.rules.points(bid, certain + more) for more in range(len(doubtful) + 1)]
    )
