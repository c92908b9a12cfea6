"""Records the game's sounds from a PulseAudio server of its own: `python -m tools.try_sound`.

It stops the server in mid-sound, starts it again, and records once more. For each sound it prints how much
of the recording, at the best place, is that sound: 1 is all of it. It needs pulseaudio and parec.
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pyglet
from numpy.typing import NDArray

from ohhell.gui.speaker import Speaker
from ohhell_art.sounds import RATE, SOUNDS, TAKES, sound_samples

HEARD = 0.95
_GAP_SECONDS = 0.2


@contextmanager
def running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def server(socket: Path) -> Iterator[None]:
    """Its only device is a null sink, and it listens only on `socket`."""
    with running(
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"),
        f"--load=module-null-sink sink_name=room rate={RATE} format=s16le norewinds=1",
        f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
    ):
        for _ in range(200):
            if subprocess.run(["pactl", "info"], capture_output=True).returncode == 0:
                break
            time.sleep(0.05)
        yield


def recording(play: Callable[[str, float], object], file: Path) -> NDArray[np.float64]:
    """The left channel, while each sound is played in turn."""
    with running("parec", "--device=room.monitor", "--raw", "--latency-msec=20", str(file)):
        time.sleep(0.5)
        for name in SOUNDS:
            play(name, 0.6)
            time.sleep(len(sound_samples(name)) / 2 / RATE + _GAP_SECONDS)
        time.sleep(0.5)
    return np.fromfile(file, "<i2")[::2].astype(np.float64)


def likeness(recorded: NDArray[np.float64], name: str, take: int) -> float:
    """The highest normalised correlation of the sound with any stretch of the recording."""
    sound, size = sound_samples(name, take)[::2].astype(np.float64), 1 << len(recorded).bit_length()
    products = np.fft.irfft(np.fft.rfft(recorded, size) * np.fft.rfft(sound, size).conj())
    energy = np.cumsum(recorded**2)
    stretches = energy[len(sound) :] - energy[: -len(sound)]
    return float((products[1 : len(stretches) + 1] / np.sqrt((stretches + 1) * (sound @ sound))).max())


def main() -> int:
    pyglet.options.shadow_window = False
    with tempfile.TemporaryDirectory() as scratch:
        socket, file = Path(scratch, "socket"), Path(scratch, "recording.raw")
        os.environ.update(PULSE_SERVER=f"unix:{socket}", HOME=scratch, XDG_RUNTIME_DIR=scratch)
        with server(socket):
            importlib.import_module("pyglet.media")  # As in the game, pyglet connects to the server too.
            speaker = Speaker()
            before = recording(speaker.play, file)
            speaker.play("win", 0.6)
            time.sleep(0.2)
        for name in SOUNDS:
            speaker.play(name, 0.6)
        with server(socket):
            after = recording(speaker.play, file)
            speaker.close()
    print(f"{'sound':8}{'at first':>10}{'after a restart':>17}")
    missing = 0
    for name in SOUNDS:
        first, second = (max(likeness(it, name, take) for take in range(TAKES)) for it in (before, after))
        print(f"{name:8}{first:10.3f}{second:17.3f}")
        missing += min(first, second) < HEARD
    print(f"{len(SOUNDS) - missing} of {len(SOUNDS)} sounds were heard both times.")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
