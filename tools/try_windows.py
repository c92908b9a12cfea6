"""Runs the checks on a Windows Python under Wine, builds the download and plays it, on Debian.

`python tools/try_windows.py [checks] [package] [play]` does all three unless some are named. It tries the
last commit, works in `build/windows`, and keeps its screenshots in `build/windows/screenshots`.
"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, install_packages, prepare, variables

PACKAGES = (
    "wine", "wine64", "binutils-mingw-w64-x86-64", "git", "xvfb", "xauth", "openbox", "xdotool", "libgl1",
    "libgl1-mesa-dri", "libfreetype6", "libfontconfig1", "python3-venv",
)  # fmt: skip


def main() -> int:
    if not install_packages(PACKAGES, "Trying the game under Wine"):
        return 1
    command = [str(prepare("wine")), "-m", "tools.packaging.wine", *sys.argv[1:]]
    return subprocess.call(command, cwd=ROOT, env=variables())


if __name__ == "__main__":
    sys.exit(main())
