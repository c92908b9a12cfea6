"""An explanation as data: a named idea, with the cards and the seat that it is about."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from msgspec import Meta

from ohhell.core.cards import Card, Move
from ohhell.core.view import View

_CARD = "[2-9TJQKA][CDHS]|[WF][1-4]"
_Card: TypeAlias = Annotated[Card, Meta(pattern=rf"^({_CARD})\Z")]
_Move: TypeAlias = int | Annotated[str, Meta(pattern=rf"^({_CARD}|[CDHS])\Z")]

GROUPS = {
    "bidding": (
        "count", "short-suit", "no-way-to-duck", "bid-lower", "bid-higher", "read-the-table", "hooked",
        "read-foreheads", "name-length",
    ),
    "winning": (
        "cash-early", "lead-to-win", "draw-trumps", "make-a-void", "hold-back", "take-it", "ruff-now",
        "win-cheaply", "make-sure", "keep-winner", "keep-guard", "lose-cheaply",
    ),
    "timing": ("doubtful-first", "wait", "win-high", "shed-spare", "lose-first", "win-then-exit"),
    "losing": ("duck", "duck-high", "throw-danger", "empty-a-suit", "get-off-lead", "keep-exit", "be-beaten"),
    "scoring": ("feed", "deny", "spoil", "bid-lost", "give-up", "tricks-count", "for-the-game"),
    "wizard": ("save-wizard", "wizard-now", "jester-exit", "spare-wizard", "first-wizard"),
    "whist": (
        "return-suit", "long-suit", "lead-sequence", "give-ruff", "avoid-ruff", "second-low", "third-high",
        "cover-honour", "split-honours", "trust-partner",
    ),
}  # fmt: skip
IDEAS = {key: group for group, keys in GROUPS.items() for key in keys}
"""Each idea's group, by its key, in the order of the book."""


@dataclass(frozen=True)
class About:
    """What an explanation is about, beyond its two moves."""

    case: str = ""
    """Which form the idea takes here. With no idea, what there is to say instead."""
    cards: tuple[_Card, ...] = ()
    """The cards that it rests on, such as those that are counted as tricks."""
    hopes: tuple[_Card, ...] = ()
    """Cards that may or may not take a trick."""
    suit: Annotated[str, Meta(pattern=r"^[CDHS]?\Z")] = ""
    seat: int | None = None
    gap: float = 0.0
    """In points: how much better the one move is. It is given only where no idea says why."""


@dataclass(frozen=True)
class Explanation:
    """Why one move is better than another."""

    move: _Move
    idea: str | None
    against: _Move | None
    about: About


_KINDS = {
    "ducked": ("take-it", "ruff-now", "make-sure", "wizard-now", "third-high", "cover-honour"),
    "won-too-early": ("wait", "win-cheaply", "save-wizard", "second-low"),
    "unwanted-trick": ("duck",),
    "spent-winner": ("keep-winner", "keep-guard", "lose-cheaply", "make-a-void"),
    "overtook-partner": ("trust-partner",),
    "missed-spoil": ("feed", "deny", "spoil"),
    "after-lost-bid": ("bid-lost", "give-up"),
}  # fmt: skip


def kind_of(view: View, played: Move, best: Move, idea: str | None) -> str:
    """The broad kind of mistake that it is to miss an idea."""
    if isinstance(played, int) or isinstance(best, int):
        return "overbid" if int(played) > int(best) else "underbid"
    if view.trump is None:
        return "wrong-trump"
    usual = "kept-danger" if view.rules.has_bids else "spent-winner"
    kind = next((kind for kind, ideas in _KINDS.items() if idea in ideas), usual)
    return kind if view.trick or kind in ("missed-spoil", "after-lost-bid") else "wrong-lead"
