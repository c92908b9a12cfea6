"""The story of a finished hand: where a seat's chance of making its bid turned, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from ohhell.app.coach.review import Verdict
from ohhell.app.play.plan import in_order_of_rank
from ohhell.core.cards import Card, rank
from ohhell.core.phase import Phase, is_bid
from ohhell.core.state import Hand
from ohhell.core.swings import COUNTED_ON, SPOILS, SURE, Swing, stand_in, swing_in, turning_trick
from ohhell.language import tr
from ohhell.text import stories
from ohhell.text.reasons import card_list

LONG_SHOT, OUTSIDE_CHANCE = 0.25, 0.3
"""A bid that is made from below the first is lucky. One that never reaches the second is expected to fail."""
LUCKY_STEP, UNLIKELY = 0.3, 0.5
"""A bid is also made by luck if one trick raised its chance by the first, from below the second."""
HARMFUL, WORTH_A_WORD = 0.05, 0.15
"""How far a mistake must lower the chance to be the turning point, and to be told beside another one."""
TOO_LATE = 0.35
"""What a trick loses, as the turning point, for each earlier one that left the result all but settled."""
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
        """None if the hand held no surprise."""
        against = [1 - chance if self.made else chance for chance in self.chances]
        steps = [_fall(against[trick], against[trick + 1 :]) for trick in range(self.hand.cards)]
        settled = accumulate(left < HARMFUL for left in against)
        weights = [step - TOO_LATE * since for step, since in zip(steps, settled, strict=False)]
        trick = turning_trick(self.hand, self.seat, self._hopes, weights)
        swing = swing_in(self.hand, self.seat, trick)
        if self.made:
            sudden = steps[trick] >= LUCKY_STEP and self.chances[trick] < UNLIKELY
            lucky = (sudden and self._hopes.get(swing.card, 0) < SURE) or min(self.chances) < LONG_SHOT
            return TurningPoint(trick, swing) if lucky else None
        sound = (it.values[it.hint.move].made for it in self.verdicts if it.decision.move == it.hint.move)
        surprise = max(*self.chances, *sound) >= OUTSIDE_CHANCE
        for harm, verdict in sorted(self._harms(steps), key=lambda it: -it[0]):
            kept_danger = verdict.best == swing.card and self._over > 0
            if harm >= SHARE * max(steps) or _trick_of(verdict) == trick or kept_danger or not surprise:
                return TurningPoint(_trick_of(verdict), verdict)
        return TurningPoint(trick, swing) if surprise else None

    @property
    def lesson(self) -> Verdict | None:
        """The mistake that was the turning point, or else the costliest that put the bid at risk."""
        if self.turn and isinstance(self.turn.what, Verdict):
            return self.turn.what
        bids = self.hand.rules.has_bids
        clear = (it for it in self.mistakes.values() if _drop(it) >= WORTH_A_WORD or not bids)
        return max(filter(self._may_have_hurt, clear), key=lambda verdict: verdict.loss, default=None)

    @property
    def cause_name(self) -> str:
        return stories.CAUSE_NAMES[self.turn.cause, self.made] if self.turn else ""

    @property
    def line(self) -> list[str]:
        """The turning point, in pieces of which every second one stands out."""
        if self.turn is None:
            return self._quiet_line()
        if isinstance(what := self.turn.what, Verdict):
            return stories.mistake_line(what.decision.move, what.best)
        return stories.swing_line(what, self.hand.trump, self.names)

    @property
    def aside(self) -> str:
        """A second line, on the seat's own play."""
        if (verdict := self.lesson) is None:
            if not (self.turn or self.made or self._hooked) and (count := self._count()):
                return count
            return tr(stories.NO_REAL_MISTAKE if self.mistakes else stories.NO_MISTAKE)
        words = verdict.hint.words(verdict.decision.move)
        line = (verdict is self._bidding and self._count()) or words.line
        if self.turn and self.turn.cause == "mistake":
            return line if self.turn.trick is None else str(words)
        other = stories.other_mistake(verdict.decision.move, verdict.best, _trick_of(verdict) or 0)
        return f"{other} {line}"

    @cached_property
    def _bidding(self) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if verdict.decision.view.bidding), None)

    @cached_property
    def _hopes(self) -> dict[Card, float]:
        """Each card's chance of taking a trick, as it looked before the play."""
        plans = (verdict.values[verdict.decision.move].plan for verdict in self.verdicts)
        return in_order_of_rank(next(filter(None, plans), {}))

    @property
    def _over(self) -> int:
        """How many tricks more than the bid were taken."""
        return self.hand.tricks[self.seat] - (self.hand.bids[self.seat] or 0)

    @property
    def _hooked(self) -> bool:
        """Whether the seat missed by one, and had not been allowed to bid what it took."""
        allowed = self._bidding.decision.view.legal if self._bidding else ()
        return abs(self._over) == 1 and self.hand.tricks[self.seat] not in allowed

    def _may_have_hurt(self, verdict: Verdict) -> bool:
        """A bid that was too high is not why a seat went over, nor the other way round."""
        move, best = verdict.decision.move, verdict.best
        return not (is_bid(move) and is_bid(best)) or (best - move) * self._over >= 0

    def _count(self) -> str:
        """What the coach's count of the hand had against the bid, if anything."""
        if (verdict := self._bidding) is None:
            return ""
        bid, best, seen = int(verdict.decision.move), int(verdict.hint.move), verdict.decision.view
        plan = in_order_of_rank(verdict.values[best].plan or {})
        ranked = sorted(plan, key=lambda card: (plan[card], rank(card)), reverse=True)
        needed = [card for card in ranked[:best] if plan[card] >= LONG_SHOT]
        cards = needed + [card for card in ranked[best:] if plan[card] >= COUNTED_ON and bid > best]
        if not (len(cards) < bid if bid > best else bid < best and cards):
            return ""
        nearer = bid - 1 if bid > best else bid + 1
        barred = None if nearer in seen.legal else nearer
        return stories.count_line(card_list(seen, cards, "and"), too_high=bid > best, barred=barred)

    def _harms(self, steps: list[float]) -> Iterator[tuple[float, Verdict]]:
        """Each mistake that helped to lose the bid, with how far the chance fell by it."""
        took = self.hand.tricks[self.seat]
        for trick, verdict in self.mistakes.items():
            move, best = verdict.decision.move, verdict.best
            before, after = verdict.values[best].made, verdict.values[move].made
            if before - after < HARMFUL or not self._may_have_hurt(verdict):
                continue
            if trick is not None:
                yield max(steps[trick], _fall(before, (after, *self.chances[trick + 1 :]))), verdict
            elif not (is_bid(move) and is_bid(best)):
                yield before - after, verdict
            else:
                # If the better bid was also nearer to what was taken, the bid takes all the blame.
                yield 1.0 if abs(best - took) < abs(move - took) else before - after, verdict

    def _quiet_line(self) -> list[str]:
        took = self.hand.tricks[self.seat]
        if not self.hand.rules.has_bids:
            return stories.quiet_line("level", took)
        if not self.made:
            return stories.quiet_line("hooked" if self._hooked else "long-shot", took)
        swap = stand_in(self.hand, self.seat, self._hopes)
        return stories.quiet_line("made-up" if swap else "made", took, swap or ())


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
