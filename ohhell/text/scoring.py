"""A scoring, in words."""

from ohhell.core.cards import NO_TRUMP, suit_name
from ohhell.core.rules import Rules
from ohhell.core.scoring import BOOK, ScoreTable, Streak, Terms
from ohhell.words import listing, numeral

EXAMPLE_CARDS = 5
"""The size of the hand in the examples."""
# What each term is multiplied by: at length, and as it is written in a formula.
_UNITS = {
    "base": ("", ""),
    "per_trick": (" for each trick taken", "tricks"),
    "per_trick_squared": (" times the square of the tricks taken", "tricks²"),
    "per_bid": (" for each trick bid", "bid"),
    "per_card": (" for each card dealt to you", "cards"),
    "per_miss": (" for each trick over or under the bid", "miss"),
    "per_miss_squared": (" times the square of the miss", "miss²"),
    "per_miss_triangle": (" for the first trick off, twice that for the second, and so on", "(1 + … + miss)"),
}


def scoring_in_words(rules: Rules) -> str:
    table = rules.score_table
    sentences = (
        _table(table) if table else [f"A side scores a point for each trick that it takes past {BOOK}."]
    )
    if suits := [suit_name(trump) for trump in rules.double if trump != NO_TRUMP]:
        sentences.append(f"Points count twice when {listing(suits, 'or')} are trumps.")
    if NO_TRUMP in rules.double:
        sentences.append("Points count twice in a hand with no trumps.")
    if rules.streak:
        sentences.append(_streak(rules.streak))
    if not rules.negative_totals:
        sentences.append("A total never falls below 0.")
    return " ".join(sentences)


def scoring_brief(rules: Rules) -> str:
    """`exact bid 10 + tricks`; empty where nobody bids."""
    return f"exact bid {formula(table.exact, missed=False)}" if (table := rules.score_table) else ""


def table_brief(table: ScoreTable) -> str:
    """What a scoring does, short enough to choose it by: `Exact: 10 + tricks. Missed: 0.`"""
    rows = [("Exact", formula(table.exact, missed=False))]
    if table.zero:
        rows.append(("Zero made", formula(table.zero, missed=False)))
    if table.too_few == table.too_many:
        rows.append(("Missed", formula(table.too_few)))
    else:
        rows += [("Too few", formula(table.too_few)), ("Too many", formula(table.too_many))]
    return " ".join(f"{outcome}: {points}." for outcome, points in rows)


def formula(terms: Terms, *, missed: bool = True) -> str:
    """`10 + 2 × tricks`."""
    parts = []
    for term, points in _given(terms, missed=missed):
        unit = _UNITS[term][1]
        size = str(abs(points)) if not unit else unit if abs(points) == 1 else f"{abs(points)} × {unit}"
        parts.append(f"− {size}" if points < 0 else f"+ {size}")
    text = " ".join(parts).removeprefix("+ ")
    return f"−{text[2:]}" if text.startswith("−") else text or "0"


def scoring_examples(rules: Rules) -> list[tuple[str, int]]:
    """Each way that a hand can turn out, with its points."""
    if not (table := rules.score_table):
        return [(f"A side takes {tricks} tricks", rules.points(None, tricks)) for tricks in (6, 7, 8, 10)]
    size_counts = any(terms and terms.per_card for terms in vars(table).values())
    of = f" of {EXAMPLE_CARDS}" if size_counts else ""
    cases = ((3, 3), (0, 0), (3, 2), (3, 4))
    return [
        (f"Bid {bid}, take {tricks}{of}", rules.points(bid, tricks, EXAMPLE_CARDS)) for bid, tricks in cases
    ]


def run_in_words(streak: Streak, run: int) -> str:
    """A streak that is building: `3 of 5 made in a row`."""
    return f"{abs(run)} of {streak.length} {'made' if run > 0 else 'missed'} in a row"


def _table(table: ScoreTable) -> list[str]:
    sentences = [f"Making your bid exactly scores {_terms(table.exact, missed=False)}."]
    if table.zero:
        sentences.append(f"Making a bid of 0 scores {_terms(table.zero, missed=False)} instead.")
    if table.too_few == table.too_many:
        sentences.append(f"Missing it scores {_terms(table.too_few)}.")
    else:
        sentences.append(f"Taking too few scores {_terms(table.too_few)}.")
        sentences.append(f"Taking too many scores {_terms(table.too_many)}.")
    if table.missed_zero:
        sentences.append(f"Missing a bid of 0 scores {_terms(table.missed_zero)} instead.")
    return sentences


def _streak(streak: Streak) -> str:
    return (
        f"Making {streak.length} bids in a row earns {streak.bonus} more, and missing {streak.length} "
        f"in a row costs {streak.penalty}. One-card hands do not count toward either."
    )


def _terms(terms: Terms, *, missed: bool = True) -> str:
    parts = (f"{numeral(points)}{_UNITS[term][0]}" for term, points in _given(terms, missed=missed))
    return listing(parts, "plus") or "nothing"


def _given(terms: Terms, *, missed: bool) -> list[tuple[str, int]]:
    counted = (term for term in _UNITS if missed or not term.startswith("per_miss"))
    return [(term, getattr(terms, term)) for term in counted if getattr(terms, term)]
