"""Today's deal: a short game that is the same for everyone, with the expert's score to beat."""

from contextlib import suppress
from datetime import date

from ohhell.app.play.session import PERSON
from ohhell.bots.roster import DEFAULT_TABLE
from ohhell.core.presets import PRESETS
from ohhell.core.schedule import schedule
from ohhell.core.sheet import Sheet
from ohhell.language import tr, trn
from ohhell.records.progress import Day
from ohhell.words import count, date_text

DAILY_RULES = PRESETS["quick"]
DAILY_OPPONENTS = DEFAULT_TABLE


def deal_number_of(day: date) -> int:
    """The same for everyone, with no network: 20260314 on 14 March 2026."""
    return day.year * 10_000 + day.month * 100 + day.day


def occasion_of(day: date) -> str:
    return f"day:{day.isoformat()}"


def day_of(occasion: str | None) -> date | None:
    with suppress(ValueError):
        kind, _, day = (occasion or "").partition(":")
        return date.fromisoformat(day) if kind == "day" else None
    return None


def hands_of(sheet: Sheet) -> list[tuple[int, int, int]]:
    """The bid, the tricks and the points in each hand, for the person's seat."""
    return [
        (it.bids[PERSON] or 0, it.tricks[PERSON] or 0, it.points[PERSON]) for it in sheet.hands if it.bids
    ]


def against_par(score: int, par: int) -> str:
    if score == par:
        return tr("Level with the expert")
    if score > par:
        return trn("{n} point ahead of the expert", "{n} points ahead of the expert", score - par)
    return trn("{n} point behind the expert", "{n} points behind the expert", par - score)


def given_up(result: Day) -> bool:
    return len(result.made) < len(schedule(DAILY_RULES, 1 + len(DAILY_OPPONENTS)))


def shareable(day: date, result: Day) -> str:
    """It names no card, bid or trump, so it spoils nothing for a friend who has yet to play."""
    assert result.score is not None and result.par is not None
    marks = " ".join("✓" if made else "✗" for made in result.made)
    facts = [f"{count(result.score, 'point')}.", f"{against_par(result.score, result.par)} ({result.par})."]
    facts += [tr("With help.")] * result.helped + [tr("Given up.")] * given_up(result)
    title = tr("Oh Hell, the deal of {date}", date=date_text(day))
    tally = tr("{n} of {all} bids made", n=sum(result.made), all=len(result.made))
    return f"{title}\n{marks}  {tally}\n{' '.join(facts)}"
