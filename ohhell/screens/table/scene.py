"""The table at one moment, as plain data with no positions in it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ohhell.core.cards import NO_TRUMP, Card, Suit, arranged
from ohhell.core.events import Dealt
from ohhell.core.phase import Phase, phase_of, whose_turn
from ohhell.core.rules import Rules
from ohhell.core.tricks import Play, finished_tricks, winning_play
from ohhell.core.view import TableView


class Stage(Enum):
    """Where an animation has got to. A table at rest is always `LIVE`."""

    EMPTY = auto()
    STACKED = auto()
    DEALT = auto()
    LIVE = auto()
    GATHERED = auto()


@dataclass(frozen=True)
class Scene:
    rules: Rules
    viewer: int
    """The seat at the bottom of the screen."""
    number: int
    dealer: int
    cards: int
    trump: Suit
    turned: Card | None
    face_up: tuple[bool, ...]
    hands: tuple[tuple[Card | None, ...], ...]
    """In the order shown, with None for a card that is face down."""
    bids: tuple[int | None, ...]
    has_bid: tuple[bool, ...]
    """True for a sealed bid too."""
    swept: tuple[Play, ...]
    trick: tuple[Play, ...]
    tricks: tuple[int, ...]
    totals: tuple[int, ...]
    stage: Stage = Stage.LIVE

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def bidding(self) -> bool:
        return phase_of(self.rules, self.has_bid) is Phase.BID

    @property
    def dealing(self) -> bool:
        return self.stage in (Stage.EMPTY, Stage.STACKED, Stage.DEALT)

    @property
    def last_trick(self) -> tuple[Play, ...]:
        return self.swept[-self.players :]

    @property
    def turn(self) -> int | None:
        if self.dealing or len(self.trick) == self.players or not any(self.hands):
            return None
        return whose_turn(self.rules, self.dealer, self.has_bid, self.swept + self.trick, self.trump)

    def won_tricks(self) -> list[tuple[int, tuple[Play, ...]]]:
        """Each swept trick, with its winner."""
        return [(winning_play(t, self.trump).seat, t) for t in finished_tricks(self.swept, self.players)]


def empty_scene(rules: Rules, players: int) -> Scene:
    """Before the first deal."""
    nothing = Dealt(0, 0, 0, ((),) * players, None, NO_TRUMP)
    return replace(dealt_scene(rules, 0, nothing, (0,) * players), stage=Stage.EMPTY, number=-1)


def dealt_scene(rules: Rules, viewer: int, dealt: Dealt, totals: tuple[int, ...]) -> Scene:
    players = len(dealt.hands)
    return Scene(
        rules=rules,
        viewer=viewer,
        number=dealt.number,
        dealer=dealt.dealer,
        cards=dealt.cards,
        trump=dealt.trump,
        turned=dealt.turned,
        face_up=tuple(hand is not None for hand in dealt.hands),
        hands=tuple((None,) * dealt.cards if h is None else arranged(h, dealt.trump) for h in dealt.hands),
        bids=(None,) * players,
        has_bid=(False,) * players,
        swept=(),
        trick=(),
        tricks=(0,) * players,
        totals=totals,
    )


def scene_of(table: TableView) -> Scene:
    """Built afresh from a view. A timeline must end on the same scene."""
    view = table.view
    # Hands are arranged as they were dealt, so that suits do not change places when one runs out.
    as_dealt = tuple(
        None if hand is None else (*hand, *(play.card for play in view.plays if play.seat == seat))
        for seat, hand in enumerate(table.hands)
    )
    dealt = Dealt(view.hand_number, view.dealer, view.cards, as_dealt, view.turned, view.trump)
    scene = dealt_scene(view.rules, view.seat, dealt, view.totals)
    for play in view.plays:
        scene = without(scene, play)
    return replace(
        scene,
        bids=view.bids,
        has_bid=table.has_bid,
        swept=view.plays[: len(view.plays) - len(view.trick)],
        trick=view.trick,
        tricks=view.tricks,
    )


def without(scene: Scene, play: Play) -> Scene:
    """The scene with a card gone from its hand."""
    hand = list(scene.hands[play.seat])
    hand.remove(play.card if scene.face_up[play.seat] else None)
    return replace(
        scene, hands=tuple(tuple(hand) if s == play.seat else h for s, h in enumerate(scene.hands))
    )
