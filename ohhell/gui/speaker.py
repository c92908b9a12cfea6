"""Plays the sounds. With no sound device it is silent."""

import time
from contextlib import suppress
from io import BytesIO
from random import randrange
from typing import Any

import pyglet

from ohhell_art.sounds import TAKES, sound_wav

_RETRY_SECONDS = 3
"""After a failure, such as a headset being unplugged. pyglet takes up the next device by itself."""


class Speaker:
    def __init__(self) -> None:
        self._sources: dict[tuple[str, int], Any] = {}
        self._takes: dict[str, int] = {}
        self._players: dict[str, Any] = {}
        self._silent_until = 0.0

    def play(self, name: str, volume: float) -> None:
        """Each sound has one player, so a sound that is played again cuts itself short."""
        if time.monotonic() < self._silent_until:
            return
        # Any take but the one that was heard last.
        take = self._takes[name] = (self._takes.get(name, 0) + randrange(1, TAKES)) % TAKES
        try:
            if (name, take) not in self._sources:
                self._sources[name, take] = pyglet.media.load(
                    f"{name}.wav", BytesIO(sound_wav(name, take)), streaming=False
                )
            if name in self._players:
                self._players.pop(name).delete()
            player = self._players[name] = pyglet.media.Player()
            player.volume = volume
            player.queue(self._sources[name, take])
            player.play()
        except Exception:  # Each system's driver fails in its own way, and none is worth a game.
            self._silent_until = time.monotonic() + _RETRY_SECONDS

    def close(self) -> None:
        for player in self._players.values():
            with suppress(Exception):  # Its device may have gone.
                player.delete()
