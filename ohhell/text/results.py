"""Sentences about how a hand or a game turned out."""

from collections.abc import Sequence

from ohhell.core.rules import MAX_HANDS, Rules
from ohhell.core.sheet import Sheet
from ohhell.core.sides import side_tricks, sides
from ohhell.words import count, listing

YOU = "You"
"""The name of a person who has given no other. It takes a plural verb."""
NO_FIXED_END = "This game has no fixed end, so there are no chances of winning to give."

# By whether the game is finished, and by who is at the top.
_TOP = {
    (True, "one"): "{who} wins with {points}",
    (True, "plural"): "{who} win with {points}",
    (True, "tie"): "{who} share the win with {points}",
    (True, "all"): "All share the win with {points}",
    (False, "one"): "{who} leads with {points}",
    (False, "plural"): "{who} lead with {points}",
    (False, "tie"): "{who} share the lead with {points}",
    (False, "all"): "All share the lead with {points}",
}
_HEADLINES = {
    "one": "{who} wins",
    "plural": "{who} win",
    "tie": "{who} share the win",
    "all": "{who} share the win",
}


def side_name(rules: Rules, names: Sequence[str], seat: int, joiner: str = "&") -> str:
    return listing((names[member] for member in rules.side(seat)), joiner)


def named_sides(sheet: Sheet) -> list[tuple[int, str]]:
    """The first seat and the name of each side."""
    firsts = (side[0] for side in sides(sheet.rules, len(sheet.names)))
    return [(seat, side_name(sheet.rules, sheet.names, seat)) for seat in firsts]


def sides_by_place(sheet: Sheet) -> list[tuple[int, str]]:
    return sorted(named_sides(sheet), key=lambda side: sheet.places[side[0]])


def outcome(sheet: Sheet) -> str:
    """`Elena wins with 56 points`, or who leads while the game goes on."""
    if not sheet.hands:
        return "No hand was scored" if sheet.finished else "No hand is scored yet"
    who = listing(sheet.names[seat] for seat in sheet.winners)
    top = _TOP[sheet.finished, _at_the_top(sheet)].format(who=who, points=count(max(sheet.totals), "point"))
    return f"{top}, as no game goes past {MAX_HANDS} hands" if _cut_off(sheet) else top


def game_headline(sheet: Sheet, you: int | None) -> str:
    """Who won, told to the person in seat `you`, or to a spectator."""
    top = _at_the_top(sheet)
    if _cut_off(sheet):
        return f"Nobody reached {sheet.rules.target} in the limit of {MAX_HANDS} hands"
    if you in sheet.winners:
        return "You share the win" if top in ("tie", "all") else "You win!"
    return _HEADLINES[top].format(
        who=listing(name for seat, name in named_sides(sheet) if seat in sheet.winners)
    )


def hand_headline(sheet: Sheet, you: int) -> str:
    """How the last hand went, told to the person in seat `you`."""
    hand = sheet.hands[-1]
    if hand.bids is None:
        seat, _ = max(named_sides(sheet), key=lambda side: side_tricks(sheet.rules, hand.tricks, side[0]))
        points = count(hand.points[seat], "point")
        if not hand.points[seat]:
            return "Neither side scores"
        return f"Your side scores {points}" if you in sheet.rules.side(seat) else f"They score {points}"
    told = "You made your bid of {bid}" if hand.made(you) else "You bid {bid} and took {took}"
    return told.format(bid=hand.bids[you], took=hand.tricks[you])


def _cut_off(sheet: Sheet) -> bool:
    """Whether the game ended only because it was as long as a game can be."""
    target = sheet.rules.target
    return len(sheet.hands) == MAX_HANDS and target is not None and max(sheet.totals) < target


def _at_the_top(sheet: Sheet) -> str:
    winners = [sheet.names[seat] for seat in sheet.winners]
    if len(winners) > len(sheet.rules.side(0)):
        return "all" if len(winners) == len(sheet.names) else "tie"
    return "plural" if len(winners) > 1 or winners == [YOU] else "one"


def bids_against_tricks(bids: int, tricks: int) -> str:
    if bids == tricks:
        return "Table is even"
    return f"Table is {bids - tricks} over" if bids > tricks else f"Table is {tricks - bids} under"


def standing(bid: int, taken: int, left: int) -> str:
    """How a bid stands with so many tricks `left` to play."""
    if taken == bid:
        return "On bid"
    if taken > bid:
        return f"{taken - bid} too many"
    return "Bid lost" if taken + left < bid else f"Needs {bid - taken}"
