"""The score sheet of a record of either kind."""

from pathlib import Path

from ohhell.core.errors import not_allowed
from ohhell.core.scoreboard import Board
from ohhell.core.sheet import Sheet
from ohhell.records.game import GameRecord, game_from_data
from ohhell.records.reading import MAX_RECORD_BYTES, check_format, parse_json, read_text, within

_KINDS = ("game", "scoreboard")


def read_sheet(path: Path) -> Sheet:
    return read_any_record(path).sheet


def read_any_record(path: Path) -> GameRecord | Board:
    with within(path):
        data = parse_json(read_text(path, MAX_RECORD_BYTES))
        check_format(data)
        if data.get("kind") not in _KINDS:
            raise not_allowed("kind", data.get("kind"), _KINDS, _KINDS)
        if data["kind"] == "scoreboard":
            from ohhell.records.scoreboard import scoreboard_from_data

            return scoreboard_from_data(data)
        return game_from_data(data)
