"""The rules in force, in plain words. All of it is generated from the data, so it cannot drift from play."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ohhell.core.cards import NO_TRUMP, suit_name
from ohhell.core.rules import Rules, preset_name
from ohhell.core.schedule import schedule, turns_a_card
from ohhell.core.scoring import BOOK, ScoreTable, Terms
from ohhell.words import count, listing, numeral

PRESET_TITLES = {"classic": "Classic", "quick": "Quick game", "ohsc": "OHSC", "whist": "Whist"}
_MOST_LISTED = 12


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    text: str


def explain_rules(rules: Rules, players: int) -> list[Topic]:
    """Raises if the rules do not suit this many players."""
    return [
        Topic("aim", "The aim", _aim(rules)),
        Topic("deal", "The deal", _deal(rules, players)),
        Topic("trumps", "Trumps", _trumps(rules, players)),
        *([Topic("bidding", "Bidding", _bidding(rules))] if rules.has_bids else []),
        Topic("trick", "Playing a trick", _play(rules)),
        Topic("scoring", "Scoring", _scoring(rules)),
    ]


def rules_title(rules: Rules) -> str:
    """A short name for any rules."""
    return PRESET_TITLES.get(preset_name(rules) or "", "House Whist" if rules.partners else "House rules")


def rules_summary(rules: Rules, players: int) -> str:
    """`19 hands of 10 … 1 … 10 cards; turned trumps; hook; classic scoring`."""
    sizes = schedule(rules, players)
    if not sizes:
        hands = "hands of any size"
    elif rules.target is None:
        hands = f"{count(len(sizes), 'hand')} of {_shape(sizes)}"
    else:
        hands = f"hands of {_shape(sizes)}"
    parts = [
        "partners" if rules.partners else "",
        hands,
        f"first to {rules.target}" if rules.target else "",
        _trump_summary(rules),
        "trumps must be broken" if rules.break_trumps else "",
        {"none": "no bids", "at-once": "bids at once"}.get(
            rules.bidding, "hook" if rules.hook else "no hook"
        ),
        f"{rules.scoring if isinstance(rules.scoring, str) else 'custom'} scoring" if rules.has_bids else "",
    ]
    line = "; ".join(filter(None, parts))
    return line[0].upper() + line[1:]


def scoring_examples(rules: Rules) -> list[tuple[str, int]]:
    """Each way that a hand can turn out, with its points."""
    if not rules.has_bids:
        return [(f"A side takes {tricks} tricks", rules.points(None, tricks)) for tricks in (6, 7, 8, 10)]
    cases = ((3, 3), (0, 0), (3, 2), (3, 4))
    return [(f"Bid {bid}, take {tricks}", rules.points(bid, tricks)) for bid, tricks in cases]


def _aim(rules: Rules) -> str:
    if rules.partners:
        aim = "You and the player opposite are partners. Take as many tricks between you as you can."
    else:
        aim = "Say how many tricks you will take, then take exactly that many: no more and no fewer."
    if rules.target is None:
        return f"{aim} The highest total after the last hand wins, and equal totals share the win."
    points = count(rules.target, "point")
    if rules.partners:
        return f"{aim} The game ends when a side has {points}, and the highest total wins."
    return f"{aim} The game ends when someone has {points}, and the highest total wins."


def _deal(rules: Rules, players: int) -> str:
    sizes = schedule(rules, players)
    usual = (rules.suits, rules.ranks) == (4, 13)
    deck = "52 cards, aces high" if usual else f"{count(rules.suits, 'suit')} of {count(rules.ranks, 'card')}"
    if not sizes:
        hands = "The table chooses the size of each hand."
    elif rules.target is None:
        hands = f"The game is {count(len(sizes), 'hand')} of {_shape(sizes)} each."
    elif len(set(sizes)) > 1:
        hands = f"Each player is dealt {_shape(sizes)}, and round again."
    else:
        hands = f"Each player is dealt {_shape(sizes)}."
    return f"{players} players use {deck}. {hands} The deal passes to the left."


def _shape(sizes: Sequence[int]) -> str:
    """`10 … 1 … 10 cards`: a long run of steps of one is cut down to its ends."""
    if len(set(sizes)) == 1:
        return count(sizes[0], "card")
    pieces = [str(sizes[0])]
    for step, places in groupby(range(1, len(sizes)), key=lambda at: sizes[at] - sizes[at - 1]):
        run = [sizes[at] for at in places]
        pieces += [f" … {run[-1]}"] if abs(step) == 1 and len(run) > 2 else [f", {size}" for size in run]
    return "".join(pieces[:_MOST_LISTED]) + (" and more" if len(pieces) > _MOST_LISTED else "") + " cards"


def _trump_summary(rules: Rules) -> str:
    if isinstance(rules.trump, str):
        return "turned trumps"
    if len(set(rules.trump)) > 1:
        return "rotating trumps"
    return "no trumps" if rules.trump[0] == NO_TRUMP else f"{suit_name(rules.trump[0])} are trumps"


def _trumps(rules: Rules, players: int) -> str:
    power = "Any trump beats every card of the other suits."
    if isinstance(rules.trump, str):
        whole_deck = not all(turns_a_card(rules, players, cards) for cards in schedule(rules, players))
        none_left = " When the whole deck is dealt there are no trumps." if whole_deck else ""
        return f"After the deal the next card is turned up, and its suit is trumps. {power}{none_left}"
    if set(rules.trump) == {NO_TRUMP}:
        return "There are no trumps."
    if len(set(rules.trump)) == 1:
        return f"{suit_name(rules.trump[0]).capitalize()} are always trumps. {power}"
    order = ", ".join(map(suit_name, rules.trump[:_MOST_LISTED]))
    then = "and so on" if len(rules.trump) > _MOST_LISTED else "and round again"
    return f"Trumps change with each hand: {order}, {then}. {power}"


def _bidding(rules: Rules) -> str:
    if rules.bidding == "at-once":
        return "Everyone bids in secret how many tricks they will take, and the bids are shown together."
    in_turn = "Starting on the dealer’s left, each player bids how many tricks they will take. Zero is a bid."
    if rules.hooked:
        hook = "The hook: the dealer may not make the bids add up to the tricks, so someone must miss."
        return f"{in_turn} {hook}"
    return f"{in_turn} The bids may add up to the tricks."


def _play(rules: Rules) -> str:
    trumps = set(rules.trump) != {NO_TRUMP}
    winner = (
        "The highest trump wins, or else the highest card of the suit led, and the winner leads next."
        if trumps
        else "The highest card of the suit led wins, and the winner leads next."
    )
    text = (
        "The dealer’s left leads first. Follow the suit led if you can; if you cannot, play any card. "
        f"{winner}"
    )
    if trumps and rules.break_trumps:
        return f"{text} You may not lead a trump until one has been played, unless you hold only trumps."
    return text


def _scoring(rules: Rules) -> str:
    table = rules.score_table
    text = _table(table) if table else f"A side scores a point for each trick that it takes past {BOOK}."
    return text if rules.negative_totals else f"{text} A total never falls below 0."


def _table(table: ScoreTable) -> str:
    sentences = [f"Making your bid exactly scores {_terms(table.exact, missed=False)}."]
    if table.zero:
        sentences.append(f"Making a bid of 0 scores {numeral(table.points(0, 0))} instead.")
    if table.too_few == table.too_many:
        sentences.append(f"Missing it scores {_terms(table.too_few)}.")
    else:
        sentences.append(f"Taking too few scores {_terms(table.too_few)}.")
        sentences.append(f"Taking too many scores {_terms(table.too_many)}.")
    return " ".join(sentences)


def _terms(terms: Terms, *, missed: bool = True) -> str:
    parts = (
        (terms.base, ""),
        (terms.per_trick, " for each trick taken"),
        (terms.per_trick_squared, " times the square of the tricks taken"),
        (terms.per_miss if missed else 0, " for each trick over or under the bid"),
    )
    return listing((f"{numeral(points)}{unit}" for points, unit in parts if points), "plus") or "nothing"
