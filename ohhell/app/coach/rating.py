"""A rating from the quality of a player's decisions, on a scale that the bots' levels anchor.

Luck in the cards does not enter into it. What counts is the *waste*: the points that the player's mistakes
gave away, as a share of what moves picked at random would have given away in the same positions.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ohhell.app.coach.reports import ReviewReport
from ohhell.bots.roster import DEFAULT_TABLE, bot_title
from ohhell.language import tr

RATED_GAMES = 20
"""Only the latest count, so that the rating follows a player who improves."""
FEWEST_GAMES, LARGEST_ERROR = 3, 125
"""With fewer games or a larger error, a rating could be a whole level out, and is only a guess."""


class Anchor(NamedTuple):
    bot: str
    rating: int
    waste: float
    """As measured by tools/bench/review.py."""


ANCHORS = (
    Anchor("expert", 2000, 0.012),
    Anchor("steady", 1500, 0.06),
    Anchor("novice", 1000, 0.355),
    Anchor("random", 500, 0.97),
)
_HIGHEST = 2200.0
"""The review cannot tell apart players who are much better than the coach."""
_NEAR, _CLOSE = 60, 160
"""A rating within so many points of a bot's is about as good, or a little better or worse."""
_TYPICAL_MISTAKE = 3.0
"""In units of the smallest. One such is allowed for in the error, so that a flawless game is no certainty."""
_SUITED = ((1125, ("novice",) * 3), (1350, ("casual",) * 3), (1650, DEFAULT_TABLE), (1850, ("strong",) * 3))


class Rating(NamedTuple):
    value: int
    error: int
    """The standard error."""
    games: int

    @property
    def is_a_guess(self) -> bool:
        return self.games < FEWEST_GAMES or self.error > LARGEST_ERROR


def waste_of(reports: Sequence[ReviewReport]) -> tuple[float, float] | None:
    """With its standard error; None if nothing was at stake."""
    at_stake = sum(report.at_stake / report.unit for report in reports)
    losses = [mistake.loss / report.unit for report in reports for mistake in report.mistakes]
    if not at_stake:
        return None
    return sum(losses) / at_stake, sqrt(sum(loss**2 for loss in (*losses, _TYPICAL_MISTAKE))) / at_stake


def rate(reports: Sequence[ReviewReport]) -> Rating | None:
    """From unaided games, oldest first."""
    latest = reports[-RATED_GAMES:]
    if (found := waste_of(latest)) is None:
        return None
    waste, error = found
    spread = _scale(max(0, waste - error)) - _scale(waste + error)
    return Rating(round(_scale(waste)), round(spread / 2), len(latest))


def in_words(rating: Rating) -> str:
    if rating.is_a_guess:
        return tr("Your rating is still a guess. More games will settle it")
    nearest = min(ANCHORS, key=lambda anchor: abs(anchor.rating - rating.value))
    name, gap = bot_title(nearest.bot), rating.value - nearest.rating
    if abs(gap) <= _NEAR:
        return tr("You play about as well as {name}", name=name)
    if gap > _CLOSE:
        return tr("You play better than {name}", name=name)
    if gap > 0:
        return tr("You play a little better than {name}", name=name)
    if -gap <= _CLOSE:
        return tr("You play nearly as well as {name}", name=name)
    return tr("You are on the way to {name}’s level", name=name)


def suited_opponents(rating: Rating) -> tuple[str, ...]:
    """Three that will give this player a close game."""
    return next((bots for below, bots in _SUITED if rating.value < below), ("expert",) * 3)


def _scale(waste: float) -> float:
    """Straight lines between the anchors, in the root of the waste, which spreads the good players out."""
    pairs = list(pairwise(ANCHORS))
    better, worse = next((pair for pair in pairs if waste <= pair[1].waste), pairs[-1])
    along = (sqrt(waste) - sqrt(better.waste)) / (sqrt(worse.waste) - sqrt(better.waste))
    return min(_HIGHEST, max(0.0, better.rating + along * (worse.rating - better.rating)))
