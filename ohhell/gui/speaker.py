"""Plays the sounds. With no sound device it is silent, until there is one again."""

import ctypes
import threading
import time
from contextlib import suppress
from ctypes.util import find_library
from functools import cache
from io import BytesIO
from random import randrange
from typing import Any

import pyglet

from ohhell import system
from ohhell_art.sounds import RATE, TAKES, sound_samples, sound_wav

_RETRY_SECONDS = 3
"""After a failure, such as a headset being unplugged. pyglet takes up the next device by itself."""
_MOST_AT_ONCE = 8
# PulseAudio's numbers: 16-bit stereo, played through a buffer of 50 ms, with the server's other defaults.
_PLAYBACK, _FORMAT = 1, (ctypes.c_int32 * 3)(3, RATE, 2)
_BUFFER = (ctypes.c_int32 * 5)(-1, 4 * RATE // 20, -1, -1, -1)


class Speaker:
    def __init__(self) -> None:
        self._takes: dict[str, int] = {}
        self._players: dict[str, Any] = {}
        self._silent_until = 0.0
        self._streams = threading.Semaphore(_MOST_AT_ONCE)

    def play(self, name: str, volume: float) -> None:
        # Any take but the one that was heard last.
        take = self._takes[name] = (self._takes.get(name, 0) + randrange(1, TAKES)) % TAKES
        if not self._play_on_pulse(name, take, volume) and time.monotonic() >= self._silent_until:
            self._play_on_pyglet(name, take, volume)

    def close(self) -> None:
        for player in self._players.values():
            with suppress(Exception):  # Its device may have gone.
                player.delete()

    def _play_on_pulse(self, name: str, take: int, volume: float) -> bool:
        """Says whether a PulseAudio or PipeWire server took the sound. Each has a connection of its own.

        pyglet's driver for them never plays a sound under 0.3 seconds, and does not outlive the server.
        """
        if not (pulse := _pulse()):
            return False
        stream = pulse.pa_simple_new(None, b"Oh Hell", _PLAYBACK, None, b"Game", _FORMAT, None, _BUFFER, None)

        def feed(handle: ctypes.c_void_p) -> None:
            if self._streams.acquire(blocking=False):
                data = (sound_samples(name, take) * volume).astype("<i2").tobytes()
                pulse.pa_simple_write(handle, data, ctypes.c_size_t(len(data)), None)
                pulse.pa_simple_drain(handle, None)
                self._streams.release()
            pulse.pa_simple_free(handle)

        if stream:
            threading.Thread(target=feed, args=[ctypes.c_void_p(stream)], daemon=True).start()
        return bool(stream)

    def _play_on_pyglet(self, name: str, take: int, volume: float) -> None:
        """Each sound has one player, so a sound that is played again cuts itself short."""
        try:
            if name in self._players:
                self._players.pop(name).delete()
            player = self._players[name] = pyglet.media.Player()
            player.volume = volume
            player.queue(pyglet.media.load(f"{name}.wav", BytesIO(sound_wav(name, take)), streaming=False))
            player.play()
        except Exception:  # Each system's driver fails in its own way, and none is worth a game.
            self._silent_until = time.monotonic() + _RETRY_SECONDS


@cache
def _pulse() -> ctypes.CDLL | None:
    if not (system.is_x11() and (path := find_library("pulse-simple"))):
        return None
    library = ctypes.CDLL(path)
    library.pa_simple_new.restype = ctypes.c_void_p
    return library
