"""Keeping what a finished game has earned."""

from ohhell.app.play.daily import day_of
from ohhell.app.play.tour import stars_for, stop_of
from ohhell.records.achievements import Day, achieving
from ohhell.records.game import GameRecord


def keep_result(record: GameRecord, seat: int) -> None:
    """Nothing is kept for an ordinary game. Doing it twice for one game changes nothing."""
    if stop := stop_of(record):
        with achieving() as done:
            done.tour[stop.key] = max(done.tour.get(stop.key, 0), stars_for(record, seat))
    elif day := day_of(record):
        with achieving() as done:
            result = done.days.setdefault(day.isoformat(), Day())
            if result.score is None:
                result.score, result.helped = record.sheet.totals[seat], record.assisted
                result.made = [hand.made(seat) for hand in record.sheet.hands]
