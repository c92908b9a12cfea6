"""A side is whoever scores together: one seat, or two partners."""

from collections.abc import Sequence

from ohhell.core.rules import Rules


def sides(rules: Rules, players: int) -> tuple[tuple[int, ...], ...]:
    """The seats of each side, in the order of their first seats."""
    return tuple(dict.fromkeys(map(rules.side, range(players))))


def opponents(rules: Rules, players: int, seat: int) -> tuple[int, ...]:
    return tuple(other for other in range(players) if other not in rules.side(seat))


def partner(rules: Rules, seat: int) -> int | None:
    return next((other for other in rules.side(seat) if other != seat), None)


def side_tricks(rules: Rules, tricks: Sequence[int | None], seat: int) -> int:
    """What a seat and its partner have taken between them."""
    return sum(tricks[member] or 0 for member in rules.side(seat))


def places(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place as people say it. Partners count as one, so the losers at Whist are second."""
    rivals = [totals[side[0]] for side in sides(rules, len(totals))]
    return tuple(1 + sum(other > total for other in rivals) for total in totals)


def first_place_is_tied(rules: Rules, totals: Sequence[int]) -> bool:
    return totals.count(max(totals)) > len(rules.side(0))


def margin(rules: Rules, points: Sequence[float], seat: int) -> float:
    """A seat's points above the mean of its opponents'."""
    theirs = [points[other] for other in opponents(rules, len(points), seat)]
    return points[seat] - sum(theirs) / len(theirs)
