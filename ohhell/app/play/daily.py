"""Today's deal: a short game that is the same for everyone, with the expert's score to beat."""

from contextlib import suppress
from datetime import date, timedelta

from ohhell.bots.roster import DEFAULT_TABLE
from ohhell.core.presets import PRESETS
from ohhell.records.achievements import Day
from ohhell.records.game import GameRecord
from ohhell.words import count

DAILY_RULES = PRESETS["quick"]
DAILY_OPPONENTS = DEFAULT_TABLE


def deal_number_of(day: date) -> int:
    """The same for everyone, with no network: 20260314 on 14 March 2026."""
    return day.year * 10_000 + day.month * 100 + day.day


def occasion_of(day: date) -> str:
    return f"day:{day.isoformat()}"


def day_of(record: GameRecord) -> date | None:
    with suppress(ValueError):
        kind, _, day = (record.occasion or "").partition(":")
        return date.fromisoformat(day) if kind == "day" else None
    return None


def was_deal_of_the_day(deal_number: str, started: date) -> bool:
    """Version 1.0 had a whole classic game for each day, marked only by its deal number.

    A day either way counts too, since the computer may have moved to another time zone.
    """
    return deal_number in (str(deal_number_of(started + timedelta(days))) for days in (-1, 0, 1))


def date_in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def against_par(score: int, par: int) -> str:
    if score == par:
        return "Level with the expert"
    return f"{count(abs(score - par), 'point')} {'ahead of' if score > par else 'behind'} the expert"


def shareable(day: date, result: Day) -> str:
    """It names no card, bid or trump, so it spoils nothing for a friend who has yet to play."""
    assert result.score is not None and result.par is not None
    marks = " ".join("✓" if made else "✗" for made in result.made)
    score = count(result.score, "point") + (", with help" if result.helped else "")
    return "\n".join(
        (
            f"Oh Hell, the deal of {date_in_words(day)}",
            f"{marks}  {sum(result.made)} of {len(result.made)} bids made",
            f"{score}. {against_par(result.score, result.par)}’s {result.par}.",
        )
    )
