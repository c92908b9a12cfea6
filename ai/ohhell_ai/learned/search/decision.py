"""Which moves are searched, for how long, and which one wins.

Each gets a first look. Where a move is to be chosen, those too close to call get a second, on new deals.
"""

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
REACH = 180.0
"""A move is searched only if its doubt, multiplied by the square of the tricks left, is below this. So more
moves are searched late in a hand, when the cards that others have played often prove the policy wrong."""
ENDGAME_REACH = 400.0
"""The same in a game's last hands, where the policy does not know what the totals call for."""
MOST_CANDIDATES = 4
MOST_DOUBT = 4.0
"""For each trick left. So in the last three tricks, no card is out of reach."""
PULL, PULL_OF_NOISE = 0.005, 0.8
"""A move that the policy dislikes must win by more than the luck of the deals. It is marked down by this
share of what a missed bid costs and this many standard errors, times the logarithm of 1 plus its doubt."""
LEVEL, LEVEL_ERRORS, NEVER_LEVEL = 0.008, 1.5, 0.04
"""A move is level with the best if it is behind by less than the first share of what a missed bid costs, plus
that many standard errors, and by less than the second share."""
FIRST_LOOK, SECOND_LOOK, VALUING = 5200, 28_000, 4200
"""About how many moves are made in all of a look's play-outs. Every move is valued in one look, since most
of the time of so small a look goes on its steps, however many deals it has."""
CLOSE, FINE = 1.5, 0.009
"""A choice gets a second look if another move is within this many standard errors of the best, and that error
is more than this share of what a missed bid costs."""


def decide(position: Position, budget: Budget) -> tuple[Endings, Explainer] | None:
    """None if the policy's first choice has no rival, and nobody asks about the other moves."""
    view, unit, every_move = position.view, position.rules.unit, budget.values or bool(budget.lines)
    moves, doubts = _candidates(position, every_move=every_move)
    if len(moves) == 1 and not every_move:
        return None
    dice, style = np.random.default_rng(abs(budget.seed)), style_of(position)
    cards, allowed = [position.options[move] for move in moves], sensible(view)
    credits = np.where([card in allowed for card in cards], CREDIT * position.is_conventional(moves), -np.inf)

    def look(rows: Ints, size: int) -> Look:
        trial = try_moves(position, style, moves[rows], size, budget.work, dice)
        return Look(position, rows, trial, stakes(position, trial, wins_wanted=budget.values))

    def judged(endings: Endings) -> tuple[Floats, Floats]:
        """[move]: its score, and the standard error of its gap to the best."""
        pulls = np.log1p(doubts) * (PULL * unit + PULL_OF_NOISE * errors(endings.worths_by_deal, 0))
        scores = endings.worths + credits - pulls
        return scores, errors(endings.worths_by_deal, scores.argmax())

    first = look(np.arange(len(moves)), VALUING if every_move else FIRST_LOOK)
    scores, noises = judged(endings := Endings(position, [first]))
    unsure = (scores.max() - scores < CLOSE * noises) & (noises > FINE * unit)
    if unsure.any() and not every_move:
        unsure[0] = unsure[scores.argmax()] = True
        endings = Endings(position, [first, look(np.flatnonzero(unsure), SECOND_LOOK)])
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
