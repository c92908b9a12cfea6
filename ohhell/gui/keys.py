"""pyglet's keys under the names that screens use."""

from importlib import import_module
from typing import Any

from pyglet.window import key

from ohhell import system

_X11_CODE_OFFSET = 8
_LETTER_ROWS = {16: system.QWERTY, 30: "asdfghjkl", 44: "zxcvbnm"}
"""By the scan code of each row's first key."""
_OTHER_ALPHABETS = ("йцукенгшщзфывапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ")
"""What the Russian and Greek keyboards type on those keys."""
_NAMED = {
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.ESCAPE: "escape",
    key.SPACE: "space",
    key.TAB: "tab",
    key.MINUS: "-",
    key.NUM_SUBTRACT: "-",
    key.PLUS: "+",
    key.EQUAL: "+",
    key.NUM_ADD: "+",
    **{getattr(key, f"F{n}"): f"f{n}" for n in range(1, 13)},
    **{getattr(key, f"{row}_{n}"): str(n) for row in ("", "NUM") for n in range(10)},
    **{getattr(key, letter.upper()): letter for letter in "abcdefghijklmnopqrstuvwxyz"},
    0xFE20: "tab",  # X11 sends this for Shift+Tab.
}
_X11_LETTERS = {
    key.user_key(code + _X11_CODE_OFFSET): letter
    for first, row in _LETTER_ROWS.items()
    for code, letter in enumerate(row, first)
}
"""For a letter of another alphabet, X11 gives only the key's number. It stands for the Latin letter there."""
# These arrive as text motions, which repeat while the key is held. Enter must not: it would play cards.
MOTIONS = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_BEGINNING_OF_FILE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_END_OF_FILE: "end",
    key.MOTION_PREVIOUS_PAGE: "pageup",
    key.MOTION_NEXT_PAGE: "pagedown",
}


def key_name(symbol: int, modifiers: int = 0) -> str | None:
    """Shift is ignored on a digit, which some keyboards need it to type."""
    name = _NAMED.get(symbol) or (_X11_LETTERS.get(symbol) if system.is_x11() else None)
    if name is None or modifiers & key.MOD_ALT:  # Windows sends AltGr, which types letters, as Ctrl+Alt.
        return None
    control = "ctrl+" if modifiers & key.MOD_CTRL else ""
    command = "cmd+" if modifiers & key.MOD_COMMAND else ""
    shift = "shift+" if modifiers & key.MOD_SHIFT and name[0].isalpha() else ""
    meant = system.meant_key(control + command + shift + name)
    return "ctrl+y" if meant == "ctrl+shift+z" else meant  # Both mean redo, each on its own systems.


def latin_symbol(typed: str) -> int:
    """For a letter of another alphabet a Mac names no key, but has just sent the text that it types."""
    latin = "".join(_LETTER_ROWS.values())
    keys = {other: ord(same) for row in _OTHER_ALPHABETS for other, same in zip(row, latin, strict=True)}
    return keys.get(typed.lower(), 0)


def letter_row() -> str:
    """The letters under the digits on this keyboard, or QWERTY's if it is none of the usual kinds."""
    if system.is_windows():
        row = system.windows_letter_row()
    else:
        row = system.mac_letter_row() if system.is_mac() else _x11_letter_row()
    return row if row in (system.QWERTZ, system.AZERTY) else system.QWERTY


def _x11_letter_row() -> str:
    xlib: Any = import_module("pyglet.libs.x11.xlib")  # Other systems cannot import it.
    if not (display := xlib.XOpenDisplay(None)):
        return ""
    symbols = [xlib.XKeycodeToKeysym(display, code + _X11_CODE_OFFSET, 0) for code in system.ROW_SCAN_CODES]
    xlib.XCloseDisplay(display)
    return "".join(_NAMED.get(symbol, "") for symbol in symbols)
