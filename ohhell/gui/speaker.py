"""Plays the sounds. With no sound device it is silent."""

from io import BytesIO
from typing import Any

import pyglet

from ohhell_art.sounds import sound_wav


class Speaker:
    def __init__(self) -> None:
        self._sources: dict[str, Any] = {}
        self._players: dict[str, Any] = {}
        self._broken = False

    def play(self, name: str, volume: float) -> None:
        """Each sound has one player, so a sound that is played again cuts itself short."""
        if self._broken:
            return
        try:
            if name not in self._sources:
                self._sources[name] = pyglet.media.load(
                    f"{name}.wav", BytesIO(sound_wav(name)), streaming=False
                )
            if name in self._players:
                self._players[name].delete()
            player = self._players[name] = pyglet.media.Player()
            player.volume = volume
            player.queue(self._sources[name])
            player.play()
        except Exception:  # Each system's driver fails in its own way, and none is worth a game.
            self._broken = True

    def close(self) -> None:
        for player in self._players.values():
            player.delete()
