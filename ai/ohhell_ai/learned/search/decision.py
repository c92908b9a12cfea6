"""Which moves are searched, for how long, and which one wins."""

import numpy as np

from ohhell import Budget
from ohhell_ai.ideas.explainer import Explainer
from ohhell_ai.learned.first_choice import policy_move
from ohhell_ai.learned.inference.players import style_of
from ohhell_ai.learned.policy.conventions import CREDIT
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.endings import Endings
from ohhell_ai.learned.search.trial import errors, try_moves
from ohhell_ai.learned.search.winning import is_endgame, stakes
from ohhell_ai.learned.simulator.masks import Floats, Ints

# A move's "doubt" is how much less the policy likes it than its first choice: 0 for that choice, and 2.3 more
# for each tenfold drop in the chance that the policy would make the move.
REACH = 70.0
"""A move is searched only if its doubt, multiplied by the tricks left, is below this. So more moves are
searched late in a hand, when the cards that others have played often prove the policy wrong."""
ENDGAME_REACH = 150.0
"""The same in a game's last hands, where the policy does not know what the totals call for."""
MOST_CANDIDATES = 4
PULL, MOST_PULL = 0.02, 0.05
"""A move's result is marked down by PULL for each unit of doubt, and by MOST_PULL at most, both as shares of
what a missed bid costs. A move that the policy dislikes must then win by more than the luck of the deals."""
CLOSE = 1.3
"""Moves within this many standard errors of the best get a second search, on newly sampled deals."""
SHORT_HAND = 4
"""With fewer tricks left, play-outs are cheap and their luck is great, so values get more of them."""
SECOND_WORK = 2.5
SECOND_PULL = 0.6
"""With that many more deals there is less luck to guard against, so the pull is multiplied by this."""


def decide(position: Position, budget: Budget) -> tuple[Endings, Explainer] | None:
    """None if the policy's first choice has no rival, and nobody asks about the other moves."""
    every_move = budget.values or bool(budget.lines)
    moves, doubts = _candidates(position, every_move=every_move)
    if len(moves) == 1 and not every_move:
        return None
    dice, style = np.random.default_rng(abs(budget.seed)), style_of(position)
    handicaps = np.minimum(PULL * doubts, MOST_PULL) * position.rules.unit
    credits = CREDIT * position.is_conventional(moves)
    work = budget.work * (max(1, SHORT_HAND / position.now.left) if every_move else 1)
    trial = try_moves(position, style, moves, work, dice)
    found = stakes(position, trial, wins_wanted=budget.values)
    scores = found.worths + (credits - handicaps)[:, None]  # [move, deal]
    close = np.flatnonzero(scores.mean(1).max() - scores.mean(1) <= CLOSE * errors(scores))
    if len(close) > 1 and errors(scores)[close].any() and not every_move:
        trial = try_moves(position, style, moves[close], SECOND_WORK * budget.work, dice)
        first, found = found.worths[close], stakes(position, trial, wins_wanted=False)
        scores = np.hstack([first, found.worths]) + (credits - SECOND_PULL * handicaps)[close, None]
    best = position.options[trial.moves[scores.mean(1).argmax()]]
    endings = Endings(position, trial, found)
    return endings, Explainer(position.view, best, endings.estimates(), position.rules.unit, policy_move)


def _candidates(position: Position, *, every_move: bool) -> tuple[Ints, Floats]:
    """The moves to search, the policy's favourite first, and the doubt about each."""
    moves, log_chances = position.opinion.moves, position.opinion.log_chances
    doubts = (log_chances.max() - log_chances) * (not position.needs_search)
    order = doubts.argsort(kind="stable")
    if not (position.needs_search or every_move):
        reach = ENDGAME_REACH if is_endgame(position.view) else REACH
        order = order[doubts[order] * position.now.left < reach][:MOST_CANDIDATES]
    return moves[order], doubts[order]
