"""What each bid and each card is worth, in points under the scoring in force."""

from collections.abc import Iterable, Sequence

from ohhell import Card
from ohhell_ai.heuristic.prospects import prospects
from ohhell_ai.heuristic.table import Table


def spread(chances: Iterable[float]) -> list[float]:
    odds = [1.0]
    for chance in chances:
        odds = [a * (1 - chance) + b * chance for a, b in zip([*odds, 0.0], [0.0, *odds], strict=True)]
    return odds


def _worth(table: Table, hand: Sequence[tuple[float, float]], bid: int, taken: int) -> float:
    most, least = spread(can for can, _ in hand), spread(must for _, must in hand)
    points = [table.view.rules.points(bid, taken + more) for more in range(len(most))]

    def aiming(aim: int) -> float:
        odds = [*most[:aim], 1 - sum(most[:aim]) - sum(least[aim + 1 :]), *least[aim + 1 :]]
        return sum(chance * score for chance, score in zip(odds, points, strict=True))

    return max(map(aiming, {0, len(hand), min(max(bid - taken, 0), len(hand))}))


def bid_worths(table: Table) -> dict[int, float]:
    hand = prospects(table, list(table.view.hand))
    return {bid: _worth(table, hand, bid, 0) for bid in table.view.legal if isinstance(bid, int)}


def card_worths(table: Table) -> dict[Card, float]:
    view, worths = table.view, {}
    bid, taken = view.bids[view.seat] or 0, view.tricks[view.seat]
    for card in table.legal:
        rest = prospects(table, [other for other in view.hand if other != card])
        wins = table.takers(card).get(view.seat, 0.0)
        worths[card] = wins * _worth(table, rest, bid, taken + 1) + (1 - wins) * _worth(
            table, rest, bid, taken
        )
    return worths
