"""The story of a finished hand: where a seat's chance of making its bid turned, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from ohhell.app.coach.review import Verdict, smallest_mistake
from ohhell.app.play.plan import in_order_of_rank
from ohhell.core import swings
from ohhell.core.cards import Card
from ohhell.core.phase import Phase, is_bid
from ohhell.core.state import Hand
from ohhell.core.swings import COUNTED_ON, SPOILS, SURE, Swing, as_counted, winners_of
from ohhell.language import tr
from ohhell.text import stories
from ohhell.text.reasons import card_list

LONG_SHOT, OUTSIDE_CHANCE, BOLD = 0.25, 0.3, 0.4
"""A bid made from below the first is lucky. One that began below the second is expected to fail, and so is
one that began below the third, if the coach's bid was sounder."""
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
        what = self.what
        return "mistake" if isinstance(what, Verdict) else "spoiled" if what.case in SPOILS else "luck"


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
        trick = swings.turning_trick(self.hand, self.seat, self._hopes, weights)
        swing = swings.swing_in(self.hand, self.seat, trick)
        if self.made:
            sudden = steps[trick] >= LUCKY_STEP and self.chances[trick] < UNLIKELY
            lucky = (sudden and self._hopes.get(swing.card, 0) < SURE) or min(self.chances) < LONG_SHOT
            return TurningPoint(trick, swing) if lucky else None
        surprise = not self._long_shot or max(self.chances) >= SURE
        for harm, verdict in sorted(self._harms(steps), key=lambda it: -it[0]):
            kept_danger = verdict.best == swing.card and self._over > 0
            if harm >= SHARE * max(steps) or _trick_of(verdict) == trick or kept_danger or not surprise:
                return TurningPoint(_trick_of(verdict), verdict)
        return TurningPoint(trick, swing) if surprise else None

    @property
    def lesson(self) -> Verdict | None:
        """The mistake that was the turning point, or else the costliest move that put the bid at risk."""
        if self.turn and isinstance(self.turn.what, Verdict):
            return self.turn.what
        bids = self.hand.rules.has_bids
        doubts = (it for it in self.verdicts if it.mistake or (it is self._bidding and not self.made))
        clear = (it for it in doubts if (_drop(it) >= WORTH_A_WORD or not bids) and self._may_have_hurt(it))
        return max(clear, key=lambda verdict: verdict.loss, default=None)

    @property
    def cause_name(self) -> str:
        return stories.CAUSE_NAMES[self.turn.cause, self.made] if self.turn else ""

    @property
    def line(self) -> list[str]:
        """The turning point, in pieces of which every second one stands out."""
        if self.turn and isinstance(self.turn.what, Swing):
            return stories.swing_line(self.turn.what, self.hand.trump, self.names)
        if self.turn and self.lesson:
            return stories.mistake_line(self.lesson.decision.move, self.lesson.best)
        swap = swings.stand_in(self.hand, self.seat, self._hopes) if self.made else ()
        case = "made-up" if swap else "made" if self.made else "hooked" if self._hooked else "long-shot"
        took = self.hand.tricks[self.seat]
        return stories.quiet_line(case if self.hand.rules.has_bids else "level", took, swap)

    @property
    def aside(self) -> str:
        """A second line, on the seat's own play. Empty if the search can neither fault it nor clear it."""
        if (verdict := self.lesson) is None:
            if not (self.turn or self.made or self._hooked) and (count := self._count()):
                return count
            if self.turn and self._hooked and self.chances[0] < UNLIKELY:
                return tr(stories.BARRED, barred=self.hand.tricks[self.seat])
            return tr(stories.NO_MISTAKE) if all(map(_cleared, self.verdicts)) else ""
        move, trick = verdict.decision.move, _trick_of(verdict)
        why = (verdict is self._bidding and self._count()) or verdict.hint.words(move).line
        if trick is not None and self.hand.rules.has_bids:
            why = self._harm_done(verdict, trick)
        if self.turn and self.turn.cause == "mistake":
            return why
        return f"{stories.other_mistake(move, verdict.hint.move, trick or 0)} {why}"

    @cached_property
    def _bidding(self) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if verdict.decision.view.bidding), None)

    @cached_property
    def _hopes(self) -> dict[Card, float]:
        """Each card's chance of taking a trick, as it looked before the play."""
        plans = (verdict.values[verdict.decision.move].plan for verdict in self.verdicts)
        return as_counted(in_order_of_rank(next(filter(None, plans), {})), self.hand.trump)

    @property
    def _over(self) -> int:
        """How many tricks more than the bid were taken."""
        return self.hand.tricks[self.seat] - (self.hand.bids[self.seat] or 0)

    @property
    def _long_shot(self) -> bool:
        if (it := self._bidding) and _drop(it) >= HARMFUL and self._may_have_hurt(it):
            return self.chances[0] < BOLD
        return max(self.chances[0], it.values[it.decision.move].made if it else 0) < OUTSIDE_CHANCE

    @property
    def _hooked(self) -> bool:
        """Whether the seat missed by one, and had not been allowed to bid what it took."""
        allowed = self._bidding.decision.view.legal if self._bidding else ()
        return (
            self.hand.rules.has_bids and abs(self._over) == 1 and self.hand.tricks[self.seat] not in allowed
        )

    def _may_have_hurt(self, verdict: Verdict) -> bool:
        """Not a bid that erred the other way, nor a card whose rival would have won the very same tricks."""
        move, best = verdict.decision.move, verdict.hint.move
        if is_bid(move) and is_bid(best):
            return (best - move) * self._over >= 0
        if self.made or _trick_of(verdict) is None:
            return True
        pairs = zip(winners_of(self.hand), winners_of(self.hand, str(move), str(best)), strict=True)
        return any(real.seat != instead.seat for real, instead in pairs)

    def _count(self) -> str:
        """What the coach's count of the hand had against the bid, if anything."""
        if (verdict := self._bidding) is None:
            return ""
        bid, best, seen = int(verdict.decision.move), int(verdict.hint.move), verdict.decision.view
        plan = as_counted(in_order_of_rank(verdict.values[best].plan or {}), seen.trump)
        ranked = sorted(plan, key=plan.__getitem__, reverse=True)
        needed = [card for card in ranked[:best] if plan[card] >= LONG_SHOT]
        cards = needed + [card for card in ranked[best:] if plan[card] >= COUNTED_ON and bid > best]
        if not (len(cards) < bid if bid > best else bid < min(best, len(cards))):
            return ""
        nearer = bid - 1 if bid > best else bid + 1
        hook = "" if nearer in seen.legal else " " + tr(stories.BARRED, barred=nearer)
        return stories.count_line(card_list(seen, cards, "and"), too_high=bid > best) + hook

    def _harm_done(self, verdict: Verdict, trick: int) -> str:
        """What a card did to the seat's own bid."""
        move, best, case = str(verdict.decision.move), str(verdict.hint.move), "odds"
        real = [card for seat, card in winners_of(self.hand) if seat == self.seat]
        best_wins = winners_of(self.hand, move, best)[trick].seat == self.seat
        if self._over > 0 and move in real and not best_wins:
            case = "too-many" if real.index(move) >= len(real) - self._over else "too-soon"
        elif self._over > 0 and best in real:
            case = "kept"
        elif self._over < 0 and move not in real:
            spent = self._hopes.get(move, 0) > self._hopes.get(best, 1)
            case = "ducked" if best_wins else "spent" if spent else case
        return stories.harm_line(case, move, best, verdict.values[move].made, verdict.values[best].made)

    def _harms(self, steps: list[float]) -> Iterator[tuple[float, Verdict]]:
        """Each mistake that helped to lose the bid, with how far the chance fell by it."""
        took = self.hand.tricks[self.seat]
        for trick, verdict in self.mistakes.items():
            move, best, harm = verdict.decision.move, verdict.best, _drop(verdict)
            if harm < HARMFUL or not self._may_have_hurt(verdict):
                continue
            if trick is not None:
                later = verdict.values[move].made, *self.chances[trick + 1 :]
                harm = max(steps[trick], _fall(verdict.values[best].made, later))
            elif is_bid(move) and abs(int(best) - took) < abs(move - took):
                harm = 1.0  # The better bid was also nearer to what was taken.
            yield harm, verdict


def _fall(before: float, after: Sequence[float]) -> float:
    """To the next chance. What was won back later counts for half, or for nothing if all of it was."""
    fall, lasting = before - after[0], before - max(after)
    return (fall + lasting) / 2 if lasting > 0 else lasting


def _drop(verdict: Verdict) -> float:
    """How much less often the move that was played makes the bid."""
    return verdict.values[verdict.hint.move].made - verdict.values[verdict.decision.move].made


def _cleared(verdict: Verdict) -> bool:
    """Whether the move was the coach's own, or too close to it to be a mistake, even by its error."""
    move, least = verdict.decision.move, smallest_mistake(verdict.decision.view.rules)
    return move == verdict.hint.move or verdict.cost(move) + verdict.values[move].error <= least


def _trick_of(verdict: Verdict) -> int | None:
    view = verdict.decision.view
    return len(view.past_tricks) if view.phase is Phase.PLAY else None
