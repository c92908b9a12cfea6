"""Where each card of a scene lies, and where it is on the way to the next scene."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import lru_cache
from math import cos, pi
from typing import NamedTuple

from ohhell.core.cards import ALL_CARDS, Card
from ohhell.core.tricks import Play, winning_play
from ohhell.kit.geometry import clamp, ease_out, lerp
from ohhell.screens.shared.canvas import Spot
from ohhell.screens.table.animation.layout import STOCK_CARD, Layout
from ohhell.screens.table.animation.scene import AnimationStage, Scene

_STOCK, _FAN, _TRICK, _OWN_HAND = 0, 100, 200, 300  # Layers, from the bottom.


class Pose(NamedTuple):
    face: Card | None
    spot: Spot
    layer: float
    opacity: float = 1
    order: float = 0
    """When it sets off in a deal, from 0 to 1."""
    squeeze: float = 1
    """Under 1 while it turns over."""
    detail: float | None = None


@lru_cache(maxsize=4)
def poses(scene: Scene, layout: Layout) -> dict[Hashable, Pose]:
    """A card keeps its key all through a hand, which is what lets it travel."""
    if scene.stage is AnimationStage.EMPTY:
        return {}
    found = dict(_stock(scene, layout))
    played: Counter[int] = Counter()

    def key(seat: int, card: Card | None) -> Hashable:
        played[seat] += 1
        return scene.number, scene.viewer, card if scene.face_up[seat] else (seat, played[seat])

    piles: Counter[int] = Counter()
    for winner, trick in scene.won_tricks():
        pile = Pose(None, layout.in_pile(_place(scene, winner), piles[winner]), _FAN + piles[winner])
        piles[winner] += 1
        found.update({key(*play): pile for play in trick})
    for index, play in enumerate(scene.trick):
        found[key(*play)] = _in_trick(scene, layout, play, index)
    for seat, hand in enumerate(scene.hands):
        for index, held in enumerate(hand):
            found[key(seat, held)] = _in_hand(scene, layout, seat, index)
    return found


def between(before: Scene, after: Scene, layout: Layout, progress: float, stagger: float) -> list[Pose]:
    """A card that only one of the scenes has fades in or out where it lies."""
    starts, ends = poses(before, layout), poses(after, layout)
    gone = (pose for key, pose in starts.items() if key not in ends)
    moving = [pose._replace(opacity=pose.opacity * (1 - progress)) for pose in gone]
    for key, end in ends.items():
        start = starts.get(key) or end._replace(opacity=0)
        moving.append(_tween(start, end, clamp((progress - stagger * end.order) / (1 - stagger))))
    return moving


def _place(scene: Scene, seat: int) -> int:
    return (seat - scene.viewer) % scene.players


def _stock(scene: Scene, layout: Layout) -> Iterator[tuple[Hashable, Pose]]:
    if scene.shows_dealers_card:
        # A copy, as a reminder, for as long as the dealer holds the card.
        if not scene.dealing and all(card != scene.turned for _, card in scene.progress.plays):
            yield (scene.number, "turned"), Pose(scene.turned, layout.turned, _STOCK)
    elif scene.turned:
        stock = layout.stock
        for depth in range(min(2, scene.stock)):
            yield ("stock", depth), Pose(None, stock._replace(y=stock.y + 3 - 3 * depth), _STOCK + depth)
        face, spot = (None, stock) if scene.dealing else (scene.turned, layout.turned)
        yield (scene.number, "turned"), Pose(face, spot, _STOCK + 2)


def _in_trick(scene: Scene, layout: Layout, play: Play, index: int) -> Pose:
    askew = ALL_CARDS.index(play.card) * 7 % 5 - 2
    if scene.stage is AnimationStage.GATHERED:
        winner = winning_play(scene.trick, scene.trump)
        spot = layout.in_trick(_place(scene, winner.seat))
        layer = _TRICK + (10 if play == winner else index)
        return Pose(play.card, spot._replace(angle=spot.angle + 2 * askew), layer)
    spot = layout.in_trick(_place(scene, play.seat))
    return Pose(play.card, spot._replace(angle=spot.angle + askew), _TRICK + index)


def _in_hand(scene: Scene, layout: Layout, seat: int, index: int) -> Pose:
    hand, place = scene.hands[seat], _place(scene, seat)
    dealt = index * scene.players + (seat - scene.dealer - 1) % scene.players
    order = dealt / (scene.cards * scene.players - 1)
    if scene.stage is AnimationStage.STACKED:
        pile = Spot(*layout.middle, STOCK_CARD)
        return Pose(None, pile, _TRICK - order, order=order)
    if scene.on_foreheads:
        return Pose(hand[index], layout.on_forehead(place), _FAN, order=order)
    if place == 0:
        return Pose(hand[index], layout.in_own_hand(index, len(hand)), _OWN_HAND + index, order=order)
    spot = layout.in_fan(place, index, len(hand), scene.cards, face_up=scene.face_up[seat])
    return Pose(hand[index], spot, _FAN + index, order=order)


def _tween(start: Pose, end: Pose, progress: float) -> Pose:
    if progress in (0, 1) or start == end:
        return end if progress else start
    eased = ease_out(progress)
    spot = Spot(*(lerp(a, b, eased) for a, b in zip(start.spot, end.spot, strict=True)))
    turning = clamp(progress * 1.5) if start.face != end.face else 1
    face = end.face if turning > 0.5 else start.face
    layer = end.layer if progress > 0.3 or end.layer > start.layer else start.layer
    opacity = lerp(start.opacity, end.opacity, progress**3 if end.opacity < start.opacity else eased)
    detail = max(pose.spot.width for pose in (start, end) if pose.face == face)
    return Pose(face, spot, layer, opacity, squeeze=abs(cos(pi * turning)), detail=detail)
