"""Quiet sounds, synthesised: filtered noise for cards, soft bells for results.

Each has several takes, since a sound that is heard hundreds of times in a game grates if it never varies.
"""

import wave
from collections.abc import Callable
from functools import cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
_Samples = NDArray[np.float64]
_KEYS = (0, 2, -2, -3)
"""How many semitones each take's bells are raised. A tune moves as a whole, so it stays the same tune."""
TAKES = len(_KEYS)
_SWAY = 0.15
"""How much a rustle's length, dullness and loudness may differ from take to take."""


class _Take:
    def __init__(self, number: int) -> None:
        self._dice = np.random.default_rng(number)
        self._key = 2 ** (_KEYS[number] / 12)

    def rustle(self, seconds: float, softness: int, attack: float, level: float) -> _Samples:
        """Noise that swells for `attack` seconds and dies away; the softer, the duller."""
        seconds, dullness, level = (seconds, softness, level) * self._dice.uniform(1 - _SWAY, 1 + _SWAY, 3)
        t = _times(seconds)
        noise = np.convolve(self._dice.normal(size=len(t)), np.hanning(round(dullness)), "same")
        shaped: _Samples = noise * np.minimum(t / attack, 1) * (1 - t / seconds) ** 3
        return shaped * float(level / np.abs(shaped).max())

    def bell(self, pitch: float, seconds: float = 0.6, level: float = 0.16, sag: float = 0) -> _Samples:
        """Its pitch falls by the share `sag` as it dies away."""
        t = _times(seconds)
        turns = 2 * np.pi * pitch * self._key * t * (1 - sag * t / seconds / 2)
        tone = np.sin(turns) + 0.25 * np.sin(2 * turns) * np.exp(-9 * t)
        return np.asarray(level * tone * np.minimum(t / 0.005, 1) * (1 - t / seconds) ** 3)


def _times(seconds: float) -> _Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _in_turn(gap: float, *parts: _Samples) -> _Samples:
    step = int(gap * RATE)
    mixed = np.zeros(max(step * n + len(part) for n, part in enumerate(parts)))
    for n, part in enumerate(parts):
        mixed[step * n : step * n + len(part)] += part
    return mixed


_RECIPES: dict[str, Callable[[_Take], _Samples]] = {
    "deal": lambda take: _in_turn(0.075, *(take.rustle(0.07, 11, 0.008, 0.17) for _ in range(9))),
    "play": lambda take: _in_turn(0.004, take.rustle(0.08, 14, 0.002, 0.27), take.bell(150, 0.06, 0.15)),
    "ruff": lambda take: _in_turn(0.02, take.rustle(0.1, 7, 0.001, 0.26), take.bell(110, 0.3, 0.24, sag=0.2)),
    "trick": lambda take: take.rustle(0.32, 26, 0.12, 0.2),
    "bid": lambda take: take.bell(523, 0.12, 0.1),
    "turn": lambda take: _in_turn(0.07, take.bell(587, 0.16, 0.05), take.bell(784, 0.3, 0.07)),
    "refuse": lambda take: _in_turn(0.08, take.bell(196, 0.1), take.bell(175, 0.14)),
    "set": lambda take: _in_turn(0.01, take.bell(98, 0.2, 0.14), take.bell(262, 0.5, 0.12, sag=0.3)),
    "made": lambda take: _in_turn(0.11, take.bell(659), take.bell(880)),
    "missed": lambda take: _in_turn(0.14, take.bell(392, level=0.11), take.bell(330, level=0.11)),
    "win": lambda take: _in_turn(0.13, *map(take.bell, (523, 659, 784)), take.bell(1047, 1.2)),
}
SOUNDS = tuple(_RECIPES)


@cache
def sound_samples(name: str, take: int = 0) -> NDArray[np.int16]:
    """In stereo: on Windows, pyglet goes on using a mono sound's voice after its device is unplugged."""
    return (_RECIPES[name](_Take(take)) * 32767).astype("<i2").repeat(2)


def sound_wav(name: str, take: int = 0) -> bytes:
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, RATE, 0, "NONE", ""))
        writer.writeframes(sound_samples(name, take).tobytes())
    return file.getvalue()
