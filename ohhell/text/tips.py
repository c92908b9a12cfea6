"""Tips for a first game, each given once, at the moment when it matters."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from ohhell.core.bidding import forbidden_bid
from ohhell.core.cards import suit, suit_name
from ohhell.core.view import View
from ohhell.words import count


class Tip(NamedTuple):
    key: str
    lead: str
    text: str


def tip_for(view: View, seen: Container[str]) -> Tip | None:
    """For the player's turn."""
    return next((tip for tip in _tips(view) if tip.key not in seen), None)


def _tips(view: View) -> Iterator[Tip]:
    if view.bidding:
        yield Tip(
            "bid", "Your first bid", "Count your aces and high trumps, then aim to take exactly that many."
        )
        earlier = [bid for bid in view.bids if bid is not None]
        if view.seat == view.dealer and forbidden_bid(view.rules, view.cards, earlier) is not None:
            tricks = count(view.cards, "trick")
            yield Tip(
                "hook",
                "The hook",
                f"As dealer you can’t make the bids add up to {tricks}, so someone must miss.",
            )
        return
    if view.trick:
        led = suit(view.trick[0].card)
        held = {suit(card) for card in view.hand}
        if led in held and len(held) > 1:
            yield Tip(
                "follow", "Follow suit", f"{suit_name(led).capitalize()} were led, so you must play one."
            )
        if led not in held and view.trump in held:
            text = f"You have no {suit_name(led)}, so any card will do. A trump beats every other suit."
            yield Tip("trump", "Trumping", text)
    if view.bids[view.seat] == view.tricks[view.seat]:
        yield Tip("duck", "On your bid", "You have what you bid. Now try to lose every trick that is left.")
