"""Quiet sounds, synthesised: filtered noise for cards, soft bells for results."""

import wave
from collections.abc import Callable
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

_RATE = 44_100
_Samples = NDArray[np.float64]


def _times(seconds: float) -> _Samples:
    return np.arange(int(seconds * _RATE), dtype=np.float64) / _RATE


def _rustle(seconds: float, softness: int, attack: float, level: float) -> _Samples:
    """Noise that swells for `attack` seconds and dies away; the softer, the duller."""
    t = _times(seconds)
    noise = np.convolve(np.random.default_rng(softness).normal(size=len(t)), np.hanning(softness), "same")
    shaped: _Samples = noise * np.minimum(t / attack, 1) * (1 - t / seconds) ** 3
    return level * shaped / float(np.abs(shaped).max())


def _bell(pitch: float, seconds: float = 0.6, level: float = 0.16) -> _Samples:
    t = _times(seconds)
    tone = np.sin(2 * np.pi * pitch * t) + 0.25 * np.sin(4 * np.pi * pitch * t) * np.exp(-9 * t)
    return np.asarray(level * tone * np.minimum(t / 0.005, 1) * (1 - t / seconds) ** 3)


def _in_turn(gap: float, *parts: _Samples) -> _Samples:
    step = int(gap * _RATE)
    mixed = np.zeros(max(step * n + len(part) for n, part in enumerate(parts)))
    for n, part in enumerate(parts):
        mixed[step * n : step * n + len(part)] += part
    return mixed


_RECIPES: dict[str, Callable[[], _Samples]] = {
    "deal": lambda: _in_turn(0.075, *(_rustle(0.07, 9 + n % 3 * 2, 0.008, 0.17) for n in range(9))),
    "play": lambda: _in_turn(0.004, _rustle(0.08, 14, 0.002, 0.3), _bell(150, 0.06, 0.15)),
    "trick": lambda: _rustle(0.32, 26, 0.12, 0.2),
    "bid": lambda: _bell(523, 0.12, 0.1),
    "refuse": lambda: _in_turn(0.08, _bell(196, 0.1), _bell(175, 0.14)),
    "made": lambda: _in_turn(0.11, _bell(659), _bell(880)),
    "missed": lambda: _in_turn(0.14, _bell(392, level=0.11), _bell(330, level=0.11)),
    "win": lambda: _in_turn(0.13, _bell(523), _bell(659), _bell(784), _bell(1047, 1.2)),
}
SOUNDS = tuple(_RECIPES)


def sound_wav(name: str) -> bytes:
    """In stereo: on Windows, pyglet goes on using a mono sound's voice after its device is unplugged."""
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, _RATE, 0, "NONE", ""))
        writer.writeframes((_RECIPES[name]() * 32767).astype("<i2").repeat(2).tobytes())
    return file.getvalue()
