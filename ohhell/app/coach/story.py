"""The story of a finished hand: where a seat's chance of making its bid turned, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ohhell.app.coach.review import Verdict
from ohhell.core.phase import Phase, is_bid
from ohhell.core.state import Hand
from ohhell.core.swings import SPOILS, Swing, swing_in
from ohhell.language import tr
from ohhell.text import stories

LONG_SHOT, OUTSIDE_CHANCE = 0.25, 0.3
"""A bid that is made from below the first is lucky. One that never reaches the second is expected to fail."""
LUCKY_STEP, UNLIKELY = 0.3, 0.5
"""A bid is also made by luck if one trick raised its chance by the first, from below the second."""
HARMFUL, WORTH_A_WORD = 0.05, 0.1
"""How far a mistake must lower the chance to be the turning point, and to be told beside another one."""
SHARE = 0.4
"""A mistake is blamed, and not a later stroke of luck, if it did this share of the harm that the luck did."""


class TurningPoint(NamedTuple):
    trick: int | None
    """From 0. None for the bid, or the naming of trumps."""
    what: Verdict | Swing

    @property
    def cause(self) -> Literal["mistake", "spoiled", "luck"]:
        return (
            "mistake" if isinstance(self.what, Verdict) else "spoiled" if self.what.case in SPOILS else "luck"
        )


@dataclass(frozen=True)
class Story:
    hand: Hand
    seat: int
    names: tuple[str, ...]
    chances: tuple[float, ...]
    """On what the seat could see: after the bids, and then after each trick."""
    verdicts: tuple[Verdict, ...]

    @property
    def made(self) -> bool:
        """Where nobody bids, whether the side took most of the tricks."""
        return self.chances[-1] == 1

    @cached_property
    def mistakes(self) -> dict[int | None, Verdict]:
        """By trick."""
        return {_trick_of(verdict): verdict for verdict in self.verdicts if verdict.mistake}

    @cached_property
    def turn(self) -> TurningPoint | None:
        """The largest step towards the result. None if the hand held no surprise."""
        against = [1 - chance if self.made else chance for chance in self.chances]
        steps = [_fall(against[trick], against[trick + 1 :]) for trick in range(self.hand.cards)]
        trick = max(range(len(steps)), key=steps.__getitem__)
        if self.made:
            sudden = steps[trick] >= LUCKY_STEP and self.chances[trick] < UNLIKELY
            surprise = sudden or min(self.chances) < LONG_SHOT
        else:
            judged = (verdict.values[verdict.decision.move].made for verdict in self.verdicts)
            surprise = max(*self.chances, *judged) >= OUTSIDE_CHANCE
            blamed = [it for harm, it in self._harms(steps) if harm >= SHARE * steps[trick] or not surprise]
            if verdict := max(blamed, key=_drop, default=None):
                return TurningPoint(_trick_of(verdict), verdict)
        return TurningPoint(trick, self._swing(trick)) if surprise else None

    @property
    def lesson(self) -> Verdict | None:
        """The mistake that was the turning point, or else the costliest that put the bid at risk."""
        if self.turn and isinstance(self.turn.what, Verdict):
            return self.turn.what
        bids = self.hand.rules.has_bids
        clear = (it for it in self.mistakes.values() if _drop(it) >= WORTH_A_WORD or not bids)
        return max(clear, key=lambda verdict: verdict.loss, default=None)

    @property
    def cause_name(self) -> str:
        return stories.CAUSE_NAMES[self.turn.cause, self.made] if self.turn else ""

    @property
    def line(self) -> list[str]:
        """The turning point, in pieces of which every second one stands out."""
        if self.turn is None:
            return stories.quiet_line(self._quiet_case(), self.hand.tricks[self.seat])
        if isinstance(what := self.turn.what, Verdict):
            return stories.mistake_line(what.decision.move, what.best)
        return stories.swing_line(what, self.hand.trump, self.names)

    @property
    def aside(self) -> str:
        """A second line, on the seat's own play."""
        if (verdict := self.lesson) is None:
            return tr(stories.NO_REAL_MISTAKE if self.mistakes else stories.NO_MISTAKE)
        words = verdict.hint.words(verdict.decision.move)
        if self.turn and self.turn.cause == "mistake":
            return words.line if self.turn.trick is None else str(words)
        other = stories.other_mistake(verdict.decision.move, verdict.best, _trick_of(verdict) or 0)
        return f"{other} {words.line}"

    def _harms(self, steps: list[float]) -> Iterator[tuple[float, Verdict]]:
        """Each mistake that helped to lose the bid, with how far the chance fell by it."""
        took = self.hand.tricks[self.seat]
        for trick, verdict in self.mistakes.items():
            move, best = verdict.decision.move, verdict.best
            before, after = verdict.values[best].made, verdict.values[move].made
            if before - after < HARMFUL:
                continue
            if trick is not None:
                yield max(steps[trick], _fall(before, (after, *self.chances[trick + 1 :]))), verdict
            elif not (is_bid(move) and is_bid(best)):
                yield before - after, verdict
            elif (move > best) == (move > took):
                # If the better bid was also nearer to what was taken, the bid takes all the blame.
                yield 1.0 if abs(best - took) < abs(move - took) else before - after, verdict

    def _swing(self, trick: int) -> Swing:
        earlier = [each for each in self.verdicts if (at := _trick_of(each)) is None or at < trick]
        hopes = earlier[-1].values[earlier[-1].decision.move].plan if earlier else None
        return swing_in(self.hand, self.seat, trick, hopes or {})

    def _quiet_case(self) -> str:
        if not self.hand.rules.has_bids:
            return "level"
        bidding = [verdict.decision.view for verdict in self.verdicts if verdict.decision.view.bidding]
        barred = not bidding or self.hand.tricks[self.seat] not in bidding[0].legal
        return "made" if self.made else "hooked" if barred else "long-shot"


def _fall(before: float, after: Sequence[float]) -> float:
    """To the next chance. What was won back later counts for half, or for nothing if all of it was."""
    fall, lasting = before - after[0], before - max(after)
    return (fall + lasting) / 2 if lasting > 0 else lasting


def _drop(verdict: Verdict) -> float:
    """How much less often the move that was played makes the bid."""
    return verdict.values[verdict.best].made - verdict.values[verdict.decision.move].made


def _trick_of(verdict: Verdict) -> int | None:
    view = verdict.decision.view
    return len(view.past_tricks) if view.phase is Phase.PLAY else None
