import wave
from io import BytesIO
from unittest.mock import Mock

import pytest

from ohhell.gui import speaker
from ohhell_art.sounds import SOUNDS, sound_wav


def test_sound_comes_back_after_the_headset_was_unplugged(monkeypatch):
    unplugged, plugged_in = Mock(), Mock()
    unplugged.play.side_effect = unplugged.delete.side_effect = AttributeError("no voice")
    pyglet, clock = Mock(), Mock()
    pyglet.media.Player.side_effect = [unplugged, plugged_in]
    monkeypatch.setattr(speaker, "pyglet", pyglet)
    monkeypatch.setattr(speaker, "time", clock)
    sound = speaker.Speaker()
    for clock.monotonic.return_value in (0, 1, 10, 20):
        sound.play("bid", 0.5)
    plugged_in.play.assert_called_once()


@pytest.mark.parametrize("name", SOUNDS)
def test_no_sound_gets_the_kind_of_voice_that_windows_uses_after_destroying_it(from_pyglet, name):
    with wave.open(BytesIO(sound_wav(name))) as file:
        voice = from_pyglet(
            "media/drivers/xaudio2/interface.py", "XA2SourceVoice", lib=Mock(), namedtuple=Mock()
        )
        assert not voice(Mock(), Mock(), file.getnchannels(), 16).is_emitter
