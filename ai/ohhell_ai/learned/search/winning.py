"""Playing for the game: what each play-out does to the seat's chance of winning it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ohhell import View, hands_left, win_chances
from ohhell_ai.learned.policy.net import MARGIN
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.trial import Trial
from ohhell_ai.learned.simulator.masks import Floats

ENDGAME = 3
"""In the last this many hands it plays to win the game. Any earlier, that comes to playing for points."""
PULL_OF_POINTS = 0.015
"""A missed bid's worth of margin counts as much as this chance of winning, so a decided game is not idled."""


class Stakes(NamedTuple):
    worths: Floats
    """[move, deal]: what the moves are compared by, in points. Until the endgame it is the margin."""
    wins: Floats | None
    """[move]: the chance of winning the game, if the totals are known."""


def is_endgame(view: View) -> bool:
    return bool(view.totals) and 0 < hands_left(view.rules, view.totals, view.hand_number) <= ENDGAME


def stakes(position: Position, trial: Trial, *, wins_wanted: bool) -> Stakes:
    view, margins = position.view, trial.results[:, :, MARGIN]
    if is_endgame(view):
        return _in_the_endgame(position, trial)
    if not (wins_wanted and view.totals and hands_left(view.rules, view.totals, view.hand_number)):
        return Stakes(margins, None)
    # So far from the end, the chance after the mean result is as good as the mean of the chances.
    points = trial.mean(trial.end.points())  # [seat, move]
    side = [position.seats.index(seat) for seat in view.rules.side(view.seat)]
    points[side] += trial.margins - trial.mean(trial.end.margins()[position.seat])
    return Stakes(margins, np.array([_chance(position, each) for each in points.T.tolist()]))


def _in_the_endgame(position: Position, trial: Trial) -> Stakes:
    scores, which = np.unique(trial.end.points().round().astype(np.int64), axis=1, return_inverse=True)
    chances = np.array([_chance(position, each) for each in scores.T.tolist()])[which.ravel()]
    wins, ends = (trial.by_deal(each) for each in (chances, trial.end.margins()[position.seat]))
    slope = max(np.mean((wins - wins.mean()) * (ends - ends.mean())) / (ends.var() or 1), 0)
    # The margins are steadied by the net's forecasts. The same correction takes luck out of the wins.
    margins = trial.results[:, :, MARGIN]
    steadied = wins + slope * (margins - ends)
    pull = PULL_OF_POINTS / position.rules.unit
    worths = (steadied - steadied.mean() + pull * (margins - margins.mean())) / (
        slope + pull
    ) + margins.mean()
    return Stakes(worths, steadied.mean(1).clip(wins.min(1), wins.max(1)))


def _chance(position: Position, points: Sequence[Any]) -> float:
    chances, view = game_chances(position, points), position.view
    return sum(chances[seat] for seat in view.rules.side(view.seat))


def game_chances(position: Position, points: Sequence[Any]) -> tuple[float, ...]:
    """That each of the view's seats wins the game, if each of the simulator's scores that in this hand."""
    view, totals = position.view, list(position.view.totals)
    for seat, scored in zip(position.seats, points, strict=True):
        totals[seat] = totals[seat] + scored if view.rules.negative_totals else max(0, totals[seat] + scored)
    return win_chances(view.rules, totals, view.hand_number + 1)
