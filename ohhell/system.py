"""What differs between Windows, macOS and Linux. A test sets `NAME` to run another system's branch."""

import ctypes
import errno
import locale
import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

NAME: str = sys.platform

QWERTY, QWERTZ, AZERTY = "qwertyuiop", "qwertzuiop", "azertyuiop"
"""The row of letters under the digits, on the three usual kinds of keyboard."""
ROW_SCAN_CODES = range(16, 26)
"""The numbers that a keyboard gives the keys of that row, whatever is printed on them."""

# Apple's names for the layouts that are not QWERTY.
_MAC_LAYOUTS = {
    AZERTY: r"AZERTY|keylayout\.(French|Belgian)",
    QWERTZ: r"QWERTZ|keylayout\.(German|Austrian|Swiss|(Czech|Slovak|Hungarian|Polish|Croatian-PC)$)",
}
# A Mac's F keys need Fn, and its F11 shows the desktop, so each has a second key there.
_MAC_STAND_INS = {f"cmd+{n}": f"f{n}" for n in range(1, 7)} | {"ctrl+cmd+f": "f11"}


def is_windows() -> bool:
    return NAME == "win32"


def is_mac() -> bool:
    return NAME == "darwin"


def is_x11() -> bool:
    """Linux and the other Unix systems. Under Wayland too, the window is an X11 one."""
    return not (is_windows() or is_mac())


# The window.


def window_units() -> Literal["stretch", "real"]:
    """pyglet's name for the units that the system measures screens in: points on a Mac, or else pixels.

    A window that is measured in other units than its screen can outgrow it, and loses pixels to rounding.
    """
    return "stretch" if is_mac() else "real"


def units_per_point(screen_scale: float) -> float:
    """How many of those units make something look its normal size, on a screen set to 1.5 for 150%."""
    return 1 if is_mac() else screen_scale


def rows_down(wheel: float) -> float:
    """How far a turn of the wheel scrolls. pyglet reverses the sign on a Mac."""
    return wheel if is_mac() else -wheel


def is_right_click(*, ctrl: bool) -> bool:
    """Whether a click of the left button stands for one of the right."""
    return ctrl and is_mac()


# Keys.


def meant_key(pressed: str) -> str:
    """The key that screens listen for, given one such as `cmd+z`. Cmd counts as Ctrl."""
    if is_mac() and pressed in _MAC_STAND_INS:
        return _MAC_STAND_INS[pressed]
    return pressed.replace("ctrl+cmd+", "ctrl+").replace("cmd+", "ctrl+")


def key_to_press(meant: str) -> str:
    """The other way round: what to tell the player to press."""
    if not is_mac():
        return meant
    stand_ins = (pressed for pressed, key in _MAC_STAND_INS.items() if key == meant)
    return next(stand_ins, meant.replace("ctrl+", "cmd+"))


def windows_letter_row() -> str:
    scan_code_to_letter = 1
    user32 = getattr(ctypes, "windll").user32  # noqa: B009 (only Windows has it)
    return "".join(chr(user32.MapVirtualKeyW(code, scan_code_to_letter)) for code in ROW_SCAN_CODES).lower()


def mac_letter_row() -> str:
    try:
        preferences = (Path.home() / "Library/Preferences/com.apple.HIToolbox.plist").read_bytes()
        layout = plistlib.loads(preferences)["AppleCurrentKeyboardLayoutInputSourceID"]
    except (OSError, ValueError, KeyError):
        return QWERTY
    return next((row for row, names in _MAC_LAYOUTS.items() if re.search(names, layout)), QWERTY)


# The user's language.


def preferred_languages() -> list[str]:
    """Such as `de_CH`, the best first. Windows and macOS seldom set the variables that Linux goes by."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    names = next(filter(None, variables), "").split(":")
    if is_windows() and not any(names):
        kernel32 = getattr(ctypes, "windll").kernel32  # noqa: B009 (only Windows has it)
        names = [locale.windows_locale.get(kernel32.GetUserDefaultUILanguage(), "")]
    elif is_mac() and not any(names):
        with suppress(OSError, ValueError, KeyError):
            preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            names = plistlib.loads(preferences)["AppleLanguages"]
    return [re.split("[.@]", name)[0].replace("-", "_") for name in names]


# Other programs.


RUN_MODULE = "--run-module"
"""How the packaged app, which has no `python -m`, is told to run one of our modules."""


def module_command(module: str) -> list[str]:
    packaged = getattr(sys, "frozen", False)
    return [sys.executable, RUN_MODULE, module] if packaged else [sys.executable, "-P", "-m", module]


def is_closed_pipe(error: BaseException) -> bool:
    """Whether writing failed because the reader has gone, as `head` does. Windows calls that EINVAL."""
    unnamed = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_windows() and unnamed)


def open_folder(folder: Path) -> None:
    """Shows it in the file manager. Raises OSError if there is none."""
    program = "explorer" if is_windows() else "open" if is_mac() else "xdg-open"
    subprocess.Popen([program, str(folder.absolute())], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def command_from(line: str) -> str | list[str]:
    """A command line, ready to start with no shell. Raises ValueError if its quotes do not match.

    Windows would look for `python` beside the interpreter that ours was made from, and for `npx` only as
    `npx.exe`. So there the program is looked up first, as a shell would do it.
    """
    if not is_windows():
        return shlex.split(line)
    program = re.match(r'"[^"]*"|\S*', line)
    assert program
    found = shutil.which(program[0].strip('"'))
    return f'"{found}"{line[program.end() :]}' if found else line
