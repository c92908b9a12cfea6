"""Past games. The records are the truth: the cache only spares reading again those that have not changed."""

import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec

from ohhell.app.history.summary import Summary, rules_key, summarize
from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.records.game import GameRecord, read_game
from ohhell.records.home import home, is_record, write_atomically
from ohhell.records.rulebook import read_saved_rules
from ohhell.records.rules import parse_rules
from ohhell.records.saves import games_folder
from ohhell.text.rules import rules_title

_CACHE_NAME = "history-2.msgpack"
"""Its number goes up whenever a `Summary` changes shape or meaning."""
_CHECK_BYTES = 4


class History:
    """Call `read_next` until nothing is `unread`; only then are the `games` all there."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        """A line about each file that cannot be read. Such a file is left as it is."""
        self._folder = games_folder()
        self._read: list[Summary] = []
        self._unread: list[tuple[str, tuple[int, int]]] = []
        cached = {summary.file: summary for summary in _load_cache()}
        for file, stamp in self._stamps():
            if (summary := cached.get(file)) and summary.stamp == stamp:
                self._read.append(summary)
            else:
                self._unread.append((file, stamp))
        self._unread.sort(reverse=True)
        self._unsaved = len(self._read) != len(cached)

    @property
    def unread(self) -> int:
        return len(self._unread)

    def read_next(self) -> None:
        file, stamp = self._unread.pop()
        try:
            self._read.append(summarize(read_game(self._folder / file), file, stamp))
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
            body = msgspec.msgpack.encode([game for game in self._read if game.file.isprintable()])
            with suppress(OhHellError):
                write_atomically(_cache_path(), _check(body) + body)

    @cached_property
    def games(self) -> list[Summary]:
        """Oldest first. Of the games that were dealt the same cards, all but the original are `repeated`."""
        assert not self._unread
        # Saving changes a file's time, so that cannot decide. A copy's name is the later or the longer one.
        games = sorted(self._read, key=lambda game: (game.started, len(game.file), game.file))
        seen: set[bytes] = set()
        for index, game in enumerate(games):
            if game.deals in seen:
                games[index] = msgspec.structs.replace(game, repeated=True)
            elif game.deals and not game.repeated:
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

    def _stamps(self) -> list[tuple[str, tuple[int, int]]]:
        stamps = []
        try:
            with os.scandir(self._folder) as entries:
                for entry in entries:
                    if is_record(entry.name):
                        stamps.append((entry.name, _stamp(entry)))
        except FileNotFoundError:
            pass
        except OSError as error:
            self.problems.append(f"{self._folder}: cannot be read: {error.strerror or error}")
        return stamps


def _stamp(entry: os.DirEntry[str]) -> tuple[int, int]:
    try:
        status = entry.stat()
    except OSError:
        return 0, 0  # Reading it will say what is wrong.
    return status.st_mtime_ns, status.st_size


def _titles(keys: Iterable[str]) -> dict[str, str]:
    own = {rules_key(rules): name for name, rules in read_saved_rules().items() if isinstance(rules, Rules)}
    titles: dict[str, str] = {}
    for key in keys:
        stem = rules_title(PRESETS[key]) if key in PRESETS else own.get(key) or rules_title(parse_rules(key))
        title, number = stem, 1
        while title in titles.values():
            number += 1
            title = f"{stem} {number}"
        titles[key] = title
    return titles


def _cache_path() -> Path:
    return home() / "cache" / _CACHE_NAME


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)


def _load_cache() -> list[Summary]:
    with suppress(OSError, msgspec.DecodeError):
        stored = _cache_path().read_bytes()
        check, body = stored[:_CHECK_BYTES], stored[_CHECK_BYTES:]
        if check == _check(body):
            return msgspec.msgpack.decode(body, type=list[Summary])
    return []
