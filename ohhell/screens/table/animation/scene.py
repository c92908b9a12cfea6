"""The table at one moment, as plain data with no positions in it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ohhell.core.bidding import is_set
from ohhell.core.cards import NO_TRUMP, Card, CardOrder, Suit, arranged
from ohhell.core.deck import deck_size
from ohhell.core.events import Dealt
from ohhell.core.phase import Phase, Progress
from ohhell.core.rules import Rules
from ohhell.core.sheet import runs_after
from ohhell.core.tricks import Play, finished_tricks, winning_play
from ohhell.core.trumps import trump_source
from ohhell.core.tuples import put
from ohhell.core.view import TableView


class AnimationStage(Enum):
    """Where an animation has got to. A table at rest is always `LIVE`."""

    EMPTY = auto()
    STACKED = auto()
    DEALT = auto()
    LIVE = auto()
    GATHERED = auto()


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The defaults are those of a table that has had no deal."""

    rules: Rules
    viewer: int = 0
    """The seat at the bottom of the screen."""
    number: int = -1
    dealer: int = 0
    cards: int = 0
    trump: Suit | None = NO_TRUMP
    turned: Card | None = None
    face_up: tuple[bool, ...]
    hands: tuple[tuple[Card | None, ...], ...]
    """In the order shown, with None for a card that is face down."""
    bids: tuple[int | None, ...]
    has_bid: tuple[bool, ...]
    """True for a sealed bid too."""
    swept: tuple[Play, ...] = ()
    trick: tuple[Play, ...] = ()
    tricks: tuple[int, ...]
    totals: tuple[int, ...]
    runs: tuple[int, ...] = ()
    order: CardOrder = "trumps-left"
    shows_bids: bool = True
    """False in the first lessons, which come before bids and points have been taught."""
    stage: AnimationStage = AnimationStage.LIVE

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def progress(self) -> Progress:
        return Progress(self.rules, self.dealer, self.trump, self.bids, self.has_bid, self.swept + self.trick)

    @property
    def phase(self) -> Phase:
        return self.progress.phase

    @property
    def bidding(self) -> bool:
        return self.phase is Phase.BID

    @property
    def on_foreheads(self) -> bool:
        return self.rules.on_foreheads(self.cards)

    @property
    def shows_dealers_card(self) -> bool:
        return trump_source(self.rules, self.players, self.number, self.cards) == "last-card"

    @property
    def stock(self) -> int:
        """How many cards lie face down under the turned one."""
        undealt = deck_size(self.rules, self.players) - self.players * self.cards
        return 0 if self.shows_dealers_card else undealt - 1

    @property
    def tricks_left(self) -> int:
        return self.cards - sum(self.tricks)

    @property
    def dealing(self) -> bool:
        return self.stage in (AnimationStage.EMPTY, AnimationStage.STACKED, AnimationStage.DEALT)

    @property
    def turn(self) -> int | None:
        if self.dealing or len(self.trick) == self.players or not any(self.hands):
            return None
        still_sealed = self.rules.has_bids and all(self.has_bid) and None in self.bids
        return None if still_sealed else self.progress.turn

    def is_set(self, seat: int) -> bool:
        return is_set(self.cards, self.bids[seat], self.tricks, seat)

    def won_tricks(self) -> list[tuple[int, tuple[Play, ...]]]:
        """Each swept trick, with its winner."""
        return [(winning_play(t, self.trump).seat, t) for t in finished_tricks(self.swept, self.players)]


def empty_scene(rules: Rules, players: int, order: CardOrder = "trumps-left") -> Scene:
    """Before the first deal."""
    return Scene(
        rules=rules,
        face_up=(True,) * players,
        hands=((),) * players,
        bids=(None,) * players,
        has_bid=(False,) * players,
        tricks=(0,) * players,
        totals=(0,) * players,
        runs=runs_after(rules, None, players),
        order=order,
        stage=AnimationStage.EMPTY,
    )


def dealt_scene(before: Scene, dealt: Dealt) -> Scene:
    """A new hand. Only the scores, and how the table is looked at, carry over from `before`."""
    fresh = replace(
        empty_scene(before.rules, before.players, before.order),
        viewer=before.viewer,
        totals=before.totals,
        runs=before.runs,
        shows_bids=before.shows_bids,
        number=dealt.number,
        dealer=dealt.dealer,
        cards=dealt.cards,
        turned=dealt.turned,
        face_up=tuple(hand is not None for hand in dealt.hands),
        hands=tuple((None,) * dealt.cards if hand is None else hand for hand in dealt.hands),
        stage=AnimationStage.LIVE,
    )
    return with_trump(fresh, dealt.trump)


def with_trump(scene: Scene, trump: Suit | None) -> Scene:
    """The open hands are put in order for it."""
    hands = (
        arranged(filter(None, hand), trump, scene.order) if face_up else hand
        for hand, face_up in zip(scene.hands, scene.face_up, strict=True)
    )
    return replace(scene, trump=trump, hands=tuple(hands))


def scene_of(table: TableView, order: CardOrder = "trumps-left") -> Scene:
    """Built afresh from a view. A timeline must end on the same scene."""
    view = table.view
    # Hands are arranged as they were dealt, so that suits do not change places when one runs out.
    as_dealt = tuple(
        None if hand is None else (*hand, *(play.card for play in view.plays if play.seat == seat))
        for seat, hand in enumerate(table.hands)
    )
    dealt = Dealt(view.hand_number, view.dealer, view.cards, as_dealt, view.turned, view.trump)
    empty = empty_scene(view.rules, view.players, order)
    scene = dealt_scene(replace(empty, viewer=view.seat, totals=view.totals, runs=view.runs), dealt)
    for play in view.plays:
        scene = without(scene, play)
    scene = replace(scene, bids=view.bids, has_bid=table.has_bid, tricks=view.tricks)
    return replace(scene, swept=view.plays[: len(view.plays) - len(view.trick)], trick=view.trick)


def without(scene: Scene, play: Play) -> Scene:
    """The scene with a card gone from its hand."""
    hand = list(scene.hands[play.seat])
    hand.remove(play.card if scene.face_up[play.seat] else None)
    return replace(scene, hands=put(scene.hands, play.seat, tuple(hand)))
