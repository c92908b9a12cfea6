"""Animation is a function of events: each one becomes steps from scene to scene."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ohhell.core.events import BidMade, BidsShown, CardPlayed, Dealt, Event, HandScored, TrickWon, TrumpNamed
from ohhell.core.sheet import HandResult, runs_after
from ohhell.core.tricks import Play, is_ruff
from ohhell.core.tuples import put
from ohhell.screens.table.animation.scene import AnimationStage, Scene, dealt_scene, with_trump, without

# Seconds, at normal speed.
_STACK, _DEAL, _TURN = 0.2, 1.0, 0.35
_BID, _REVEAL = 0.25, 0.7
_FLIGHT, _REST, _GATHER, _SWEEP = 0.26, 0.7, 0.16, 0.28
_SCORE = 1.1
_JUMP = 0.35
_DEAL_STAGGER = 0.72


@dataclass(frozen=True)
class AnimationStep:
    """A move to `scene`."""

    scene: Scene
    seconds: float
    sound: str | None = None
    stagger: float = 0
    """The share of the time over which the cards set off, one after another."""
    result: HandResult | None = None
    """The hand whose points are being counted."""
    broken: tuple[int, ...] = ()
    """The seats whose bids have just gone."""


def steps_for(scene: Scene, event: Event) -> Iterator[AnimationStep]:
    match event:
        case Dealt():
            dealt = dealt_scene(scene, event)
            yield AnimationStep(replace(dealt, stage=AnimationStage.STACKED), _STACK)
            yield AnimationStep(replace(dealt, stage=AnimationStage.DEALT), _DEAL, "deal", _DEAL_STAGGER)
            yield AnimationStep(dealt, _TURN if dealt.turned else 0)
        case TrumpNamed(_, trump):
            yield AnimationStep(with_trump(scene, trump), _REVEAL, "bid")
        case BidMade(seat, bid):
            bids, has_bid = put(scene.bids, seat, bid), put(scene.has_bid, seat, True)
            yield AnimationStep(replace(scene, bids=bids, has_bid=has_bid), _BID, "bid")
        case BidsShown(bids):
            yield AnimationStep(replace(scene, bids=bids), _REVEAL)
        case CardPlayed(seat, card):
            trick = (*scene.trick, play := Play(seat, card))
            sound = "ruff" if is_ruff(play, trick, scene.trump) else "play"
            yield AnimationStep(replace(without(scene, play), trick=trick), _FLIGHT, sound)
        case TrickWon(winner, trick):
            tricks = tuple(won + (seat == winner) for seat, won in enumerate(scene.tricks))
            yield AnimationStep(scene, _REST)
            yield AnimationStep(replace(scene, stage=AnimationStage.GATHERED), _GATHER, "trick")
            swept = replace(scene, swept=scene.swept + trick, trick=(), tricks=tricks)
            broken = tuple(seat for seat in range(scene.players) if swept.is_set(seat) > scene.is_set(seat))
            yield AnimationStep(swept, _SWEEP, "set" if broken and swept.tricks_left else None, broken=broken)
        case HandScored(result, totals):
            good = result.went_well(scene.viewer)
            scored = replace(scene, totals=totals, runs=runs_after(scene.rules, result, scene.players))
            yield AnimationStep(scored, _SCORE, "made" if good else "missed", result=result)


class Timeline:
    """`scene` is where the current step began, or the whole picture when there is no step."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._steps: deque[AnimationStep] = deque()
        self._elapsed = 0.0

    @property
    def step(self) -> AnimationStep | None:
        return self._steps[0] if self._steps else None

    @property
    def progress(self) -> float:
        return self._elapsed / self._steps[0].seconds if self._elapsed else 0

    @property
    def last(self) -> Scene:
        return self._steps[-1].scene if self._steps else self.scene

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self._steps.extend(steps_for(self.last, event))

    def jump(self, scene: Scene) -> None:
        """Goes straight to any scene, as for an undo."""
        self.skip()
        self._steps.append(AnimationStep(scene, _JUMP))

    def skip(self) -> None:
        self.scene, self._elapsed = self.last, 0
        self._steps.clear()

    def advance(self, seconds: float) -> list[str]:
        """Returns the sounds of the steps that began."""
        sounds = []
        while (step := self.step) and seconds > 0:
            if step.sound and not self._elapsed:
                sounds.append(step.sound)
            self._elapsed += seconds
            seconds = self._elapsed - step.seconds
            if seconds >= 0:
                self.scene, self._elapsed = self._steps.popleft().scene, 0
        return sounds
