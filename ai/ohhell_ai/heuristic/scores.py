"""What each number of tricks would score in this hand."""

from functools import lru_cache

from ohhell import CLASSIC, Rules, Streak, Suit, View

TYPICAL_SUCCESS = 0.55
"""The chance of making a later bid, by which a streak that is not yet complete is valued."""


def point_scale(view: View) -> float:
    """What one point of the classic game comes to in this hand. It scales what was tuned in points."""
    return view.rules.stake / CLASSIC.stake * (1 + (view.trump in view.rules.double))


def scores(view: View, seat: int, bid: int) -> tuple[float, ...]:
    """For none, one, two... tricks, with what making or missing the bid does for a streak."""
    return _scores(view.rules, view.cards, view.trump, bid, view.runs[seat] if view.runs else 0)


@lru_cache(maxsize=1024)
def _scores(rules: Rules, cards: int, trump: Suit | None, bid: int, run: int) -> tuple[float, ...]:
    streak = rules.streak if cards > 1 else None
    return tuple(
        rules.points(bid, tricks, cards, trump)
        + (_worth_of_run(streak, streak.extended(run, made=tricks == bid)) if streak else 0)
        for tricks in range(cards + 1)
    )


def _worth_of_run(streak: Streak, run: int) -> float:
    """The bonus or the penalty at its end, times the chance of getting there."""
    prize, chance = (streak.bonus, TYPICAL_SUCCESS) if run > 0 else (-streak.penalty, 1 - TYPICAL_SUCCESS)
    return prize * chance ** (streak.length - abs(run))
