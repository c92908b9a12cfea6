"""Judging a seat's decisions on what it could see, so that bad luck is never called a mistake."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import NormalDist

from ohhell.app.play.hints import Hint, hint_from
from ohhell.bots.host.worker import Answer, BotWorker
from ohhell.bots.interface import Budget, Value
from ohhell.bots.referee import seed_for
from ohhell.bots.roster import COACH
from ohhell.core.cards import Move, card_name, rank_name, suit
from ohhell.core.engine import apply, legal_moves, new_game
from ohhell.core.errors import OhHellError
from ohhell.core.phase import is_bid
from ohhell.core.rules import Rules
from ohhell.core.state import Bid, Deal
from ohhell.core.view import View, view
from ohhell.records.game import GameRecord

FIRST_LOOK, SECOND_LOOK = 0.5, 3.0
"""The judge's work on every decision, and then on one that looks wrong."""
FALSE_ALARM = 0.01
"""How often noise alone may make the second look condemn a move that is as good as any."""
SUSPICIOUS = 0.6
"""The share of the smallest mistake that earns a second look."""
SMALLEST_MISTAKE = 0.075
"""As a share of what making a bid is worth: three quarters of a point under classic scoring."""
SMALLEST_MISTAKE_WITHOUT_BIDS = 0.25
"""In points, where a trick is worth one."""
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
        """`bid`, or `trick 3`."""
        return "bid" if self.view.bidding else f"trick {len(self.view.past_tricks) + 1}"


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    hint: Hint
    """What the judge would have done."""
    loss: float
    """Expected margin given away; 0 unless it was a mistake."""
    values: Mapping[Move, Value]

    @property
    def mistake(self) -> bool:
        return self.loss > 0

    @property
    def best(self) -> Move:
        """The move itself, unless another was clearly better."""
        return self.hint.move if self.mistake else self.decision.move

    @property
    def why(self) -> str:
        """The reason for `best`; empty where the judge would have made another move, no better."""
        return self.hint.why if self.hint.move == self.best else ""

    def sentence(self, who: str = "You") -> str:
        """`You played the king; the three was better by 2.4 points.`"""
        move, best = self.decision.move, self.best
        if is_bid(move) or is_bid(best):
            done, better = f"bid {move}", f"bidding {best}"
        else:
            name = rank_name if self.mistake and suit(move) == suit(best) else card_name
            done, better = f"played the {name(move)}", f"the {name(best)}"
        if not self.mistake:
            return f"{who} {done}; nothing was clearly better."
        return f"{who} {done}; {better} was better by {self.loss:.1f} points."


def decisions(record: GameRecord, seat: int) -> Iterator[Decision]:
    state = record.state
    before = new_game(state.rules, state.players)
    for step, action in enumerate(state.actions()):
        if not isinstance(action, Deal) and action.seat == seat and len(legal_moves(before)) > 1:
            yield Decision(
                step, view(before, seat), action.tricks if isinstance(action, Bid) else action.card
            )
        before, _ = apply(before, action)


def smallest_mistake(rules: Rules) -> float:
    """A smaller loss is not worth a word, however small the noise: the judge has its biases."""
    if not rules.has_bids:
        return SMALLEST_MISTAKE_WITHOUT_BIDS
    return SMALLEST_MISTAKE * max(1, rules.stake)


class Review:
    """Judges the decisions in turn. Nothing here waits unless asked to.

    The best of many noisy values looks better than it is. So a quick look only picks out the suspects,
    and the verdict rests on a longer search, on newly sampled deals.
    """

    def __init__(self, worker: BotWorker, pending: list[Decision], seed: int = 0) -> None:
        self.decisions = pending
        self.verdicts: list[Verdict] = []
        self._worker = worker
        self._seed = seed
        self._look(FIRST_LOOK)

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def mistakes(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.mistake]

    @property
    def costliest(self) -> list[Verdict]:
        return sorted(self.mistakes, key=lambda verdict: -verdict.loss)[:COSTLIEST]

    @property
    def lost_in_bidding(self) -> float:
        return sum(verdict.loss for verdict in self.verdicts if verdict.decision.view.bidding)

    @property
    def lost_in_play(self) -> float:
        return sum(verdict.loss for verdict in self.verdicts if not verdict.decision.view.bidding)

    def advance(self, *, wait: bool = False) -> bool:
        """Takes the judge's answer if it is ready, and says whether that made a verdict."""
        answer = self._worker.wait() if wait else self._worker.poll()
        if answer is None:
            return False
        decision, choice, values = self.decisions[len(self.verdicts)], answer.choice, _values(answer)
        loss = values[choice.move].margin - values[decision.move].margin
        least = smallest_mistake(decision.view.rules)
        if self._work == FIRST_LOOK and loss >= SUSPICIOUS * least:
            self._look(SECOND_LOOK)
            return False
        mistake = loss > max(least, _noise(values, choice.move, decision.move))
        hint = hint_from(choice, decision.view)
        self.verdicts.append(Verdict(decision, hint, loss if mistake else 0.0, values))
        self._look(FIRST_LOOK)
        return True

    def _look(self, work: float) -> None:
        self._work = work
        if not self.done:
            seen = self.decisions[len(self.verdicts)].view
            # Made of the view alone, so that a verdict cannot depend on the hidden cards.
            seed = zlib.crc32(f"{seed_for(seen)}/{self._seed}/{work}".encode())
            self._worker.ask(COACH, seen, Budget(work=work, seed=seed, values=True))


def _values(answer: Answer) -> Mapping[Move, Value]:
    if not answer.choice.values:
        raise OhHellError(f"The review needs '{COACH}', which gave no values. {answer.notice or ''}".strip())
    return answer.choice.values


def _noise(values: Mapping[Move, Value], better: Move, played: Move) -> float:
    """How far apart luck could put two moves. Each other move has had its own chance to be lucky."""
    errors = NormalDist().inv_cdf(1 - FALSE_ALARM / (len(values) - 1))
    return errors * (values[better].error + values[played].error)
