"""Sets up what is needed, then runs every check: `python tools/check.py [PYTEST ARGS]`."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, must, prepare, say, variables

SCREEN_PACKAGES = ("xvfb", "xdotool", "libgl1", "libgl1-mesa-dri", "libxrender1", "libfontconfig1")
PACKAGES = (*SCREEN_PACKAGES, "pulseaudio", "pulseaudio-utils")
CHECKS = {
    "lint": ["-m", "ruff", "check"],
    "format": ["-m", "ruff", "format", "--check"],
    "types": ["-m", "mypy"],
    # import-linter has no `-m`, and its script would keep the path of a clone that has since moved.
    "imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
    "tests": ["-m", "pytest", "-q", "--numprocesses", "2", *sys.argv[1:]],
}


def main() -> int:
    python = prepare("dev")
    provide_a_screen()
    env = {**variables(), "PATH": f"{python.parent}{os.pathsep}{os.environ.get('PATH', '')}"}
    failed = []
    for name, words in CHECKS.items():
        say(f"== {name}")
        if subprocess.call([str(python), *words], cwd=ROOT, env=env):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


def provide_a_screen() -> None:
    """The window's tests run under Xvfb with Mesa's software renderer, and the sound's under PulseAudio."""
    if sys.platform != "linux":
        return
    programs = all(map(shutil.which, ("Xvfb", "xdotool", "pulseaudio", "parec")))
    if programs and all(map(find_library, ("GL", "GLX_mesa", "Xrender", "fontconfig"))):
        return
    advice = f"The tests of the window and the sound need these, under Debian's names: {' '.join(PACKAGES)}"
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if desktop or not all(map(shutil.which, [*sudo, "apt-get"])) or (sudo and not may_use_sudo()):
        say(advice)
        return
    say(f"Installing {', '.join(PACKAGES)}.")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable source fails the update, though the install may well work.
    subprocess.call([*apt, "update"])
    must(*apt, "install", "--no-install-recommends", *PACKAGES, otherwise=advice)


def may_use_sudo() -> bool:
    """In CI it may. Elsewhere the user is asked, and with nobody there to ask it may not."""
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        return True
    if not sys.stdin.isatty():
        return False
    say(f"Install {', '.join(PACKAGES)} with sudo apt-get? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


if __name__ == "__main__":
    sys.exit(main())
