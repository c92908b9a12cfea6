"""Draws the cards, wherever the timeline has them, and marks who led and who is winning the trick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import cos, exp, radians, sin
from typing import NamedTuple

from ohhell.core.cards import Card, suit
from ohhell.core.deck import deck_of
from ohhell.core.tricks import Play, is_ruff, winning_play
from ohhell.kit.geometry import ease_out, lerp
from ohhell.kit.theme import faded, ink_on, mix
from ohhell.kit.widgets.panels import tag
from ohhell.language import tr
from ohhell.records.game import Player
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.seats import seat_portrait
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.animation.poses import Pose, between, poses
from ohhell.screens.table.animation.scene import AnimationStage, Scene
from ohhell_art.colors import BLACK, INK, WHITE, Color
from ohhell_art.deck import ASPECT

_DIMMING = 0.22
_NUDGE_RATE = 22
_TRUMP_PAPER, _TRUMP_STAR, _RUFF = (255, 240, 196), (170, 112, 0), (176, 34, 40)


class Nudge(NamedTuple):
    """How a card differs from its place in the scene: raised, dragged or dimmed."""

    dx: float = 0
    dy: float = 0
    dim: float = 0


@dataclass(frozen=True)
class Blend:
    """A point between two scenes."""

    before: Scene
    after: Scene
    progress: float = 1
    stagger: float = 0

    @property
    def shown(self) -> Scene:
        """The scene whose words and numbers apply: they change as the cards arrive."""
        return self.after if self.progress > 0.6 or self.after.number != self.before.number else self.before

    def total(self, seat: int) -> int:
        """Scores count up."""
        return round(lerp(self.before.totals[seat], self.after.totals[seat], ease_out(self.progress)))


class CardLayer:
    def __init__(self) -> None:
        self.nudges: dict[Card, Nudge] = {}

    def nudge(self, wanted: Mapping[Card, Nudge], seconds: float | None) -> bool:
        """Eases towards `wanted`, or goes there at once for None. Says whether anything moved."""
        share = 1 if seconds is None else 1 - exp(-_NUDGE_RATE * seconds)
        nudges = {}
        for card in {*wanted, *self.nudges}:
            goal, now = wanted.get(card, Nudge()), self.nudges.get(card, Nudge())
            now = Nudge(*(lerp(a, b, share) for a, b in zip(now, goal, strict=True)))
            if abs(now.dx - goal.dx) + abs(now.dy - goal.dy) + 20 * abs(now.dim - goal.dim) < 0.5:
                now = goal
            if any(now):
                nudges[card] = now
        moved, self.nudges = nudges != self.nudges, nudges
        return moved

    def draw(
        self,
        c: CardCanvas,
        layout: Layout,
        blend: Blend,
        players: Sequence[Player],
        focus: Card | None,
        held: Card | None = None,
    ) -> None:
        scene = blend.after
        if blend.progress < 1:
            lying = between(blend.before, scene, layout, blend.progress, blend.stagger)
        else:
            lying = list(poses(scene, layout).values())
        settled = blend.shown.trick if scene.stage is AnimationStage.LIVE and scene.trick else ()
        winner = winning_play(settled, scene.trump) if len(settled) > 1 else None
        beaten = {card for _, card in settled if winner and card != winner.card and layout.players > 4}
        rings = {winner and winner.card: c.theme.text, focus: c.theme.accent}
        for pose in _uncovered(sorted(lying, key=lambda pose: pose.layer)):
            if held is None or pose.face != held:
                ring = rings.get(pose.face) if pose.face else None
                self._draw_card(c, pose, blend.shown, ring, beaten=pose.face in beaten)
        _draw_marks(c, layout, settled, winner, scene, players)
        c.expect_deck(deck_of(scene.rules, scene.players), layout.hand_card)

    def draw_held(self, c: CardCanvas, layout: Layout, scene: Scene, held: Card) -> None:
        for pose in poses(scene, layout).values():
            if pose.face == held:
                self._draw_card(c, pose, scene, c.theme.accent)

    def _draw_card(
        self, c: CardCanvas, pose: Pose, scene: Scene, ring: Color | None, *, beaten: bool = False
    ) -> None:
        """Trumps are cream, and those in the nearest hand have a star under the index too."""
        nudge = self.nudges.get(pose.face or "", Nudge())
        spot = pose.spot._replace(x=pose.spot.x + nudge.dx, y=pose.spot.y + nudge.dy)
        trump = pose.face is not None and suit(pose.face) == scene.trump and not scene.dealing
        dimming = round(_DIMMING * max(nudge.dim, beaten), 2)
        tint = faded(mix(_TRUMP_PAPER if trump else WHITE, BLACK, dimming), pose.opacity)
        c.card(pose.face, *spot, tint=tint, squeeze=pose.squeeze, detail=pose.detail)
        if trump and pose.face in scene.hands[scene.viewer]:
            x, y = _on(spot, -0.37 * spot.width, 0.14 * spot.width)
            c.icon("award", x, y, 20 if spot.width > 100 else 14, faded(_TRUMP_STAR, pose.opacity))
        if ring:
            card_ring(c, spot, ring)


def _uncovered(lying: list[Pose]) -> list[Pose]:
    """Less the cards that are invisible or lie exactly under another, whose shadows would pile up."""
    return list({pose.spot: pose for pose in lying if pose.opacity > 0}.values())


def _draw_marks(
    c: CardCanvas,
    layout: Layout,
    trick: Sequence[Play],
    winner: Play | None,
    scene: Scene,
    players: Sequence[Player],
) -> None:
    """A card's indices are at its top left and bottom right, so marks keep away from those corners."""
    for play in trick:
        place = (play.seat - scene.viewer) % len(players)
        spot, side = layout.in_trick(place), layout.tag_side(place)
        half, reach = spot.width / 2, spot.width * ASPECT / 2
        if layout.shows_who_played:
            size = round(spot.width * 0.2 + 14)
            x, y = _on(spot, half - size * 0.22, size * 0.45 - reach)
            c.dot(x, y, size + 4, c.theme.panel)
            seat_portrait(c, players[play.seat], play.seat, x, y, size)
        x, y = _on(spot, -half - 4, reach - 8)
        if play == trick[0]:
            tag(c, tr("tag on a card|Led"), x, y, INK)
        elif is_ruff(play, trick, scene.trump):
            tag(c, tr("tag on a card|Ruff"), x, y, _RUFF)
        if play == winner and side:
            words = tr("tag on a card|Wins") if len(trick) == len(players) else tr("tag on a card|Winning")
            tag(c, words, *_on(spot, 0, side * (reach + 21)), c.theme.text, icon="crown", align="center")
        elif play == winner:
            y -= 28 if play == trick[0] or is_ruff(play, trick, scene.trump) else 6
            c.dot(x + 13, y, 30, c.theme.accent)
            c.icon("crown", x + 13, y - 1, 18, ink_on(c.theme.accent))


def _on(spot: Spot, across: float, down: float) -> tuple[float, float]:
    """A point measured from the middle of a card, which may lie askew."""
    turn = radians(spot.angle)
    return spot.x + across * cos(turn) - down * sin(turn), spot.y + across * sin(turn) + down * cos(turn)
