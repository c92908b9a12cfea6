"""Judging a seat's decisions on what it could see, so that bad luck is never called a mistake."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import hypot
from statistics import NormalDist, fmean
from typing import NamedTuple

from ohhell.app.play.hints import Adviser, Hint, Searches
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.interface import Value
from ohhell.core.cards import Move
from ohhell.core.engine import apply, legal_moves, move_of, new_game
from ohhell.core.ideas import kind_of
from ohhell.core.odds import hands_left
from ohhell.core.phase import Phase
from ohhell.core.rules import Rules
from ohhell.core.state import Deal
from ohhell.core.view import View, view
from ohhell.language import tr, trn
from ohhell.records.game import GameRecord
from ohhell.text.coaching import attempt_sentence, instead
from ohhell.text.reasons import move_advice

FALSE_ALARM = 0.01
"""How often noise alone may condemn a move that is as good as any."""
SMALLEST_MISTAKE = 0.075
"""As a share of what making a bid is worth: three quarters of a point under classic scoring."""
SMALLEST_MISTAKE_WITHOUT_BIDS = 0.25
"""In points, where a trick is worth one."""
SAME_WIN = 0.002
"""Chances of winning the game that differ by less than this are as good as each other."""
LAST_HANDS, DECIDED = 3, 0.05
"""In this many last hands points matter only for winning, unless that is within DECIDED of being certain."""
COSTLIEST = 3


@dataclass(frozen=True)
class Decision:
    """A move that was not forced, and all that its seat knew."""

    step: int
    """How many of the game's actions came before it."""
    view: View
    move: Move

    @property
    def hand(self) -> int:
        return self.view.hand_number

    @property
    def stage(self) -> str:
        """`Trumps`, `Bid`, or `Trick 3`."""
        before_play = {Phase.TRUMP: tr("Trumps"), Phase.BID: tr("noun|Bid")}
        return before_play.get(self.view.phase) or tr("Trick {n}", n=len(self.view.past_tricks) + 1)


class Attempt(NamedTuple):
    """What the coach makes of another try at a decision."""

    found: bool
    """Whether it is the best move, or as good."""
    sentence: str
    why: str


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    hint: Hint
    """What the coach would have done."""

    @property
    def values(self) -> Mapping[Move, Value]:
        return self.hint.values

    def cost(self, move: Move) -> float:
        """The margin that a move gives away, however little, and even if it is only noise."""
        return max(0.0, self.values[self.hint.move].margin - self.values[move].margin)

    def loss_of(self, move: Move) -> float:
        """The same, but 0 unless the move would be a mistake. One that is better for the game never is."""
        if self._is_right_for_the_game(move):
            return 0.0
        # Each other move has had its own chance to be lucky.
        errors = NormalDist().inv_cdf(1 - FALSE_ALARM / (len(self.values) - 1))
        noise = errors * hypot(self.values[self.hint.move].error, self.values[move].error)
        least = max(smallest_mistake(self.decision.view.rules), noise)
        return self.cost(move) if self.cost(move) > least else 0.0

    def _is_right_for_the_game(self, move: Move) -> bool:
        seen, win, best = self.decision.view, self.values[move].win, self.values[self.hint.move].win
        if win is None or best is None:
            return False
        at_the_end = hands_left(seen.rules, seen.totals, seen.hand_number) <= LAST_HANDS
        undecided = DECIDED < best < 1 - DECIDED
        return win > best + (-SAME_WIN if at_the_end and undecided else SAME_WIN)

    @cached_property
    def loss(self) -> float:
        """Expected margin given away; 0 unless it was a mistake."""
        return self.loss_of(self.decision.move)

    @property
    def at_stake(self) -> float:
        """What a move picked at random would give away."""
        return fmean(map(self.loss_of, self.values))

    @property
    def mistake(self) -> bool:
        return self.loss > 0

    @property
    def idea(self) -> str | None:
        """The idea that the move missed or, if it was the coach's own, found."""
        move = self.decision.move
        return self.hint.choice.idea if move == self.hint.move else self.values[move].idea

    @property
    def idea_found(self) -> str | None:
        """The coach's idea, if the move did not miss it, and another move would have been a mistake."""
        idea, missed = self.hint.choice.idea, self.values[self.decision.move].idea
        return idea if self.at_stake and not self.mistake and missed != idea else None

    @property
    def kind(self) -> str | None:
        """The broad kind of mistake; None if it was none."""
        decision = self.decision
        return kind_of(decision.view, decision.move, self.best, self.idea) if self.mistake else None

    @property
    def best(self) -> Move:
        """The move itself, unless another was clearly better."""
        return self.hint.move if self.mistake else self.decision.move

    @property
    def rival(self) -> Move:
        """The move to set beside the one that was made: the coach's own, or else the next best."""
        others = (move for move in self.values if move != self.decision.move)
        return min(others, key=lambda move: (move != self.hint.move, self.cost(move)))

    @property
    def why(self) -> str:
        """What separates the move that was made from the best or, if it was the best, from the next best."""
        return str(self.hint.words(self.decision.move))

    @property
    def headline(self) -> str:
        """`Play the eight, not the two`, or `Play the eight` where that was done."""
        move = self.decision.move
        return instead(self.best, move) if self.mistake else move_advice(move)

    def clear_answers(self) -> tuple[Move, ...]:
        """The best move and its equals, if every other move is a mistake."""
        best = self.values[self.hint.move].margin
        equals = tuple(move for move, value in self.values.items() if value.margin == best)
        others = [self.loss_of(move) for move in self.values if move not in equals]
        return equals if others and all(others) else ()

    def attempt(self, move: Move) -> Attempt:
        """Judges another legal move in the same position. No game is touched."""
        loss = self.loss_of(move)
        sentence = attempt_sentence(best=move == self.hint.move, loss=loss)
        return Attempt(not loss, sentence, str(self.hint.words(move)))


def decisions(record: GameRecord, seat: int) -> Iterator[Decision]:
    state = record.state
    before = new_game(state.rules, state.players)
    for step, action in enumerate(state.actions()):
        if not isinstance(action, Deal) and action.seat == seat and len(legal_moves(before)) > 1:
            yield Decision(step, view(before, seat), move_of(action))
        before, _ = apply(before, action)


def decision_at(record: GameRecord, step: int) -> Decision | None:
    """The move, by any seat, after that many of the game's actions; None for a deal or a forced move."""
    actions = record.state.actions()
    if step >= len(actions) or isinstance(action := actions[step], Deal):
        return None
    return next((each for each in decisions(record, action.seat) if each.step == step), None)


def smallest_mistake(rules: Rules) -> float:
    """A smaller loss is not worth a word, however small the noise: the coach has its biases."""
    if not rules.has_bids:
        return SMALLEST_MISTAKE_WITHOUT_BIDS
    return SMALLEST_MISTAKE * max(1, rules.stake)


class Review:
    """Judges the decisions in turn, each by the hint that its seat would have had."""

    def __init__(
        self,
        worker: BotWorker,
        pending: list[Decision],
        seed: int = 0,
        names: tuple[str, ...] = (),
        searches: Searches | None = None,
    ) -> None:
        self.decisions = pending
        self.verdicts: list[Verdict] = []
        self._adviser = Adviser(worker, names, {} if searches is None else searches, seed)

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def mistakes(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.mistake]

    @property
    def tally(self) -> str:
        n, wrong = len(self.verdicts), len(self.mistakes)
        return trn(
            "Mistakes: {mistakes} in {n} decision", "Mistakes: {mistakes} in {n} decisions", n, mistakes=wrong
        )

    @property
    def costliest(self) -> list[Verdict]:
        return sorted(self.mistakes, key=lambda verdict: -verdict.loss)[:COSTLIEST]

    @property
    def lost_in_bidding(self) -> float:
        return sum(verdict.loss for verdict in self.verdicts if verdict.decision.view.bidding)

    @property
    def lost_in_play(self) -> float:
        return sum(verdict.loss for verdict in self.verdicts if not verdict.decision.view.bidding)

    @property
    def accuracy(self) -> float:
        """100 for no mistakes, down to 0 for giving away as much as moves picked at random would."""
        lost = self.lost_in_bidding + self.lost_in_play
        at_stake = sum(verdict.at_stake for verdict in self.verdicts)
        return 100 * max(0.0, 1 - lost / at_stake) if lost else 100.0

    def advance(self, *, wait: bool = False) -> bool:
        """Says whether the next verdict has come. Raises if the coach fails."""
        decision = self.decisions[len(self.verdicts)]
        if hint := self._adviser.hint(decision.view, wait=wait):
            self.verdicts.append(Verdict(decision, self._adviser.valued(hint)))
        return hint is not None
