import ctypes
import plistlib
from pathlib import Path
from types import SimpleNamespace

import pytest
from arcade import key
from pyglet.window.key import user_key

from ohhell import system
from ohhell.gui.keys import key_name, letter_row


@pytest.mark.parametrize(
    ("name", "symbol", "modifiers", "meant"),
    [
        ("darwin", key.Z, key.MOD_COMMAND, "ctrl+z"),
        ("darwin", key.Z, key.MOD_COMMAND | key.MOD_SHIFT, "ctrl+y"),
        ("win32", key.Z, key.MOD_CTRL | key.MOD_SHIFT, "ctrl+y"),
        ("darwin", key.KEY_2, key.MOD_COMMAND, "f2"),
        ("darwin", key.F, key.MOD_COMMAND | key.MOD_CTRL, "f11"),
        ("darwin", key.F2, 0, "f2"),
        ("win32", key.KEY_2, key.MOD_CTRL, "ctrl+2"),
        ("win32", key.Q, key.MOD_CTRL | key.MOD_ALT, None),
        ("linux", user_key(43), 0, "h"),
        ("linux", user_key(52), key.MOD_CTRL, "ctrl+z"),
        ("win32", user_key(43), 0, None),
    ],
)
def test_each_systems_keys_mean_the_same(on, name, symbol, modifiers, meant):
    on(name)
    assert key_name(symbol, modifiers) == meant


def test_a_mac_is_told_the_keys_that_it_has(on):
    on("darwin")
    told = [system.key_to_press(meant) for meant in ("f2", "f11", "ctrl+z", "h")]
    assert told == ["cmd+2", "ctrl+cmd+f", "cmd+z", "h"]
    on("win32")
    assert system.key_to_press("f2") == "f2"


@pytest.mark.parametrize(
    ("letters", "row"),
    [("AZERTYUIOP", "azertyuiop"), ("QWERTZUIOP", "qwertzuiop"), ("Þ¼¾PYFGCRL", "qwertyuiop")],
)
def test_windows_says_which_letters_are_under_the_digits(on, monkeypatch, letters, row):
    on("win32")
    user32 = SimpleNamespace(MapVirtualKeyW=lambda scan_code, _: ord(letters[scan_code - 0x10]))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    assert letter_row() == row


@pytest.mark.parametrize(
    ("layout", "row"),
    [
        ("French-PC", "azertyuiop"),
        ("SwissFrench", "qwertzuiop"),
        ("Czech-QWERTY", "qwertyuiop"),
        (None, "qwertyuiop"),
    ],
)
def test_a_mac_says_which_letters_are_under_the_digits(on, monkeypatch, tmp_path, layout, row):
    on("darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    if layout:
        file = tmp_path / "Library" / "Preferences" / "com.apple.HIToolbox.plist"
        file.parent.mkdir(parents=True)
        chosen = {"AppleCurrentKeyboardLayoutInputSourceID": f"com.apple.keylayout.{layout}"}
        file.write_bytes(plistlib.dumps(chosen, fmt=plistlib.FMT_BINARY))
    assert letter_row() == row
