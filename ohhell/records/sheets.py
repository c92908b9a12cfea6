"""The score sheet of a record of either kind."""

from pathlib import Path

from ohhell.core.errors import not_allowed
from ohhell.core.scoreboard import Board
from ohhell.core.sheet import Sheet
from ohhell.records.envelope import KINDS, read_record
from ohhell.records.game import GameRecord, game_from_data
from ohhell.records.reading import check_format, within


def read_sheet(path: Path) -> Sheet:
    return read_any_record(path).sheet


def read_any_record(path: Path) -> GameRecord | Board:
    with within(path):
        data = read_record(path)
        check_format(data)
        if data.get("kind") not in KINDS:
            raise not_allowed("kind", data.get("kind"), KINDS, KINDS)
        if data["kind"] == "scoreboard":
            from ohhell.records.scoreboard import scoreboard_from_data

            return scoreboard_from_data(data)
        return game_from_data(data)
