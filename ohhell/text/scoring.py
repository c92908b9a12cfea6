"""A scoring, in words."""

from functools import reduce

from ohhell.core.cards import NO_TRUMP
from ohhell.core.rules import Rules
from ohhell.core.scoring import BOOK, ScoreTable, Streak, Terms
from ohhell.language import Messages, tr
from ohhell.text.moves import suit_word
from ohhell.words import listing, numeral

EXAMPLE_CARDS = 5
"""The size of the hand in the examples."""
# What each term is multiplied by: at length, and as it is written in a formula.
_UNITS = Messages(
    {
        "base": ("", ""),
        "per_trick": ("{n} for each trick taken", "formula|tricks"),
        "per_trick_squared": ("{n} times the square of the tricks taken", "formula|tricks²"),
        "per_bid": ("{n} for each trick bid", "formula|bid"),
        "per_card": ("{n} for each card dealt to you", "formula|cards"),
        "per_miss": ("{n} for each trick over or under the bid", "formula|miss"),
        "per_miss_squared": ("{n} times the square of the miss", "formula|miss²"),
        "per_miss_triangle": (
            "{n} for the first trick off, twice that for the second, and so on",
            "formula|(1 + … + miss)",
        ),
    }
)


def scoring_in_words(rules: Rules) -> str:
    whist = tr("A side scores a point for each trick that it takes past {n}.", n=BOOK)
    sentences = _table(table) if (table := rules.score_table) else [whist]
    if suits := [suit_word(trump) for trump in rules.double if trump != NO_TRUMP]:
        sentences.append(tr("Points count twice when {suits} are trumps.", suits=listing(suits, "or")))
    if NO_TRUMP in rules.double:
        sentences.append(tr("Points count twice in a hand with no trumps."))
    if rules.streak:
        sentences.append(_streak(rules.streak))
    if not rules.negative_totals:
        sentences.append(tr("A total never falls below 0."))
    return " ".join(sentences)


def scoring_brief(rules: Rules) -> str:
    """`exact bid 10 + tricks`; empty where nobody bids."""
    table = rules.score_table
    return tr("exact bid {formula}", formula=formula(table.exact, missed=False)) if table else ""


def table_brief(table: ScoreTable) -> str:
    """What a scoring does, short enough to choose it by: `Exact: 10 + tricks. Missed: 0.`"""
    rows = [(tr("Exact"), formula(table.exact, missed=False))]
    if table.zero:
        rows.append((tr("Zero made"), formula(table.zero, missed=False)))
    if table.too_few == table.too_many:
        rows.append((tr("Missed"), formula(table.too_few)))
    else:
        rows += [(tr("Too few"), formula(table.too_few)), (tr("Too many"), formula(table.too_many))]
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
        return [(tr("A side takes {n} tricks", n=n), rules.points(None, n)) for n in (6, 7, 8, 10)]
    size_counts = any(terms and terms.per_card for terms in vars(table).values())
    words = tr("Bid {bid}, take {tricks} of {cards}") if size_counts else tr("Bid {bid}, take {tricks}")
    cases = ((3, 3), (0, 0), (3, 2), (3, 4))
    return [
        (words.format(bid=bid, tricks=tricks, cards=EXAMPLE_CARDS), rules.points(bid, tricks, EXAMPLE_CARDS))
        for bid, tricks in cases
    ]


def run_in_words(streak: Streak, run: int) -> str:
    """A streak that is building: `3 of 5 made in a row`."""
    words = tr("{n} of {all} made in a row") if run > 0 else tr("{n} of {all} missed in a row")
    return words.format(n=abs(run), all=streak.length)


def _table(table: ScoreTable) -> list[str]:
    sentences = [tr("Making your bid exactly scores {points}.", points=_terms(table.exact, missed=False))]
    if table.zero:
        points = _terms(table.zero, missed=False)
        sentences.append(tr("Making a bid of 0 scores {points} instead.", points=points))
    if table.too_few == table.too_many:
        sentences.append(tr("Missing it scores {points}.", points=_terms(table.too_few)))
    else:
        sentences.append(tr("Taking too few scores {points}.", points=_terms(table.too_few)))
        sentences.append(tr("Taking too many scores {points}.", points=_terms(table.too_many)))
    if table.missed_zero:
        sentences.append(tr("Missing a bid of 0 scores {points} instead.", points=_terms(table.missed_zero)))
    return sentences


def _streak(streak: Streak) -> str:
    return tr(
        "Making {length} bids in a row earns {bonus} more, and missing {length} in a row costs "
        "{penalty}. One-card hands do not count toward either.",
        length=streak.length,
        bonus=streak.bonus,
        penalty=streak.penalty,
    )


def _terms(terms: Terms, *, missed: bool = True) -> str:
    given = _given(terms, missed=missed)
    if not (parts := [(_UNITS[term][0] or "{n}").format(n=numeral(points)) for term, points in given]):
        return tr("points scored|nothing")
    return reduce(lambda some, more: tr("{some} plus {more}", some=some, more=more), parts)


def _given(terms: Terms, *, missed: bool) -> list[tuple[str, int]]:
    counted = (term for term in _UNITS if missed or not term.startswith("per_miss"))
    return [(term, getattr(terms, term)) for term in counted if getattr(terms, term)]
