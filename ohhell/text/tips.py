"""Tips for a first game, each given once, at the moment when it matters."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from ohhell.core.cards import JESTER, WIZARD, suit
from ohhell.core.phase import Phase
from ohhell.core.view import View
from ohhell.language import tr
from ohhell.text.moves import suit_title, suit_word


class Tip(NamedTuple):
    key: str
    lead: str
    text: str


def tip_for(view: View, seen: Container[str]) -> Tip | None:
    """For the player's turn."""
    return next((tip for tip in _tips(view) if tip.key not in seen), None)


def _tips(view: View) -> Iterator[Tip]:
    if view.phase is Phase.TRUMP:
        text = tr("Your longest suit is usually the one that you can control best.")
        yield Tip("naming", tr("Naming trumps"), text)
    elif view.bidding:
        yield from _bidding_tips(view)
    else:
        yield from _playing_tips(view)


def _bidding_tips(view: View) -> Iterator[Tip]:
    if view.on_foreheads:
        text = tr("If the others’ cards are low, yours will probably win.")
        yield Tip("forehead", tr("On foreheads"), text)
        return
    text = tr("Count your aces and high trumps, then aim to take exactly that many.")
    yield Tip("bid", tr("Your first bid"), text)
    if len(view.legal) <= view.cards:
        text = tr("You bid last, so you can’t make the bids add up to {n}.", n=view.cards)
        yield Tip("hook", tr("The hook"), text)


def _playing_tips(view: View) -> Iterator[Tip]:
    held = {suit(card) for card in view.hand}
    if WIZARD in held:
        text = tr("Play it whenever you like. The first wizard takes the trick.")
        yield Tip("wizard", tr("A wizard"), text)
    if JESTER in held:
        yield Tip("jester", tr("A jester"), tr("Play it whenever you like, to be sure of losing a trick."))
    if led := view.led:
        if led in held and len(view.legal) < len(view.hand):
            text = tr("{Suit} were led, so you must play one.", Suit=suit_title(led))
            yield Tip("follow", tr("Follow suit"), text)
        if led not in held and view.trump in held and view.rules.must_trump:
            text = tr("You have no {suit}, so you must play a trump.", suit=suit_word(led))
            yield Tip("must-trump", tr("Must trump"), text)
        elif led not in held and view.trump in held:
            text = tr("You have no {suit}, so any card will do. A trump beats every other suit.")
            yield Tip("trump", tr("Trumping"), text.format(suit=suit_word(led)))
    if view.bids[view.seat] == view.tricks[view.seat]:
        text = tr("You have what you bid. Now try to lose every trick that is left.")
        yield Tip("duck", tr("On your bid"), text)
