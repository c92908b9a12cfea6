import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest

from ohhell.gui import speaker
from tools.environment import ROOT


def test_sound_comes_back_after_the_headset_was_unplugged(monkeypatch):
    unplugged, plugged_in = Mock(), Mock()
    unplugged.play.side_effect = unplugged.delete.side_effect = AttributeError("no voice")
    pyglet, clock = Mock(), Mock()
    pyglet.media.Player.side_effect = [unplugged, plugged_in]
    monkeypatch.setattr(speaker, "pyglet", pyglet)
    monkeypatch.setattr(speaker, "_pulse", lambda: None)
    monkeypatch.setattr(speaker, "time", clock)
    sound = speaker.Speaker()
    for clock.monotonic.return_value in (0, 1, 10, 20):
        sound.play("bid", 0.5)
    plugged_in.play.assert_called_once()


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="it needs pulseaudio")
def test_every_sound_is_heard_on_pulseaudio_and_again_after_the_server_is_restarted():
    done = subprocess.run([sys.executable, "-m", "tools.try_sound"], cwd=ROOT, capture_output=True, text=True)
    assert "11 of 11 sounds" in done.stdout, done.stdout
    assert (done.returncode, done.stderr) == (0, "")
