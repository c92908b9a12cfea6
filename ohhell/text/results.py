"""Sentences about how a hand or a game turned out."""

from collections.abc import Sequence

from ohhell.core.phase import Phase
from ohhell.core.rules import MAX_HANDS, Rules
from ohhell.core.sheet import Sheet
from ohhell.core.sides import side_tricks, sides
from ohhell.core.view import View
from ohhell.language import mark, tr, trn
from ohhell.words import count, listing

YOU = mark("You")
"""The stored name of a person who has given no other. Sentences about them have messages of their own."""
NO_FIXED_END = mark("This game has no fixed end, so there are no chances of winning to give.")


def is_you(name: str) -> bool:
    return name in (YOU, tr(YOU))


def side_name(rules: Rules, names: Sequence[str], seat: int) -> str:
    return " & ".join(names[member] for member in rules.side(seat))


def named_sides(sheet: Sheet) -> list[tuple[int, str]]:
    """The first seat and the name of each side."""
    firsts = (side[0] for side in sides(sheet.rules, len(sheet.names)))
    return [(seat, side_name(sheet.rules, sheet.names, seat)) for seat in firsts]


def sides_by_place(sheet: Sheet) -> list[tuple[int, str]]:
    return sorted(named_sides(sheet), key=lambda side: sheet.places[side[0]])


def outcome(sheet: Sheet) -> str:
    """`Elena wins with 56 points`, or who leads while the game goes on."""
    if not sheet.hands:
        return tr("No hand was scored") if sheet.finished else tr("No hand is scored yet")
    who, n = listing(sheet.names[seat] for seat in sheet.winners), max(sheet.totals)
    top = _at_the_top(sheet)
    if _cut_off(sheet):
        return tr("{outcome}, as no game goes past {n} hands", outcome=_final(top, who, n), n=MAX_HANDS)
    if sheet.finished:
        return _final(top, who, n)
    return {
        "you": trn("You lead with {n} point", "You lead with {n} points", n),
        "one": trn("{name} leads with {n} point", "{name} leads with {n} points", n, name=who),
        "side": trn("{names} lead with {n} point", "{names} lead with {n} points", n, names=who),
        "tie": trn(
            "{names} share the lead with {n} point", "{names} share the lead with {n} points", n, names=who
        ),
        "all": trn("All share the lead with {n} point", "All share the lead with {n} points", n),
    }[top]


def _final(top: str, who: str, n: int) -> str:
    return {
        "you": trn("You win with {n} point", "You win with {n} points", n),
        "one": trn("{name} wins with {n} point", "{name} wins with {n} points", n, name=who),
        "side": trn("{names} win with {n} point", "{names} win with {n} points", n, names=who),
        "tie": trn(
            "{names} share the win with {n} point", "{names} share the win with {n} points", n, names=who
        ),
        "all": trn("All share the win with {n} point", "All share the win with {n} points", n),
    }[top]


def game_headline(sheet: Sheet, you: int | None) -> str:
    """Who won, told to the person in seat `you`, or to a spectator."""
    top = _at_the_top(sheet)
    if _cut_off(sheet):
        words = tr("Nobody reached {target} in the limit of {max_hands} hands")
        return words.format(target=sheet.rules.target, max_hands=MAX_HANDS)
    if you in sheet.winners or top == "you":
        return tr("You share the win") if top in ("tie", "all") else tr("You win!")
    names = listing(name for seat, name in named_sides(sheet) if seat in sheet.winners)
    if top == "one":
        return tr("{name} wins", name=names)
    return tr("{names} win", names=names) if top == "side" else tr("{names} share the win", names=names)


def hand_headline(sheet: Sheet, you: int) -> str:
    """How the last hand went, told to the person in seat `you`."""
    hand = sheet.hands[-1]
    if hand.bids is None:
        seat, _ = max(named_sides(sheet), key=lambda side: side_tricks(sheet.rules, hand.tricks, side[0]))
        if not (n := hand.points[seat]):
            return tr("Neither side scores")
        if you in sheet.rules.side(seat):
            return trn("Your side scores {n} point", "Your side scores {n} points", n)
        return trn("They score {n} point", "They score {n} points", n)
    bid, took = hand.bids[you], hand.tricks[you]
    if hand.made(you):
        return tr("You made your bid of {n}", n=bid)
    return tr("You bid {bid} and took {took}", bid=bid, took=took)


def _cut_off(sheet: Sheet) -> bool:
    """Whether the game ended only because it was as long as a game can be."""
    target = sheet.rules.target
    return len(sheet.hands) == MAX_HANDS and target is not None and max(sheet.totals) < target


def _at_the_top(sheet: Sheet) -> str:
    winners = [sheet.names[seat] for seat in sheet.winners]
    if len(winners) > len(sheet.rules.side(0)):
        return "all" if len(winners) == len(sheet.names) else "tie"
    return "side" if len(winners) > 1 else "you" if is_you(winners[0]) else "one"


def bids_against_tricks(bids: int, tricks: int) -> str:
    if not (over := bids - tricks):
        return tr("Table is even")
    return tr("Table is {n} over", n=over) if over > 0 else tr("Table is {n} under", n=-over)


def standing(bid: int, taken: int, left: int) -> str:
    """How a bid stands with so many tricks `left` to play."""
    if taken == bid:
        return tr("On bid")
    if taken > bid:
        return tr("{n} too many", n=taken - bid)
    return tr("Bid lost") if taken + left < bid else tr("Needs {n}", n=bid - taken)


def bids_made(sheet: Sheet, seat: int) -> str:
    made = sum(hand.made(seat) for hand in sheet.hands)
    return trn("Made {made} of {n} bid", "Made {made} of {n} bids", len(sheet.hands), made=made)


def own_standing(view: View) -> str:
    if view.phase is not Phase.PLAY:
        made = [bid for bid in view.bids if bid is not None]
        return count(view.cards, "trick") + (" · " + tr("{n} bid so far", n=sum(made)) if made else "")
    taken = side_tricks(view.rules, view.tricks, view.seat)
    if view.rules.has_bids:
        return tr("you bid {bid} and have {n}", bid=view.bids[view.seat], n=taken)
    return tr("your side has {n}", n=taken)
