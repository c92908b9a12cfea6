"""Each seat's chance of winning the game, from the totals and the hands that are left.

The points still to come are taken to lie on a bell curve, as wide as the scoring and the hand sizes make it.
Nothing is assumed about who is playing, but totals that lie further apart than luck explains are put down
to skill, and are expected to go on drifting apart.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, comb, erf, exp, inf, sqrt
from statistics import fmean
from typing import NamedTuple, TypeAlias

from ohhell.core.cards import SUITS
from ohhell.core.rules import MAX_HANDS, Rules
from ohhell.core.schedule import hand_size, is_over, schedule
from ohhell.core.sheet import Sheet
from ohhell.core.sides import sides

Chart: TypeAlias = list[tuple[float, ...]]
"""Each seat's chance before the first hand, and after each one."""

MISSES = {0: 0.52, -1: 0.19, 1: 0.19, -2: 0.05, 2: 0.05}
"""How often a bid is that far from the tricks taken."""
SKILL_GAPS = {0.06: 0.4, 0.2: 0.35, 0.45: 0.25}
"""How much the players at a table differ, as a share of one hand's luck, and how common such tables are."""
PARTNERS_LUCK = 2.2
"""Two sides share the same tricks, so one's good hand is the other's bad one, and their gap swings more."""
_CURVE = [(step / 2 / sqrt(2), exp(-((step / 2) ** 2) / 2)) for step in range(-8, 9)]
"""Points along a bell curve, in the units of `erf`, and its height at each."""


class _Stretch(NamedTuple):
    """What one side can expect of some hands."""

    mean: float
    variance: float
    swing: float
    """The most that it can gain on another side."""


def win_chances(rules: Rules, totals: Sequence[int], played: int) -> tuple[float, ...]:
    """For each seat, after `played` hands. They add up to 1: partners, and sides that tie, split a win."""
    return _chances(rules, totals, len(totals), 0, played)


def hands_left(rules: Rules, totals: Sequence[int], played: int) -> int:
    """After `played` hands. In a game to a target, it is how many the leader should need."""
    if is_over(rules, len(totals), played, totals):
        return 0
    return _likely_end(rules, len(totals), played, max(totals)) - played


def chances_by_hand(sheet: Sheet, planned_for: int | None = None, skipped: int = 0) -> Chart:
    """A scoreboard may have been planned for fewer players than it has now, and may have skipped some hands.

    With free hand sizes it goes on until the players stop, so there are no chances to give.
    """
    if sheet.rules.sequence == "free":
        return []
    return [
        _chances(sheet.rules, totals, planned_for or len(totals), skipped, place)
        for place, totals in enumerate(sheet.running, skipped)
    ]


def contenders(rules: Rules, totals: Sequence[int], played: int) -> list[tuple[int, ...]]:
    """The sides that can still win or tie."""
    teams = sides(rules, len(totals))
    reach = _reach(rules, [totals[team[0]] for team in teams], len(totals), played)
    return [team for team in teams if totals[team[0]] + reach >= max(totals)]


def _reach(rules: Rules, scores: Sequence[int], players: int, place: int) -> float:
    """The biggest lead that can still be caught. While a tie-break is possible, there is no last hand."""
    if rules.target is not None:
        return inf
    swing = _stretch(rules, players, place, len(schedule(rules, players))).swing
    *_, second, first = sorted(scores)
    return inf if rules.tie == "extra-hand" and second + swing >= first else swing


def _chances(
    rules: Rules, totals: Sequence[int], planned_for: int, first: int, place: int
) -> tuple[float, ...]:
    """For a game that began at hand `first` of the schedule, and has `place` to play next."""
    teams = sides(rules, len(totals))
    scores = [totals[team[0]] for team in teams]
    if is_over(rules, planned_for, place, totals):
        weights = [float(score == max(scores)) for score in scores]
    else:
        weights = _weights(rules, scores, planned_for, first, place)
    share = {seat: weight / len(team) for team, weight in zip(teams, weights, strict=True) for seat in team}
    return tuple(share[seat] / sum(weights) for seat in range(len(totals)))


def _weights(rules: Rules, scores: Sequence[int], players: int, first: int, place: int) -> list[float]:
    end = _likely_end(rules, players, place, max(scores))
    past, future = _stretch(rules, players, first, place), _stretch(rules, players, place, end)
    played, left = place - first, end - place
    luck = (past.variance + future.variance) / (played + left) or 1.0
    skill = luck * _skill_gap(scores, played, past.variance or luck, luck)
    # The share of a lead that is skill, and so will be earned again in each hand to come.
    earned = skill / (past.variance + played**2 * skill) * played if played else 0.0
    spread = sqrt(future.variance + left**2 * skill * (1 - earned * played)) or 1.0
    reach = _reach(rules, scores, players, place)
    running = {
        side: score * (1 + earned * left) / spread
        for side, score in enumerate(scores)
        if score + reach >= max(scores)
    }
    return [_chance_of_top(side, running) if side in running else 0.0 for side in range(len(scores))]


def _chance_of_top(side: int, expected: dict[int, float]) -> float:
    leads = [(expected[side] - theirs) / sqrt(2) for other, theirs in expected.items() if other != side]
    total = 0.0
    for luck, chance in _CURVE:
        for lead in leads:
            chance *= 1 + erf(lead + luck)
        total += chance
    return total


def _skill_gap(scores: Sequence[int], played: int, variance: float, luck: float) -> float:
    """The square of the table's gap in skill, judged by how far apart the scores lie."""
    middle = fmean(scores)
    scatter = sum((score - middle) ** 2 for score in scores)
    widths = {gap: variance + played**2 * gap**2 * luck for gap in SKILL_GAPS}
    widest = max(widths.values())
    fits = {
        gap: SKILL_GAPS[gap]
        * (widest / width) ** ((len(scores) - 1) / 2)
        * exp(scatter / 2 * (1 / widest - 1 / width))
        for gap, width in widths.items()
    }
    return sum(gap**2 * fit for gap, fit in fits.items()) / sum(fits.values())


def _likely_end(rules: Rules, players: int, place: int, best: int) -> int:
    """How many hands the game will have had, where that is fixed; else when the leader should get there."""
    length = len(schedule(rules, players))
    if rules.target is None:
        return max(length, place + 1)
    pace = _stretch(rules, players, 0, length).mean / length
    return min(MAX_HANDS, place + max(1, ceil((rules.target - best) / pace) if pace > 0 else length))


@lru_cache(maxsize=256)
def _stretch(rules: Rules, players: int, start: int, end: int) -> _Stretch:
    hands = [_hand(rules, players, hand_size(rules, players, number)) for number in range(start, end)]
    mean, variance, swing = map(sum, zip(_Stretch(0, 0, 0), *hands, strict=True))
    if streak := rules.streak:  # The runs are not known here, so any of them may be about to end.
        swing += ceil(len(hands) / streak.length) * (streak.bonus + streak.penalty)
    return _Stretch(mean, variance, swing)


@lru_cache(maxsize=256)
def _hand(rules: Rules, players: int, cards: int) -> _Stretch:
    counts, fair = range(cards + 1), 1 / len(sides(rules, players))
    points = [[rules.points(bid, tricks, cards) for bid in counts] for tricks in counts]
    outcomes = [
        (comb(cards, tricks) * fair**tricks * (1 - fair) ** (cards - tricks) * often, points[tricks][bid])
        for tricks in counts
        for miss, often in MISSES.items()
        if (bid := tricks + miss) in counts or (bid := tricks - miss) in counts
    ]
    whole = sum(chance for chance, _ in outcomes)
    mean = sum(chance * score for chance, score in outcomes) / whole
    variance = sum(chance * (score - mean) ** 2 for chance, score in outcomes) / whole
    best, worst = list(map(max, points)), list(map(min, points))
    swing = max(best[mine] - min(worst[: cards - mine + 1]) for mine in counts)
    doubled = len(rules.double) / len(SUITS)  # About that share of the hands.
    variance *= (1 + 3 * doubled) * (PARTNERS_LUCK if rules.partners else 1)
    return _Stretch(mean * (1 + doubled), variance, swing * (2 if doubled else 1))
