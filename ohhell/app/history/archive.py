"""Past games. The records are the truth: the cache only spares reading again those that have not changed."""

import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path

import msgspec

from ohhell.app.history.summary import Summary, rules_key, summarize
from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.records.game import GameRecord, read_game
from ohhell.records.headings import headings
from ohhell.records.home import cache_folder, write_atomically
from ohhell.records.rulebook import read_saved_rules
from ohhell.records.rules import parse_rules
from ohhell.records.saves import games_folder
from ohhell.text.rules import rules_title

_CACHE_NAME = "history-4.msgpack"
"""Its number goes up whenever a `Summary` changes shape or meaning."""
_SECONDS_A_FRAME = 0.02


class History:
    """Call `read_next` until nothing is `unread`; only then are the `games` all there."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        """A line about each file that cannot be read. Such a file is left as it is."""
        self._folder = games_folder()
        self._headings = headings(self._folder)
        cached = {(summary.file, summary.stamp): summary for summary in _load_cache()}
        known = ((heading.path, cached.get((heading.path.name, heading.stamp))) for heading in self._headings)
        self._read = {path: summary for path, summary in known if summary}
        self._unread = [heading for heading in reversed(self._headings) if heading.path not in self._read]
        self._unsaved = len(self._read) != len(cached)

    @property
    def unread(self) -> int:
        return len(self._unread)

    def read_some(self) -> None:
        """At least one, and for about as long as a frame may take."""
        deadline = time.monotonic() + _SECONDS_A_FRAME
        while self.unread:
            self.read_next()
            if time.monotonic() >= deadline:
                break

    def read_next(self) -> None:
        heading = self._unread.pop()
        try:
            self._read[heading.path] = summarize(read_game(heading.path), heading)
            self._unsaved = True
        except OhHellError as error:
            self.problems.append(str(error))
        if not self._unread:
            self.save()

    def save(self) -> None:
        """Keeps what has been read so far. Of two copies' caches either will do, and so will none."""
        if self._unsaved:
            self._unsaved = False
            # A file's name may hold bytes that are no text at all, and the cache cannot store those.
            body = msgspec.msgpack.encode([game for game in self._read.values() if game.file.isprintable()])
            with suppress(OhHellError):
                write_atomically(_cache_path(), zlib.compress(body))  # Its checksum shows damage.

    @cached_property
    def games(self) -> list[Summary]:
        """Oldest first. Of the games that were dealt the same cards, all but the original are `repeated`."""
        assert not self._unread
        games, seen = [], set()
        for heading in self._headings:
            if game := self._read.get(heading.path):
                games.append(msgspec.structs.replace(game, repeated=heading.repeated or game.deals in seen))
                if game.deals and not heading.repeated:
                    seen.add(game.deals)
        return games

    @cached_property
    def titles(self) -> dict[str, str]:
        """A different name for each set of rules that was played, by its key."""
        return _titles(dict.fromkeys(game.rules for game in self.games))

    def path(self, game: Summary) -> Path:
        return self._folder / game.file

    def record(self, game: Summary) -> GameRecord:
        return read_game(self.path(game))


def _titles(keys: Iterable[str]) -> dict[str, str]:
    own = {rules_key(rules): name for name, rules in read_saved_rules().items() if isinstance(rules, Rules)}
    titles: dict[str, str] = {}
    for key in keys:
        stem = rules_title(PRESETS[key]) if key in PRESETS else own.get(key) or rules_title(parse_rules(key))
        numbered = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        titles[key] = next(title for title in numbered if title not in titles.values())
    return titles


def _cache_path() -> Path:
    return cache_folder() / _CACHE_NAME


def _load_cache() -> list[Summary]:
    with suppress(OSError, zlib.error, msgspec.DecodeError):
        return msgspec.msgpack.decode(zlib.decompress(_cache_path().read_bytes()), type=list[Summary])
    return []
