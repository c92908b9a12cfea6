"""Saved games: one file each, held by one running copy at a time."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ohhell.core.errors import OhHellError
from ohhell.language import mark, tr
from ohhell.records.game import GameRecord, read_game
from ohhell.records.headings import last_played_first
from ohhell.records.home import home, new_record_path, write_atomically

_PLAY_GOES_ON = mark("Play goes on, and saving is tried again after every move.")


class SaveFile:
    """The file of one game or scoreboard. If another copy of the program has it open, this one forks it."""

    def __init__(self, path: Path, *, lock: bool = True) -> None:
        self.path = path
        self.forked = False
        self.failure: str | None = None
        """Why the last save failed."""
        self._text = ""
        self._lock: FileLock | None = None
        if lock and not self._claim():
            self.path, self.forked = new_record_path(path.parent), True
            self._claim()

    def save(self, text: str) -> str | None:
        """Returns news for the player: that saving has begun to fail, or that it works again."""
        before, self.failure, self._text = self.failure, None, text
        try:
            write_atomically(self.path, text)
        except OhHellError as error:
            self.failure = str(error)
        if self.failure == before:
            return None
        return f"{self.failure} {tr(_PLAY_GOES_ON)}" if self.failure else tr("Saving works again.")

    def retry(self) -> str | None:
        """Makes the last save again if it failed, and says why if it still does."""
        if self.failure:
            self.save(self._text)
        return self.failure

    def close(self) -> None:
        self.retry()
        if self._lock:
            self._lock.release()
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock = None

    def _claim(self) -> bool:
        lock = FileLock(home() / "locks" / f"{self.path.stem}.lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            return False
        except OSError:
            return True  # A folder that takes no lock takes no save either, and saving reports that.
        self._lock = lock
        return True


def games_folder() -> Path:
    return home() / "games"


def newest_unfinished(occasion: str | None = None) -> tuple[tuple[Path, GameRecord] | None, list[str]]:
    """The game to continue, for that occasion if one is given, and a line about each damaged file."""
    found, problems = None, []
    for heading in last_played_first(games_folder()):
        # A damaged file has no date, so it comes last, and is looked at even once a game has been found.
        if heading.finished or occasion not in (None, heading.occasion) or (found and heading.started):
            continue
        try:
            record = read_game(heading.path)
        except OhHellError as error:
            problems.append(f"A saved game cannot be read and was left as it is: {error}")
            continue
        if not (found or record.finished or record.players[0].bot):
            found = heading.path, record
    return found, problems
