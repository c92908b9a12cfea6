"""Which moves are searched, for how long, and which one wins."""

from typing import NamedTuple

import numpy as np

from ohhell import Budget
from ohhell_ai.ideas.explainer import Explainer
from ohhell_ai.learned.first_choice import policy_move
from ohhell_ai.learned.inference.players import style_of
from ohhell_ai.learned.policy.conventions import CREDIT
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.endings import Endings, Look
from ohhell_ai.learned.search.trial import errors, try_moves
from ohhell_ai.learned.search.winning import is_endgame, stakes
from ohhell_ai.learned.simulator.masks import Floats, Ints
from ohhell_ai.sense import plainest, sensible, settles_the_game

# A move's "doubt" is how much less the policy likes it than its first choice: 0 for that choice, and 2.3 more
# for each tenfold drop in the chance that the policy would make the move.
REACH = 130.0
"""A move is searched only if its doubt, multiplied by the square of the tricks left, is below this. So more
moves are searched late in a hand, when the cards that others have played often prove the policy wrong."""
ENDGAME_REACH = 400.0
"""The same in a game's last hands, where the policy does not know what the totals call for."""
MOST_CANDIDATES = 4
MOST_DOUBT = 4.0
"""For each trick left. So in the last three tricks, no card is out of reach."""
SHORT_HAND = 3  # tricks, with which a second look costs little
PULL, PULL_OF_NOISE = 0.005, 0.8
"""A move that the policy dislikes must win by more than the luck of the deals. It is marked down by this
share of what a missed bid costs and this many standard errors, times the logarithm of 1 plus its doubt."""
LEVEL, LEVEL_ERRORS, NEVER_LEVEL = 0.008, 1.5, 0.04
"""A move is level with the best if it is behind by less than the first share of what a missed bid costs, plus
that many standard errors, and by less than the second share."""


class Effort(NamedTuple):
    """Every move gets a first look, and those that it leaves open get a second, on newly sampled deals."""

    first: int
    second: int
    """At a work of 1: about how many moves are made in all the play-outs of each look."""
    clear: float
    """A move that is this many standard errors behind the best is not open."""
    fine: float
    """Nor is one whose standard error is below this share of what a missed bid costs."""
    telling: float
    """There is no second look unless an open move's gap to the best is this share of it."""


TO_CHOOSE = Effort(first=3600, second=11_000, clear=1.2, fine=0.012, telling=0)
TO_VALUE = Effort(first=2500, second=4200, clear=3.0, fine=0.025, telling=0.075)
"""A move stays open until a review could say whether it is a mistake."""


def decide(position: Position, budget: Budget) -> tuple[Endings, Explainer] | None:
    """None if the policy's first choice has no rival, and nobody asks about the other moves."""
    view, unit, every_move = position.view, position.rules.unit, budget.values or bool(budget.lines)
    moves, doubts = _candidates(position, every_move=every_move)
    if len(moves) == 1 and not every_move:
        return None
    dice, style = np.random.default_rng(abs(budget.seed)), style_of(position)
    effort, allowed = TO_VALUE if every_move else TO_CHOOSE, sensible(view)
    cards = [position.options[move] for move in moves]
    credits = np.where([card in allowed for card in cards], CREDIT * position.is_conventional(moves), -np.inf)

    def look(rows: Ints, size: int) -> Look:
        trial = try_moves(position, style, moves[rows], size, budget.work, dice)
        return Look(position, rows, trial, stakes(position, trial, wins_wanted=budget.values))

    def judged(endings: Endings) -> tuple[Floats, Floats]:
        """[move]: its score, and the standard error of its gap to the best."""
        pulls = np.log1p(doubts) * (PULL * unit + PULL_OF_NOISE * errors(endings.worths_by_deal, 0))
        scores = endings.worths + credits - pulls
        return scores, errors(endings.worths_by_deal, scores.argmax())

    first = look(np.arange(len(moves)), effort.first)
    scores, noises = judged(endings := Endings(position, [first]))
    gaps = endings.worths[scores.argmax()] - endings.worths if every_move else scores.max() - scores
    unsure = (gaps < effort.clear * noises) & (noises > effort.fine * unit)
    # No gap on any deal may only mean that the deals which show one are rare.
    unseen = (noises == 0) & (gaps == 0) & (every_move and position.now.left <= SHORT_HAND)
    if (unsure & (np.abs(gaps) >= effort.telling * unit)).any() or unseen.sum() > 1:
        unsure |= unseen
        unsure[[0, scores.argmax()]] = True
        endings = Endings(position, [first, look(np.flatnonzero(unsure), effort.second)])
        scores, noises = judged(endings)

    top, worths = scores.argmax(), endings.worths + credits
    level = worths[top] - worths <= np.minimum(LEVEL * unit + LEVEL_ERRORS * noises, NEVER_LEVEL * unit)
    best = plainest(view, cards[top], [cards[row] for row in np.flatnonzero(level)])
    return endings, Explainer(view, best, endings.estimates(), unit, policy_move)


def _candidates(position: Position, *, every_move: bool) -> tuple[Ints, Floats]:
    """The moves to search, the policy's favourite first, and the doubt about each."""
    moves, log_chances = position.opinion.moves, position.opinion.log_chances
    doubts = (log_chances.max() - log_chances) * (not position.needs_search)
    order = doubts.argsort(kind="stable")
    doubts = np.minimum(doubts, MOST_DOUBT * position.now.left)
    if not (position.needs_search or every_move or settles_the_game(position.view)):
        reach = ENDGAME_REACH if is_endgame(position.view) else REACH
        order = order[doubts[order] * position.now.left**2 < reach][:MOST_CANDIDATES]
    return moves[order], doubts[order]
